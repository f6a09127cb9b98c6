#include "app/audio/AudioOutput.h"

#include "app/audio/AudioStream.h"
#include "app/audio/SampleFormats.h"

#include <QAudioDevice>
#include <QMediaDevices>

#include <limits>

namespace beansnake {

namespace {

constexpr int feedIntervalMs = 10;
/// An open stream wakes the process hundreds of times a second, so it is closed after this silence.
constexpr int lingerMs = 1'000;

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
#ifndef BEANSNAKE_PULSE
    QMediaDevices::defaultAudioOutput();
#endif
}

void AudioOutput::play(Sound sound, int semitonesUp, float gain, QDeadlineTimer deadline)
{
    if (deadline.hasExpired() || !(m_stream || open()) || deadline.hasExpired())
        return;
    const std::vector<float> samples =
        synthesise(sound, m_stream->format().sampleRate(), semitonesUp);
    m_pending.resize(std::max(m_pending.size(), samples.size()));
    for (std::size_t index = 0; index < samples.size(); ++index)
        m_pending[index] += gain * samples[index];
    m_closingTime.setRemainingTime(lingerMs);
    feed();
}

bool AudioOutput::open()
{
#ifdef BEANSNAKE_PULSE
    m_stream = openPulseStream();
#else
    m_stream = openQtStream();
#endif
    if (!m_stream)
        return false;
    m_closingTime.setRemainingTime(lingerMs);
    m_feeder.start(feedIntervalMs);
    return true;
}

void AudioOutput::close()
{
    m_feeder.stop();
    m_stream.reset();
    m_pending.clear();
}

void AudioOutput::feed()
{
    const std::optional<qsizetype> room = m_stream->bytesFree();
    // The time also runs out when the server stops taking samples.
    if (m_closingTime.hasExpired() || !room) {
        close();
        return;
    }
    const QAudioFormat format = m_stream->format();
    const qsizetype frames = *room / format.bytesPerFrame();
    if (frames == 0)
        return;
    const qsizetype sounding = std::min<qsizetype>(frames, std::ssize(m_pending));
    std::vector<float> block(frames);
    std::copy_n(m_pending.begin(), sounding, block.begin());
    const qint64 bytes = m_stream->write(framesOf(block, format));
    const qsizetype played = std::clamp<qsizetype>(bytes / format.bytesPerFrame(), 0, sounding);
    m_pending.erase(m_pending.begin(), m_pending.begin() + played);
    if (played > 0)
        m_closingTime.setRemainingTime(lingerMs);
}

} // namespace beansnake
