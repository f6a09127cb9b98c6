#include "core/media/Film.h"

#include "core/game/Pace.h"
#include "core/io/SafeFile.h"
#include "core/media/GifWriter.h"

#include <QLocale>
#include <QPainter>

#include <numeric>

namespace beansnake {

namespace {

// A GIF counts in hundredths of a second.
constexpr int shortestDelay = 4;
constexpr int longestDelay = 10;
constexpr int firstDelay = 80;
constexpr int lastDelay = 250;
constexpr int longestFilmMs = 40'000;

/// A puzzle has no pace of its own.
int filmedMs(int speed)
{
    return speed == stepByStep ? 160 : moveIntervalMs(speed);
}

} // namespace

struct Film::Timing
{
    /// With at most that many frames. They first get longer, and then the game gets faster.
    Timing(qint64 ms, int mostFrames)
        : gameMs(static_cast<qreal>(ms))
    {
        const auto wanted = static_cast<int>(std::min<qint64>(ms, longestFilmMs) / 10);
        delay = std::clamp((wanted + mostFrames - 1) / mostFrames, shortestDelay, longestDelay);
        frames = std::clamp(wanted / delay, 1, mostFrames);
    }

    qreal speedUp() const { return gameMs / (10.0 * delay * frames); }

    qreal gameMs;
    int delay = shortestDelay;
    int frames = 1;
};

Film::Film(Playback playback, const Theme &theme, QString title)
    : m_playback(std::move(playback))
    , m_end(m_playback.gameAfter(m_playback.replay().steps()))
    , m_title(std::move(title))
    , m_scene(m_end.level(), m_end.isVersus() ? theme.forVersus() : theme,
              Scene::cellSizeFor(m_end.level(), {690, 560}, {4, 56}))
{
}

QImage Film::still(int step)
{
    return frameOf({m_scene.theme(), m_scene.size(), m_title, {result()}},
                   m_playback.gameAfter(step));
}

Read<QByteArray> Film::gif(Range stretch, const GoOn &goOn)
{
    constexpr int longestShortFilm = 100;
    const int limitMiB = stretch.max - stretch.min <= longestShortFilm ? 1 : 8;
    const Game first = m_playback.gameAfter(stretch.min);
    const Game last = m_playback.gameAfter(stretch.max);
    const qint64 ms = first.speed() == stepByStep
                          ? qint64{last.moves() - first.moves()} * filmedMs(stepByStep)
                          : last.timeMs() - first.timeMs();
    // What a frame costs shows only when it is made, so one that is too large is made again.
    for (int frames = longestFilmMs / 10 / shortestDelay; frames > 0;) {
        const Timing timing(ms, frames);
        const Expected<QByteArray, qreal> bytes =
            shoot(stretch, timing, limitMiB * bytesPerMiB, goOn);
        if (!goOn(0))
            return FileError{cause::cancelled};
        if (bytes && !bytes->isEmpty())
            return *bytes;
        frames = bytes ? 0 : qFloor(timing.frames * bytes.error() * 0.7);
    }
    return tooLarge(limitMiB);
}

Expected<QByteArray, qreal> Film::shoot(Range stretch, const Timing &timing, qint64 mostBytes,
                                        const GoOn &goOn)
{
    const int speedUp = qRound(timing.speedUp());
    const Poster poster(m_scene.theme(), m_scene.size(), m_title,
                        {result(), speedUp > 1 ? tr("Speed %1×").arg(speedUp) : QString()});
    QList<QImage> samples;
    for (const int step : {stretch.max, std::midpoint(stretch.min, stretch.max), stretch.min})
        samples.append(frameOf(poster, m_playback.gameAfter(step)));
    GifWriter writer(samples);
    writer.add(samples.last(), firstDelay);

    Game game = m_playback.gameAfter(stretch.min);
    Step step;
    qint64 stepEndMs = 0;
    for (int frame = 1; frame < timing.frames; ++frame) {
        if (writer.size() >= mostBytes || !goOn(wholeWork * frame / timing.frames))
            return qreal(frame) / timing.frames;
        const qreal nowMs = timing.gameMs * frame / timing.frames;
        while (static_cast<qreal>(stepEndMs) < nowMs && game.steps() < stretch.max) {
            step = advance(game);
            stepEndMs += filmedMs(step.speed);
        }
        const qreal lag = (static_cast<qreal>(stepEndMs) - nowMs) / filmedMs(step.speed);
        // Where frames are further apart than steps, gliding would only cost bytes.
        const bool glides = timing.gameMs / timing.frames < filmedMs(step.speed);
        writer.add(frameOf(poster, game, step, glides ? 1 - std::max(0.0, lag) : 1), timing.delay);
    }
    writer.add(samples.first(), lastDelay);
    const QByteArray bytes = writer.finish();
    if (bytes.size() >= mostBytes)
        return 1.0;
    return bytes;
}

Step Film::advance(Game &game)
{
    game.setSpeed(m_playback.nextSpeed(game).value_or(game.speed()));
    QVarLengthArray<Direction, maxSnakes> moves;
    for (const Snake &snake : game.snakes())
        moves.append(m_playback.nextMove(game, snake));
    return game.step(std::span(moves.data(), moves.size()), m_playback);
}

QImage Film::frameOf(const Poster &poster, const Game &game, const Step &step, qreal glide)
{
    QImage frame = poster.picture();
    QPainter painter(&frame);
    painter.translate(poster.boardPlace());
    m_scene.paint(painter, game, step, glide);
    painter.end();
    return frame;
}

QString Film::result() const
{
    QStringList parts{m_playback.replay().player.trimmed()};
    const int eaten = m_end.player().eaten;
    if (m_end.isVersus()) {
        for (const Snake &snake : m_end.snakes())
            parts.append(QLocale().toString(snake.eaten));
        const std::optional<int> winner = m_end.winner();
        return (winner ? tr("Snake %L1 wins").arg(*winner + 1) : tr("A draw")) + " · "
               + tr("Beans: %1").arg(parts.mid(1).join(" : "));
    }
    if (m_end.level().goal == Goal::EatAll && m_end.state() == GameState::Won)
        parts << tr("Won in %Ln move(s)", nullptr, m_end.moves());
    else
        parts << tr("%Ln bean(s)", nullptr, eaten)
              << (m_end.level().goal == Goal::EatAll
                      ? tr("%Ln move(s)", nullptr, m_end.moves())
                      : tr("%Ln point(s)", nullptr, m_end.player().score()));
    if (m_end.state() == GameState::Won && m_end.beanGoal() && m_end.level().speed != stepByStep)
        parts << tr("%L1 s", "seconds").arg(static_cast<double>(m_end.timeMs()) / 1000, 0, 'f', 1);
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace beansnake
