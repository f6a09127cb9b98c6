#pragma once

#include <cstdint>

class QWidget;

namespace beansnake {

enum class Identity : std::uint8_t { Game, Editor };

/// Gives a window that has not been shown its own icon and place in the task bar.
void giveIdentity(QWidget &window, Identity identity);

} // namespace beansnake
