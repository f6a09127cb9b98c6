#include "editor/tools/Gesture.h"

#include <functional>

namespace beansnake {

namespace {

class Stroke final : public Gesture
{
public:
    Stroke(const Brush &brush, Cell from, bool erases)
        : m_brush(brush)
        , m_path{from}
        , m_erases(erases)
    {
    }

    void moveTo(Cell cell) override { m_path += lineBetween(m_path.last(), cell).mid(1); }

    Outcome outcome(const Map &map) const override
    {
        return {brushed(map, m_brush, m_path, m_erases),
                m_erases || m_brush.shape == Shape::Eraser ? Edit::Erase : Edit::Draw};
    }

private:
    Brush m_brush;
    QList<Cell> m_path;
    bool m_erases;
};

/// For gestures in which only the two ends count.
class Drag final : public Gesture
{
public:
    using Rule = std::function<Outcome(const Map &map, Cell to)>;

    Drag(Cell from, Rule rule)
        : m_to(from)
        , m_rule(std::move(rule))
    {
    }

    void moveTo(Cell cell) override { m_to = cell; }
    Outcome outcome(const Map &map) const override { return m_rule(map, m_to); }

private:
    Cell m_to;
    Rule m_rule;
};

class Carry final : public Gesture
{
public:
    Carry(Cell from, std::unique_ptr<Gesture> click)
        : m_from(from)
        , m_to(from)
        , m_click(std::move(click))
    {
    }

    void moveTo(Cell cell) override
    {
        m_to = cell;
        if (cell != m_from)
            m_click.reset();
    }

    Outcome outcome(const Map &map) const override
    {
        if (m_click)
            return m_click->outcome(map);
        Outcome moved{map, Edit::Move};
        if (map.contains(m_to) && map.at(m_to) == Tile::Floor) {
            moved.map.set(m_to, map.at(m_from));
            moved.map.set(m_from, Tile::Floor);
        }
        return moved;
    }

private:
    Cell m_from;
    Cell m_to;
    std::unique_ptr<Gesture> m_click;
};

} // namespace

std::unique_ptr<Gesture> carryGesture(Cell from, std::unique_ptr<Gesture> click)
{
    return std::make_unique<Carry>(from, std::move(click));
}

std::unique_ptr<Gesture> strokeGesture(const Brush &brush, Cell from, bool erases)
{
    return std::make_unique<Stroke>(brush, from, erases);
}

std::unique_ptr<Gesture> selectGesture(Cell from)
{
    return std::make_unique<Drag>(from, [from](const Map &map, Cell to) {
        return Outcome{.map = map, .selection = QRect::span(from, to) & map.rect()};
    });
}

std::unique_ptr<Gesture> moveGesture(QRect selection, const Map &ground, Cell from)
{
    return std::make_unique<Drag>(from, [selection, ground, from](const Map &map, Cell to) {
        const QRect target = pushedInto(selection.translated(to - from), map.rect());
        return Outcome{stamped(ground, copied(map, selection), target.topLeft()), Edit::Move,
                       target, 0, ground};
    });
}

std::unique_ptr<Gesture> pasteGesture(const Map &clip, Cell from, bool isStamp)
{
    return std::make_unique<Drag>(from, [clip, isStamp](const Map &map, Cell to) {
        const QRect target =
            pushedInto(clip.rect().translated(to - clip.rect().center()), map.rect());
        if (isStamp) {
            Map written = map;
            for (const Cell cell : CellRange(target & map.rect())) {
                if (const Tile tile = clip.at(cell - target.topLeft());
                    tile != Tile::Floor && !isStart(map.at(cell)) && !isPortal(map.at(cell)))
                    written.set(cell, tile);
            }
            return Outcome{written};
        }
        Pasted result = pasted(map, clip, target.topLeft());
        return Outcome{std::move(result.map), Edit::Paste, target & map.rect(), result.dropped,
                       map};
    });
}

QRect pushedInto(QRect area, QRect bounds)
{
    // An area larger than the bounds slides the other way, so that it always covers them.
    const auto pushed = [](int position, int spare) {
        return std::clamp(position, std::min(0, spare), std::max(0, spare));
    };
    const QPoint within = area.topLeft() - bounds.topLeft();
    const QSize spare = bounds.size() - area.size();
    return {bounds.topLeft()
                + QPoint(pushed(within.x(), spare.width()), pushed(within.y(), spare.height())),
            area.size()};
}

} // namespace beansnake
