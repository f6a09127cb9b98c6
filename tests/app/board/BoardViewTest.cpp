#include "app/board/BoardView.h"

#include "app/session/SoloSession.h"
#include "core/art/TwistFigures.h"
#include "core/art/board/LevelPicture.h"
#include "core/art/snake/SnakePose.h"
#include "core/level/Mix.h"
#include "core/level/Twist.h"
#include "core/pilot/Autopilot.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QBackingStore>
#include <QPaintEvent>

using namespace beansnake;

namespace {

/// A board alone in a window, which counts the pixels that it is asked to paint.
struct Board : QObject
{
    explicit Board(const Level &level, ThemeId theme = ThemeId::Garden, bool reducesMotion = false)
        : session(std::make_shared<SoloSession>(level, 1))
        , view(appearance)
    {
        appearance.set(theme, reducesMotion);
        view.setModel({session, &session->model()});
        view.resize(611, 449);
        view.viewport()->installEventFilter(this);
        view.show();
        if (!QTest::qWaitForWindowExposed(&view))
            qFatal("The board was not shown");
        paintPending();
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Paint) {
            for (const QRect part : static_cast<QPaintEvent *>(event)->region())
                paintedPixels += part.width() * part.height();
        }
        return false;
    }

    // Without timers, which would move the picture on. Windows posts some like any other event.
    static void paintPending()
    {
        for (const QEvent::Type type : {QEvent::MetaCall, QEvent::MetaCall, QEvent::UpdateRequest})
            QCoreApplication::sendPostedEvents(nullptr, type);
    }

    QImage onScreen() const
    {
        paintPending();
        return static_cast<QImage *>(view.backingStore()->paintDevice())->copy();
    }

    QColor colourAt(Cell cell) const
    {
        return onScreen().pixelColor(cellRect(view, session->game().level().map, cell).center()
                                     * view.devicePixelRatio());
    }

    QImage repainted()
    {
        view.viewport()->update();
        return onScreen();
    }

    void play(const QString &letters)
    {
        for (const Direction move : movesOf(letters))
            session->steer(move);
    }

    std::shared_ptr<SoloSession> session;
    Appearance appearance;
    BoardView view;
    int paintedPixels = 0;
};

Level openField(int width, int height, const QString &keys)
{
    QStringList rows(height, QString(width, u'.'));
    rows[0][0] = u'>';
    return makeLevel(rows.join(u' '), R"("speed": 0, )" + keys);
}

} // namespace

class BoardViewTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { steadyLetterOutlines(); }

    void partialRepaintsEqualAFullOne_data()
    {
        QTest::addColumn<bool>("scrolls");
        QTest::addColumn<ThemeId>("theme");
        for (std::size_t index = 0; index < themeKeywords.size(); ++index)
            QTest::newRow(themeKeywords[index]) << false << static_cast<ThemeId>(index);
        QTest::newRow("scrolling") << true << ThemeId::Garden;
    }

    void partialRepaintsEqualAFullOne()
    {
        QFETCH(bool, scrolls);
        QFETCH(ThemeId, theme);
        const Level small = makeLevel(
            ">.o.......... ..1....##.... ............2 ............. ..........1.. ....2........ ............. ............. ..#..........",
            R"("goal": "classic", "edges": "wrap", "speed": 0, "length": 7, "beansAtOnce": 6)");
        Board board(scrolls ? openField(130, 100, R"("edges": "wrap", "length": 9)") : small,
                    theme);
        QImage previous;
        for (const QChar move : QString("RRDDRRRUUUULLUUUUULLLLDDLLDDDDD")) {
            board.play(move);
            for (const qreal glide : {0.3, 0.7, 1.0}) {
                board.view.showGlide(glide);
                const QImage partial = board.onScreen();
                QVERIFY2(
                    areEqualButForRounding(partial, board.repainted()),
                    qPrintable(
                        QString("move %1 at %2").arg(board.session->game().moves()).arg(glide)));
                QVERIFY2(partial != previous || board.session->game().state() != GameState::Playing,
                         "every frame moves");
                previous = partial;
            }
        }
        QVERIFY(board.session->game().moves() > 20);
    }

    void twistsLeaveNoTrace_data()
    {
        QTest::addColumn<QString>("twists");
        for (const char *twists : {"warp flip runaway", "gold warp flip runaway dark wrap"})
            QTest::newRow(twists) << twists;
    }

    void twistsLeaveNoTrace()
    {
        QFETCH(QString, twists);
        Level level = Mix::fromKey("0 3 0 4 " + twists)->level();
        level.speed = stepByStep;
        Board board(level);
        for (Autopilot pilot; board.session->game().player().eaten < 3;) {
            for (const Direction move : pilot.plan(board.session->game())) {
                const int eaten = board.session->game().player().eaten;
                board.session->steer(move);
                // Effects go by the clock, so they are judged by what they leave.
                const bool ate = board.session->game().player().eaten > eaten;
                QTRY_VERIFY(!ate || !board.view.isGliding());
                for (const qreal glide : ate ? QList{1.0} : QList{0.5, 1.0}) {
                    board.view.showGlide(glide);
                    const QImage partial = board.onScreen();
                    QVERIFY2(areEqualButForRounding(partial, board.repainted()),
                             qPrintable(QString("move %1 at %2")
                                            .arg(board.session->game().moves())
                                            .arg(glide)));
                }
            }
        }
    }

    void theDarkHidesAllButBeansUntilTheGameIsOver()
    {
        const Level level = makeLevel(">.......#. ........o. ..........",
                                      R"("goal": "classic", "speed": 0, "twists": ["dark"])");
        Board board(level);
        const QColor dark = darknessOf(board.appearance.theme());
        QCOMPARE(board.colourAt({8, 0}), dark);
        QVERIFY(board.colourAt({8, 1}) != dark && board.colourAt({3, 0}) != dark);
        board.play("U");
        QVERIFY(board.colourAt({8, 0}) != dark);
    }

    void aThumbnailGivesNoGameInTheDarkAway()
    {
        for (const bool isDark : {false, true}) {
            Level level = makeLevel(">.... ..... ....o", R"("goal": "classic")");
            level.twists[Twist::Dark] = isDark ? 1 : 0;
            const auto after = [&](const char *moves) {
                return Thumbnails().ofGame(played(level, moves), Appearance().theme(), {80, 48});
            };
            QCOMPARE(after("RR") == after("DR"), isDark);
        }
    }

    void piecesMoveAndLeaveNoTrace()
    {
        Board board(makeLevel(tourRows, R"("speed": 0)"));
        for (const QChar move : QString("RRRRRRRD")) {
            board.play(move);
            QTRY_VERIFY(!board.view.isGliding());
            const QImage partial = board.onScreen();
            QVERIFY(areEqualButForRounding(partial, board.repainted()));
        }
    }

    void theSnakeGoesDownTheBurrow()
    {
        const auto showsSnake = [](const Board &board) {
            const QImage image = board.onScreen().convertToFormat(QImage::Format_RGB32);
            const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                                   image.sizeInBytes() / sizeof(QRgb));
            return std::ranges::count(pixels, board.appearance.theme().snake.body.rgb()) > 0;
        };
        for (const bool reducesMotion : {false, true}) {
            Board board(makeLevel(">.1.... ....... ...1.o@", R"("speed": 0, "length": 5)"),
                        ThemeId::Garden, reducesMotion);
            board.play("RRRRR");
            QVERIFY(board.session->game().state() == GameState::Won);
            QVERIFY(showsSnake(board));
            while (board.view.isGliding()) {
                QTest::qWait(60);
                const QImage partial = board.onScreen();
                QVERIFY(areEqualButForRounding(partial, board.repainted()));
            }
            QCOMPARE(showsSnake(board), reducesMotion);
        }
    }

    void aFrameRepaintsOnlyHeadAndTail()
    {
        Board board(openField(60, 40, R"("length": 90)"));
        board.play(QString(55, u'R') + QString(38, u'D'));
        Board::paintPending();
        board.paintedPixels = 0;
        board.view.showGlide(0.5);
        Board::paintPending();
        const int cell = cellRect(board.view, board.session->game().level().map, {}).width();
        QVERIFY(board.paintedPixels > 0);
        QVERIFY2(board.paintedPixels < 40 * cell * cell, QByteArray::number(board.paintedPixels));
    }

    void theFrameTimerStopsAtRest()
    {
        Board board(openField(9, 9, R"("length": 3)"));
        QVERIFY(!board.view.isGliding());
        board.play("R");
        QVERIFY(board.view.isGliding());
        QTRY_VERIFY(!board.view.isGliding());
    }

    void effectsRunOutAndLeaveNoTraceUnlessMotionIsReduced_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::newRow("points") << "RR";
        QTest::newRow("bump") << "U";
        QTest::newRow("confetti") << "RRRRRRRR";
    }

    void effectsRunOutAndLeaveNoTraceUnlessMotionIsReduced()
    {
        QFETCH(QString, moves);
        const Level level = makeLevel(">.o.....o ......... .........", R"("speed": 0)");
        for (const bool reduces : {false, true}) {
            Board board(level, ThemeId::Garden, reduces);
            board.play(moves);
            board.view.showGlide(1);
            QCOMPARE(board.view.isGliding(), !reduces);
            QTRY_VERIFY(!board.view.isGliding());
            const QImage atRest = board.onScreen();
            QVERIFY(areEqualButForRounding(atRest, board.repainted()));
        }
    }

    void aSwallowedBeanSwellsTheBodyAndFades()
    {
        const Game game = played(openField(20, 3, R"("length": 12)"), QString(14, u'R'));
        const auto girthOver = [&](int bean) {
            return SnakePose{.snake = &game.player(), .swallowed = {bean}}.girth(bean);
        };
        QVERIFY(girthOver(13) > girthOver(11) && girthOver(11) > 1.1);
        QCOMPARE(girthOver(14 - SnakePose::swallowLength), 1);
    }

    void aTurnHappensInTheCellThatTheHeadIsSeenEntering()
    {
        const Level level = openField(9, 9, R"("length": 3)");
        const Game before = played(level, "RR");
        const Game after = played(level, "RRD");
        QCOMPARE((SnakePose{&before.player(), {}, 0.75}.headPosition()), QPointF(1.75, 0));
        QCOMPARE((SnakePose{&after.player(), {}, 0}.headPosition()), QPointF(2, 0));
        QCOMPARE((SnakePose{&after.player(), {}, 0.25}.headPosition()), QPointF(2, 0.25));
    }

    void goldAndNewWallsAreRepaintedInEveryScenery_data()
    {
        QTest::addColumn<QString>("scenery");
        for (const char *scenery : sceneryKeywords)
            QTest::newRow(scenery) << scenery;
    }

    void goldAndNewWallsAreRepaintedInEveryScenery()
    {
        QFETCH(QString, scenery);
        Board board(
            openField(
                13, 9,
                QString(
                    R"("growth": 0, "goldEvery": 1, "wallEvery": 1, "beansAtOnce": 25, "scenery": "%1")")
                    .arg(scenery)),
            ThemeId::Garden, true);
        Random random(2);
        bool hadGold = false;
        for (int move = 0; move < 56 && board.session->game().state() == GameState::Playing;
             ++move) {
            board.session->steer(randomSafeMove(board.session->game(), random));
            hadGold |= board.session->game().gold().has_value();
            if (move % 8 != 7)
                continue;
            const QImage partial = board.onScreen();

            QVERIFY2(areEqualButForRounding(partial, board.repainted()),
                     qPrintable(QString::number(move)));
        }
        QVERIFY(hadGold && board.session->game().grownWalls().size() > 1);
    }

    void aBlockOfWallHasNoSeams_data() { partialRepaintsEqualAFullOne_data(); }

    void aBlockOfWallHasNoSeams()
    {
        QFETCH(ThemeId, theme);
        Board board(
            makeLevel(">...... .#####. .#####. .#####. .#####. .......", R"("scenery": "stone")"),
            theme);
        const QImage image = board.onScreen();
        const QRectF block(
            cellRect(board.view, board.session->game().level().map, {1, 1}).center(),
            cellRect(board.view, board.session->game().level().map, {5, 4}).center());
        const qreal ratio = board.view.devicePixelRatio();
        for (const QPoint pixel : CellRange(QTransform::fromScale(ratio, ratio)
                                                .mapRect(block)
                                                .toRect()
                                                .adjusted(20, 20, 0, 0)))
            QCOMPARE(image.pixelColor(pixel), Theme::of(theme).wall);
    }

    void tinyCellsScrollToFollowTheHead()
    {
        Board board(openField(256, 256, R"("length": 3)"));
        board.play(QString(150, u'R') + QString(120, u'D'));
        board.view.showGlide(1);
        const QRect head = cellRect(board.view, board.session->game().level().map,
                                    board.session->game().player().head());
        QVERIFY(head.width() >= BoardView::smallestCell);
        QVERIFY(head.contains(board.view.rect().center()));
    }

    void bannersHideNoCellAndTheWindowFitsALowScreen()
    {
        GameWindow app;
        app.settings.setPreferences({.rules = {.speed = 9}});
        app.open(">.. ... ..o");
        const auto *view = app.window->findChild<BoardView *>();
        QTRY_VERIFY(
            !visibleChild<QWidget>(*app.window, "card")->geometry().intersects(view->geometry()));
        QVERIFY(app.window->minimumSizeHint().height() <= 480);
    }

    void aLargeLevelIsWhollyVisibleOnASmallLaptop()
    {
        GameWindow app;
        app.window->resize(1366, 690);
        app.open(mapRows(openField(92, 66, R"("length": 3)").map).join(u' '));
        const auto *view = app.window->findChild<BoardView *>();
        QVERIFY(view->rect().contains(cellRect(*view, app.game().level().map, {0, 0})
                                      | cellRect(*view, app.game().level().map, {91, 65})));
    }
};

BEANSNAKE_SUITE(QApplication, BoardViewTest)
#include "BoardViewTest.moc"
