#pragma once

#include "core/art/Theme.h"

#include <QString>

class QWidget;

namespace beansnake {

/// The style sheet for the play page. Its widgets pick their look with setRole().
QString playStyleSheet(const Theme &theme);
QString menuBarStyleSheet(const Theme &theme);

/// "title", "headline", "dim", "value" or "stars" for a label; "primary" or "minor" for a button.
void setRole(QWidget *widget, const char *role);

/// Such as 1:05 or 1:02:05.
QString clockText(qint64 milliseconds);

/// Such as ★★☆.
QString starsText(int stars);

} // namespace beansnake
