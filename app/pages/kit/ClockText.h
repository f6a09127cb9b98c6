#pragma once

#include <QString>

namespace beansnake {

/// Such as 1:05 or 1:02:05.
inline QString clockText(qint64 milliseconds)
{
    const qint64 seconds = milliseconds / 1000;
    if (seconds < 3600)
        return QString::asprintf("%lld:%02lld", seconds / 60, seconds % 60);
    return QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

} // namespace beansnake
