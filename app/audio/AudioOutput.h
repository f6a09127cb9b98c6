#pragma once

#include "app/audio/SoundSynth.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <deque>
#include <memory>

class QAudioSink;
class QIODevice;

namespace beansnake {

/// Mixes sounds into a QAudioSink. Any call into Qt Multimedia can block for as long as the sound
/// server hangs, so this lives on a thread of its own. QSoundEffect is no alternative: it clips and
/// drops short sounds.
class AudioOutput : public QObject
{
    Q_OBJECT

public:
    AudioOutput();
    ~AudioOutput() override;

    /// Does the slow first contact with the sound server.
    void warmUp();
    /// Drops the sound if the device is not ready before the deadline.
    void play(Sound sound, int semitonesUp, float gain, QDeadlineTimer deadline);

private:
    bool open();
    void close();
    void feed();

    std::unique_ptr<QAudioSink> m_sink;
    QIODevice *m_stream = nullptr;
    QTimer m_feeder;
    std::deque<float> m_pending;
    QDeadlineTimer m_closingTime;
};

} // namespace beansnake
