#pragma once

#include <QString>

#include <cstdint>

namespace beansnake {

/// What an undo step did. Kept as a code, so that its name follows the language.
enum class Edit : std::uint8_t {
    Draw,
    Erase,
    Move,
    Cut,
    Paste,
    Flip,
    Rotate,
    Resize,
    Border,
    Clear,
    Scatter,
    Generate,
    Property,
    Solution,
    Suggestion,
    Reload
};

QString editName(Edit edit);

} // namespace beansnake
