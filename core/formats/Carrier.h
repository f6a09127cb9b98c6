#pragma once

#include "core/io/FileError.h"

namespace beansnake {

/// A web page or a picture holds its level or pack as a share code.
enum class Carrier : std::uint8_t { None, Page, Picture };

/// Of the text in a PNG that holds the code.
inline constexpr QLatin1String pictureCodeKey("Beansnake");

namespace cause {
inline constexpr Cause plainPicture{QT_TRANSLATE_NOOP(
    "FileErrorText",
    "This picture holds no level. Only Beansnake's own PNGs do, and a chat program may strip it: ask for the picture as a file, or for the code.")};
inline constexpr Cause damagedPicture{
    QT_TRANSLATE_NOOP("FileErrorText", "This picture is cut off or damaged.")};
} // namespace cause

struct Carried
{
    Carrier carrier = Carrier::None;
    /// An error for a picture that holds none.
    Read<QString> code = QString();
};

/// It is known by its content, and no picture is decoded for it.
Carried carriedIn(const QByteArray &bytes);

/// What a page's head needs in order to carry the code.
QString tagCarrying(const QString &code);

} // namespace beansnake
