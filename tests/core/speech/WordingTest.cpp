#include "core/formats/BuiltinLevels.h"
#include "core/level/Twist.h"
#include "core/speech/BoardText.h"
#include "core/speech/CellText.h"
#include "core/speech/StepText.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

namespace {

/// All that the rules know of a cell, worked out without the wording.
QString factsOf(const Game &game, Cell cell)
{
    const Tile tile = game.arena().map().at(cell);
    const TileKind kind = kindOf(tile);
    const bool isFloorNow = kind == TileKind::Bean || kind == TileKind::Start
                            || kind == TileKind::Box
                            || (kind == TileKind::Key && !game.hasKey(cell));
    QString facts(isFloorNow ? '.' : static_cast<char>(tile));
    if (has(tile, Trait::Bars) || kind == TileKind::Burrow)
        facts += game.isActive(cell) ? " open" : " shut";
    if (kind == TileKind::Portal) {
        const QList<Cell> &ends = game.arena().portals(portalNumber(tile));
        const Cell twin = ends[0] + ends[1] - cell;
        facts += QString(" to %1 %2").arg(twin.x()).arg(twin.y());
    }
    facts += QString(game.hasBean(cell) ? " bean" : "") + (game.hasBox(cell) ? " box" : "");
    const Snake &snake = game.player();
    if (const qsizetype age = snake.cells().indexOf(cell); age == 0)
        facts += " head " + moveLetters({snake.heading()});
    else if (age > 0)
        facts += QString(" stays %1").arg(snake.fullLength() - age);
    return facts;
}

/// What is said of each move.
QStringList saidOfMoves(const Level &level, const QString &letters)
{
    RandomBeans beans(1);
    Game game(level, beans);
    QStringList said;
    for (const Direction move : movesOf(letters)) {
        const Step step = game.step(move, beans);
        said.append(StepText::of(game, step).join(u' ')
                    + (StepText::losesPlace(game, step) ? " Where?" : ""));
    }
    return said;
}

} // namespace

class WordingTest : public QObject
{
    Q_OBJECT

private slots:
    void onEveryLevelOfTheAdventureTheNamesTellApartAllThatTheRulesDo()
    {
        QHash<QString, QString> factsByName;
        for (const LevelPack &world : adventureWorlds()) {
            for (const LevelSource &source : world.levels) {
                const Level level = loadLevel(source)->level;
                RandomBeans beans(1);
                Game game(level, beans);
                QList<Cell> cells = level.map.cellsWhere([](Tile) { return true; });
                for (const Direction move : level.solution) {
                    for (const Cell cell : std::as_const(cells)) {
                        const QString name = CellText::name(game, cell);
                        const QString facts = factsOf(game, cell);
                        QVERIFY(!name.isEmpty());
                        QCOMPARE(factsByName.value(name, facts), facts);
                        factsByName[name] = facts;
                    }
                    cells = game.step(move, beans).changed + game.player().cells();
                }
                QCOMPARE(game.state(), GameState::Won);
            }
        }
        QVERIFY(factsByName.size() > 200);
    }

    void everyTileOfTheEditorHasANameOfItsOwn()
    {
        QSet<QString> names;
        for (const TileRow &row : tileTable)
            names.insert(CellText::name(Map({1, 1}, static_cast<Tile>(row.character)), {}));
        names.remove(QString());
        QCOMPARE(names.size(), std::ssize(tileTable));
        QCOMPARE(CellText::name(makeLevel(">1. ... .o1").map, {1, 0}),
                 "Portal 1, joined to column 2, row 2");
    }

    void eachMoveTellsWhatCameOfIt()
    {
        const QStringList said = saidOfMoves(makeLevel(tourRows), tourMoves);
        QCOMPARE(said[0], "Moved right. Picked up: Ring key. Opened: Ring door.");
        QCOMPARE(said[3], "Moved right. Now on: Cross plate. Opened: Cross gate.");
        QCOMPARE(said[6], "Moved right. Pushed the box. Open only until it is clear: Cross gate. "
                          "Pressed: Moon plate. Opened: Moon gate.");
        QCOMPARE(said[7], "Moved down. Now on: Moon gate, open. Closed: Cross gate.");
        QCOMPARE(said[9], "Carried left. Ate the last bean. Opened: Burrow. Where?");
        QCOMPARE(saidOfMoves(makeLevel(">1... .1... o...o", R"("edges": "wrap")"), "RRRRD"),
                 QStringList({"Moved right. Went through portal 1. Where?", "Moved right.",
                              "Moved right.", "Moved right. Where?",
                              "Moved down. Ate a bean, 1 to go."}));
    }

    void theSurroundingsAndTheListGiveDistances()
    {
        const Game game = played(makeLevel("#a#... .>+#.o ...... .U...."), "");
        QCOMPARE(BoardText::surroundings(game).join(u' '),
                 "Ahead: Box, blocked. Up: Ring key. Down: 1 free, then Arrow up.");
        QCOMPARE(BoardText::things(game, {1, 1}).join(u' '),
                 "1 up: Ring key. 1 right: Box. 2 down: Arrow up. 4 right: Bean.");
        QCOMPARE(BoardText::bearing(game, {1, 1}, {0, 3}), "2 down, 1 left: Floor.");
        QCOMPARE(BoardText::surroundings(played(makeLevel(">.1. ..1+ o..."), "")).first(),
                 "Ahead: 1 free, then Portal 1, and beyond it Box.");

        Level field = makeLevel(">o. ... ...");
        field.map = Map({256, 256}, Tile::Bean);
        field.map.set({}, Tile::StartRight);
        const QStringList list = BoardText::things(played(field, ""), {});
        QCOMPARE(list.size(), BoardText::longestList + 1);
        QCOMPARE(QString(list.last()).remove(u','), "Further away: 65495 more.");
    }

    void theDarkHidesAllButBeansAndWhatIsNear()
    {
        Level level = makeLevel(">.....#o. 1.......1 .........", R"("goal": "classic")");
        level.twists[Twist::Dark] = 1;
        const Game game = played(level, "");
        QCOMPARE(CellText::name(game, {6, 0}), "Darkness");
        QCOMPARE(CellText::name(game, {5, 0}), "Darkness");
        QCOMPARE(BoardText::surroundings(game).join(u' '),
                 "Ahead: 3 free, then Darkness. Up: Edge. Down: Portal 1.");
        QCOMPARE(BoardText::things(game, {}).join(u' '), "1 down: Portal 1. 7 right: Bean.");
    }
};

BEANSNAKE_SUITE(QCoreApplication, WordingTest)
#include "WordingTest.moc"
