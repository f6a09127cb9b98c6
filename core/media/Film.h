#pragma once

#include "core/art/Theme.h"
#include "core/game/Playback.h"
#include "core/io/Background.h"
#include "core/io/FileError.h"
#include "core/media/Poster.h"
#include "core/media/Scene.h"

#include <QCoreApplication>
#include <QImage>

namespace beansnake {

/// A replay, or a stretch of it, as a GIF. Its level needs a start marker.
class Film
{
    Q_DECLARE_TR_FUNCTIONS(Film)

public:
    /// How much of it is done, as GoOn is told.
    static constexpr int wholeWork = 100;

    Film(Playback playback, const Theme &theme, QString title);

    int steps() const { return m_end.steps(); }
    /// The frame after that many steps.
    QImage still(int step);
    /// From after one number of steps to after another. A long stretch is sped up.
    Read<QByteArray> gif(Range stretch, const GoOn &goOn);

private:
    struct Timing;

    QString result() const;
    /// If it grows too large, the share of the frames that fitted.
    Expected<QByteArray, qreal> shoot(Range stretch, const Timing &timing, qint64 mostBytes,
                                      const GoOn &goOn);
    Step advance(Game &game);
    QImage frameOf(const Poster &poster, const Game &game, const Step &step = {}, qreal glide = 1);

    Playback m_playback;
    Game m_end;
    QString m_title;
    Scene m_scene;
};

} // namespace beansnake
