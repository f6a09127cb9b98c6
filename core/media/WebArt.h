#pragma once

#include "core/art/Theme.h"
#include "core/formats/json/Json.h"
#include "core/level/Level.h"

#include <QImage>
#include <QStringList>

#include <functional>

namespace beansnake {

/// The pictures of a web page, drawn by the game's own painters. Its levels share them.
class WebArt
{
public:
    WebArt(const Theme &theme, qsizetype levelCount);

    /// The Look of resources/web/board.mjs, whose pictures it adds.
    Json lookOf(const Level &level);
    /// As data URLs.
    const QStringList &pictures() const { return m_pictures; }
    /// The colours and icons, as CSS, with the backdrop of that scenery.
    QString style(Scenery scenery) const;
    QString icon() const;

private:
    using Paint = std::function<void(QPainter &)>;

    Json::Members spritesOf(const Level &level, const Theme &theme);
    /// A figure that is so many cells wide. It is painted only once for each name and scenery.
    qsizetype sprite(const QString &name, const Theme &theme, int cells, const Paint &paint);
    qsizetype add(const QString &url);

    Theme m_theme;
    qsizetype m_levelCount;
    QStringList m_pictures;
    QHash<std::pair<QString, int>, qsizetype> m_sprites;
};

} // namespace beansnake
