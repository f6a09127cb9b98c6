#include "core/solver/maker/Recipe.h"

#include "core/solver/analysis/Difficulty.h"

#include <QRandomGenerator>

namespace beansnake {

Recipe Recipe::daily(QDate day)
{
    constexpr std::array week{1, 2, 2, 3, 3, 4, 5};
    return {static_cast<std::uint64_t>(day.toJulianDay()), week[day.dayOfWeek() - 1], day};
}

Recipe Recipe::anyAt(int difficulty)
{
    return {QRandomGenerator::global()->bounded(1'000'000U), difficulty};
}

QString Recipe::text() const
{
    return day.isValid() ? day.toString(Qt::ISODate) : QString("%1-%2").arg(difficulty).arg(seed);
}

std::optional<Recipe> Recipe::fromText(const QString &text)
{
    const QDate day = QDate::fromString(text, Qt::ISODate);
    const Recipe recipe = day.isValid() ? daily(day)
                                        : Recipe{text.section(u'-', 1).toULongLong(),
                                                 text.section(u'-', 0, 0).toInt()};
    return recipe.text() == text && difficultyRange.contains(recipe.difficulty)
               ? std::optional(recipe)
               : std::nullopt;
}

} // namespace beansnake
