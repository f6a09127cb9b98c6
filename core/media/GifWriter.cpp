#include "core/media/GifWriter.h"

#include <array>
#include <gif_lib.h>

namespace beansnake {

namespace {

/// The last of the 256 colours lets the frame before show through.
constexpr int seeThrough = 255;

int appendGifBytes(GifFileType *file, const GifByteType *bytes, int count)
{
    static_cast<QByteArray *>(file->UserData)->append(reinterpret_cast<const char *>(bytes), count);
    return count;
}

const QRgb *rowOfFrame(const QImage &frame, int row)
{
    return reinterpret_cast<const QRgb *>(frame.constScanLine(row));
}

/// It is at least one pixel, as a frame must be.
QRect changedPart(const QImage &before, const QImage &after)
{
    if (before.isNull())
        return after.rect();
    QRect part;
    for (int y = 0; y < after.height(); ++y) {
        const QRgb *old = rowOfFrame(before, y);
        const QRgb *now = rowOfFrame(after, y);
        if (std::equal(old, old + after.width(), now))
            continue;
        const auto left =
            static_cast<int>(std::mismatch(old, old + after.width(), now).first - old);
        int right = after.width() - 1;
        while (old[right] == now[right])
            --right;
        part |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return part.isEmpty() ? QRect(0, 0, 1, 1) : part;
}

} // namespace

GifWriter::GifWriter(const QList<QImage> &samples)
    : m_palette(samples, seeThrough)
    , m_file(EGifOpen(&m_bytes, appendGifBytes, nullptr),
             [](GifFileType *file) { EGifCloseFile(file, nullptr); })
{
    m_hasFailed = m_file == nullptr;
    if (m_hasFailed)
        return;
    std::array<GifColorType, seeThrough + 1> colours{};
    std::ranges::transform(m_palette.colours(), colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)),
                            static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{static_cast<int>(colours.size()), 8, false, colours.data()};
    GifFileType *file = m_file.get();
    EGifSetGifVersion(file, true);
    check(EGifPutScreenDesc(file, samples.first().width(), samples.first().height(), 8, 0, &map));
    // This extension's count of loops is 0, which means for ever.
    check(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file, 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(file, 3, "\1\0\0"));
    check(EGifPutExtensionTrailer(file));
}

void GifWriter::add(const QImage &frame, int delay)
{
    if (m_hasFailed)
        return;
    const QRect part = changedPart(m_shown, frame);
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay,
                                       m_shown.isNull() ? NO_TRANSPARENT_COLOR : seeThrough};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(
        EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    check(EGifPutImageDesc(m_file.get(), part.x(), part.y(), part.width(), part.height(), false,
                           nullptr));
    std::vector<GifPixelType> line(part.width());
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const QRgb *now = rowOfFrame(frame, y) + part.x();
        const QRgb *old = m_shown.isNull() ? nullptr : rowOfFrame(m_shown, y) + part.x();
        for (int x = 0; x < part.width(); ++x)
            line[x] = old != nullptr && old[x] == now[x] ? seeThrough : m_palette.nearestTo(now[x]);
        check(EGifPutLine(m_file.get(), line.data(), part.width()));
    }
    m_shown = frame;
}

QByteArray GifWriter::finish()
{
    m_file.reset();
    return m_hasFailed ? QByteArray() : m_bytes;
}

void GifWriter::check(int result)
{
    m_hasFailed = m_hasFailed || result != GIF_OK;
}

} // namespace beansnake
