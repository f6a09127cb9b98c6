#include "core/formats/json/MatchJson.h"

#include "core/formats/LevelFile.h"
#include "core/formats/json/ContentCauses.h"
#include "core/formats/json/JsonParser.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

constexpr auto storedMatch = SOURCE_DIR "/tests/data/v1/match.replay.json";

Read<Match> readMatch(const QByteArray &bytes)
{
    const Read<JsonTree> tree = parseJson(bytes);
    return matchFromJson(JsonValue(*tree));
}

} // namespace

class MatchJsonTest : public QObject
{
    Q_OBJECT

private slots:
    void aStoredMatchOpensWholeAndWinnersAreWorkedOut()
    {
        const auto match = std::get<Match>(*loadLevelOrReplay(LevelSource::file(storedMatch)));
        QCOMPARE(match.players, QList<Player>({KeySet::Wasd, Skill::Hard}));
        QCOMPARE(match.rounds.size(), 2);
        QCOMPARE(match.rounds[0].winner, std::nullopt);
        QCOMPARE(match.rounds[1].winner, 1);
        QCOMPARE(playReplay(match.rounds[1].replay)->snakes()[1].eaten, 1);
        QCOMPARE(*readMatch(matchToJson(match).toUtf8()), match);
        QCOMPARE(loadLevel(storedMatch).error().code, cause::isReplay);
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("now");
        const auto row = [](const char *words, const QByteArray &old, const QByteArray &now) {
            QTest::newRow(words) << old << now;
        };
        row("from 2 to 4, not 1", R"("wasd", )", "");
        row("“master” or “program”", "wasd", "joystick");
        row("holds 1 twice", "[0, 1]", "[1, 1]");
        row("from 0 to 1, not 2", "[0, 1]", "[0, 2]");
        row("“moves” must be 2, not 1", R"("RR", )", "");
        row("Move 2 of “moves”", "RR", "RX");
        row("not a free open cell", "[[2, 0]]", "[[0, 1]]");
        row("fewer starts", ">...<", ">....");
    }

    void faultsAreNamed()
    {
        QFETCH(QByteArray, old);
        QFETCH(QByteArray, now);
        const Read<Match> match = readMatch(fileContents(storedMatch).replace(old, now));
        QVERIFY(!match);
        QVERIFY(match.error().place.line > 0);
        QVERIFY2(describe(match.error()).contains(QString::fromUtf8(QTest::currentDataTag())),
                 qPrintable(describe(match.error())));
    }
};

BEANSNAKE_SUITE(QCoreApplication, MatchJsonTest)
#include "MatchJsonTest.moc"
