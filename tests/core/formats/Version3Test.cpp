#include "core/formats/LevelFile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

template <typename Thing>
Thing released(const QString &name)
{
    return std::get<Thing>(*parseFirst(fileContents(SOURCE_DIR "/tests/data/" + name)));
}

} // namespace

/// What release 0.3 wrote opens whole.
class Version3Test : public QObject
{
    Q_OBJECT

private slots:
    void aLevelWithTwistsAndItsGame()
    {
        const auto replay = released<Replay>("v3/game.replay.json");
        QCOMPARE(released<Replay>("v3/run.code.txt"), replay);
        QCOMPARE(released<LevelFile>("v3/level.json").level, replay.level);
        QCOMPARE(released<LevelFile>("v3/level.code.txt").level, replay.level);
        QCOMPARE(replay.level.signature(),
                 "......./......./.>...../......./....... classic solid 3 1 1 8 2 0 1 1 1 1");
        QCOMPARE(playReplay(replay)->state(), GameState::Won);
    }

    void aPackOfMixedVersions()
    {
        const Pack pack = released<PackFile>("v3/two.pack.json").pack;
        QCOMPARE(pack.name, "Old and new");
        QCOMPARE(pack.levels, QList({released<LevelFile>("v3/level.json").level,
                                     released<LevelFile>("v2/level.json").level}));
        QCOMPARE(released<PackFile>("v3/two.pack.code.txt").pack, pack);
    }

    void aPageAndAPictureHoldTheirLevel()
    {
        const Level level = released<LevelFile>("v3/puzzle.json").level;
        QCOMPARE(level.hint, "The key comes first.");
        QCOMPARE(released<LevelFile>("v3/puzzle.html").level, level);
        QCOMPARE(released<LevelFile>("v3/puzzle.png").level, level);
    }

    void matchesEndAsTheyDid()
    {
        const auto outcomesOf = [](const QString &name) {
            QStringList rounds;
            for (const Match::Round &round : released<Match>(name).rounds) {
                QString outcome = QString("%1 steps").arg(playReplay(round.replay)->steps());
                for (const Tally &tally : round.tallies)
                    outcome += QString(", place %1 ate %2").arg(tally.place).arg(tally.eaten);
                rounds.append(outcome);
            }
            return rounds;
        };
        QCOMPARE(outcomesOf("v3/feast.replay.json"),
                 QStringList{"240 steps, place 1 ate 74, place 2 ate 74"});
        QCOMPARE(outcomesOf("v3/showdown.replay.json"),
                 QStringList({"85 steps, place 1 ate 21, place 3 ate 1, place 2 ate 10",
                              "104 steps, place 2 ate 17, place 3 ate 6, place 1 ate 18"}));
    }
};

BEANSNAKE_SUITE(QCoreApplication, Version3Test)
#include "Version3Test.moc"
