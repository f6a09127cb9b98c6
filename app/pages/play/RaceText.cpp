#include "app/pages/play/RaceText.h"

#include "app/pages/kit/ClockText.h"

#include <QLocale>

namespace beansnake {

QString RaceText::rival(const Race &race)
{
    constexpr int longest = 24;
    const QString name = race.run.replay().player.simplified();
    if (race.isOwnBest)
        return tr("Your best");
    return name.isEmpty()                   ? tr("The ghost")
           : limited(name, longest) == name ? name
                                            : limited(name, longest) + u'…';
}

QString RaceText::mark(const Game &end)
{
    using enum Margin::Unit;
    if (goesByPoints(end.level()))
        return amount({Points, end.player().score()});
    if (end.state() != GameState::Won)
        return amount({Beans, end.player().eaten});
    if (isSprint(end.level()))
        return sprintClockText(end.timeMs());
    return end.level().speed == stepByStep ? amount({MoveCount, end.moves()})
                                           : amount({Milliseconds, end.timeMs()});
}

QString RaceText::challenge(const Race &race)
{
    const Game &end = race.run.end;
    if (race.isOwnBest)
        return tr("The ghost is your best run: %1.").arg(mark(end));
    if (goesByPoints(end.level()))
        return tr("%1 scored %2. Beat that!").arg(rival(race), mark(end));
    return (end.state() == GameState::Won ? tr("%1 won in %2. Can you do better?")
                                          : tr("%1 got as far as %2. Can you do better?"))
        .arg(rival(race), mark(end));
}

QString RaceText::winner(const Game &own, const Race &race)
{
    const qint64 lead = marginOver(own, race.run.end).amount;
    if (lead == 0)
        return tr("A dead heat!");
    if (race.isOwnBest)
        return lead > 0 ? tr("You beat your best!") : tr("Your best run stands");
    if (lead > 0 && race.run.replay().player.trimmed().isEmpty())
        return tr("You beat the ghost!");
    return (lead > 0 ? tr("You beat %1!") : tr("%1 wins")).arg(rival(race));
}

QString RaceText::margin(const Game &own, const Race &race)
{
    const Margin lead = marginOver(own, race.run.end);
    if (lead.amount == 0)
        return {};
    if (lead.unit == Margin::Unit::Finish)
        return tr("Only one of you got to the burrow.");
    return (lead.amount > 0 ? tr("You are %1 ahead.") : tr("You are %1 behind."))
        .arg(amount({lead.unit, std::abs(lead.amount)}));
}

QString RaceText::amount(Margin margin)
{
    const int count = static_cast<int>(margin.amount);
    switch (margin.unit) {
    case Margin::Unit::Points:
        return tr("%Ln point(s)", nullptr, count);
    case Margin::Unit::MoveCount:
        return tr("%Ln move(s)", nullptr, count);
    case Margin::Unit::Beans:
    case Margin::Unit::Finish:
        return tr("%Ln bean(s)", nullptr, count);
    case Margin::Unit::Milliseconds:
        break;
    }
    return tr("%L1 s", "seconds")
        .arg(static_cast<double>(margin.amount) / 1000, 0, 'f', margin.amount % 10 == 0 ? 2 : 3);
}

} // namespace beansnake
