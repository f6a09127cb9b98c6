#pragma once

#include <QHash>
#include <QImage>
#include <QList>

#include <optional>

namespace beansnake {

/// A few colours that stand for all those of some pictures, as a GIF needs and a PNG is smaller
/// with. Qt's own reduction takes a fixed cube of colours, which speckles flat ground.
class Palette
{
public:
    Palette(const QList<QImage> &samples, int most);

    /// They are premultiplied.
    const QList<QRgb> &colours() const { return m_colours; }
    uchar nearestTo(QRgb premultiplied);

    /// The picture in its own palette of at most that many colours.
    static QImage reduced(const QImage &picture, int most);

private:
    QList<QRgb> m_colours;
    QHash<QRgb, uchar> m_nearest;
    /// Most pixels are like the one before.
    std::optional<std::pair<QRgb, uchar>> m_latest;
};

} // namespace beansnake
