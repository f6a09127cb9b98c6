#pragma once

#include <QtGlobal>

namespace beansnake {

/// Estimates the moves still needed.
class Guide
{
public:
    /// Estimates are in these parts of a move.
    static constexpr int unit = 256;

    virtual ~Guide() = default;

    /// For the head on an arc with a set of beans left, which is not empty.
    virtual qint64 estimate(int arc, int set) = 0;
};

} // namespace beansnake
