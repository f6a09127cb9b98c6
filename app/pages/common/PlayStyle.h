#pragma once

#include "core/ui/Forms.h"

#include <QBoxLayout>
#include <QFont>

namespace beansnake {

class Page;

/// In units.
inline constexpr int panelWidth = 19;

/// "title", "headline", "lead", "value", "caption", "origin", "note" or "pips".
QLabel *newPageLabel(const char *role, const char *name = "");
/// The same on one line.
QLabel *newLineLabel(const char *role, const char *name = "");
/// For text that is painted. The size is in units.
QFont pageFont(const QWidget &widget, qreal size, QFont::Weight weight = emphasis());
/// On one line: smaller if it must be, and only then cut short.
void drawFitted(QPainter &painter, const QRectF &area, Qt::Alignment alignment,
                const QString &text);
/// The part as it lies in the whole when that is read in the widget's direction.
QRect mirroredFor(const QWidget &widget, const QRect &whole, const QRect &part);

/// Of the panel's width, with no margins.
QVBoxLayout *layOutAsPanel(QWidget &panel);
/// A button that leaves the page, and its title.
QHBoxLayout *newPageHeader(Page &page);
/// Cut to about two lines of a panel, with the whole text in the tooltip.
void setShortened(QLabel *label, const QString &text);

/// Such as 1:05 or 1:02:05.
QString clockText(qint64 milliseconds);
/// Such as ★★☆.
QString starsText(int stars, int most);

} // namespace beansnake
