#include "app/library/Library.h"
#include "core/check/LevelCheck.h"
#include "core/formats/LevelFile.h"
#include "core/formats/code/ShareCode.h"
#include "core/pilot/Rival.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QStringEncoder>

using namespace beansnake;

using Note = ImportNote::Code;

namespace {

QByteArray sample(const char *name)
{
    return fileContents(QString(SOURCE_DIR "/tests/data/import/") + name);
}

QList<Note> notesOf(const LevelFile &file)
{
    QList<Note> codes;
    for (const ImportNote &note : file.notes)
        codes.append(note.code);
    return codes;
}

QList<QByteArray> asPeopleSaveIt(const QByteArray &clean)
{
    QList<QByteArray> forms;
    const QString text = QString::fromUtf8(clean);
    for (const char *lineEnd : {"\n", "\r\n", "\r"}) {
        for (QString framed :
             {text, text.chopped(1), "\n \n" + text + "\n\t\n\n", "```\n" + text + "```\n"}) {
            framed.replace(u'\n', lineEnd);
            forms.append(framed.toUtf8());
            for (const auto encoding :
                 {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                forms.append(
                    QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(framed));
            }
        }
    }
    return forms;
}

/// The walls as the other game's own file draws them, read without the importer.
QStringList wallsDrawnIn(const QString &path)
{
    QStringList rows = QString::fromUtf8(fileContents(path)).trimmed().split(u'\n');
    const bool isNsnake = path.endsWith(".nsnake");
    if (isNsnake)
        rows = rows.mid(rows.indexOf("start") + 1, rows.indexOf("end") - rows.indexOf("start") - 1);
    for (QString &row : rows) {
        row = row.trimmed().leftJustified(rows.first().trimmed().size(), u' ', true);
        for (QChar &cell : row)
            cell = (isNsnake ? cell == u'#' : cell >= u'─' && cell <= u'╿') ? u'#' : u'.';
    }
    return rows;
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QList<Note>>("notes");
        const auto row = [](const char *name, const QByteArray &text, const QString &rows,
                            const QString &keys, const QList<Note> &notes) {
            QTest::newRow(name) << text << rows << keys << notes;
        };
        const QString worm = R"("length": 5, "edges": "wrap")";
        const QString google = R"("length": 4)";
        row("Nibbles", sample("warps.gnl"),
            "###..##### #.>....1.# .......... #.1......# #......<.# ###..#####", worm,
            {Note::OddSize, Note::WarpsToPortals, Note::WarpsDropped});
        row("Nibbles, old and mixed", "bcdlaa\nmnop+.\na┃aaaa\n", "####.. ^<v>.. .#....", worm,
            {Note::OddSize});
        row("nSnake that needs wrapping", sample("two-yards.nsnake"), ".>.#... ...#... ...#...",
            R"("edges": "wrap", "name": "Two Yards", "author": "Beansnake", "description": "Over the wall, or round it?")",
            {Note::KeyDropped, Note::RingDropped});
        row("nSnake with a gap in its ring", "# c\nstart\n  ##.##\n#@x\n# o ###\n#####\nend\n",
            "##### #>..# #...# #####", {}, {Note::RingWalled, Note::RowsPadded, Note::RowsCut});
        row("Google", sample("google.txt"), "##..... ....... ..>..o. .......", google,
            {Note::BoxesDropped});
        row("Google without a snake", "4x3 W2,0 W0,1 W0,2\n5x5 S0,0\n", "..#. #>.. #...", google,
            {Note::StartChosen, Note::CodesDropped});
        row("Google, wrapped and with more", "3X3 s0,0 K1,1\nS2,2 W1,0 A1,0\n", ">o. ... ...",
            google, {Note::StartsDropped, Note::ThingsDropped, Note::CellsRepeated});
        row("Google Remix", "6x3 W0,0 A5,2,0 K2,2,7 L4,0,7 V3,1,down V4,1,l S1,1\n",
            "#...A. .>.DL. ..a..o", google,
            {Note::LocksToDoors, Note::ArrowsStay, Note::FieldsIgnored});
        row("Google, with more locks than letters",
            "6x3 S0,0 A1,0 K0,1,9 L0,2,9 K1,1,0 K2,1,2 L2,2,2 K3,1,4 L3,2,4 K4,1,5 L4,2,5\n",
            ">o.... ..abc. ..ABC.", google, {Note::LocksToDoors, Note::ThingsDropped});
        row("Google pieces need an apple", "3x3 S0,0 K1,1,0 L2,2,0 V1,0,R\n", ">.. ... ...", google,
            {Note::ThingsDropped});
        row("Google, a shield on an apple", "3x3 S0,0 A1,1 H1,1,U W2,2 V2,2,x\n", ">.. .o. ..#",
            google, {Note::ThingsDropped});
        row("Google, wrapped after its size", "3x3\nS0,0 A1,1\n", ">.. .o. ...", google, {});
        row("pieces", "..a+.\n.>eAE\n↓.o.@\n", "..a+. .>eAE D.o.@", {}, {});
        row("nearly all pieces", "aAb\nvBc\nRoC\n", "aAb vBc RoC", {}, {});
        row("spaced", "# # # #\n# > . o \n# . . #\n", "#### #>.o #..#", {}, {Note::SpacesDropped});
        row("spaces that are floor", "# # #\n> o  \n# # #\n", "#.#.# >.o.. #.#.#", {}, {});
        row("spreadsheet", "\t\t\n>\t\to\n#\t#\t\n\t\t\n", "... >.o ##. ...", {},
            {Note::TabsDropped});
        row("quoted", "> > ####\n> > #>.o\n> > #..#\n> >\n", "#### #>.o #..#", {},
            {Note::QuoteMarksDropped});
        row("starts that look like a quote", "> .\n> o\n> .\n", ">.. >.o >..", {}, {});
        row("headed", "3 4\n####\n#> o\n#  #\n", "#### #>.o #..#", {}, {Note::SizeLineDropped});
        row("headed like Google", "4x3\n####\n#>.o\n#..#\n", "#### #>.o #..#", {},
            {Note::SizeLineDropped});
        row("portals that look like sizes", "4 4\n>  \n  o\n", "4.4 >.. ..o", {}, {});
        row("all of these at once", "> 3 x 3\n> X X X\n> . > o\n> X X X\n", "### .>o ###", {},
            {Note::QuoteMarksDropped, Note::SizeLineDropped, Note::SpacesDropped,
             Note::CrossesToWalls});
        row("a ring of X", "XXXX\nXH.X\nXXXX\n", "#### #>.# ####", {}, {Note::CrossesToWalls});
        row("X away from the head", "X..X\n.H..\nX..X\n", "#..# .>.. #..#", {},
            {Note::CrossesToWalls});
        row("X as a body", "XX..\nXXH.\n....\n", ".... ..>. ....", R"("length": 5)",
            {Note::SnakeCoiled});
        row("plain", "#####\n#>.o#\n#.\n#####\n", "##### #>.o# #.... #####", {},
            {Note::RowsPadded});
        row("plain, indented and ragged", "   #>..  \n   #..o\t\n   ####\n", "#>.. #..o ####", {},
            {});
        row("plain, with spaces for floor", " > \n   \n  o\n", ".>. ... ..o", {}, {});
        row("rows out of a level file", "  \"#>.\",\n  \"...\",\n  \"..#\"\n", "#>. ... ..#", {},
            {});
        row("console", sample("console.txt"), "####### #.....# #...>.# #....o# #######",
            R"("length": 4)", {Note::SnakeCoiled});
        row("console, coiled", "*XX*\n*XH*\n*  *\n", "#..# #.v# #..#", R"("length": 4)",
            {Note::SnakeCoiled});
    }

    void reads()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        QFETCH(QList<Note>, notes);
        for (const QByteArray &form : asPeopleSaveIt(text)) {
            const Read<LevelFile> file = parseLevel(form);
            if (!file)
                QFAIL(qPrintable(describe(file.error()) + form.toPercentEncoding()));
            QCOMPARE(mapRows(file->level.map).join(u' '), rows);
            QCOMPARE(file->level, makeLevel(rows, keys));
            QCOMPARE(notesOf(*file), notes);
            QVERIFY(file->isImport);
        }
    }

    void aCodeIsReadHoweverItWasSaved()
    {
        const Level level = makeLevel(">.o ... ...");
        for (const QByteArray &form : asPeopleSaveIt(shareCodeOf(level)->toLatin1() + '\n'))
            QCOMPARE(parseLevel(form)->level, level);
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char *words, const QByteArray &text) {
            QTest::newRow(words) << text;
        };
        row("Line 3, column 4: A GNOME Nibbles level cannot hold “?”",
            sample("warps.gnl").replace("\n....", "\n...?"));
        row("Line 6, column 1: Row 6", sample("warps.gnl").chopped(4));
        row("Line 7, column 1: This nSnake level has a line “start”",
            sample("two-yards.nsnake").replace("end\n", ""));
        row("3 to 256 rows, not 0", "start\nend");
        row("Line 1, column 10: “W3;4” is not a cell", "5x5 S0,0 W3;4");
        row("“A5,0” lies outside", "5x5 A5,0");
        row("3 to 256 columns, not 999999999", "999999999x5");
        row("Line 3, column 3: Row 2, column 3", "\n####\n#>?#\n####");
        row("3 to 256 rows, not 257", QByteArray("#>.\n").repeated(257));
        row("not a level in a known format", "Dear Ann,\nhere it is.\n");
        row("is not a level in a known format", "A bad face.\nA good cafe, a cab.\nGood, Ed.\n");
        row("Line 2, column 7: Row 2, column 3", "> # # # #\n> # > ? .\n> # . . #\n");
        row("Line 2, column 4: Row 2, column 4", "..a..\n.>.?A\n..o..\n");
        row("not a Beansnake level", R"({"layers": [], "type": "map", "version": "1.10"})");
        row("Broken JSON", "# a comment\n{\"map\": [\"#####\",\n\"#>..#\",\n\"#####\"");
    }

    void refuses()
    {
        QFETCH(QByteArray, text);
        const Read<LevelFile> file = parseLevel(text);
        QVERIFY(!file);
        QVERIFY2(describe(file.error()).contains(QString::fromUtf8(QTest::currentDataTag())),
                 qPrintable(describe(file.error())));
    }

    void installedGamesImportWallForWall()
    {
        QList<LevelPack> packs = Library({}).packs();
        packs.removeIf(
            [](const LevelPack &pack) { return pack.kind != LevelPack::Kind::Installed; });
        if (packs.size() < 2)
            QSKIP("This needs the packages gnome-nibbles and nsnake.");
        QStringList unringed;
        for (const LevelPack &pack : packs) {
            for (const LevelSource &source : pack.levels) {
                const QString id = source.shortName();
                const Read<LevelFile> file = loadLevel(source);
                QVERIFY2(file && findErrors(file->level).isEmpty(), qPrintable(id));
                const QStringList drawn = wallsDrawnIn(source.path());
                const Map &map = file->level.map;
                const int dropped = notesOf(*file).contains(Note::RingDropped) ? 1 : 0;
                QCOMPARE(
                    map.size() + QSize(2, 2) * dropped,
                    QSize(static_cast<int>(drawn.first().size()), static_cast<int>(drawn.size())));
                for (const Cell cell : map.cells()) {
                    const bool isRing = pack.id == "nsnake" && dropped == 0
                                        && !map.rect().adjusted(1, 1, -1, -1).contains(cell);
                    QVERIFY2(
                        (map.at(cell) == Tile::Wall)
                            == (isRing || drawn[cell.y() + dropped][cell.x() + dropped] == u'#'),
                        qPrintable(id));
                }
                if (dropped > 0)
                    unringed.append(id.section(u'.', 0, 0));

                Rival pilot(Skill::Normal, 1);
                RandomBeans beans(1);
                Game game(file->level, beans);
                for (int step = 0; step < 50; ++step)
                    game.step(pilot.nextMove(game, game.player()), beans);
                QVERIFY2(game.moves() == 50, qPrintable(id));
            }
        }
        QCOMPARE(unringed, QStringList({"retro04", "retro05", "retro06", "retro07"}));
    }
};

BEANSNAKE_SUITE(QCoreApplication, ImportTest)
#include "ImportTest.moc"
