#include "core/solver/Solver.h"
#include "core/speech/CellText.h"
#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QGuiApplication>
#include <QRegularExpression>

using namespace beansnake;

/// The real program under Xvfb, with a session bus and an accessibility bus of its own. The test
/// presses keys, and knows only what AT-SPI tells a screen reader.
class ScreenReaderTest : public QObject
{
    Q_OBJECT

public slots:
    void hearStateChange(const QDBusMessage &message)
    {
        if (message.arguments().at(0) != "focused" || message.arguments().at(1) != 1)
            return;
        m_focus = message.path();
        m_heard.append(nameOf(m_focus));
    }

private slots:
    void initTestCase()
    {
        if (!QT_CONFIG(accessibility_atspi_bridge))
            QSKIP("this Qt was built without AT-SPI");
        m_environment = bareEnvironment(m_home.path());
        m_environment.insert("LC_ALL", "C.UTF-8");
        m_environment.insert("GSETTINGS_BACKEND", "memory");
        m_display.emplace("Xvfb",
                          QStringList{"-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten",
                                      "tcp", "-noreset"},
                          m_environment);
        QVERIFY2(QTest::qWaitFor([&] { return m_display->canReadLine(); }, patienceMs),
                 "Xvfb is needed");
        const QString address = "unix:path=" + m_home.filePath("bus");
        m_environment.insert("DBUS_SESSION_BUS_ADDRESS", address);
        m_environment.insert("DISPLAY", ':' + m_display->readLine().trimmed());
        m_session.emplace("dbus-daemon",
                          QStringList{"--session", "--print-address", "--address=" + address},
                          m_environment);
        QVERIFY2(m_session->waitForReadyRead(patienceMs), "dbus-daemon is needed");

        // The session bus starts the accessibility bus, which ends with it.
        const QDBusConnection session = QDBusConnection::connectToBus(address, "session");
        const QVariant found =
            call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress");
        QVERIFY2(found.toString().contains(m_home.path()), "at-spi2-core is needed");
        call(session, "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set",
             {"org.a11y.Status", "IsEnabled", QVariant::fromValue(QDBusVariant(true))});
        m_bus = QDBusConnection::connectToBus(found.toString(), "accessibility");
        QVERIFY(m_bus.connect({}, {}, "org.a11y.atspi.Event.Object", "StateChanged", this,
                              SLOT(hearStateChange(QDBusMessage))));
        call(m_bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
             "org.a11y.atspi.Registry.RegisterEvent", {"object:state-changed:focused"});
    }

    void cleanup() { m_program.reset(); }

    void aPuzzleOfTheAdventureIsFoundAndSolvedByEar()
    {
        QVERIFY(start({}, "^Home"));
        for (const char *button : {"^Classic", "^Options", "^Adventure"})
            QVERIFY(hear("Tab", button));
        QVERIFY(hear("Return", "^First Bite\n.*\n0 of 3 stars"));
        QVERIFY(hear("Up", "^First Steps"));
        for (const char *world : {"^Garden", "^Hedge", "^Beach", "^Temple"})
            QVERIFY(hear("Right", world));
        QVERIFY(hear("Down", "^First Offering\nPuzzle"));
        QVERIFY(hear("Return",
                     "^First Offering. Puzzle.*The board is (\\d+) by (\\d+). A bean adds "
                     "(\\d+).*growing to (\\d+).*. At column (\\d+), row (\\d+). Ahead"));
        const auto number = [opening = m_match](int part) {
            return opening.captured(part).toInt();
        };
        Level level{{.map = Map({number(1), number(2)}, Tile::Floor),
                     .goal = Goal::EatAll,
                     .length = number(4),
                     .growth = number(3)}};

        QVERIFY(hear("c", "^Exploring"));
        for (int y = number(6) - 1; y >= 0; --y)
            QVERIFY(hear("Up", QString("column %1, row %2.$").arg(number(5)).arg(y)));
        const QString table = findTable();
        QCOMPARE(property(table, "Table", "NColumns"), number(1));
        QCOMPARE(property(table, "Table", "NRows"), number(2));
        for (int y = 0; y < level.map.height(); ++y) {
            QVERIFY(hear("n", QString("^Row %1. (.*)\\.$").arg(y)));
            const QStringList names = namesInRow(m_match.captured(1));
            QCOMPARE(names.size(), level.map.width());
            for (int x = 0; x < level.map.width(); ++x) {
                QCOMPARE(nameOf(cellOf(table, {x, y})), names[x]);
                const std::optional<Tile> tile = tileCalled(names[x]);
                QVERIFY2(tile, qPrintable(names[x]));
                level.map.set({x, y}, *tile);
            }
            QVERIFY(hear("Down", "row"));
        }
        QVERIFY(hear("c", "^Back at the snake"));

        const Solution win = solve(level, {.budgetOnceWon = 0});
        QVERIFY(win.isWin());
        for (const Direction move : win.moves) {
            const QString key =
                QStringList{"Up", "Right", "Down", "Left"}.at(static_cast<int>(move));
            QVERIFY(hear(key, "^Moved " + key.toLower() + ".*(Ahead: |You win!)"));
        }
        const QString moves = QString::number(win.moves.size());
        QVERIFY(m_heard.last().contains(
            QRegularExpression("You win! \\d of 3 stars. " + moves + " moves.*Enter: Next")));
        const QStringList names = namesUnder(parentOf(table));
        QVERIFY(names.contains("Moves: " + moves) && names.contains("You win!"));
        QVERIFY(names.filter("888").isEmpty());
        // For a moment after the win, keys are ignored.
        QVERIFY(QTest::qWaitFor(
            [&] { return press("Return") && !m_heard.filter("against the clock").isEmpty(); },
            patienceMs));
    }

    void allThatAKeyBringsAboutIsSaid()
    {
        const QByteArray level = levelJson("###### #>.RR. #.#o#. #.#.#. ###...", R"("speed": 0)");
        QVERIFY(start({createFile(m_home.filePath("nook.json"), level)}, "^nook"));
        QVERIFY(hear("n", "^Head facing right. At column 1, row 1. Ahead: 1 free, then Arrow"));
        QVERIFY(hear("b", "^From the head. 2 right: Arrow right.* 1 down, 2 right: Bean.$"));
        QVERIFY(hear("Left", "^A snake cannot turn back.$"));
        for (int time = 0; time < 3; ++time)
            QVERIFY(hear("Up", "^A wall is in the way.$"));
        QVERIFY(hear("u", "^There is nothing to undo.$"));
        QVERIFY(hear("Down", "^Moved down. Ahead: 1 free, then Wall. Left: Wall. Right: Wall.$"));
        QVERIFY(hear("Down", "^Moved down. Stuck! There is no way on from here. Enter: Undo"));
        QVERIFY(hear("u", "^Undone, back to move 1. Head facing down. At column 1, row 2. Ahead"));
        QVERIFY(hear("u", "^Undone, back to the start."));
        QVERIFY(hear("shift+u", "^Redone. Moved down. Ahead"));
        QVERIFY(hear("r", "^Restarted.*column 1, row 1"));
        QVERIFY(hear("Right", "^Moved right."));
        QVERIFY(
            hear("Right", "^Moved right. Carried right. Head facing right. At column 5, row 1."));
        QVERIFY(hear("h", "That was free"));
        QVERIFY(hear("h", "Marked: 1 down, 2 left: Bean."));
        QVERIFY(hear("h", "^Go down next.*The next moves: down, down"));
    }

    void theLargestBoardIsATableInChinese()
    {
        QStringList rows(256, QString(256, u'.'));
        rows.first()[0] = u'>';
        rows.last()[255] = u'o';
        QVERIFY(start(
            {"--lang", "zh_CN",
             createFile(m_home.filePath("vast.json"), levelJson(rows.join(u' '), R"("speed": 0)"))},
            "^vast"));
        QVERIFY(hear("n", "^蛇头朝右"));
        const QString table = findTable();
        const QString first = cellOf(table, {1, 0});
        QVERIFY(hear("Right", "^向右移动。 前方：254 格空地，然后是边缘。"));
        QCOMPARE(nameOf(first), "蛇头朝右");
        const QString last = cellOf(table, {255, 255});
        QCOMPARE(nameOf(last), "豆子");
        // Qt numbers its objects as they are made.
        QVERIFY(last.section(u'/', -1).toLongLong() - first.section(u'/', -1).toLongLong() < 100);
    }

    void theEditorNamesTheCellUnderItsCursor()
    {
        const QByteArray level = levelJson(">.... ...A. ....o");
        QVERIFY(start({"edit", createFile(m_home.filePath("draft.json"), level)}, "^draft"));
        QVERIFY(press("ctrl+Up") && press("ctrl+Up") && press("ctrl+Right"));
        QVERIFY(hear("Down", "^Floor. At column 4, row 1.$"));
        QVERIFY(hear("Left", "^Ring door. At column 3, row 1.$"));
        QVERIFY(hear("Delete", "^Floor. At column 3, row 1.$"));
        QVERIFY(hear("ctrl+z", "^Ring door. At column 3, row 1.$"));
        QCOMPARE(nameOf(cellOf(findTable(), {0, 0})), "Start facing right");
    }

private:
    /// AT-SPI refers to an object by its bus name and its path.
    using Reference = std::pair<QString, QDBusObjectPath>;

    static constexpr int patienceMs = 30'000;

    static QVariant call(const QDBusConnection &bus, const QString &service, const QString &path,
                         const QString &method, const QVariantList &arguments = {})
    {
        QDBusMessage message = QDBusMessage::createMethodCall(
            service, path, method.section(u'.', 0, -2), method.section(u'.', -1));
        message.setArguments(arguments);
        const QDBusMessage reply = bus.call(message, QDBus::Block, patienceMs);
        return reply.type() == QDBusMessage::ReplyMessage ? reply.arguments().value(0) : QVariant();
    }

    QVariant property(const QString &path, const QString &kind, const QString &name) const
    {
        return call(m_bus, m_service, path, "org.freedesktop.DBus.Properties.Get",
                    {"org.a11y.atspi." + kind, name})
            .value<QDBusVariant>()
            .variant();
    }

    static QString pathIn(const QVariant &reference)
    {
        return qdbus_cast<Reference>(reference).second.path();
    }

    QString nameOf(const QString &path) const
    {
        return property(path, "Accessible", "Name").toString();
    }

    QString parentOf(const QString &path) const
    {
        return pathIn(property(path, "Accessible", "Parent"));
    }

    QString cellOf(const QString &table, Cell cell) const
    {
        return pathIn(call(m_bus, m_service, table, "org.a11y.atspi.Table.GetAccessibleAt",
                           {cell.y(), cell.x()}));
    }

    bool isTable(const QString &path) const
    {
        constexpr uint tableRole = 55;
        return call(m_bus, m_service, path, "org.a11y.atspi.Accessible.GetRole") == tableRole;
    }

    QStringList childrenOf(const QString &path) const
    {
        QStringList children(property(path, "Accessible", "ChildCount").toInt());
        for (int index = 0; index < children.size(); ++index)
            children[index] = pathIn(
                call(m_bus, m_service, path, "org.a11y.atspi.Accessible.GetChildAtIndex", {index}));
        return children;
    }

    /// Beside what was last said.
    QString findTable() const
    {
        QStringList tables = childrenOf(parentOf(m_focus));
        tables.removeIf([this](const QString &path) { return !isTable(path); });
        return tables.value(0);
    }

    QStringList namesUnder(const QString &path) const
    {
        QStringList names{nameOf(path)};
        for (const QString &child : isTable(path) ? QStringList() : childrenOf(path))
            names += namesUnder(child);
        return names;
    }

    static QStringList namesInRow(const QString &sentences)
    {
        static const QRegularExpression run("^(.*), (\\d+) times$");
        QStringList names;
        for (const QString &sentence : sentences.split(". ")) {
            const QRegularExpressionMatch match = run.match(sentence);
            names += match.hasMatch() ? QStringList(match.captured(2).toInt(), match.captured(1))
                                      : QStringList(sentence);
        }
        return names;
    }

    /// The tile that a level must have for a cell to be called so before the first move.
    static std::optional<Tile> tileCalled(const QString &name)
    {
        for (const TileRow &row : tileTable) {
            const auto tile = static_cast<Tile>(row.character);
            if (CellText::name(Map({1, 1}, tile), {}).replace("Start", "Head")
                == name.section(u',', 0, 0))
                return tile;
        }
        return std::nullopt;
    }

    bool start(const QStringList &arguments, const QString &title)
    {
        m_program.emplace(PROGRAM, arguments, m_environment);
        const QStringList focus{"search", "--onlyvisible", "--name",
                                title,    "windowfocus",   "--sync"};
        // The program joins the accessibility bus in its own time.
        const auto hasJoined = [this] {
            const QString root = "/org/a11y/atspi/accessible/root";
            m_service =
                qdbus_cast<Reference>(call(m_bus, "org.a11y.atspi.Registry", root,
                                           "org.a11y.atspi.Accessible.GetChildAtIndex", {0}))
                    .first;
            return !m_service.isEmpty() && nameOf(root) == "beansnake";
        };
        return QTest::qWaitFor(hasJoined, patienceMs)
               && QTest::qWaitFor(
                   [&] { return runToEnd("xdotool", focus, m_environment).status == 0; },
                   patienceMs);
    }

    bool press(const QString &key) const
    {
        return runToEnd("xdotool", {"key", "--delay", "0", key}, m_environment).status == 0;
    }

    bool wasHeard(const QString &pattern)
    {
        const QRegularExpression wanted(pattern);
        return std::ranges::any_of(m_heard, [&](const QString &text) {
            m_match = wanted.match(text);
            return m_match.hasMatch();
        });
    }

    /// Presses the key, and waits for words that match.
    bool hear(const QString &key, const QString &pattern)
    {
        m_heard.clear();
        if (press(key) && QTest::qWaitFor([&] { return wasHeard(pattern); }, patienceMs))
            return true;
        qWarning() << "After" << key << "came" << m_heard;
        return false;
    }

    QTemporaryDir m_home;
    QProcessEnvironment m_environment;
    std::optional<ScopedProcess> m_display;
    std::optional<ScopedProcess> m_session;
    std::optional<ScopedProcess> m_program;
    QDBusConnection m_bus{QString()};
    /// The program's name on the bus, and the path of what has the focus.
    QString m_service;
    QString m_focus;
    QStringList m_heard;
    QRegularExpressionMatch m_match;
};

BEANSNAKE_SUITE(QCoreApplication, ScreenReaderTest)
#include "ScreenReaderTest.moc"
