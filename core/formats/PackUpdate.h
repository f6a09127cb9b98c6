#pragma once

#include "core/formats/PackFolders.h"

namespace beansnake {

/// Does the work of PackFolders::fill().
[[nodiscard]] PackFolders::Failure updatePack(const LevelPack &old, const Pack &pack,
                                              const GoOn &goOn);

} // namespace beansnake
