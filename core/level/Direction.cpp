#include "core/level/Direction.h"

namespace beansnake {

namespace {

constexpr QStringView directionLetters = u"URDL";

} // namespace

Expected<Moves, BadMove> parseMoves(QStringView letters)
{
    letters = letters.trimmed();
    Moves moves;
    moves.reserve(letters.size());
    for (const QChar letter : letters) {
        const qsizetype index = directionLetters.indexOf(letter.toUpper());
        if (index < 0) {
            const QStringView bad = letters.mid(moves.size(), letter.isHighSurrogate() ? 2 : 1);
            return BadMove{static_cast<int>(moves.size()) + 1, bad.toString()};
        }
        moves.append(allDirections[index]);
    }
    return moves;
}

QString moveLetters(const Moves &moves)
{
    QString letters;
    letters.reserve(moves.size());
    for (const Direction move : moves)
        letters.append(directionLetters[static_cast<int>(move)]);
    return letters;
}

} // namespace beansnake
