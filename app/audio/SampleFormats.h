#pragma once

#include <QAudioFormat>
#include <QByteArray>

#include <functional>
#include <span>

namespace beansnake {

/// 16-bit stereo at the device's own rate, or else whatever the device prefers.
QAudioFormat formatFor(const QAudioFormat &preferred,
                       const std::function<bool(const QAudioFormat &)> &isSupported);

/// Each sample, from -1 to 1, goes to every channel.
QByteArray framesOf(std::span<const float> samples, const QAudioFormat &format);

} // namespace beansnake
