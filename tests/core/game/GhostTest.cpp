#include "core/game/Ghost.h"

#include "core/game/Run.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

constexpr auto row = ">.......o ......... .........";

} // namespace

class GhostTest : public QObject
{
    Q_OBJECT

private slots:
    void itKeepsStepWithGameTimeForwardsAndBack()
    {
        const Level level = makeLevel(row, R"("speed": 1)");
        Ghost ghost(Playback({level, movesOf("RRRRRRRR"), {}, {{2, 6}}}));
        // Two moves of 250 ms, and then moves of 80.
        for (const auto &[letters, moves] : {std::pair("R", 1),
                                             {"RR", 2},
                                             {"RRR", 5},
                                             {"RRRRR", 8},
                                             {"RRR", 5},
                                             {"", 0},
                                             {"RRR", 5}}) {
            ghost.follow(played(level, letters));
            QCOMPARE(ghost.game().moves(), moves);
        }
    }

    void stepByStepItGoesByMoves()
    {
        const Level level = makeLevel(row, R"("speed": 0)");
        Ghost ghost(Playback({level, movesOf("DRRR")}));
        ghost.follow(played(level, "R"));
        QCOMPARE(ghost.game().player().head(), Cell(0, 1));
        QVERIFY(ghost.lastMove());
        ghost.follow(played(level, "RRRRRR"));
        QCOMPARE(ghost.game().moves(), 4);
    }

    void theMarginFitsTheGame()
    {
        using enum Margin::Unit;
        const auto margin = [](const QString &rows, const char *keys, const char *own,
                               const char *other) {
            const Level level = makeLevel(rows, keys);
            const Margin lead = marginOver(played(level, own), played(level, other));
            return std::pair(lead.unit, lead.amount);
        };
        QCOMPARE(margin(">.o ... ...", R"("speed": 0)", "RR", "DRRU"),
                 std::pair(MoveCount, qint64{2}));
        QCOMPARE(margin(">.o ... ...", R"("speed": 2)", "DRRU", "RR"),
                 std::pair(Milliseconds, qint64{-400}));
        QCOMPARE(margin(">oo ... ...", "", "U", "RR"), std::pair(Beans, qint64{-2}));
        QCOMPARE(margin(">o@ ... ...", "", "RR", "RU"), std::pair(Finish, qint64{1}));
        QCOMPARE(margin(">o. ... ...", R"("goal": "classic")", "RU", "U").first, Points);
    }
};

BEANSNAKE_SUITE(QCoreApplication, GhostTest)
#include "GhostTest.moc"
