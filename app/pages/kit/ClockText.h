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

/// Such as 1:05.30.
inline QString sprintClockText(qint64 milliseconds)
{
    return clockText(milliseconds) + QString::asprintf(".%02lld", milliseconds % 1000 / 10);
}

} // namespace beansnake
