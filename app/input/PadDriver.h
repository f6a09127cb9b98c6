#pragma once

#include "app/input/PadEvent.h"

#include <QList>
#include <QPointF>

#include <memory>

namespace beansnake {

struct PadReading
{
    /// It is never used again for another pad.
    int id = 0;
    PadLabels labels = PadLabels::Xbox;
    /// Of the d-pad, or else of the left stick.
    QPointF tilt;
    QList<PadInput> buttons;
};

/// SDL's game controllers. The library is loaded only when this is made, as it would otherwise cost
/// every start time and memory. Without it there are no pads.
class PadDriver
{
public:
    PadDriver();
    ~PadDriver();
    Q_DISABLE_COPY_MOVE(PadDriver)

    /// All that are plugged in.
    QList<PadReading> read();

private:
    struct Sdl;
    std::unique_ptr<Sdl> m_sdl;
};

} // namespace beansnake
