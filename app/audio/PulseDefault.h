#pragma once

#include <QByteArray>

#include <optional>

namespace beansnake {

/// The name of PulseAudio's default output; nothing if no server answers. It is empty where Qt does
/// not play through PulseAudio.
///
/// Qt 6.4 learns the default only once, and never tries again if its first contact fails.
std::optional<QByteArray> pulseDefaultOutput();

} // namespace beansnake
