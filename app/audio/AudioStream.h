#pragma once

#include <QAudioFormat>

#include <memory>
#include <optional>

namespace beansnake {

/// An open connection to the default output. It plays what it is given, until it is destroyed.
class AudioStream
{
public:
    static constexpr int bufferMicroseconds = 60'000;

    AudioStream() = default;
    virtual ~AudioStream() = default;
    Q_DISABLE_COPY_MOVE(AudioStream)

    virtual QAudioFormat format() const = 0;
    /// Nothing once the stream is broken.
    virtual std::optional<qsizetype> bytesFree() = 0;
    /// Returns how many bytes it took.
    virtual qint64 write(const QByteArray &frames) = 0;
};

// Each gives null if there is no output.

std::unique_ptr<AudioStream> openQtStream();
/// Qt keeps one connection to PulseAudio for good. 6.4 then misses a new default output, and 6.10
/// crashes after the server has restarted. This stream has a connection of its own.
std::unique_ptr<AudioStream> openPulseStream();

} // namespace beansnake
