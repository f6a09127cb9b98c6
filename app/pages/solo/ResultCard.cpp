#include "app/pages/solo/ResultCard.h"

#include "app/pages/kit/ClockText.h"
#include "app/pages/kit/PaintedText.h"
#include "app/pages/play/RaceText.h"
#include "app/store/Progress.h"
#include "core/check/PieceText.h"

#include <QKeySequence>

namespace beansnake {

namespace {

bool isWon(const SoloSession &session)
{
    return session.game().state() == GameState::Won;
}

bool isStuck(const SoloSession &session)
{
    return !isWon(session) && session.model().isForgiving() && !session.isPiloted();
}

int parOf(const SoloSession &session)
{
    return static_cast<int>(session.advisor().solution().size());
}

} // namespace

Card ResultCard::of(const SoloSession &session, const Briefing &briefing, const Standing &standing,
                    const KeyMap &keys)
{
    // Beside stars or a best time, a win needs no explaining.
    QStringList lines{
        standing.stars > 0 || (isWon(session) && briefing.best) ? QString() : outcome(session),
        briefing.race && !session.isAssisted() ? RaceText::margin(session.game(), *briefing.race)
                                               : remark(session, briefing, standing)};
    if (standing.streak > 0 && !standing.missesStreak)
        lines.prepend(streak(standing.streak));
    if (standing.look)
        lines.append(
            tr("A new look for your snake is in the settings: %1.").arg(standing.look->name()));
    lines.removeAll(QString());
    return {.title = headline(session, briefing, standing),
            .text = lines.join(u'\n'),
            .buttons = buttons(session, briefing, standing, keys),
            .lead = lead(session),
            .stars = standing.stars > 0
                         ? starsText(standing.stars, parOf(session) > 0 ? mostStars : 1)
                         : QString(),
            .hasTrophy = standing.finishesPack,
            .takeName = standing.takeName};
}

QString ResultCard::dayInALine(const SoloSession &session, QDate day, int days)
{
    const Card::Lead moves = lead(session);
    QStringList parts{tr("Beansnake, %1").arg(day.toString(Qt::ISODate)),
                      tr("%Ln move(s)", nullptr, session.game().moves()), moves.note,
                      days > 0 ? streak(days) : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString ResultCard::streak(int days)
{
    return tr("Streak: %Ln day(s)", nullptr, days);
}

QString ResultCard::headline(const SoloSession &session, const Briefing &briefing,
                             const Standing &standing)
{
    if (standing.finishesPack)
        return tr("“%1” is complete!").arg(briefing.choice.pack.title());
    if (briefing.race && !session.isAssisted() && !isStuck(session))
        return RaceText::winner(session.game(), *briefing.race);
    if (session.isPiloted())
        return isWon(session) ? tr("The autopilot wins") : tr("The autopilot crashed");
    if (standing.isRecord && session.game().level().goal == Goal::Classic)
        return tr("New record!");
    if (isWon(session) && isSprint(session.game().level()))
        return tr("Finished!");
    if (isWon(session))
        return briefing.earnsStars() ? tr("You win!", "a level") : tr("You win!");
    return isStuck(session) ? tr("Stuck!") : tr("Crashed!");
}

Card::Lead ResultCard::lead(const SoloSession &session)
{
    const Game &game = session.game();
    const QLocale locale;
    const int eaten = game.player().eaten;
    const QString beans = tr("%Ln bean(s)", nullptr, eaten);
    if (const int score = game.player().score(); goesByPoints(game.level()))
        return {locale.toString(score), tr("point(s)", nullptr, score), beans};
    if (game.level().goal == Goal::Classic)
        return isWon(session) ? Card::Lead{sprintClockText(game.timeMs())}
                              : Card::Lead{locale.toString(eaten),
                                           tr("of %Ln bean(s)", nullptr, game.level().target)};
    if (!isWon(session))
        return {};
    const int over = game.moves() - parOf(session);
    return {locale.toString(game.moves()), tr("move(s)", nullptr, game.moves()),
            parOf(session) == 0 ? QString()
            : over == 0         ? tr("on par")
            : over < 0          ? tr("%L1 under par").arg(-over)
                                : tr("%L1 over par").arg(over)};
}

QString ResultCard::outcome(const SoloSession &session)
{
    const Game &game = session.game();
    if (isStuck(session))
        return tr("There is no way on from here.");
    if (session.isPiloted() && !isWon(session))
        return {};
    switch (game.player().crashCause) {
    case Obstacle::Edge:
        return tr("You ran into the edge of the board.");
    case Obstacle::Wall:
        return tr("You ran into a wall.");
    case Obstacle::Self:
        return tr("You ran into yourself.");
    case Obstacle::Piece:
        return PieceText::crash(game.pieceAt(game.player().crashCell));
    case Obstacle::Rival:
    case Obstacle::None:
        break;
    }
    if (hasAny(game.level().map, TileKind::Burrow))
        return tr("Safe in the burrow.");
    if (game.level().goal == Goal::EatAll)
        return tr("Every bean is eaten.");
    return game.player().eaten == game.beanGoal() ? tr("The target is reached.")
                                                  : tr("The whole board is filled.");
}

QString ResultCard::remark(const SoloSession &session, const Briefing &briefing,
                           const Standing &standing)
{
    if (standing.finishesPack)
        return tr("All its levels are won. This one: %1")
            .arg(starsText(standing.stars, parOf(session) > 0 ? mostStars : 1));
    if (standing.missesStreak)
        return session.isAssisted() ? tr("With help: one star, and no day for your streak.")
                                    : tr("You saw the answer, so this is no day for your streak.");
    if (session.isAssisted())
        return standing.stars > 0 && parOf(session) > 0
                   ? tr("With help: one star, and no high score.")
                   : tr("With help: no high score.");
    if (briefing.best && isWon(session) && !session.isGentle()) {
        const Margin lead = marginOver(session.game(), briefing.best->end);
        return lead.amount == 0 ? tr("Exactly your best time.")
                                : (lead.amount > 0 ? tr("%1 quicker than your best.")
                                                   : tr("%1 behind your best."))
                                      .arg(RaceText::amount({lead.unit, std::abs(lead.amount)}));
    }
    if (standing.stars > 0 && standing.stars < mostStars && parOf(session) > 0)
        return tr("Win in %Ln move(s) for another star.", nullptr,
                  movesForStars(standing.stars + 1, parOf(session)));
    const LevelPack &pack = briefing.choice.pack;
    if (isWon(session) && pack.hasOrder()
        && pack.levels.value(pack.levels.size() - 1) == briefing.choice.source)
        return tr("That was the last level of “%1”. Well played!").arg(pack.title());
    if (session.isPuzzle())
        return standing.isRecord ? tr("Your fewest moves yet!") : QString();
    if (standing.place > 1)
        return tr("Number %1 in the high scores at this speed.").arg(standing.place);
    const bool isHeadline = standing.isRecord && session.game().level().goal == Goal::Classic;
    if (standing.place == 1 && !isHeadline)
        return tr("Your best score at this speed!");
    return {};
}

QList<CardButton> ResultCard::buttons(const SoloSession &session, const Briefing &briefing,
                                      const Standing &standing, const KeyMap &keys)
{
    QList<CardButton> buttons;
    if (isWon(session) && standing.hasNext && !briefing.race)
        buttons.append({tr("Next", "level"), PageAction::NextLevel});
    else if (isWon(session) && briefing.choice.pack.hasOrder() && !briefing.race)
        buttons.append({tr("Levels"), PageAction::ChooseLevel});
    else if (isWon(session) && briefing.choice.recipe() && !briefing.race)
        buttons.append({tr("More puzzles"), PageAction::ChooseLevel});
    buttons.append({tr("Play again"), PageAction::Restart,
                    keys.name(keys.padInUse() ? GameKey::Restart : GameKey::PauseOrRetry)});
    buttons.insert(isStuck(session) ? 0 : buttons.size(),
                   {session.model().isStepByStep() ? tr("Undo") : tr("Rewind"), PageAction::Undo,
                    keys.name(GameKey::Undo)});
    if (isStuck(session))
        buttons.insert(1, {tr("Where was it lost?"), PageAction::Hint, keys.name(GameKey::Hint)});
    // A classic level of a friend's pack may have no end but a crash.
    const bool isEndless =
        session.game().level().goal == Goal::Classic && !briefing.choice.isBuiltin();
    if (isWon(session) ? briefing.race.has_value() : isEndless)
        buttons.append({tr("Next", "level"), PageAction::NextLevel});
    buttons.append({{tr("Back to the editor"), PageAction::Leave, keys.name(GameKey::Escape)},
                    {tr("Replay"), PageAction::WatchReplay, keys.name(GameKey::Watch)},
                    {tr("Share"), PageAction::Share}});
    // The card has room for only one of these, and the name's field takes that of the last. The
    // menus have them all.
    if (briefing.choice.canBeKept() && !standing.hasNext && !briefing.race)
        buttons.append({tr("Keep"), PageAction::Keep});
    else if (session.game().level().goal == Goal::Classic)
        buttons.append({tr("Records"), PageAction::ShowScores});
    else if (!standing.takeName)
        buttons.append({tr("Race your best"), PageAction::Race});
    buttons.append({{tr("Options"), PageAction::ChooseClassic}, {tr("Home"), PageAction::Home}});
    return buttons;
}

} // namespace beansnake
