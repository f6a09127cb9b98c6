#include "core/formats/code/MovesTail.h"

#include "core/formats/code/CodeCauses.h"

#include <QRegularExpression>

namespace beansnake {

std::optional<MovesTail> readMovesTail(const Level &level, const QString &text, qint64 &room)
{
    static const QRegularExpression start("^moves([0-9]{1,6})x");
    const QRegularExpressionMatch match = start.match(text);
    if (!match.hasMatch())
        return std::nullopt;

    const qint64 count = match.capturedView(1).toInt();
    Moves moves;
    qsizetype end = match.capturedEnd();
    for (qint64 run = 0; moves.size() < count && count <= room && end < text.size(); ++end) {
        if (text[end].isDigit()) {
            run = std::min(10 * run + text[end].digitValue(), count);
        } else if (const auto move = parseMoves(QStringView(text).sliced(end, 1))) {
            moves.insert(moves.size(), std::max<qint64>(1, std::exchange(run, 0)), move->first());
        } else {
            break;
        }
    }
    room -= moves.size();
    MovesTail tail{text.first(end), FileError{cause::codeCutOff}};
    if (moves.size() != count || level.goal != Goal::EatAll || !hasAny(level.map, TileKind::Start))
        return tail;
    // The tail has no checksum, but hardly any change leaves it a win.
    const Replay replay{level, moves};
    if (const auto game = playReplay(replay);
        game && game->state() == GameState::Won && game->moves() == count)
        tail.win = replay;
    return tail;
}

} // namespace beansnake
