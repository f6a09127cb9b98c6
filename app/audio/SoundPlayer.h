#pragma once

#include "app/audio/SoundSynth.h"

#include <QObject>

class QThread;

namespace beansnake {

class AudioOutput;
class GameModel;

/// Plays sounds without ever waiting for the sound server. Its thread starts with the first game.
class SoundPlayer : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~SoundPlayer() override;

    /// From 0, which is silent, to 100.
    void setVolume(int percent);
    /// Whether the notes of beans eaten in a quick run go up a scale.
    void setNotesRise(bool rise) { m_notesRise = rise; }
    void play(Sound sound, int semitonesUp = 0);
    /// Plays that game's sounds for as long as it lives.
    void listenTo(const GameModel &model);

    /// Returns false if the thread is stuck on the server. It is then left behind, and the process
    /// should end without running static destructors.
    bool shutDown();

signals:
    void played(beansnake::Sound sound, int semitonesUp);

private:
    void startThread();

    float m_gain = 0;
    bool m_notesRise = true;
    QThread *m_thread = nullptr;
    AudioOutput *m_output = nullptr;
};

} // namespace beansnake
