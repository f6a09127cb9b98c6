#include "core/art/Figures.h"
#include "core/formats/Carrier.h"
#include "core/formats/code/CodeCauses.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/json/LevelJson.h"
#include "core/io/SafeFile.h"
#include "core/media/Film.h"
#include "core/media/WebPage.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>

using namespace beansnake;

namespace {

bool keepGoing(qsizetype /*done*/)
{
    return true;
}

struct Animation
{
    explicit Animation(QByteArray bytes)
    {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "gif");
        loopsForEver = reader.loopCount() == -1;
        for (QImage frame; reader.read(&frame); ++frames) {
            first = first.isNull() ? frame : first;
            last = frame;
            ms += reader.nextImageDelay();
        }
    }

    QImage first;
    QImage last;
    int frames = 0;
    int ms = 0;
    bool loopsForEver = false;
};

/// How many pixels differ by more than a palette explains.
int pixelsApart(const QImage &one, const QImage &other)
{
    int count = 0;
    for (const QPoint at : CellRange(one.rect()))
        count += std::abs(qGray(one.pixel(at)) - qGray(other.pixel(at))) > 40 ? 1 : 0;
    return count;
}

/// Round and round, for that many steps.
Playback lapsOf(int steps)
{
    Replay replay{makeLevel(">..o ..## ####", R"("speed": 4, "length": 3)")};
    while (replay.steps() < steps)
        replay.moves += movesOf("RDLU");
    return Playback(replay);
}

} // namespace

class MediaTest : public QObject
{
    Q_OBJECT

private slots:
    void aGifLoopsThroughItsStretch()
    {
        Film film(Playback({makeLevel(tourRows, R"("speed": 0)"), movesOf(tourMoves)}),
                  Theme::of(ThemeId::Garden), "Tour");
        const Animation whole(*film.gif({0, film.steps()}, keepGoing));
        QVERIFY(whole.loopsForEver && whole.frames > 3 * film.steps());
        QCOMPARE(pixelsApart(whole.first, film.still(0)), 0);
        QCOMPARE(pixelsApart(whole.last, film.still(12)), 0);
        const Animation part(*film.gif({3, 5}, keepGoing));
        QCOMPARE(pixelsApart(part.first, film.still(3)), 0);
        QCOMPARE(pixelsApart(part.last, film.still(5)), 0);
        QVERIFY(pixelsApart(part.last, part.first) > 1'000 && part.ms < whole.ms);
    }

    void aLongGameIsSpedUpAndCanBeCancelled()
    {
        Film film(lapsOf(4'001), Theme::of(ThemeId::Garden), {});
        const QByteArray bytes = *film.gif({0, film.steps()}, keepGoing);
        QVERIFY(bytes.size() < 8 * bytesPerMiB);
        QVERIFY((Range{30'000, 45'000}.contains(Animation(bytes).ms)));
        bool isCancelled = false;
        const auto untilATenth = [&](qsizetype done) { return !(isCancelled |= done >= 10); };
        QVERIFY(film.gif({0, film.steps()}, untilATenth).error().code == cause::cancelled);
    }

    void pagesAndPicturesCarryWhatTheyShow()
    {
        const Theme theme = Theme::of(ThemeId::Night);
        Level level = makeLevel(tourRows, R"("author": "好", "hint": "h", "odd": [1])");
        level.description = tagCarrying(*shareCodeOf(makeLevel(">o. ... ...")));
        const QByteArray page = *WebPage(level, "Tour").html(theme, keepGoing);
        const QByteArray picture = pngOf(*Poster::of(level, theme, "Tour", 12));
        for (const QByteArray &bytes : {page, picture}) {
            QVERIFY(parseLevel(bytes)->level == level);
            QVERIFY(parseLevel(bytes)->isImport);
        }
        QVERIFY2(parseLevel(levelToJson(level).toUtf8())->level == level, "JSON is no page");
        const Pack pack = makePack("Rain", {"One", "Two"});
        QVERIFY(std::get<PackFile>(*parseFirst(*WebPage(pack, {}).html(theme, keepGoing))).pack
                == pack);

        QVERIFY(parseLevel(page.left(page.indexOf("beansnake2-") + 30)).error().code
                == cause::codeCutOff);
        QVERIFY(parseLevel(picture.left(20)).error().code == cause::damagedPicture);
        const QImage stripped = emblem(theme, 8);
        for (const QByteArray &other : {pngOf(stripped), QByteArray("\xff\xd8\xff\xe0"),
                                        QByteArray("GIF89a\x80"), QByteArray("RIFF\n\n\n\xffWEBP")})
            QVERIFY(parseLevel(other).error().code == cause::plainPicture);
    }

    void aPageNamesTheLevelsThatItCannotPlay()
    {
        Pack pack = makePack("Rain", {"One", "Endless", ""});
        pack.levels[1].goal = Goal::Classic;
        pack.levels[2] = makeLevel(">#o .## ...");
        const QStringList lines = WebPage(pack, {}).refusals();
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].startsWith("“Endless”: ") && lines[1].startsWith("“Level 3”: "));
    }

    void aFriendsLineIsARun()
    {
        const Level level = makeLevel(tourRows);
        const QByteArray code = shareCodeOf(level)->toLatin1();
        const Read<QList<Content>> all =
            parseContents("I won: " + code + "moves12x7R\n> DD3L Really\n" + code
                          + "moves12xRRRRRRRDDLLL " + code + " moves 12 times");
        QCOMPARE(all->size(), 3);
        for (const Content &content : all->first(2))
            QVERIFY(std::get<Replay>(content) == Replay({level, movesOf(tourMoves)}));
        QVERIFY(std::get<LevelFile>(all->last()).level == level);
        for (const char *tail :
             {"moves12x7RDD", "moves12x7RDR3L", "moves999999x999999R", "moves0x"})
            QVERIFY(parseContents(code + tail).error().code == cause::codeCutOff);
    }
};

BEANSNAKE_SUITE(QGuiApplication, MediaTest)
#include "MediaTest.moc"
