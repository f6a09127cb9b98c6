#include "core/formats/Carrier.h"

#include "core/formats/text/TextDecoding.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

namespace beansnake {

namespace {

Read<QString> codeInPng(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    if (!reader.size().isValid())
        return FileError{cause::damagedPicture};
    const QString code = reader.text(pictureCodeKey);
    return code.isEmpty() ? Read<QString>(FileError{cause::plainPicture}) : code;
}

} // namespace

Carried carriedIn(const QByteArray &bytes)
{
    if (bytes.startsWith("\x89PNG"))
        return {Carrier::Picture, codeInPng(bytes)};
    // JPEG, GIF, WebP, BMP, TIFF, and AVIF or HEIC. Qt may have no reader for them.
    static const QRegularExpression otherPicture(
        R"((?s)^(\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0|II\*\0|MM\0\*|\0...ftyp(avif|hei|mif)))");
    if (otherPicture.match(QString::fromLatin1(bytes.left(12))).hasMatch())
        return {Carrier::Picture, FileError{cause::plainPicture}};

    // Any other file is spared a second decoding. A browser that saves a page adds to its top.
    constexpr int reachOfTag = 4'096;
    if (!bytes.left(reachOfTag).replace('\0', "").contains("<meta"))
        return {};
    static const QRegularExpression tag(
        R"re(^[^{]*?<meta\s+name=["']?beansnake["']?\s+content=["']?([^"'>]*+))re");
    const Read<QString> text = decodeText(bytes);
    const QRegularExpressionMatch match = tag.match(text ? *text : QString::fromLatin1(bytes));
    return match.hasMatch() ? Carried{Carrier::Page, match.captured(1)} : Carried();
}

QString tagCarrying(const QString &code)
{
    return R"(<meta name="beansnake" content=")" + code + R"(">)";
}

} // namespace beansnake
