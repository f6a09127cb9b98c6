#pragma once

#include <QByteArray>

#include <cstdint>
#include <span>

namespace beansnake {

/// How often one kind of bit has been 1 so far. Packing and unpacking learn it in the same way.
struct Odds
{
    std::uint32_t ones = 0;
    std::uint32_t total = 0;
};

/// A binary arithmetic coder, with which a map costs what is surprising in it: deflate would spend
/// more on its tables than a small level needs in all. Each call takes the value to pack and
/// returns the value, so that one description of a format serves both directions.
class BitCoder
{
public:
    /// For packing.
    BitCoder() = default;
    /// For unpacking; the values passed are then ignored. Past the end it reads zeros.
    explicit BitCoder(QByteArray packed);

    bool bit(bool value, Odds &odds);
    /// Highest bit first, each with the odds for the bits before it. There are 2^n odds for n bits.
    unsigned symbol(unsigned value, std::span<Odds> odds);
    /// Below 2^24 - 1; small ones are short.
    int number(int value);

    /// Below the limit, in as many bits as the largest needs. What is unpacked may be too large.
    int below(int value, int limit);
    bool evenBit(bool value);
    QByteArray finish();

private:
    std::uint8_t nextByte();

    bool m_isUnpacking = false;
    QByteArray m_bytes;
    qsizetype m_position = 0;
    std::uint32_t m_low = 0;
    std::uint32_t m_high = 0xffffffff;
    /// The four bytes that are being unpacked.
    std::uint32_t m_window = 0;
};

} // namespace beansnake
