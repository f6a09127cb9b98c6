#pragma once

#include "core/art/Theme.h"
#include "core/level/Level.h"

#include <QImage>
#include <QStringList>

#include <functional>

class QPainter;

namespace beansnake {

/// A few moves on a small map, for a picture.
struct StagedGame
{
    /// With spaces between them.
    QByteArray rows;
    Scenery scenery;
    /// For each snake, which is as long as it has moved.
    QStringList moves;
    Edges edges = Edges::Solid;
    /// Painted on top, with the middle of the top left cell as its origin and a cell as its unit.
    std::function<void(QPainter &, const Theme &)> extra;
    bool warps = false;
};

/// The size is in device pixels.
QImage pictureOf(const StagedGame &scene, const Theme &theme, QSize size);

} // namespace beansnake
