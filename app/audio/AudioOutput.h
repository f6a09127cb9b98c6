#pragma once

#include "app/audio/SoundSynth.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <deque>
#include <memory>

namespace beansnake {

class AudioStream;

/// Mixes sounds into an AudioStream. Opening one can block for as long as the sound server hangs,
/// so this lives on a thread of its own.
class AudioOutput : public QObject
{
    Q_OBJECT

public:
    AudioOutput();
    ~AudioOutput() override;

    /// Loads Qt Multimedia, which is slow, where that plays the sounds.
    void warmUp();
    /// Drops the sound if the device is not ready before the deadline.
    void play(Sound sound, int semitonesUp, float gain, QDeadlineTimer deadline);

private:
    bool open();
    void close();
    void feed();

    std::unique_ptr<AudioStream> m_stream;
    QTimer m_feeder;
    std::deque<float> m_pending;
    QDeadlineTimer m_closingTime;
};

} // namespace beansnake
