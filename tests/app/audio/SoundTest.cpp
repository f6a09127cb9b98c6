#include "tests/support/GameWindow.h"
#include "tests/support/Processes.h"

#include <QTest>

#include <span>

using namespace beansnake;

class SoundTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY2(m_server.waitUntilReady(), "pulseaudio and pactl are needed");
        qputenv("PULSE_SERVER", m_server.address().toUtf8());
    }

    // One test, because Qt Multimedia ties itself to the first thread that uses it.
    void eachEventIsHeardAtTheChosenVolume()
    {
        ScopedProcess recorder("parec",
                               {"-d", "test.monitor", "--format=float32ne", "--channels=1",
                                "--rate=44100", "--latency-msec=20"},
                               m_server.environment());
        QVERIFY(recorder.waitForReadyRead(20'000));
        GameWindow app;
        app.open(">o1... ...... ..1.o. ......", R"("speed": 0)");
        app.data.scores.setPlayerName("Ada");
        QList<Sound> sounds;
        connect(&app.sounds, &SoundPlayer::played, this,
                [&](Sound sound) { sounds.append(sound); });

        // The energy recorded after some keys, as a share of that in the sound itself.
        const auto heard = [&](std::initializer_list<Qt::Key> keys, Sound sound) {
            GameWindow::press(keys);
            QByteArray bytes;
            const bool recorded = QTest::qWaitFor(
                [&] {
                    bytes += recorder.read(recorder.bytesAvailable() / 4 * 4);
                    return bytes.size() > qsizetype{4} * 70'000;
                },
                20'000);
            const std::span samples(reinterpret_cast<const float *>(bytes.constData()),
                                    bytes.size() / 4);
            return recorded ? energy(samples) / energy(synthesise(sound, 44'100)) : -1;
        };
        const auto isNear = [](double share, double expected) {
            return std::abs(share / expected - 1) < 0.1;
        };

        app.settings.setPreferences({.volume = 100});
        QVERIFY(isNear(heard({Qt::Key_Right}, Sound::Eat), 1));
        QVERIFY(isNear(heard({Qt::Key_Right}, Sound::Portal), 1));
        QVERIFY(isNear(heard({Qt::Key_Right}, Sound::Win), 1));
        QVERIFY(isNear(heard({Qt::Key_R, Qt::Key_Up}, Sound::Bump), 1));
        app.settings.setPreferences({.volume = 50});
        QVERIFY(isNear(heard({Qt::Key_R, Qt::Key_Right}, Sound::Eat), 1.0 / 16));
        app.settings.setPreferences({.muted = true});
        QCOMPARE(heard({Qt::Key_Right}, Sound::Portal), 0.0);
        QCOMPARE(sounds, QList({Sound::Eat, Sound::Portal, Sound::Win, Sound::Bump, Sound::Eat}));
        QVERIFY2(runToEnd("pactl", {"list", "short", "sink-inputs"}, m_server.environment())
                     .output.isEmpty(),
                 "the stream is closed in silence");
    }

private:
    static double energy(std::span<const float> samples)
    {
        return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    }

    SoundServer m_server;
};

QTEST_MAIN(SoundTest)
#include "SoundTest.moc"
