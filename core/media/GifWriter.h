#pragma once

#include "core/media/Palette.h"

#include <QByteArray>

#include <memory>

struct GifFileType;

namespace beansnake {

/// Writes a GIF that loops. Of each frame it keeps only the pixels that differ from the one before.
class GifWriter
{
public:
    /// The samples give it its size and its colours.
    explicit GifWriter(const QList<QImage> &samples);
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// The frame is opaque, and is shown for so many hundredths of a second.
    void add(const QImage &frame, int delay);
    qsizetype size() const { return m_bytes.size(); }
    /// Empty if the encoder ran out of memory.
    QByteArray finish();

private:
    void check(int result);

    Palette m_palette;
    QImage m_shown;
    QByteArray m_bytes;
    bool m_hasFailed = false;
    std::unique_ptr<GifFileType, void (*)(GifFileType *)> m_file;
};

} // namespace beansnake
