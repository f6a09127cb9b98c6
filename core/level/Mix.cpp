#include "core/level/Mix.h"

#include "core/level/Twist.h"

namespace beansnake {

namespace {

constexpr QLatin1String wrapName("wrap");

bool isOneOf(int value, const auto &values)
{
    return std::ranges::count(values, value) > 0;
}

Mix withTwistsNamed(Mix mix, const QStringList &names)
{
    mix.twists = usualTwists([&](const TwistRow &row) { return names.contains(row.name); });
    mix.wraps = names.contains(wrapName);
    return mix;
}

} // namespace

std::optional<Mix> Mix::of(const Rules &rules)
{
    const auto size = std::ranges::find(classicSizes, rules.map.size()) - classicSizes.begin();
    if (size == std::ssize(classicSizes) || !isOneOf(rules.beansAtOnce, classicBeanCounts))
        return std::nullopt;
    const Mix mix{usualTwists([&](const TwistRow &row) { return rules.twists[row.twist] > 0; }),
                  rules.edges == Edges::Wrap,
                  static_cast<int>(size),
                  rules.speed,
                  rules.beansAtOnce,
                  isOneOf(rules.target, sprintGoals) ? rules.target : wholeBoard};
    return mix.level().rules() == rules ? std::optional(mix) : std::nullopt;
}

Mix Mix::ofDay(QDate day)
{
    // Not the table's, which will grow. Each leads once a week, and most days add a second.
    QStringList names{"gold", "walls", "warp", "flip", "runaway", "dark", wrapName};
    const qint64 monday = day.toJulianDay() - (day.dayOfWeek() - 1);
    Random(monday).shuffle(names);
    Random random(~day.toJulianDay());
    const QString second = names.value(random.below(names.size() + 2));
    const int speed = 4 + random.below(2);
    const int beans = classicBeanCounts[random.below(3)];
    return withTwistsNamed(
        {.speed = speed, .beansAtOnce = beans, .goal = day.dayOfWeek() >= Qt::Saturday ? 50 : 25},
        {names[day.dayOfWeek() - 1], second});
}

Mix Mix::surprise(Random &random) const
{
    QStringList names{wrapName};
    for (const TwistRow &row : twistTable)
        names.append(row.name);
    Mix other = *this;
    while (other.twists == twists && other.wraps == wraps) {
        random.shuffle(names);
        other = withTwistsNamed(other, names.first(1 + random.below(3)));
    }
    other.beansAtOnce = classicBeanCounts[random.below(classicBeanCounts.size())];
    return other;
}

QString Mix::key() const
{
    QStringList words;
    for (const int number : {size, beansAtOnce, goal, isSprint() ? speed : Mix().speed})
        words.append(QString::number(number));
    for (const TwistRow &row : twistTable) {
        if (twists[row.twist] > 0)
            words.append(row.name);
    }
    if (wraps)
        words.append(wrapName);
    return words.join(u' ');
}

std::optional<Mix> Mix::fromKey(const QString &key)
{
    const QStringList words = key.split(u' ');
    const Mix mix = withTwistsNamed({.size = words.value(0).toInt(),
                                     .speed = words.value(3).toInt(),
                                     .beansAtOnce = words.value(1).toInt(),
                                     .goal = words.value(2).toInt()},
                                    words);
    const bool makesSense = mix.size >= 0 && mix.size < std::ssize(classicSizes)
                            && speedRange.contains(mix.speed) && isOneOf(mix.goal, sprintGoals)
                            && isOneOf(mix.beansAtOnce, classicBeanCounts) && mix.key() == key;
    return makesSense ? std::optional(mix) : std::nullopt;
}

Level Mix::level() const
{
    Level level;
    level.map = emptyBoard(classicSizes[size]);
    level.edges = wraps ? Edges::Wrap : Edges::Solid;
    level.speed = speed;
    level.beansAtOnce = beansAtOnce;
    level.target = std::min(goal, level.map.width() * level.map.height() - level.length);
    level.twists = twists;
    if (wraps)
        level.sceneryName = sceneryKeywords[static_cast<int>(Scenery::Snow)];
    for (const TwistRow &row : twistTable) {
        if (twists[row.twist] > 0)
            level.sceneryName = sceneryKeywords[static_cast<int>(row.scenery)];
    }
    return level;
}

Map emptyBoard(QSize size)
{
    Map map(size, Tile::Floor);
    map.set({size.width() / 4, size.height() / 2}, Tile::StartRight);
    return map;
}

} // namespace beansnake
