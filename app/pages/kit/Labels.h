#pragma once

#include "app/pages/kit/PageLook.h"

#include <QBoxLayout>
#include <QLabel>

namespace beansnake {

/// The width of the panel beside a board, in units.
inline constexpr int panelWidth = 19;

/// It wraps its text.
QLabel *newPageLabel(TextRole role, const char *name = "");
QLabel *newLineLabel(TextRole role, const char *name = "");
/// Gives the widget a panel's width, and a layout with no margins.
QVBoxLayout *layOutAsPanel(QWidget &panel);

} // namespace beansnake
