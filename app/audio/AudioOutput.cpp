#include "app/audio/AudioOutput.h"

#include "app/audio/PulseDefault.h"
#include "app/audio/SampleFormats.h"

#include <QAudioSink>
#include <QMediaDevices>

#include <limits>

namespace beansnake {

namespace {

constexpr int bufferMicroseconds = 60'000;
constexpr int feedIntervalMs = 10;
/// An open sink wakes the process hundreds of times a second, so it is closed after this silence.
constexpr int lingerMs = 1'000;

QAudioDevice defaultOutput()
{
    const std::optional<QByteArray> name = pulseDefaultOutput();
    if (!name)
        return {};
    const QList<QAudioDevice> outputs = QMediaDevices::audioOutputs();
    const auto named = std::ranges::find(outputs, *name, &QAudioDevice::id);
    return named != outputs.end() ? *named : QMediaDevices::defaultAudioOutput();
}

} // namespace

AudioOutput::AudioOutput()
    : m_feeder(this)
{
    m_feeder.setTimerType(Qt::PreciseTimer);
    connect(&m_feeder, &QTimer::timeout, this, &AudioOutput::feed);
}

AudioOutput::~AudioOutput() = default;

void AudioOutput::warmUp()
{
    defaultOutput();
}

void AudioOutput::play(Sound sound, int semitonesUp, float gain, QDeadlineTimer deadline)
{
    if (deadline.hasExpired() || !(m_sink || open()) || deadline.hasExpired())
        return;
    const std::vector<float> samples =
        synthesise(sound, m_sink->format().sampleRate(), semitonesUp);
    m_pending.resize(std::max(m_pending.size(), samples.size()));
    for (std::size_t index = 0; index < samples.size(); ++index)
        m_pending[index] += gain * samples[index];
    m_closingTime.setRemainingTime(lingerMs);
    feed();
}

bool AudioOutput::open()
{
    const QAudioDevice device = defaultOutput();
    if (device.isNull())
        return false;
    const QAudioFormat format = formatFor(
        device.preferredFormat(), std::bind_front(&QAudioDevice::isFormatSupported, device));
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
    m_stream = m_sink->start();
    if (m_stream == nullptr) {
        close();
        return false;
    }
    m_closingTime.setRemainingTime(lingerMs);
    m_feeder.start(feedIntervalMs);
    return true;
}

void AudioOutput::close()
{
    m_feeder.stop();
    m_stream = nullptr;
    m_sink.reset();
    m_pending.clear();
}

void AudioOutput::feed()
{
    // The time also runs out when the server stops taking samples.
    if (m_closingTime.hasExpired() || m_sink->state() == QAudio::StoppedState) {
        close();
        return;
    }
    const qsizetype frames = m_sink->bytesFree() / m_sink->format().bytesPerFrame();
    if (frames == 0)
        return;
    const qsizetype sounding = std::min<qsizetype>(frames, std::ssize(m_pending));
    std::vector<float> block(frames);
    std::copy_n(m_pending.begin(), sounding, block.begin());
    const qint64 bytes = m_stream->write(framesOf(block, m_sink->format()));
    const qsizetype played =
        std::clamp<qsizetype>(bytes / m_sink->format().bytesPerFrame(), 0, sounding);
    m_pending.erase(m_pending.begin(), m_pending.begin() + played);
    if (played > 0)
        m_closingTime.setRemainingTime(lingerMs);
}

} // namespace beansnake
