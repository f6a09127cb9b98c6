#pragma once

#include <QList>

#include <algorithm>

namespace beansnake {

template <typename Number>
Number percentile(QList<Number> values, double percent)
{
    std::ranges::sort(values);
    return values.at(qRound(static_cast<double>(values.size() - 1) * percent / 100));
}

} // namespace beansnake
