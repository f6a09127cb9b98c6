#pragma once

#include "core/art/Theme.h"
#include "core/io/FileError.h"
#include "core/level/Level.h"

#include <QCoreApplication>
#include <QImage>

namespace beansnake {

/// What a picture or a GIF has round its board: the game's backdrop, a title and a line of facts.
class Poster
{
    Q_DECLARE_TR_FUNCTIONS(Poster)

public:
    /// The theme is in the level's scenery. Empty facts are left out.
    Poster(const Theme &theme, QSize board, const QString &title, QStringList facts);

    /// Without the board, which belongs at boardPlace().
    const QImage &picture() const { return m_picture; }
    QPoint boardPlace() const { return m_boardPlace; }

    /// The level with its author and par, if that is above 0. Saved as a PNG, it carries the level.
    static Read<QImage> of(const Level &level, const Theme &theme, const QString &title, int par);
    /// Empty without an author.
    static QString byline(const QString &author);

private:
    QImage m_picture;
    QPoint m_boardPlace;
};

QByteArray pngOf(const QImage &picture);

} // namespace beansnake
