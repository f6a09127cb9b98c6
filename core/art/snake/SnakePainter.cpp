#include "core/art/snake/SnakePainter.h"

#include "core/art/DevicePixels.h"
#include "core/art/TwistFigures.h"

namespace beansnake {

namespace {

/// The body is drawn at this many moments of a step. The head covers the neck's small lag.
constexpr int glideStages = 24;
constexpr int headAngles = 48;
constexpr qsizetype mostSpriteBytes = qsizetype{3} * 1024 * 1024;

/// Each value must fit in 9 bits.
quint64 keyOf(std::initializer_list<int> values)
{
    quint64 key = 0;
    for (const int value : values)
        key = key << 9U | (static_cast<unsigned>(value) & 0x1ffU);
    return key;
}

/// All that a piece's picture depends on. The ends of the snake only count while they are near.
quint64 keyOf(const SnakePose &pose, BodyPiece piece)
{
    int swallowed = 0;
    for (const int number : pose.swallowed)
        swallowed |= std::abs(number - piece.number) <= 1 ? 1 << (number - piece.number + 1) : 0;
    const int reachOfHead = swallowed != 0 ? SnakePose::swallowLength + 2
                            : pose.sunk > 0 || piece.number <= pose.first() + 4 ? 4
                                                                                : 1;
    const auto stages = [](qreal distance, int reach) {
        return qRound(std::min<qreal>(distance, reach) * glideStages);
    };
    const int part = piece.from > -1 ? 1 : piece.to < 1 ? 2 : 3;
    return keyOf({pose.sunk > 0 ? 1 : 0, part, static_cast<int>(piece.in),
                  static_cast<int>(piece.out), swallowed,
                  stages(piece.number - pose.tipDistance(), 4),
                  stages(pose.headDistance() - piece.number, reachOfHead)});
}

} // namespace

SnakePainter::SnakePainter(const Theme &theme, int cellSize)
    : m_theme(theme)
    , m_cellSize(cellSize)
{
}

void SnakePainter::paintSegment(QPainter &painter, const SnakePose &pose, int number)
{
    const Segment segment = pose.segment(number);
    const Direction in = segment.entered;
    const Direction out = number < pose.last() ? pose.segment(number + 1).entered : in;
    paintPiece(painter, pose, segment.cell, {in, out, number});
    if (number < pose.last() && pose.segment(number + 1).isWarped)
        paintRiftAt(painter, segment.cell, out);
    else if (pose.jumpsAfter(number))
        paintPiece(painter, pose, segment.cell + offset(out),
                   {.in = out, .out = out, .number = number + 1, .to = 0});
    if (number > pose.first() && segment.isWarped)
        paintRiftAt(painter, segment.cell, opposite(in));
    else if (pose.jumpsAfter(number - 1))
        paintPiece(painter, pose, segment.cell - offset(in),
                   {.in = in, .out = in, .number = number - 1, .from = 0});
}

void SnakePainter::paintHead(QPainter &painter, const SnakePose &pose, Face face,
                             bool throughPortal)
{
    const int turn = (qRound(pose.headAngle() * headAngles / 360) + 2 * headAngles) % headAngles;
    face = throughPortal ? Face::Calm : face;
    const auto paintAt = [&](QPointF position, qreal depthInPortal) {
        const int percent = throughPortal ? 100 - 5 * qRound(6 * depthInPortal) : 100;
        const int margin = m_cellSize / 3 + 1;
        const QImage &image =
            sprite(keyOf({turn, static_cast<int>(face), percent}), m_cellSize + 2 * margin,
                   [&](QPainter &canvas) {
                       canvas.translate(margin, margin);
                       const CellFrame frame(canvas, {}, m_cellSize);
                       canvas.scale(percent / 100.0, percent / 100.0);
                       canvas.setBrush(m_theme.shadow);
                       canvas.drawEllipse(QPointF(0, shadowDrop), 0.45, 0.45);
                       beansnake::paintHead(canvas, m_theme, 360.0 * turn / headAngles, face);
                   });
        painter.drawImage((position * m_cellSize).toPoint() - QPoint(margin, margin), image);
    };
    // In a jump the head is seen leaving in one place while it arrives in another.
    if (pose.glide < 1 && pose.jumpsAfter(pose.last() - 1)) {
        const QPointF way = offset(pose.snake->heading());
        paintAt(pose.segment(pose.last() - 1).cell + way * pose.glide, pose.glide);
    }
    paintAt(pose.headPosition(), 1 - pose.glide);
}

void SnakePainter::paintWhole(QPainter &painter, const SnakePose &pose, Face face)
{
    for (int number = pose.first(); number <= pose.last(); ++number)
        paintSegment(painter, pose, number);
    paintHead(painter, pose, face, false);
}

void SnakePainter::paintRiftAt(QPainter &painter, Cell cell, Direction side)
{
    QImage &image = m_rifts[static_cast<int>(side)];
    if (image.isNull()) {
        image = figureImage(m_cellSize, [&](QPainter &canvas) {
            const CellFrame frame(canvas, {}, m_cellSize);
            canvas.rotate(degrees(side));
            paintRift(canvas, m_theme);
        });
    }
    painter.drawImage(cell * m_cellSize, image);
}

void SnakePainter::paintPiece(QPainter &painter, const SnakePose &exactPose, Cell cell,
                              BodyPiece piece)
{
    if (piece.number + 1 < exactPose.tipDistance())
        return;
    SnakePose pose = exactPose;
    pose.sunk = std::ceil(pose.sunk * glideStages) / glideStages;
    pose.glide = std::round(pose.glide * glideStages) / glideStages;
    painter.drawImage(cell * m_cellSize,
                      sprite(keyOf(pose, piece), m_cellSize, [&](QPainter &canvas) {
                          const CellFrame frame(canvas, {}, m_cellSize);
                          paintBodyPiece(canvas, m_theme, pose, piece);
                      }));
}

template <typename Paint>
const QImage &SnakePainter::sprite(quint64 key, int size, Paint paint)
{
    if (const auto found = m_sprites.constFind(key); found != m_sprites.cend())
        return *found;
    // Starting afresh costs one slow frame, where keeping an order would cost in every one.
    if (m_spriteBytes > mostSpriteBytes) {
        m_sprites.clear();
        m_spriteBytes = 0;
    }
    const QImage &image = m_sprites[key] = figureImage(size, paint);
    m_spriteBytes += image.sizeInBytes();
    return image;
}

} // namespace beansnake
