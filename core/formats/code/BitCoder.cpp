#include "core/formats/code/BitCoder.h"

#include <bit>

namespace beansnake {

BitCoder::BitCoder(QByteArray packed)
    : m_isUnpacking(true)
    , m_bytes(std::move(packed))
{
    for (int count = 0; count < 4; ++count)
        m_window = m_window << 8U | nextByte();
}

bool BitCoder::bit(bool value, Odds &odds)
{
    const auto split = static_cast<std::uint32_t>(
        m_low + std::uint64_t{m_high - m_low} * (2 * odds.ones + 1) / (2 * odds.total + 2));
    if (m_isUnpacking)
        value = m_window <= split;
    (value ? m_high : m_low) = value ? split : split + 1;
    odds.ones += value ? 1 : 0;
    ++odds.total;

    while (m_low >> 24U == m_high >> 24U) {
        if (m_isUnpacking)
            m_window = m_window << 8U | nextByte();
        else
            m_bytes.append(static_cast<char>(m_low >> 24U));
        m_low <<= 8U;
        m_high = m_high << 8U | 0xffU;
    }
    return value;
}

unsigned BitCoder::symbol(unsigned value, std::span<Odds> odds)
{
    const auto count = static_cast<unsigned>(odds.size());
    unsigned node = 1;
    for (unsigned mask = count / 2; mask > 0; mask /= 2)
        node = 2 * node + (bit((value & mask) != 0, odds[node]) ? 1 : 0);
    return node - count;
}

int BitCoder::number(int value)
{
    constexpr int mostDigits = 23;
    const auto raised = static_cast<unsigned>(value) + 1;
    int digits = 0;
    while (digits < mostDigits && evenBit(raised >> (digits + 1) != 0))
        ++digits;
    int result = 1;
    while (digits-- > 0)
        result = 2 * result + (evenBit((raised >> digits & 1U) != 0) ? 1 : 0);
    return result - 1;
}

int BitCoder::below(int value, int limit)
{
    int result = 0;
    for (unsigned mask = std::bit_ceil(static_cast<unsigned>(limit)) / 2; mask > 0; mask /= 2)
        result = 2 * result + (evenBit((static_cast<unsigned>(value) & mask) != 0) ? 1 : 0);
    return result;
}

// The two ends differ in their highest byte, so this one followed by zeros lies between them.
QByteArray BitCoder::finish()
{
    return m_bytes + static_cast<char>((m_low >> 24U) + 1);
}

bool BitCoder::evenBit(bool value)
{
    Odds fresh;
    return bit(value, fresh);
}

std::uint8_t BitCoder::nextByte()
{
    return m_position < m_bytes.size() ? static_cast<std::uint8_t>(m_bytes.at(m_position++)) : 0;
}

} // namespace beansnake
