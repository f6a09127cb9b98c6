#include "core/formats/LevelFile.h"
#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QDir>

#include <csignal>

using namespace beansnake;

/// The real program under Xvfb, driven by xdotool. It sees only what another program could.
class RealWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home.emplace();
        m_environment = bareEnvironment(m_home->path());
        m_environment.insert("LC_ALL", "C.UTF-8");
        startDisplay();
    }

    void cleanup()
    {
        m_program.reset();
        m_display.reset();
    }

    void theFirstLevelIsWonWithTheArrows()
    {
        start({"--speed", "0"});
        winFirstLevel({"Up", "Right", "Down", "Left"});
        quit();
    }

    void wasdGoesByPlaceInOtherLayouts_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::newRow("French") << "fr";
        QTest::newRow("Russian") << "ru";
    }

    void wasdGoesByPlaceInOtherLayouts()
    {
        QFETCH(QString, layout);
        xdotool({"key", "Caps_Lock"});
        QCOMPARE(runToEnd("setxkbmap", {layout}, m_environment).status, 0);
        start({"--speed", "0"});
        winFirstLevel({"25", "40", "39", "38"});
    }

    void shortcutsGoByPlaceWithoutLatinLetters_data()
    {
        QTest::addColumn<QString>("layout");
        for (const char *layout : {"ara", "gr", "il", "am", "ru"})
            QTest::newRow(layout) << layout;
    }

    void shortcutsGoByPlaceWithoutLatinLetters()
    {
        QFETCH(QString, layout);
        xdotool({"key", "Shift_L"});
        QCOMPARE(runToEnd("setxkbmap", {layout}, m_environment).status, 0);
        const QString path = createFile(m_home->filePath("mine.json"), levelJson(">.. ... ..o"));
        start({path});
        QVERIFY(focusWindow("^mine — Beansnake$"));
        xdotool({"key", "ctrl+26"}); // E
        QVERIFY(focusWindow("^mine — Beansnake Editor$"));
        // B, W, Ctrl+Z twice, Ctrl+Shift+Z twice and Ctrl+S.
        xdotool({"key", "56", "Up", "space", "25", "Left", "space", "ctrl+52", "ctrl+52",
                 "ctrl+shift+52", "ctrl+shift+52", "Down", "space", "ctrl+52", "ctrl+39"});
        QTRY_COMPARE_WITH_TIMEOUT(mapRows(loadLevel(path)->level.map).join(u' '), ">.. #o. ..o",
                                  patienceMs);
        xdotool({"key", "ctrl+24"}); // Q
        QVERIFY(m_program->waitForFinished(patienceMs));
    }

    void underWaylandWasdSteersAndTheEditorSaves()
    {
        const ScopedProcess windowManager("openbox", {}, m_environment);
        QVERIFY(QTest::qWaitFor([&] { return xdotool({"get_desktop"}).status == 0; }, patienceMs));
        const ScopedProcess compositor("weston",
                                       {"--backend=x11-backend.so", "--use-pixman", "--no-config",
                                        "--idle-time=0", "--socket=test"},
                                       m_environment);
        QCOMPARE(xdotool({"search", "--sync", "--onlyvisible", "--class", "weston",
                          "windowactivate", "--sync"})
                     .status,
                 0);
        QVERIFY(
            QTest::qWaitFor([&] { return QFile::exists(m_home->filePath("test")); }, patienceMs));
        QProcessEnvironment wayland = m_environment;
        wayland.remove("DISPLAY");
        wayland.insert("WAYLAND_DISPLAY", "test");
        // Without Mesa, which leaks and is unloaded before a suppression could name it.
        wayland.insert("__EGL_VENDOR_LIBRARY_FILENAMES", m_home->filePath("none"));
        const QString path = createFile(m_home->filePath("mine.json"),
                                        levelJson(">.. ##. o#. ...", R"("speed": 0)"));
        // Nothing shows from outside when its window is up, so the keys are pressed until they
        // work.
        const auto pressUntil = [&](const QStringList &keys, const auto &isDone) {
            return QTest::qWaitFor(
                [&] { return xdotool(QStringList("key") + keys).status == 0 && isDone(); },
                patienceMs);
        };

        m_program.emplace(PROGRAM, QStringList{path}, wayland);
        const QString replays = m_home->filePath(".local/share/beansnake/replays");
        QVERIFY(pressUntil({"r", "d", "d", "s", "s", "s", "a", "a", "w"}, [&] {
            return std::ranges::any_of(
                QDir(replays).entryInfoList({"*.json"}), [](const QFileInfo &file) {
                    return fileContents(file.filePath()).contains("RRDDDLLU");
                });
        }));
        quit();

        const auto walls = fileContents(path).count('#');
        m_program.emplace(PROGRAM, QStringList{"edit", path}, wayland);
        QVERIFY(pressUntil({"ctrl+Right", "space", "ctrl+s"},
                           [&] { return fileContents(path).count('#') > walls; }));
    }

    void theEditorHasItsOwnIdentityAndQtsOptionsAreTaken()
    {
        start({"-session", "1_2", "-style", "windows", "-platform", "xcb"});
        QVERIFY(focusWindow("^Home — Beansnake$"));
        const auto identity = [this] {
            const QString window = xdotool({"getwindowfocus"}).output.trimmed();
            return runToEnd("xprop", {"-id", window, "WM_CLASS"}, m_environment).output;
        };
        QVERIFY(identity().contains("\"beansnake\""));
        xdotool({"key", "ctrl+shift+n"});
        QVERIFY(focusWindow("Beansnake Editor$"));
        QVERIFY(identity().contains("\"org.beansnake.Beansnake.Editor\""));
    }

    void aMaximisedWindowIsSoAgainAfterFullScreen_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("game") << QStringList();
        QTest::newRow("editor") << QStringList("edit");
    }

    void aMaximisedWindowIsSoAgainAfterFullScreen()
    {
        QFETCH(QStringList, arguments);
        const QString keys = createFile(
            m_home->filePath("rc.xml"),
            "<openbox_config xmlns='http://openbox.org/3.4/rc'><keyboard><keybind key='F9'>"
            "<action name='ToggleMaximize'/></keybind></keyboard></openbox_config>");
        const ScopedProcess windowManager("openbox", {"--config-file", keys}, m_environment);
        QVERIFY(QTest::qWaitFor([&] { return xdotool({"get_desktop"}).status == 0; }, patienceMs));
        const auto size = [this] {
            return xdotool({"getwindowfocus", "getwindowgeometry"}).output.split(' ').last();
        };
        const auto leadsTo = [&](const char *key, const QByteArray &wanted) {
            xdotool({"key", key});
            return QTest::qWaitFor([&] { return size() == wanted; }, patienceMs);
        };
        const auto restart = [&] {
            quit();
            start(arguments);
            return focusWindow("Beansnake");
        };
        start(arguments);
        QVERIFY(focusWindow("Beansnake"));
        const QByteArray normal = size();
        xdotool({"key", "F9"});
        QTRY_VERIFY_WITH_TIMEOUT(size() != normal, patienceMs);
        const QByteArray maximised = size();
        QVERIFY(leadsTo("F11", "1366x768\n") && restart());
        QTRY_COMPARE_WITH_TIMEOUT(size(), "1366x768\n", patienceMs);
        QVERIFY(leadsTo("F11", maximised) && restart());
        QTRY_COMPARE_WITH_TIMEOUT(size(), maximised, patienceMs);
        QVERIFY2(leadsTo("F9", normal), size());
    }

    void aHungSoundServerHoldsUpNothing()
    {
        const SoundServer server;
        QVERIFY(server.waitUntilReady());
        server.hang();
        m_environment.insert("PULSE_SERVER", server.address());
        start({"--speed", "0"});
        winFirstLevel({"Up", "Right", "Down", "Left"});
        quit();
    }

    void theLanguageFollowsTheSystem()
    {
        m_environment.insert("LANGUAGE", "zh_CN");
        start({createFile(m_home->filePath("mine.json"), levelJson(">... .... ...."))});
        QVERIFY(focusWindow("^mine"));
        QCOMPARE(QString(xdotool({"getwindowfocus", "getwindowname"}).output), "mine — 贪吃蛇\n");
    }

    void aLevelIsDrawnTestedSavedAndReopened()
    {
        start({"edit"});
        QVERIFY(focusWindow("^Untitled — Beansnake Editor$"));
        // A wall by mouse, then two beans by keyboard in the start's row, which is row 8.
        xdotool({"getwindowfocus", "mousemove", "--window", "%1", "400", "200", "mousedown", "1",
                 "mousemove_relative", "200", "0", "mouseup", "1"});
        xdotool({"key", "b", "ctrl+Up", "ctrl+Up", "ctrl+Up", "ctrl+Left", "ctrl+Left", "ctrl+Left",
                 "ctrl+Left", "ctrl+Down", "Down", "Down", "Down", "ctrl+Right", "space", "Right",
                 "space"});
        xdotool({"key", "F5", "Right"});
        QVERIFY(QTest::qWaitFor([&] { return recoveryCopy().contains("solution"); }, patienceMs));
        xdotool({"key", "Escape", "ctrl+s"});
        QVERIFY(focusWindow("^Save Level$"));
        xdotool({"key", "m", "i", "n", "e", "Return"});
        QVERIFY(focusWindow("^mine — Beansnake Editor$"));
        quit();

        const QString path = m_home->filePath(".local/share/beansnake/levels/mine.json");
        const Read<LevelFile> file = loadLevel(path);
        QVERIFY(file);
        QCOMPARE(file->level.map.cellsOf(Tile::Bean), QList<Cell>({{5, 8}, {6, 8}}));
        QVERIFY(file->level.map.cellsOf(Tile::Wall).size() > 72 + 4);
        QCOMPARE(moveLetters(file->level.solution), "RRR");
        start({"edit", path});
        QVERIFY(focusWindow("^mine — Beansnake Editor$"));
        xdotool({"key", "ctrl+F5"});
        QVERIFY(focusWindow("^mine — Beansnake$"));
    }

    void workIsOfferedBackAfterAKill()
    {
        const QByteArray original = levelJson(">.. ... ..o");
        const QString path = createFile(m_home->filePath("mine.json"), original);
        start({"edit", path});
        QVERIFY(focusWindow("^mine — Beansnake Editor$"));
        xdotool({"key", "Up", "space"});
        const QDir copies(m_home->filePath(".local/share/beansnake/recovery"));
        QVERIFY(
            QTest::qWaitFor([&] { return !QDir(copies.path(), "*.json").isEmpty(); }, patienceMs));
        m_program->kill();
        m_program->waitForFinished();

        start({});
        QVERIFY(focusWindow("^Beansnake$"));
        xdotool({"key", "Return"});
        QVERIFY(focusWindow("^.mine — Beansnake Editor$"));
        QCOMPARE(fileContents(path), original);
        xdotool({"key", "ctrl+s"});
        QVERIFY(focusWindow("^mine — Beansnake Editor$"));
        QCOMPARE(mapRows(loadLevel(path)->level.map).join(u' '), ">.. .#. ..o");
        QVERIFY(copies.isEmpty());
    }

    void aSignalOrALostDisplayLosesNothing_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("lost display") << 0;
    }

    void aSignalOrALostDisplayLosesNothing()
    {
        QFETCH(int, signal);
        const QString path =
            createFile(m_home->filePath("mine.json"), levelJson(">.. ... ..o", R"("speed": 0)"));
        const auto end = [&] {
            if (signal != 0)
                kill(static_cast<pid_t>(m_program->processId()), signal);
            else
                m_display.reset();
            QVERIFY(m_program->waitForFinished(patienceMs));
            startDisplay();
        };
        // Keys are taken in order, so muting shows that the earlier ones were.
        start({path});
        QVERIFY(focusWindow("^mine — Beansnake$"));
        xdotool({"key", "Right", "Down", "ctrl+m"});
        QVERIFY(QTest::qWaitFor(
            [&] {
                return fileContents(m_home->filePath(".config/beansnake/settings.ini"))
                    .contains("muted");
            },
            patienceMs));
        end();
        const QFileInfoList games =
            QDir(m_home->filePath(".local/share/beansnake/games")).entryInfoList({"*.json"});
        QCOMPARE(games.size(), 1);
        QVERIFY(fileContents(games.first().filePath()).contains("\"moves\": \"RD\""));

        start({"edit", path});
        QVERIFY(focusWindow("^mine — Beansnake Editor$"));
        xdotool({"key", "Up", "space"});
        QVERIFY(focusWindow("^.mine — Beansnake Editor$"));
        end();
        QVERIFY(recoveryCopy().contains("\".#.\""));
    }

private:
    /// Under the 30 s for which a hung sound server blocks its clients.
    static constexpr int patienceMs = 20'000;

    void startDisplay()
    {
        m_display.emplace("Xvfb",
                          QStringList{"-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten",
                                      "tcp", "-noreset"},
                          m_environment);
        QVERIFY2(QTest::qWaitFor([&] { return m_display->canReadLine(); }, patienceMs),
                 "Xvfb is needed");
        m_environment.insert("DISPLAY", ':' + m_display->readLine().trimmed());
    }

    QByteArray recoveryCopy() const
    {
        const QDir copies(m_home->filePath(".local/share/beansnake/recovery"), "*.json");
        return fileContents(copies.filePath(copies.entryList().value(0)));
    }

    Finished xdotool(const QStringList &arguments) const
    {
        return runToEnd("xdotool", arguments, m_environment);
    }

    void start(const QStringList &arguments)
    {
        m_program.emplace(PROGRAM, arguments, m_environment);
    }

    bool hasWindow(const QString &title) const
    {
        return xdotool({"search", "--onlyvisible", "--name", title}).status == 0;
    }

    bool focusWindow(const QString &title) const
    {
        return QTest::qWaitFor([&] { return hasWindow(title); }, patienceMs)
               && xdotool({"search", "--onlyvisible", "--name", title, "windowfocus", "--sync"})
                          .status
                      == 0;
    }

    /// The keys are in the order of Direction.
    void playMoves(const Moves &moves, const QStringList &keys) const
    {
        QStringList call{"key"};
        for (const Direction move : moves)
            call.append(keys[static_cast<int>(move)]);
        xdotool(call);
    }

    void winFirstLevel(const QStringList &keys) const
    {
        QVERIFY(focusWindow("^Home — Beansnake$"));
        xdotool({"key", "Return"});
        QVERIFY(focusWindow("^First Bite — Beansnake$"));
        playMoves(loadLevel("builtin:first-steps/first-bite")->level.solution, keys);
        // Only after a win does Enter lead to the next level.
        QVERIFY(QTest::qWaitFor(
            [&] {
                xdotool({"key", "Return"});
                return hasWindow("^Open Gates");
            },
            patienceMs));
    }

    void quit()
    {
        xdotool({"key", "ctrl+q"});
        QVERIFY(m_program->waitForFinished(patienceMs / 2));
        QCOMPARE(m_program->exitStatus(), QProcess::NormalExit);
        QVERIFY2(m_program->exitCode() == 0, m_program->readAllStandardError());
    }

    std::optional<QTemporaryDir> m_home;
    QProcessEnvironment m_environment;
    std::optional<ScopedProcess> m_display;
    std::optional<ScopedProcess> m_program;
};

BEANSNAKE_SUITE(QCoreApplication, RealWindowTest)
#include "RealWindowTest.moc"
