#pragma once

#include "tests/support/Editor.h"

#include <functional>

namespace beansnake {

inline constexpr auto touredRows = ">..o. ..... ..... ....o";

/// Brings every window, page and dialog of the program on show, one after another. The editor's
/// helper stands for the whole program, since it has the game's window too.
void visitEveryScreen(Editor &program,
                      const std::function<void(const QString &name, QWidget &window)> &visit);

} // namespace beansnake
