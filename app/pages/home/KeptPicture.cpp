#include "app/pages/home/KeptPicture.h"

#include "core/io/SafeFile.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QFont>
#include <QGuiApplication>
#include <QThreadPool>

namespace beansnake {

namespace {

// A file is the key, a byte that says whether there is transparency, and the bare pixels: unpacking
// a PNG takes as long as drawing.
QImage::Format formatFor(bool hasAlpha)
{
    return hasAlpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
}

QByteArray keyOf(const QByteArray &subject, const Theme &theme, QSize size)
{
    QByteArray facts;
    QDataStream stream(&facts, QIODevice::WriteOnly);
    stream << QFileInfo(QGuiApplication::applicationFilePath()).lastModified()
           << QGuiApplication::font() << subject << theme.id << theme.snake.body << size;
    return QCryptographicHash::hash(facts, QCryptographicHash::Sha1);
}

std::optional<QImage> read(const QString &path, const QByteArray &key, QSize size)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.read(key.size()) != key)
        return std::nullopt;
    QImage picture(size, formatFor(file.read(1) == "1"));
    const qint64 bytes = file.read(reinterpret_cast<char *>(picture.bits()), picture.sizeInBytes());
    return bytes == picture.sizeInBytes() ? std::optional(picture) : std::nullopt;
}

// A failure only means drawing it again.
void write(const QString &path, const QByteArray &key, QImage picture)
{
    picture.convertTo(formatFor(picture.hasAlphaChannel()));
    const QByteArray pixels(reinterpret_cast<const char *>(picture.constBits()),
                            picture.sizeInBytes());
    if (QDir().mkpath(QFileInfo(path).path()))
        std::ignore = writeFile(path, key + (picture.hasAlphaChannel() ? '1' : '0') + pixels);
}

} // namespace

Picture::Draw kept(const QString &folder, const char *name, const QByteArray &subject,
                   const Picture::Draw &draw)
{
    if (folder.isEmpty())
        return draw;
    return [path = folder + u'/' + name, subject, draw, isFirst = true](const Theme &theme,
                                                                        QSize size) mutable {
        // Later ones come by the dozen, while the window is resized.
        if (!std::exchange(isFirst, false))
            return draw(theme, size);
        const QByteArray key = keyOf(subject, theme, size);
        if (const std::optional<QImage> picture = read(path, key, size))
            return *picture;
        QImage picture = draw(theme, size);
        QThreadPool::globalInstance()->start([path, key, picture] { write(path, key, picture); });
        return picture;
    };
}

} // namespace beansnake
