#pragma once

#include <QtGlobal>

namespace beansnake {

struct Range
{
    int min = 0;
    int max = 0;

    constexpr bool contains(qint64 value) const { return value >= min && value <= max; }
};

} // namespace beansnake
