#pragma once

#include "core/art/board/LevelPicture.h"

namespace beansnake {

struct LevelEntry;

/// The browser's pictures of levels, which are drawn once for a size and a theme.
class LevelPictures
{
public:
    using Draw = QImage (Thumbnails::*)(const Level &, const Theme &, QSize);

    explicit LevelPictures(Draw draw = &Thumbnails::of)
        : m_draw(draw)
    {
    }

    /// The widget is the one that is being painted.
    void paint(QPainter &painter, const QWidget &widget, const QRect &area, const LevelEntry &entry,
               const Game *position = nullptr);

private:
    Draw m_draw;
    Thumbnails m_thumbnails;
    QString m_look;
};

} // namespace beansnake
