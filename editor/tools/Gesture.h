#pragma once

#include "editor/document/Edit.h"
#include "editor/document/MapEdits.h"
#include "editor/tools/Brush.h"

#include <memory>

namespace beansnake {

/// What a gesture would leave behind if it ended now.
struct Outcome
{
    Map map;
    Edit edit = Edit::Draw;
    QRect selection;
    /// See Pasted.
    int dropped = 0;
    /// The map without the selection, which comes back when that moves on.
    std::optional<Map> ground;
};

/// One press, drag and release. It never touches the document, so it is both its own preview and
/// one undo step, and can be dropped at any moment.
class Gesture
{
public:
    virtual ~Gesture() = default;

    virtual void moveTo(Cell cell) = 0;
    virtual Outcome outcome(const Map &map) const = 0;
};

std::unique_ptr<Gesture> strokeGesture(const Brush &brush, Cell from, bool erases);
/// Carries the tile there to a cell of bare floor. Until it leaves its cell it is the other
/// gesture.
std::unique_ptr<Gesture> carryGesture(Cell from, std::unique_ptr<Gesture> click);
std::unique_ptr<Gesture> selectGesture(Cell from);
std::unique_ptr<Gesture> moveGesture(QRect selection, const Map &ground, Cell from);
/// The clip hangs from the pointer by its middle.
std::unique_ptr<Gesture> pasteGesture(const Map &clip, Cell from, bool isStamp);

/// The area moved as little as it takes to lie within the bounds.
QRect pushedInto(QRect area, QRect bounds);

} // namespace beansnake
