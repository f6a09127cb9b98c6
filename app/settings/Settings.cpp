#include "app/settings/Settings.h"

#include "core/game/Pace.h"
#include "core/level/Twist.h"

#include <QStandardPaths>

namespace beansnake {

namespace {

constexpr auto asTheLevelSays = "level";

QVariantMap valuesOf(const Preferences &preferences)
{
    const RuleSettings &rules = preferences.rules;
    QVariantMap values{
        {"rules/goal", rules.goal ? keyword(*rules.goal) : asTheLevelSays},
        {"rules/edges", rules.edges ? keyword(*rules.edges) : asTheLevelSays},
        {"rules/speed", rules.speed ? QString::number(*rules.speed) : asTheLevelSays},
        {"rules/speedUp", rules.speedUp ? QString::number(*rules.speedUp) : asTheLevelSays},
        {"rules/scatter", rules.scatterCount},
        {"sound/volume", preferences.volume},
        {"sound/muted", preferences.muted},
        {"language", preferences.language},
        {"look/theme", themeKeywords[static_cast<int>(preferences.theme)]},
        {"look/snakeColour", snakeColourKeywords[static_cast<int>(preferences.snakeColour)]},
        {"rules/gentle", preferences.isGentle},
        {"look/reduceMotion", preferences.reducesMotion},
        {"keys/twoKeySteering", preferences.steersWithTwoKeys},
    };
    for (int slot = 0; slot < KeyMap::slotCount; ++slot) {
        const KeyStroke &stroke = preferences.keys.stroke(slot);
        values.insert("keys/" + KeyMap::keywordOf(slot),
                      stroke == KeyMap().stroke(slot) ? "standard" : stroke.stored());
    }
    return values;
}

QVariantMap withTwists(const QString &group, const Twists &twists, QVariantMap values)
{
    for (const TwistRow &row : twistTable)
        values.insert(group + row.name, twists[row.twist] > 0);
    return values;
}

} // namespace

Settings::Settings(const QString &path, QObject *parent)
    : QObject(parent)
    , m_file(path)
{
    RuleSettings &rules = m_preferences.rules;
    rules.goal = fromKeyword<Goal>(text("rules/goal"), goalKeywords);
    rules.edges = fromKeyword<Edges>(text("rules/edges"), edgesKeywords);
    rules.speed = number("rules/speed", speedRange);
    rules.speedUp = number("rules/speedUp", speedUpRange);
    rules.scatterCount = number("rules/scatter", scatterRange).value_or(rules.scatterCount);
    m_preferences.volume = number("sound/volume", volumeRange).value_or(m_preferences.volume);
    m_preferences.muted = text("sound/muted") == "true";
    m_preferences.language = text("language");
    m_preferences.theme =
        fromKeyword<ThemeId>(text("look/theme"), themeKeywords).value_or(m_preferences.theme);
    m_preferences.snakeColour =
        fromKeyword<SnakeColour>(text("look/snakeColour"), snakeColourKeywords)
            .value_or(m_preferences.snakeColour);
    m_preferences.isGentle = text("rules/gentle") == "true";
    m_preferences.reducesMotion = text("look/reduceMotion") == "true";
    m_preferences.steersWithTwoKeys = text("keys/twoKeySteering") == "true";
    for (int slot = 0; slot < KeyMap::slotCount; ++slot) {
        if (const auto stroke = KeyStroke::fromStored(text("keys/" + KeyMap::keywordOf(slot))))
            m_preferences.keys.bind(slot, *stroke);
    }
    m_preferences.keys.makeWayForStoredKeys();
    m_keys = m_preferences.keys;
    m_appearance.set(m_preferences.theme, m_preferences.reducesMotion, m_preferences.snakeColour);
}

QString Settings::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini";
}

void Settings::setPreferences(const Preferences &preferences)
{
    const QVariantMap before = valuesOf(m_preferences);
    QVariantMap changed = valuesOf(preferences);
    changed.removeIf(
        [&](QVariantMap::iterator entry) { return before[entry.key()] == entry.value(); });
    overridePreferences(preferences);
    m_file.store(changed);
}

void Settings::setPads(int count, std::optional<PadLabels> inUse)
{
    if (const KeyMap before = std::exchange(m_keys, m_keys.withPads(count, inUse));
        before != m_keys)
        emit controlsChanged();
}

void Settings::toggleMuted()
{
    Preferences preferences = m_preferences;
    preferences.muted = !preferences.muted;
    setPreferences(preferences);
}

void Settings::overridePreferences(const Preferences &preferences)
{
    const Preferences before = std::exchange(m_preferences, preferences);
    m_appearance.set(preferences.theme, preferences.reducesMotion, preferences.snakeColour);
    m_keys = preferences.keys.withPads(m_keys.padCount(), m_keys.padInUse());
    if (before.keys != preferences.keys
        || before.steersWithTwoKeys != preferences.steersWithTwoKeys)
        emit controlsChanged();
    if (before.language != preferences.language)
        emit languageChanged();
    if (before.volume != preferences.volume || before.muted != preferences.muted)
        emit soundChanged();
    if (before.rules != preferences.rules || before.isGentle != preferences.isGentle)
        emit rulesChanged();
}

Twists Settings::twists(const QString &group) const
{
    return usualTwists([&](const TwistRow &row) { return text(group + row.name) == "true"; });
}

Mix Settings::classicSetup() const
{
    const Mix standard;
    const auto oneOf = [this](const char *key, const auto &values) {
        const int value = text(key).toInt();
        return std::ranges::count(values, value) > 0 ? value : values.front();
    };
    const std::optional<int> setting = m_preferences.rules.speed;
    const bool isSettingNewer = setting && setting != number("classic/speedSetting", speedRange);
    return {.twists = twists("classic/"),
            .wraps = text("classic/wrap") == "true",
            .size = number("classic/size", {0, static_cast<int>(classicSizes.size()) - 1})
                        .value_or(standard.size),
            .speed = isSettingNewer ? *setting
                                    : number("classic/speed", speedRange).value_or(standard.speed),
            .beansAtOnce = oneOf("classic/beansAtOnce", classicBeanCounts),
            .goal = oneOf("classic/goal", sprintGoals)};
}

void Settings::setClassicSetup(const Mix &setup)
{
    const std::optional<int> setting = m_preferences.rules.speed;
    if (setup != classicSetup())
        m_file.store(withTwists(
            "classic/", setup.twists,
            {{"classic/wrap", setup.wraps},
             {"classic/size", setup.size},
             {"classic/beansAtOnce", setup.beansAtOnce},
             {"classic/goal", setup.goal},
             {"classic/speed", setup.speed},
             {"classic/speedSetting", setting ? QString::number(*setting) : asTheLevelSays}}));
}

QuickGame Settings::quickGame() const
{
    const QuickGame standard;
    return {
        .width = number("quickGame/width", sideRange).value_or(standard.width),
        .height = number("quickGame/height", sideRange).value_or(standard.height),
        .length = number("quickGame/length", lengthRange).value_or(standard.length),
        .edges =
            fromKeyword<Edges>(text("quickGame/edges"), edgesKeywords).value_or(standard.edges),
        .goal = fromKeyword<Goal>(text("quickGame/goal"), goalKeywords).value_or(standard.goal),
        .beansAtOnce =
            number("quickGame/beansAtOnce", beansAtOnceRange).value_or(standard.beansAtOnce),
        .beansToEat = number("quickGame/beansToEat", scatterRange).value_or(standard.beansToEat),
        .twists = twists("quickGame/"),
        .speed = number("quickGame/speed", speedRange)
                     .value_or(m_preferences.rules.speed.value_or(standard.speed)),
    };
}

void Settings::setQuickGame(const QuickGame &game)
{
    m_file.store(withTwists("quickGame/", game.twists,
                            {
                                {"quickGame/width", game.width},
                                {"quickGame/height", game.height},
                                {"quickGame/length", game.length},
                                {"quickGame/edges", keyword(game.edges)},
                                {"quickGame/goal", keyword(game.goal)},
                                {"quickGame/beansAtOnce", game.beansAtOnce},
                                {"quickGame/beansToEat", game.beansToEat},
                                {"quickGame/speed", game.speed},
                            }));
}

VersusSetup Settings::versusSetup() const
{
    VersusSetup setup{LevelSource::fromStored(text("versus/arena")),
                      number("versus/speed", timedSpeedRange)};
    setup.rules = {fromKeyword<Mode>(text("versus/mode"), modeKeywords).value_or(setup.rules.mode),
                   text("versus/pickups") != "false"};
    setup.rounds = number("versus/rounds", {1, mostRounds}).value_or(setup.rounds);
    QList<Player> players;
    for (const QString &word : text("versus/players").split(u' ')) {
        const auto place = fromKeyword<int>(word, controlKeywords);
        Player player(place ? allControls[*place] : Program());
        if (player.control == Control(Program())
            || (player.isPerson()
                && std::ranges::count(players, player.control, &Player::control) > 0))
            continue;
        const QString seat = QString::number(players.size() + 1);
        player.name = text("versus/name" + seat);
        player.look = number(qPrintable("versus/look" + seat), {0, lookCount - 1});
        players.append(player);
    }
    if (playerCountRange.contains(players.size()))
        setup.players = players;
    return setup;
}

void Settings::setVersusSetup(const VersusSetup &setup)
{
    QVariantMap values{
        {"versus/arena", setup.source.stored()},
        {"versus/speed", setup.speed ? QString::number(*setup.speed) : asTheLevelSays},
        {"versus/mode", rowOf(setup.rules.mode).keyword},
        {"versus/pickups", setup.rules.hasPickups},
        {"versus/rounds", setup.rounds},
    };
    QStringList controls;
    for (const Player &player : setup.players) {
        controls.append(keyword(player.control));
        const QString seat = QString::number(controls.size());
        values["versus/name" + seat] = player.name;
        values["versus/look" + seat] = player.look ? QString::number(*player.look) : QString();
    }
    values["versus/players"] = controls.join(u' ');
    m_file.store(values);
}

LevelSource Settings::lastLevel() const
{
    return LevelSource::fromStored(text("lastLevel"));
}

void Settings::setLastLevel(const LevelSource &source)
{
    if (source != lastLevel())
        m_file.store({{"lastLevel", source.stored()}});
}

QByteArray Settings::windowGeometry() const
{
    return QByteArray::fromHex(text("window/geometry").toLatin1());
}

void Settings::setWindowGeometry(const QByteArray &geometry)
{
    m_file.store({{"window/geometry", QString::fromLatin1(geometry.toHex())}});
}

std::optional<int> Settings::number(const char *key, Range range) const
{
    bool ok = false;
    const int value = text(key).toInt(&ok);
    return ok && range.contains(value) ? std::optional(value) : std::nullopt;
}

QString Settings::text(const QString &key) const
{
    return m_file.value(key).toString();
}

} // namespace beansnake
