#include "app/cli/ProgramSeat.h"

#include "core/formats/json/Json.h"

#include <QDeadlineTimer>

namespace beansnake {

namespace {

constexpr int answerMs = 2'000;
/// A line that is longer can be no move.
constexpr int longestAnswer = 60;

Json cellToJson(Cell cell)
{
    return Json::list(std::array{cell.x(), cell.y()});
}

Json areaToJson(QRect area)
{
    return Json::list(
        std::array{area.x(), area.y(), std::max(0, area.width()), std::max(0, area.height())});
}

QStringList wallRows(const Game &game)
{
    Map map = game.arena().map();
    const QRect open = game.openArea();
    for (const Cell cell : map.cellsWhere(isFloor))
        map.set(cell, open.contains(cell) ? Tile::Floor : Tile::Wall);
    return mapRows(map);
}

Json questionFor(int round, const Game &game, const Snake &asked)
{
    const auto snakeToJson = [&game](const Snake &snake) {
        Json::Members members{
            {"body", Json::cells(snake.isAlive() ? snake.cells() : QList<Cell>())},
            {"heading", moveLetters({snake.heading()})},
            {"owed", snake.isAlive() ? snake.growthOwed : 0}};
        if (game.mode().isParty) {
            members.append({"eaten", snake.eaten});
            members.append({"power", snake.power
                                         ? Json(pickupKeywords[static_cast<int>(snake.power->kind)])
                                         : Json()});
        }
        return Json::object(members);
    };
    const auto pickupToJson = [](LyingPickup pickup) {
        return Json::object({{"cell", cellToJson(pickup.cell)},
                             {"kind", pickupKeywords[static_cast<int>(pickup.kind)]}});
    };
    Json::Members members{{"round", round},
                          {"step", game.steps()},
                          {"you", asked.index},
                          {"map", Json::list(wallRows(game))},
                          {"edges", keyword(game.level().edges)},
                          {"beans", Json::cells(game.beans().cells())},
                          {"snakes", Json::list(game.snakes(), snakeToJson)}};
    if (game.mode().isParty)
        members += Json::Members{{"mode", game.mode().keyword},
                                 {"timeMs", game.timeMs()},
                                 {"pickups", Json::list(game.pickups(), pickupToJson)},
                                 {"openSoon", areaToJson(game.openArea(closingWarningMs))}};
    return Json::object(members);
}

} // namespace

ProgramSeat::ProgramSeat(const QString &command)
{
    const QStringList words = QProcess::splitCommand(command);
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(words.value(0), words.mid(1));
    m_process.waitForStarted(answerMs);
}

ProgramSeat::~ProgramSeat()
{
    constexpr int timeToFinishMs = 500;
    m_process.closeWriteChannel();
    m_process.closeReadChannel(QProcess::StandardOutput);
    if (!m_process.waitForFinished(timeToFinishMs)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

Expected<Direction, QString> ProgramSeat::ask(int round, const Game &game, const Snake &snake)
{
    if (m_process.error() == QProcess::FailedToStart)
        return tr("The program could not be started: %1").arg(m_process.errorString());
    if (m_process.state() == QProcess::Running)
        m_process.write(questionFor(round, game, snake).toUtf8());
    const QDeadlineTimer deadline(answerMs);
    while (!m_process.canReadLine() && m_process.bytesAvailable() < longestAnswer) {
        if (m_process.state() == QProcess::NotRunning)
            return tr("The program has ended.");
        if (deadline.hasExpired())
            return tr("The program did not answer within two seconds.");
        // One that has closed its output is either about to end, or will never answer.
        if (const int left = static_cast<int>(deadline.remainingTime());
            !m_process.waitForReadyRead(left))
            m_process.waitForFinished(static_cast<int>(deadline.remainingTime()));
    }
    const QByteArray line = m_process.readLine(longestAnswer);
    const QString answer = QString::fromUtf8(line.trimmed());
    for (const Direction direction : allDirections) {
        if (line.endsWith('\n') && answer == moveLetters({direction}))
            return direction;
    }
    return tr("The program answered “%1” instead of U, D, L or R.").arg(answer);
}

} // namespace beansnake
