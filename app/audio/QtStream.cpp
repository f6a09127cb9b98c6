#include "app/audio/AudioStream.h"
#include "app/audio/SampleFormats.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace beansnake {

namespace {

/// QSoundEffect is no alternative: it clips and drops short sounds.
class QtStream final : public AudioStream
{
public:
    explicit QtStream(const QAudioDevice &device)
        : m_sink(device, formatFor(device.preferredFormat(),
                                   std::bind_front(&QAudioDevice::isFormatSupported, device)))
    {
    }

    bool start()
    {
        m_sink.setBufferSize(format().bytesForDuration(bufferMicroseconds));
        m_input = m_sink.start();
        return m_input != nullptr;
    }

    QAudioFormat format() const override { return m_sink.format(); }
    std::optional<qsizetype> bytesFree() override
    {
        return m_sink.state() != QAudio::StoppedState ? std::optional(m_sink.bytesFree())
                                                      : std::nullopt;
    }
    qint64 write(const QByteArray &frames) override { return m_input->write(frames); }

private:
    QAudioSink m_sink;
    QIODevice *m_input = nullptr;
};

} // namespace

std::unique_ptr<AudioStream> openQtStream()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return nullptr;
    auto stream = std::make_unique<QtStream>(device);
    return stream->start() ? std::move(stream) : nullptr;
}

} // namespace beansnake
