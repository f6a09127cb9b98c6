#pragma once

#include "core/ui/Appearance.h"

#include <QString>

class QBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;
class QWidget;

namespace beansnake {

inline constexpr int panelWidth = 252;

/// Gives a page the theme's colours, now and later. Its widgets pick their look with setRole().
void styleAsPage(QWidget &page, const Appearance &appearance);
QString menuBarStyleSheet(const Theme &theme);

/// "title", "headline", "dim", "value", "pips" or "stars" for a label; "primary" or "minor" for a
/// button.
void setRole(QWidget *widget, const char *role);

QLabel *newPageLabel(const char *role, const char *name = "");
/// A click leaves the focus where it is, so that the next key still steers.
QPushButton *newPageButton(const char *name = "");
QVBoxLayout *layOutAsPanel(QWidget &panel);
void addButtonRow(QBoxLayout &column, std::initializer_list<QWidget *> buttons);
/// Cut to about two lines of a panel, with the whole text in the tooltip.
void setShortened(QLabel *label, const QString &text);

/// Such as 1:05 or 1:02:05.
QString clockText(qint64 milliseconds);

/// Such as ★★☆.
QString starsText(int stars);

} // namespace beansnake
