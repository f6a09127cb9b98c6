#include "app/pages/kit/StagedGame.h"

#include "core/art/Sketch.h"
#include "core/art/board/LevelPicture.h"
#include "core/formats/LevelFile.h"
#include "core/level/Twist.h"

#include <QPainter>

namespace beansnake {

QImage pictureOf(const StagedGame &scene, const Theme &theme, QSize size)
{
    Level level = parseLevel(QByteArray(scene.rows).replace(' ', '\n'))->level;
    level.sceneryName = sceneryKeywords[static_cast<int>(scene.scenery)];
    level.edges = scene.edges;
    level.length = lengthRange.max;
    if (scene.warps) {
        level.goal = Goal::Classic;
        level.twists[Twist::Warp] = 1;
    }
    NoBeans none;
    Game game(level, none, scene.moves.size() > 1 ? Lineup{0, 1} : Lineup());
    for (int step = 0; step < scene.moves.first().size(); ++step) {
        Moves moves;
        for (const QString &letters : scene.moves)
            moves += *parseMoves(letters.mid(step, 1));
        game.step(moves, none);
    }

    QImage picture = scenePicture(game, theme, size);
    if (scene.extra) {
        const Map &map = level.map;
        const int cell = std::min(size.width() / map.width(), size.height() / map.height());
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        const sketch::Local local(painter,
                                  QRectF(picture.rect()).center()
                                      - QPointF(map.width() - 1, map.height() - 1) * cell / 2,
                                  cell);
        scene.extra(painter, theme.in(scene.scenery));
    }
    return picture;
}

} // namespace beansnake
