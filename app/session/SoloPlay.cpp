#include "app/session/SoloPlay.h"

#include "app/library/Library.h"
#include "app/session/Results.h"
#include "app/settings/Settings.h"
#include "core/check/LevelCheck.h"
#include "core/solver/WinnableScatter.h"

#include <QRandomGenerator>

#include <future>

namespace beansnake {

using Phase = GameModel::Phase;

namespace {

constexpr auto levelThatTeachesHints = "first-steps/ask-the-way";

} // namespace

SoloPlay::SoloPlay(Settings &settings, PlayerData &data, std::optional<std::uint64_t> seed)
    : m_settings(settings)
    , m_data(data)
    , m_seed(seed)

    , m_kept(data.folder)
{
    connect(&settings, &Settings::rulesChanged, this, [this] {
        m_asDesigned = false;
        restartIfWaiting();
    });
    choose(*loadChoice(builtinPacks().first().levels.first()));
    restart();
}

Standing SoloPlay::standing() const
{
    Standing standing = m_standing;
    standing.hasNext = next().has_value();
    if (standing.place > 0 && m_data.scores.playerName().isEmpty())
        standing.takeName = [&scores = m_data.scores](const QString &name) {
            scores.setPlayerName(name);
        };
    return standing;
}

std::uint64_t SoloPlay::nextSeed() const
{
    return m_seed.value_or(QRandomGenerator::global()->generate64());
}

void SoloPlay::play(LevelChoice choice, std::optional<Race> race)
{
    m_reopening.cancel();
    choose(std::move(choice));
    m_race = std::move(race);
    m_asDesigned = false;
    m_rulesWhenChosen = m_settings.preferences().rules;
    restart();
    m_settings.setLastLevel(m_choice.source);
}

bool SoloPlay::hasBestRun() const
{
    return m_briefing.earnsStars() && m_data.bestRuns.has(m_session->game().level());
}

void SoloPlay::raceBestRun()
{
    // After the writing, as the best run may be the one that has just ended.
    auto written = std::make_shared<std::promise<void>>();
    m_data.folder.run([written] { written->set_value(); });
    const auto read = [isWritten = written->get_future().share(),
                       path = m_data.bestRuns.pathFor(m_session->game().level())](const auto &) {
        isWritten.wait();
        return BestRuns::read(path);
    };
    m_reopening.start(read, [this](const std::optional<Run> &run) {
        if (run && run->replay().level.signature() == m_choice.level.signature())
            play(m_choice, Race{*run, true});
    });
}

void SoloPlay::restart()
{
    const std::uint64_t seed = nextSeed();
    if (m_session && m_session->isUnderWay())
        rememberClassicSpeed();
    if (m_choice.isClassic())
        m_choice = LevelChoice::classic(m_settings.classicSetup());
    AdjustedLevel adjusted = applySettings(m_choice.level, rules(), quickScatter(seed));
    // A quick game becomes eat-all in the same way as through the setting, but that is its design.
    if (m_choice.quickGame && m_choice.quickGame->goal == adjusted.level.goal)
        adjusted.changed.removeAll(Rule::Goal);
    else if (m_choice.quickGame && !adjusted.changed.contains(Rule::Goal))
        adjusted.changed.prepend(Rule::Goal);
    if (m_race) {
        adjusted = {m_choice.level};
        static_cast<Rules &>(adjusted.level) = m_race->run.replay().level;
    }
    // Spares working out the same par again.
    if (m_session && m_briefing.choice.level == m_choice.level
        && m_session->game().level().rules() == adjusted.level.rules()
        && !m_session->advisor().solution().isEmpty())
        adjusted.level.solution = m_session->advisor().solution();
    const auto session = std::make_shared<Session>(adjusted.level, seed);
    if (m_settings.preferences().isGentle && !m_asDesigned && !m_race)
        session->makeGentle();
    setSession(session, {m_choice, adjusted.changed, adjusted.skipped, m_race});
}

LevelChoice SoloPlay::upNext() const
{
    return next() && m_session->game().state() == GameState::Won ? *next() : m_choice;
}

void SoloPlay::goOn()
{
    if (m_session->game().state() != GameState::Playing)
        play(upNext());
}

void SoloPlay::playAsDesigned()
{
    m_asDesigned = true;
    restart();
}

void SoloPlay::reopenLast()
{
    // What needs no file is there before the window is.
    const LevelSource last = m_settings.lastLevel();
    const LevelChoice quick = LevelChoice::quick(m_settings.quickGame());
    if (last == quick.source && findErrors(quick.level).isEmpty())
        play(quick);
    else if (last.kind == LevelSource::Kind::Classic)
        play(LevelChoice::classic(m_settings.classicSetup()));
    else if (builtinPackOf(last) != nullptr)
        play(*loadChoice(last));

    m_reopening.start(
        [folder = m_data.folder.pathOf({}), levels = m_data.levelFolder(),
         toLoad = last == m_choice.source ? LevelSource() : last](const auto &) {
            return std::pair(KeptGames::findNewest(folder), loadChoice(toLoad, levels));
        },
        [this](const auto &result) {
            const auto &[found, choice] = result;
            for (const auto &[mishap, path] : found.mishaps)
                m_data.folder.report(mishap, path);
            if (m_session->model().phase() != Phase::Ready)
                return;
            if (found.game) {
                takeOver(*found.game);
                m_kept.adopt(found.claim);
            } else if (choice) {
                play(*choice);
            }
        });
}

void SoloPlay::reload(const LevelSource &source)
{
    if (source != m_choice.source || m_choice.recipe())
        return;
    m_reloading.start([source, levels = m_data.levelFolder()](
                          const auto &) { return loadChoice(source, levels); },
                      [this](const Expected<LevelChoice, Refusal> &loaded) {
                          if (loaded && loaded->source == m_choice.source) {
                              if (m_choice.level.signature() != loaded->level.signature())
                                  m_race.reset();
                              choose(*loaded);
                              m_briefing.choice.pack = m_choice.pack;
                              restartIfWaiting();
                          }
                      });
}

std::optional<FileError> SoloPlay::keepNow()
{
    return m_session->isUnderWay() ? m_kept.keepNow(savedGame()) : std::nullopt;
}

void SoloPlay::setSession(std::shared_ptr<Session> session, Briefing briefing)
{
    if (m_session)
        m_kept.forget();
    m_session = std::move(session);
    m_briefing = std::move(briefing);
    m_classicSpeed = m_session->game().speed();
    if (m_briefing.race && m_session->game().level().goal == Goal::EatAll)
        m_session->addGhost(m_briefing.race->run.playback);
    if (m_briefing.choice.source == LevelSource::builtin(levelThatTeachesHints))
        m_session->makeHintsFree();
    m_standing = {.bestScore = m_data.scores.best(scoreKeyOf(*m_session, m_briefing))};
    // Before any page, which then finds the result filed.
    connect(&m_session->model(), &GameModel::phaseChanged, this, [this](Phase phase) {
        if (phase == Phase::Paused) {
            rememberClassicSpeed();
            m_kept.keep(savedGame());
        } else if (phase == Phase::Finished) {
            rememberClassicSpeed();
            m_standing = fileResult(*m_session, m_briefing, m_sequel, m_data);
            m_settings.setLastLevel(upNext().source);
            m_kept.forget();
        }
    });
    emit sessionChanged();
}

void SoloPlay::takeOver(const SavedGame &game)
{
    const bool isQuick = game.source.kind == LevelSource::Kind::QuickGame;
    LevelChoice choice =
        isQuick ? LevelChoice::quick(m_settings.quickGame()) : LevelChoice{.source = game.source};
    choice.level = game.designed;
    if (const LevelPack *pack = builtinPackOf(game.source))
        choice.pack = *pack;
    choose(choice);
    m_race = game.rival ? std::optional(Race{*game.rival, game.isRivalOwnBest}) : std::nullopt;
    m_rulesWhenChosen = m_settings.preferences().rules;

    const Level &played = game.playback.replay().level;
    const auto session = std::make_shared<Session>(played, nextSeed());
    session->takeOver(game.playback, game.speed, game.playTimeMs);
    if (game.isAssisted)
        session->markAssisted();
    if (game.isGentle)
        session->makeGentle();
    setSession(
        session,
        {m_choice, m_race ? QList<Rule>() : rulesThatDiffer(game.designed, played), {}, m_race});
    // The level may have been edited since, which the next game should see.
    reload(game.source);
}

void SoloPlay::choose(LevelChoice choice)
{
    m_choice = std::move(choice);
    m_lookingAhead.cancel();
    const bool takesTime = m_choice.recipe() || (m_choice.pack.hasOrder() && !m_choice.isBuiltin());
    m_sequel = takesTime ? Sequel() : Library::after(m_choice);
    if (takesTime)
        m_lookingAhead.start(
            [choice = m_choice](const Background::Job &job) {
                return Library::after(choice, [&job] { return job.isStopped(); });
            },
            [this](const Sequel &sequel) {
                m_sequel = sequel;
                emit nextChanged();
            });
}

void SoloPlay::restartIfWaiting()
{
    if (m_session->model().phase() == Phase::Ready)
        restart();
}

void SoloPlay::rememberClassicSpeed()
{
    if (!m_briefing.choice.isClassic())
        return;
    ClassicSetup setup = m_settings.classicSetup();
    // A speed that was chosen since then has the last word.
    if (setup.speed != m_classicSpeed)
        return;
    setup.speed = m_classicSpeed = m_session->game().speed();
    m_settings.setClassicSetup(setup);
}

SavedGame SoloPlay::savedGame() const
{
    return {m_briefing.choice.source,
            m_briefing.choice.level,
            m_session->recording(),
            m_session->game().speed(),
            m_session->model().playTimeMs(),
            m_session->isAssisted(),
            m_session->isGentle(),
            m_briefing.race ? std::optional(m_briefing.race->run) : std::nullopt,
            m_briefing.race && m_briefing.race->isOwnBest};
}

RuleSettings SoloPlay::rules() const
{
    RuleSettings rules =
        m_asDesigned || m_choice.isClassic() ? RuleSettings() : m_settings.preferences().rules;
    if (const auto &quick = m_choice.quickGame) {
        if (rules.edges == m_rulesWhenChosen.edges)
            rules.edges.reset();
        if (!rules.goal || rules.goal == m_rulesWhenChosen.goal) {
            rules.goal = quick->goal;
            rules.scatterCount = quick->beansToEat;
        }
    }
    return rules;
}

} // namespace beansnake
