#pragma once

#include "core/formats/code/BitCoder.h"
#include "core/game/Replay.h"
#include "core/level/Pack.h"

namespace beansnake {

/// Takes the fields of what a code holds through a coder in either direction. Each returns whether
/// they made sense. Codes in old messages depend on every bit of this.
class FieldCoder
{
public:
    /// Whatever is unpacked is taken from the room, in about the bytes that its file would need.
    FieldCoder(BitCoder &coder, int version, qint64 &room)
        : m_coder(coder)
        , m_version(version)
        , m_room(room)
    {
    }

    bool level(Level &level);
    bool pack(Pack &pack);
    bool replay(Replay &replay);

private:
    bool map(Map &map);
    bool text(QString &text);
    bool moves(Moves &moves);
    bool unknownKeys(QList<UnknownKey> &keys);
    /// Codes the list's size, if there is room for that many bytes an item.
    bool size(auto &list, int bytesEach = 1);

    BitCoder &m_coder;
    int m_version;
    qint64 &m_room;
    // The levels of a pack learn from one another.
    std::array<Odds, 256> m_letterOdds;
    std::array<Odds, 8> m_wallOdds;
    std::array<Odds, 8> m_floorOdds;
    Odds m_beanOdds;
    std::array<Odds, 64> m_markerOdds;
};

} // namespace beansnake
