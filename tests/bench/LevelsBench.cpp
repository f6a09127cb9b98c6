#include "core/art/board/LevelPicture.h"
#include "core/check/LevelCheck.h"
#include "core/formats/LevelFile.h"
#include "core/game/Pace.h"
#include "core/solver/analysis/Careless.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Variants.h"
#include "tests/support/LevelAudit.h"
#include "tests/support/TestLevels.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QGuiApplication>
#include <QTextStream>

using namespace beansnake;

namespace {

/// What happens in a win, and at which move.
QString story(const Level &level, const Moves &moves)
{
    NoBeans none;
    Game game(level, none);
    QString text;
    for (const Direction direction : moves) {
        const Move move = game.preview(direction);
        game.step(direction, none);
        const Cell head = game.player().head();
        const Tile tile = level.map.at(head);
        if (move.ate || move.tookKey || move.boxTo || has(tile, Trait::Bars)
            || kindOf(tile) == TileKind::Plate)
            text += QString(" %1:%2(%3,%4)")
                        .arg(game.moves())
                        .arg(move.boxTo ? '+' : static_cast<char>(tile))
                        .arg(head.x())
                        .arg(head.y());
    }
    return text;
}

/// Gives the level the best win found.
QString audit(Level &level, qint64 states)
{
    QString text;
    for (const Problem &problem : findProblems(level))
        text += " PROBLEM=" + keyword(problem.code);
    Budget budget(states, {});
    const Solution solution =
        solveWithin(level, {.budget = states / 2, .knownWin = level.solution}, budget);
    if (!solution.isWin())
        return text + " NO-WIN=" + keyword(solution.reason);
    level.solution = solution.moves;
    text += QString(" par=%1").arg(solution.moves.size());
    if (solution.verdict != Verdict::Optimal)
        text += QString(" UNPROVED>=%1").arg(solution.lowerBound);
    if (const QString kinds = findNeedlessKinds(level, solution, budget); !kinds.isEmpty())
        text += " NEEDLESS=" + kinds;
    if (fallsToWallFollowing(level))
        text += " WALL-FOLLOWER";
    if (level.speed == stepByStep) {
        text += QString(" careless=%1%").arg(countCarelessWins(level, 100, 100, budget));
    } else {
        text += QString(" seconds=%1")
                    .arg(static_cast<double>(solution.moves.size()) * moveIntervalMs(level.speed)
                         / 1'000);
        const std::optional<Moves> gentle = findGentleWin(level, budget);
        text += gentle ? QString(" gentle=%1").arg(gentle->size()) : " NO-GENTLE-WIN";
    }
    text += QString(budget.isSpent() ? " TOO-COSTLY=%1k" : " cost=%1k").arg(budget.spent() / 1'000);
    if (level.speed == stepByStep) {
        Budget more(states / 2, {});
        for (const Cell cell : findIdlePieces(level, solution, more).items)
            text += QString(" idle=(%1,%2)").arg(cell.x()).arg(cell.y());
        text += QString(" difficulty=%1").arg(estimateDifficulty(level, solution, more).grade);
    }
    return text + "\n  " + moveLetters(solution.moves) + "\n " + story(level, solution.moves);
}

} // namespace

/// Measures levels by what the adventure's must hold to. Faults are in capitals.
int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"budget", "For each level.", "STATES", QString::number(auditBudget)},
                       {"pictures", "Draws each level there.", "FOLDER"},
                       {"write", "Stores the best win in each file."}});
    parser.process(application);
    for (const QString &path : parser.positionalArguments()) {
        const Read<LevelFile> file = loadLevel(path);
        if (!file) {
            qWarning().noquote() << path << describe(file.error());
            return 1;
        }
        Level level = file->level;
        const QString name = QFileInfo(path).baseName();
        QTextStream(stdout) << name << ' ' << level.map.width() << 'x' << level.map.height()
                            << audit(level, parser.value("budget").toLongLong()) << '\n';
        if (parser.isSet("pictures"))
            levelPicture(level, Theme::of(ThemeId::Garden), 24, Qt::white)
                .save(parser.value("pictures") + u'/' + name + ".png");
        if (parser.isSet("write") && saveLevel(path, level))
            return 1;
    }
    return 0;
}
