#include "app/audio/AudioOutput.h"
#include "app/audio/SampleFormats.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Processes.h"
#include "tests/support/Suite.h"

#include <QApplication>

#include <span>

using namespace beansnake;

class SoundTest : public QObject
{
    Q_OBJECT

private slots:
    void aDeviceThatRefusesOurFormatGetsItsOwn()
    {
        QAudioFormat own;
        own.setSampleRate(8'000);
        own.setChannelCount(3);
        own.setSampleFormat(QAudioFormat::UInt8);
        QCOMPARE(formatFor(own, [](const auto &) { return true; }).channelCount(), 2);
        const QAudioFormat format = formatFor(own, [&](const auto &other) { return other == own; });
        QCOMPARE(framesOf(std::array{0.0F, 2.0F}, format).toHex(), "808080ffffff");
        for (const auto kind : {QAudioFormat::Int16, QAudioFormat::Int32, QAudioFormat::Float}) {
            own.setSampleFormat(kind);
            const QByteArray frame = framesOf(std::array{-0.5F}, own);
            QCOMPARE(frame.size(), own.bytesPerFrame());
            QVERIFY(std::abs(own.normalizedSampleValue(frame.constData()) + 0.5) < 0.001);
        }
    }

    // One test, because Qt Multimedia ties itself to the first thread that uses it.
    void eachEventIsHeardAtTheChosenVolume()
    {
        // The server appears only after the first sound.
        const QTemporaryDir folder;
        qputenv("PULSE_SERVER", "unix:" + folder.filePath("socket").toUtf8());
        GameWindow app;
        AudioOutput().play(Sound::Eat, 0, 1, QDeadlineTimer::Forever);
        QVERIFY2(m_server.waitUntilReady(), "pulseaudio and pactl are needed");
        QVERIFY(QFile::link(m_server.address().section(u':', 1), folder.filePath("socket")));

        std::optional<ScopedProcess> recorder;
        const auto record = [&](const QString &sink) {
            recorder.emplace("parec",
                             QStringList{"-d", sink + ".monitor", "--format=float32ne",
                                         "--channels=1", "--rate=44100", "--latency-msec=20"},
                             m_server.environment());
            return recorder->waitForReadyRead(20'000);
        };
        QVERIFY(record("test"));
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
                    bytes += recorder->read(recorder->bytesAvailable() / 4 * 4);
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

        runToEnd("pactl", {"load-module", "module-null-sink", "sink_name=other", "norewinds=1"},
                 m_server.environment());
        runToEnd("pactl", {"set-default-sink", "other"}, m_server.environment());
        QVERIFY(record("other"));
        app.settings.setPreferences({.volume = 100});
        QVERIFY(isNear(heard({Qt::Key_R, Qt::Key_Right}, Sound::Eat), 1));

        m_server.restart();
        QVERIFY(m_server.waitUntilReady() && record("test"));
        QVERIFY(isNear(heard({Qt::Key_R, Qt::Key_Right}, Sound::Eat), 1));
    }

private:
    static double energy(std::span<const float> samples)
    {
        return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    }

    SoundServer m_server;
};

BEANSNAKE_SUITE(QApplication, SoundTest)

#include "SoundTest.moc"
