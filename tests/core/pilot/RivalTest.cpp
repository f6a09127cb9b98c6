#include "core/pilot/BackgroundRival.h"
#include "tests/support/RivalRounds.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

/// A way to lay a map onto itself: mirrored in its diagonal first, then flipped.
struct Symmetry
{
    bool transposes = false;
    bool flipsAcross = false;
    bool flipsDown = false;

    Cell of(Cell cell, QSize size) const
    {
        const Cell turned = transposes ? cell.transposed() : cell;
        return {flipsAcross ? size.width() - 1 - turned.x() : turned.x(),
                flipsDown ? size.height() - 1 - turned.y() : turned.y()};
    }

    Direction of(Direction direction) const
    {
        return *std::ranges::find(allDirections, of(offset(direction), {1, 1}), offset);
    }

    /// Portals may change their numbers, as long as every step still leads to the like place.
    bool preserves(const Level &level) const
    {
        const QSize size = level.map.size();
        if (transposes && size.width() != size.height())
            return false;
        const Arena arena(level.map, level.edges);
        for (const Cell cell : level.map.cells()) {
            const Tile tile = level.map.at(cell);
            const Tile image = level.map.at(of(cell, size));
            const Tile expected = isStart(tile) ? startTile(of(*startHeading(tile))) : tile;
            if (image != expected && !(isPortal(tile) && isPortal(image)))
                return false;
            for (const Direction way : allDirections) {
                if (of(arena.passage(cell, way).to, size)
                    != arena.passage(of(cell, size), of(way)).to)
                    return false;
            }
        }
        return true;
    }
};

/// Each string holds a move for every snake.
Game position(const Level &level, const Lineup &lineup, const QStringList &steps = {})
{
    NoBeans beans;
    Game game(level, beans, lineup);
    for (const QString &letters : steps) {
        const Moves moves = movesOf(letters);
        game.step(std::span(moves.data(), moves.size()), beans);
    }
    return game;
}

/// The first snake's move under each of many seeds.
QString choices(Skill skill, const Game &game, int seeds = 100)
{
    Moves moves;
    for (int seed = 0; seed < seeds; ++seed)
        moves.append(Rival(skill, seed).nextMove(game, game.snakes().first()));
    return moveLetters(moves);
}

void addSkills()
{
    QTest::addColumn<Skill>("skill");
    for (const Skill skill : {Skill::Easy, Skill::Normal, Skill::Hard})
        QTest::newRow(qPrintable(keyword(skill))) << skill;
}

} // namespace

class RivalTest : public QObject
{
    Q_OBJECT

private slots:
    void everyStartOfAnArenaIsAsGoodAsTheFirst()
    {
        const QList<Level> arenas = versusArenas();
        QVERIFY(arenas.size() >= 4);
        for (const Level &arena : arenas) {
            const QList<Cell> starts = arena.map.cellsWhere(isStart);
            QCOMPARE(starts.size(), maxSnakes);
            QList<Cell> images;
            for (int bits = 0; bits < 8; ++bits) {
                const Symmetry symmetry{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
                if (symmetry.preserves(arena))
                    images.append(symmetry.of(starts.first(), arena.map.size()));
            }
            QVERIFY2(std::ranges::is_permutation(images, starts), qPrintable(arena.name));

            // Two players get the first and the last.
            const Symmetry halfTurn{.flipsAcross = true, .flipsDown = true};
            QVERIFY2(halfTurn.preserves(arena), qPrintable(arena.name));
            QCOMPARE(halfTurn.of(starts.first(), arena.map.size()), starts.last());
        }
    }

    void findsTheBean_data() { addSkills(); }
    void findsTheBean()
    {
        QFETCH(Skill, skill);
        const auto wins = [&](const QString &rows, const QString &keys = {}) {
            return RivalRound(makeLevel(rows, keys), {skill}, 1).play(30).state() == GameState::Won;
        };
        QVERIFY(wins(">..#..o ...#... ...#... ......."));
        QVERIFY(wins(">....#..... .....#..... ..1..#..1.. .....#..... .....#....o"));
        QVERIFY(wins("#.>..#...# .....#..o. #....#...#", R"("edges": "wrap")"));
    }

    void findsABeanFarOutOfSightBehindAWall_data() { addSkills(); }
    void findsABeanFarOutOfSightBehindAWall()
    {
        QFETCH(Skill, skill);
        Level level{{.map = Map({80, 80}, Tile::Floor), .goal = Goal::EatAll}};
        for (int y = 0; y < 75; ++y)
            level.map.set({40, y}, Tile::Wall);
        level.map.set({35, 5}, Tile::StartRight);
        level.map.set({45, 5}, Tile::Bean);
        QCOMPARE(RivalRound(level, {skill}, 1).play(250).state(), GameState::Won);
    }

    void leavesABeanInADeadEnd_data() { addSkills(); }
    void leavesABeanInADeadEnd()
    {
        QFETCH(Skill, skill);
        const Game game = position(makeLevel("...### ..>.o# ...### o.....", R"("length": 5)"), {});
        QVERIFY(!choices(skill, game).contains(u'R'));
    }

    void neverCrashesWhileItHasAChoice_data() { addSkills(); }
    void neverCrashesWhileItHasAChoice()
    {
        QFETCH(Skill, skill);
        Random random(7);
        int crashes = 0;
        for (int count = 0; count < 100; ++count) {
            RivalRound round(randomLevel(random), {skill}, random.next());
            while (!round.isOver() && round.game().moves() < 40) {
                Game other = round.game();
                round.step({round.ask(round.game().player())});
                if (round.game().state() == GameState::Crashed) {
                    ++crashes;
                    NoBeans beans;
                    other.step(randomSafeMove(other, random), beans);
                    QCOMPARE(other.state(), GameState::Crashed);
                }
            }
        }
        QVERIFY(crashes > 0);
    }

    void leansNeitherWay_data() { addSkills(); }
    void leansNeitherWay()
    {
        QFETCH(Skill, skill);
        for (const char *rows :
             {"..#.. ..^.. ..... ..... ..v.. ..#..", "...... ...... #<..># ...... ......"}) {
            for (const Lineup &lineup : {Lineup{0, 1}, Lineup{1, 0}}) {
                const QString moves = choices(skill, position(makeLevel(rows), lineup), 400);
                const qsizetype oneWay = moves.count(moves.front());
                QVERIFY2(oneWay > 160 && oneWay < 240, qPrintable(moves));
            }
        }
    }

    void onlyEasyRisksAHeadOnCrash()
    {
        const Game game = position(makeLevel("....... ....... ..>o<.. ....... ......."), {0, 1});
        QVERIFY(choices(Skill::Easy, game).contains(u'R'));
        QVERIFY(!choices(Skill::Normal, game).contains(u'R'));
        QVERIFY(!choices(Skill::Hard, game).contains(u'R'));
    }

    void doesNotFollowATailThatMayStay()
    {
        const Level level = makeLevel("....... ...>.o. ....... ...^... .......", R"("length": 2)");
        const Game game = position(level, {1, 0}, {"UR"});
        QVERIFY(!choices(Skill::Normal, game).contains(u'U'));
        QVERIFY(!choices(Skill::Hard, game).contains(u'U'));
    }

    void onlyHardLeavesABeanToShutAnotherSnakeIn()
    {
        const Level level = makeLevel(">......... ####>..... .......... .....o.... ..........",
                                      R"("length": 8, "goal": "classic")");
        const Game game = position(level, {1, 0}, {"RR"});
        QCOMPARE(choices(Skill::Hard, game, 10), QString(10, u'U'));
        QVERIFY(!choices(Skill::Normal, game).contains(u'U'));
    }

    void aSnakeThatIsOutMayStillBeAsked_data() { addSkills(); }
    void aSnakeThatIsOutMayStillBeAsked()
    {
        QFETCH(Skill, skill);
        const Game game = position(makeLevel(">#... ..... >.... >...."), {0, 1, 2}, {"RRR"});
        QVERIFY(!game.snakes().first().isAlive());
        QCOMPARE(choices(skill, game, 1), "R");
    }

    void theSeedDecidesTheGame()
    {
        const auto bodies =
            [arena = loadLevel(LevelSource::builtin("versus/harvest"))->level](std::uint64_t seed) {
                const Game game =
                    RivalRound(arena, {Skill::Easy, Skill::Normal, Skill::Hard}, seed).play(40);
                QList<Cell> cells;
                for (const Snake &snake : game.snakes())
                    cells.append(snake.cells());
                return cells;
            };
        QCOMPARE(bodies(1), bodies(1));
        QVERIFY(bodies(1) != bodies(2));
    }

    // In the bean race, whose rounds are the shortest. VersusBench plays every arena.
    void eachSkillBeatsTheOneBelow()
    {
        const Level level = loadLevel(LevelSource::builtin("versus/harvest"))->level;
        for (const QList<Skill> &skills :
             {QList{Skill::Hard, Skill::Normal}, QList{Skill::Normal, Skill::Easy}}) {
            std::array wins{0, 0};
            for (int round = 0; round < 16; ++round) {
                if (const auto winner = RivalRound(level, skills, round, round).play().winner())
                    ++wins[*winner];
            }
            QVERIFY2(wins[0] > 2 * wins[1], qPrintable(QString("%1:%2").arg(wins[0]).arg(wins[1])));
        }
    }

    void aMasterSeesTheDeadEndThatIsOutOfTheOthersSight()
    {
        // The bean lies in the smaller of two rooms, and neither can be left again.
        Level level{{.map = Map({61, 22}, Tile::Floor), .length = lengthRange.max, .growth = 0}};
        for (const Cell cell : CellRange(QRect(24, 0, 1, 20)))
            level.map.set(cell, Tile::Wall);
        for (const Cell cell : CellRange(QRect(0, 20, 61, 1)))
            level.map.set(cell, Tile::Wall);
        level.map.set({24, 10}, Tile::StartUp);
        level.map.set({0, 21}, Tile::StartRight);
        level.map.set({22, 10}, Tile::Bean);
        const Game game = position(level, {0, 1});
        QCOMPARE(choices(Skill::Normal, game, 1), "L");
        QCOMPARE(choices(Skill::Master, game, 3), "RRR");
    }

    void aMasterBeatsHardAndRepeatsItself()
    {
        const Level level = withStillTails(
            makeLevel("......... .>....... ......... ......... ......... .......<. ........."));
        const auto duel = [&](int round) {
            return RivalRound(level, {Skill::Master, Skill::Hard}, round, round).play();
        };
        const Game first = duel(0);
        QCOMPARE(first.winner(), 0);
        QCOMPARE(duel(1).winner(), 0);
        QCOMPARE(duel(0).player().cells(), first.player().cells());
    }

    void aMasterOnAnotherThreadMovesAsOneOnThisAndIsNeverWaitedFor()
    {
        const Game game = position(versusArenas().first(), {0, 3});
        BackgroundRival rival(0, 5);
        QVERIFY(rival.isReady());
        QCOMPARE(rival.nextMove(game, game.player()),
                 Rival(Skill::Hard, 5).nextMove(game, game.player()));
        rival.think(game);
        QVERIFY(rival.isReady());
        rival.setInsistent(true);
        QTRY_VERIFY(rival.isReady());
        QCOMPARE(rival.nextMove(game, game.player()),
                 Rival(Skill::Master, 5).nextMove(game, game.player()));
    }

    void inFeastEasyLeavesMostBeansToOthers()
    {
        const Game game =
            RivalRound(versusArenas().first(), {Skill::Easy, Skill::Normal}, 1, 0, {Mode::Feast})
                .play();
        QVERIFY(game.snakes()[0].eaten > 0 && 2 * game.snakes()[0].eaten < game.snakes()[1].eaten);
    }

    void inShowdownOnlyTheLongerRivalRisksAMeeting()
    {
        NoBeans beans;
        for (const Lineup &lineup : {Lineup{0, 1}, Lineup{1, 0}}) {
            Game game(makeLevel("....... ....... >oo.<.. ....... ......."), beans, lineup,
                      {Mode::Showdown});
            const Moves moves = movesOf(lineup.first() == 0 ? "RL" : "LR");
            game.step(std::span(moves.data(), moves.size()), beans);
            QCOMPARE(choices(Skill::Normal, game).contains(moveLetters(moves).front()),
                     lineup.first() == 0);
        }
    }

    void easyAloneUsuallyLastsThreeHundredMoves()
    {
        const Level arena = versusArenas().first();
        int survivors = 0;
        for (int seed = 0; seed < 9; ++seed)
            survivors += RivalRound(arena, {Skill::Easy}, seed).play(300).moves() == 300 ? 1 : 0;
        QVERIFY(survivors >= 5);
    }
};

BEANSNAKE_SUITE(QCoreApplication, RivalTest)
#include "RivalTest.moc"
