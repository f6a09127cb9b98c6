#include "core/media/WebPage.h"

#include "core/check/LevelCheck.h"
#include "core/check/PieceText.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/Carrier.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/PackJson.h"
#include "core/game/Stars.h"
#include "core/io/SafeFile.h"
#include "core/media/Poster.h"
#include "core/media/WebArt.h"
#include "core/media/WebRules.h"
#include "core/solver/KnownWin.h"

#include <QCryptographicHash>
#include <QFile>
#include <QLocale>
#include <QRegularExpression>

namespace beansnake {

namespace {

QString webResource(const QString &name)
{
    return QString::fromUtf8(*readFile(":/web/" + name, 1)).remove(u'\r');
}

/// The modules as one, each after those that it uses.
QString webScript()
{
    static const QRegularExpression imports(R"((?m)^import .*\n)");
    QString script;
    for (const QString name : {"rules", "session", "board", "input", "page"})
        script += webResource(name + ".mjs").remove(imports);
    return script;
}

/// In one pass, so that no user's text is taken for a gap.
QString withGapsFilled(const QString &page, const QHash<QString, QString> &values)
{
    static const QRegularExpression gap(R"(\{\{(\w+)\}\})");
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : gap.globalMatch(page)) {
        Q_ASSERT(values.contains(match.captured(1)));
        filled += page.sliced(done, match.capturedStart() - done) + values[match.captured(1)];
        done = match.capturedEnd();
    }
    return filled + page.sliced(done);
}

} // namespace

WebPage::WebPage(const Level &level, const QString &title)
    : m_pack{.levels = {level}}
    , m_isPack(false)
    , m_title(level.name.trimmed().isEmpty() ? title : translatedLevelText(level.name))
{
}

WebPage::WebPage(Pack pack, const QString &title)
    : m_pack(std::move(pack))
    , m_isPack(true)
    , m_title(m_pack.name.trimmed().isEmpty() ? title : m_pack.name)
{
}

QStringList WebPage::refusals() const
{
    QStringList lines;
    for (qsizetype place = 0; place < m_pack.levels.size(); ++place) {
        const Level &level = m_pack.levels[place];
        const QList<Problem> errors = findErrors(level);
        if (level.goal != Goal::EatAll || !errors.isEmpty())
            lines.append(
                tr("“%1”: %2")
                    .arg(
                        nameOf(place),
                        level.goal == Goal::EatAll
                            ? describe(errors.first())
                            : tr(
                                "A web page plays only levels in which all beans are to be eaten.")));
    }
    return lines;
}

Read<QByteArray> WebPage::html(const Theme &theme, const GoOn &goOn, qint64 budget) const
{
    const Read<QString> code = m_isPack ? shareCodeOf(m_pack) : shareCodeOf(m_pack.levels.first());
    if (!code)
        return code.error();
    WebArt art(theme, m_pack.levels.size());
    QList<Json> levels;
    for (qsizetype place = 0; place < m_pack.levels.size(); ++place) {
        const Solution win =
            knownWin(m_pack.levels[place],
                     {.budget = budget, .shouldStop = [&](qint64) { return !goOn(place); }});
        if (!goOn(place))
            return FileError{cause::cancelled};
        levels.append(dataOf(place, static_cast<int>(win.moves.size()), art));
    }
    const Json data = Json::object({{"isPack", m_isPack},
                                    {"texts", scriptTexts()},
                                    {"levels", Json::list(levels)},
                                    {"pictures", Json::list(art.pictures())}});

    QHash<QString, QString> values = pageTexts();
    for (QString &text : values)
        text = text.toHtmlEscaped();
    values.insert({{"carried", tagCarrying(*code)},
                   {"icon", art.icon()},
                   {"style", webResource("page.css") + art.style(m_pack.levels.first().scenery())},
                   // Without a "<", nothing in it can end its element.
                   {"data", QString(data.text()).replace(u'<', "\\u003c")},
                   {"script", webScript()}});
    const QByteArray page = withGapsFilled(webResource("page.html"), values).toUtf8();
    if (const int limitMiB = m_isPack ? maxPackMiB : maxLevelMiB;
        page.size() > limitMiB * bytesPerMiB)
        return tooLarge(limitMiB);
    return page;
}

QString WebPage::nameOf(qsizetype place) const
{
    const QString &name = m_pack.levels[place].name;
    return !m_isPack                  ? m_title
           : name.trimmed().isEmpty() ? tr("Level %1").arg(place + 1)
                                      : translatedLevelText(name);
}

Json WebPage::dataOf(qsizetype place, int par, WebArt &art) const
{
    const Level &level = m_pack.levels[place];
    QList<Json> stars;
    for (int count = 2; count <= mostStars && par > 0; ++count) {
        const int moves = movesForStars(count, par);
        stars.append(
            Json::object({{"moves", moves},
                          {"text", tr("Win in %Ln move(s) for another star.", nullptr, moves)}}));
    }
    // The designer has the rest, and the line should be short.
    Level bare{level.rules(), level.name};
    bare.sceneryName = level.sceneryName.left(maxNameLength);
    const QByteArray key = QCryptographicHash::hash(level.signature(), QCryptographicHash::Sha256);
    return Json::object(
        {{"name", nameOf(place)},
         {"origin", m_isPack ? tr("%1 · Level %2").arg(m_title, QLocale().toString(place + 1))
                             : Poster::byline(level.author)},
         {"description", level.description.trimmed().isEmpty()
                             ? aimOf(level)
                             : translatedLevelText(level.description)},
         {"hint", translatedLevelText(level.hint)},
         {"key", "beansnake-stars-" + QString::fromLatin1(key.first(8).toHex())},
         {"line",
          tr("I won “%1”! Press Ctrl+V in Beansnake to watch:").arg(nameOf(place).simplified())
              + u' ' + *shareCodeOf(bare)},
         {"par", par},
         {"stars", Json::list(stars)},
         {"rules", webRulesOf(level)},
         {"look", art.lookOf(level)}});
}

QString WebPage::aimOf(const Level &level)
{
    const auto beans = static_cast<int>(level.map.cellsOf(Tile::Bean).size());
    if (hasAny(level.map, TileKind::Burrow))
        return beans == 0 ? tr("Get to the burrow to win.")
                          : tr("Eat every bean, then get to the burrow.");
    return beans == 1 ? tr("Eat one bean to win.")
                      : tr("Eat all %Ln bean(s) to win.", nullptr, beans);
}

Json WebPage::scriptTexts()
{
    Json::Members texts{
        {"won", tr("You win!", "a level")},
        {"crashed", tr("Crashed!")},
        {"stuck", tr("Stuck!")},
        {"noWay", tr("There is no way on from here.")},
        {"back", tr("A snake cannot turn back.")},
        {"self", tr("Your own body is in the way.")},
        {"paused", tr("Paused. Steer to go on.")},
        {"rewound", tr("With a rewind, a win earns one star.")},
        {"copied", tr("Copied. Send it to whoever made the level.")},
        {"copyByHand", tr("Copy this line, and send it to whoever made the level.")}};
    for (const TileKind kind : PieceText::kinds()) {
        if (const QString text = PieceText::crash(kind); !text.isEmpty())
            texts.append({webNameOf(kind), text});
    }
    return Json::object(texts);
}

QHash<QString, QString> WebPage::pageTexts() const
{
    return {
        {"language", QLocale().bcp47Name()},
        {"direction", QLocale().textDirection() == Qt::RightToLeft ? "rtl" : "ltr"},
        {"title", m_title},
        {"author", Poster::byline(m_pack.author)},
        {"description", m_pack.description},
        {"ending", tr("“%1” is complete!").arg(m_title)},
        {"needsScripts",
         tr("This is a game, but this preview cannot run it. Save the file, and open it in a browser.")},
        {"keys", tr("Arrows or WASD steer · U undoes · R restarts")},
        {"board", tr("Game")},
        {"levels", tr("Levels")},
        {"beans", tr("Beans")},
        {"moves", tr("Moves")},
        {"par", tr("Par")},
        {"time", tr("Time")},
        {"undo", tr("Undo")},
        {"restart", tr("Restart")},
        {"hint", tr("Hint")},
        {"pause", tr("Pause")},
        {"next", tr("Next", "level")},
        {"again", tr("Play again")},
        {"copy", tr("Copy my moves")},
        {"up", tr("Steer up")},
        {"right", tr("Steer right")},
        {"down", tr("Steer down")},
        {"left", tr("Steer left")}};
}

} // namespace beansnake
