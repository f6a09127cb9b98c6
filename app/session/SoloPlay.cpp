#include "app/session/SoloPlay.h"

#include "app/library/Library.h"
#include "app/session/Courses.h"
#include "app/session/Results.h"
#include "app/session/Resuming.h"
#include "app/settings/Settings.h"
#include "core/check/LevelCheck.h"
#include "core/solver/WinnableScatter.h"

#include <QRandomGenerator>

namespace beansnake {

using Phase = GameModel::Phase;

namespace {

constexpr auto levelThatTeachesHints = "first-steps/ask-the-way";
/// With the time that writing takes, a power cut then costs under two seconds.
constexpr int keepEveryMs = 1'000;
constexpr std::size_t mostEarlierAttempts = 10;

} // namespace

SoloPlay::SoloPlay(Settings &settings, PlayerData &data, std::optional<std::uint64_t> seed)
    : m_settings(settings)
    , m_data(data)
    , m_seed(seed)
{
    connect(&settings, &Settings::rulesChanged, this, [this] {
        m_asDesigned = false;
        restartIfWaiting();
    });
    m_keepSoon.setSingleShot(true);
    connect(&m_keepSoon, &QTimer::timeout, this, [this] {
        // On a slow disk they would pile up.
        if (m_data.folder.isBusy())
            m_keepSoon.start(keepEveryMs / 10);
        else
            keep();
    });
    choose(*loadChoice(builtinPacks().first().levels.first()));
    begin();
}

SoloPlay::~SoloPlay()
{
    m_data.games.release();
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
    start(std::move(choice), std::move(race));
    lookForKeptGame();
}

void SoloPlay::playFrom(LevelChoice choice, const Playback &position)
{
    start(std::move(choice));
    SavedGame game = savedGame();
    game.playback = position;
    takeOver(game);
    m_session->markAssisted();
    m_session->model().resume();
    keep();
}

void SoloPlay::playClassic(bool hasNewSpeed)
{
    const Mix setup = m_settings.classicSetup();
    start(LevelChoice::classic(setup));
    lookForKeptGame(hasNewSpeed ? std::optional(setup.speed) : std::nullopt);
}

void SoloPlay::resume(const KeptGames::Found &found)
{
    leave();
    choose(choiceOf(found.game));
    m_data.games.adopt(found);
    takeOver(found.game);
    m_settings.setLastLevel(m_choice.source);
}

bool SoloPlay::hasBestRun() const
{
    return m_briefing.earnsStars() && m_data.bestRuns.has(m_session->game().level());
}

void SoloPlay::raceBestRun()
{
    // After the writing, as the best run may be the one that has just ended.
    const auto answer = m_data.folder.ask(
        std::bind_front(BestRuns::read, m_data.bestRuns.pathFor(m_session->game().level())));
    const auto read = [answer](const auto &) { return answer.get(); };
    m_reopening.start(read, [this](const std::optional<Run> &run) {
        if (run && run->replay().level.signature() == m_choice.level.signature())
            play(m_choice, Race{*run, true});
    });
}

void SoloPlay::restart()
{
    if (m_session->isUnfinished()) {
        m_session->model().pause();
        rememberClassicSpeed();
        SavedGame attempt = savedGame();
        attempt.earlier.clear();
        if (!m_session->isPuzzle())
            attempt.filedAs =
                fileResult(*m_session, m_briefing, m_sequel, m_data, attempt.filedAs).filedAs;
        m_earlier.push_back(attempt);
        if (m_earlier.size() > mostEarlierAttempts)
            m_earlier.erase(m_earlier.begin());
    }
    begin();
    keep();
}

void SoloPlay::undoRestart()
{
    SavedGame attempt = m_earlier.back();
    m_earlier.pop_back();
    attempt.earlier = m_earlier;
    takeOver(attempt);
    keep();
}

void SoloPlay::revealAnswer()
{
    if (const QDate day = m_briefing.choice.day(); day.isValid())
        m_data.progress.reveal(day);
}

void SoloPlay::start(LevelChoice choice, std::optional<Race> race)
{
    leave();
    choose(std::move(choice));
    m_race = std::move(race);
    begin();
    m_settings.setLastLevel(m_choice.source);
}

void SoloPlay::begin()
{
    const std::uint64_t seed = nextSeed();
    if (m_choice.isClassic() && m_choice.runDay().isNull())
        m_choice.level.speed = m_settings.classicSetup().speed;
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
    const Briefing briefing = withRecords({m_choice, adjusted.changed, adjusted.skipped, m_race},
                                          adjusted.level, m_data.records, false);
    const auto session = std::make_shared<SoloSession>(
        adjusted.level, beansFor(briefing, ghostOf(briefing), m_seed));
    if (m_settings.preferences().isGentle && !m_asDesigned && !m_race)
        session->makeGentle();
    setSession(session, briefing);
}

LevelChoice SoloPlay::upNext() const
{
    return next() && m_session->game().state() == GameState::Won ? *next() : m_choice;
}

void SoloPlay::goOn()
{
    if (m_session->game().state() != GameState::Playing && !m_session->isUnfinished())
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
        start(quick);
    else if (last == LevelChoice::dailyRun(QDate::currentDate()).source)
        start(LevelChoice::dailyRun(QDate::currentDate()));
    else if (last.kind == LevelSource::Kind::Classic)
        start(LevelChoice::classic(m_settings.classicSetup()));
    else if (builtinPackOf(last) != nullptr)
        start(*loadChoice(last));
    reopenLatestOr(last == m_choice.source ? LevelSource() : last);
}

void SoloPlay::reopenLatestOr(const LevelSource &last)
{
    if (m_session->isUnfinished())
        return;
    m_reopening.start(
        [latest = m_data.games.findLatest(1), levels = m_data.levelFolder(), last](const auto &) {
            return std::pair(latest.get(), loadChoice(last, levels));
        },
        [this](const auto &result) {
            const auto &[found, choice] = result;
            if (m_session->isUnfinished())
                return;
            const QDateTime movedOn = m_data.progress.movedOn();
            if (!found.isEmpty() && (movedOn.isNull() || found.first().played > movedOn))
                resume(found.first());
            else if (choice)
                play(*choice);
            else if (m_session->model().phase() == Phase::Ready)
                lookForKeptGame();
        });
}

void SoloPlay::lookForKeptGame(std::optional<int> speed)
{
    m_reopening.start(
        [found = m_data.games.find(gameKey(savedGame()))](const auto &) { return found.get(); },
        [this, speed](const QList<KeptGames::Found> &found) {
            if (found.isEmpty())
                return;
            // Keys that came in the meantime were not meant for a new game.
            m_data.games.forget();
            m_data.games.adopt(found.first());
            if (SavedGame game = found.first().game; game.playback.replay().steps() > 0) {
                game.speed = speed.value_or(game.speed);
                takeOver(game);
            } else if (m_session->model().phase() == Phase::Ready) {
                m_earlier = game.earlier;
                begin();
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
    return m_data.games.keepNow(isWorthKeeping() ? std::optional(savedGame()) : std::nullopt);
}

void SoloPlay::keep()
{
    m_keepSoon.stop();
    if (isWorthKeeping())
        m_data.games.keep(savedGame());
    else
        m_data.games.forget();
}

void SoloPlay::leave()
{
    m_reopening.cancel();
    if (m_session->isUnfinished())
        rememberClassicSpeed();
    keep();
    m_data.games.release();
    m_earlier.clear();
    m_asDesigned = false;
    m_rulesWhenChosen = m_settings.preferences().rules;
}

void SoloPlay::setSession(std::shared_ptr<SoloSession> session, Briefing briefing)
{
    if (m_session)
        m_session->model().disconnect(this);
    m_session = std::move(session);
    m_briefing = std::move(briefing);
    m_classicSpeed = m_session->game().speed();
    if (const Run *ghost = ghostOf(m_briefing))
        m_session->addGhost(ghost->playback);
    if (m_briefing.course)
        countForRecords(*m_session, *this, m_data.records, *m_briefing.course);
    if (m_briefing.choice.source == LevelSource::builtin(levelThatTeachesHints))
        m_session->makeHintsFree();
    m_standing = {.bestScore = m_data.scores.best(scoreKeyOf(*m_session, m_briefing),
                                                  rankingOf(m_session->game().level()))};
    // Before any page, which then finds the result filed.
    connect(&m_session->model(), &GameModel::phaseChanged, this, [this](Phase phase) {
        if (phase == Phase::Paused) {
            rememberClassicSpeed();
            keep();
        } else if (phase == Phase::Finished) {
            finish();
        }
    });
    connect(&m_session->model(), &GameModel::stepped, this, [this] {
        if (m_session->game().speed() != stepByStep)
            m_earlier.clear();
        if (!m_keepSoon.isActive())
            m_keepSoon.start(keepEveryMs);
    });
    connect(m_session.get(), &SoloSession::pilotChanged, this, [this] {
        if (m_session->isPiloted())
            revealAnswer();
    });
    emit sessionChanged();
}

void SoloPlay::finish()
{
    rememberClassicSpeed();
    m_standing = fileResult(*m_session, m_briefing, m_sequel, m_data, m_standing.filedAs);
    const Game &game = m_session->game();
    if (m_race && m_race->isOwnBest && game.state() == GameState::Won && !m_session->isAssisted()
        && marginOver(game, m_race->run.end).amount > 0)
        m_race->run = {m_session->recording(), game};
    if (!m_session->isUnfinished())
        m_earlier.clear();
    m_settings.setLastLevel(upNext().source);
    keep();
}

void SoloPlay::takeOver(const SavedGame &game)
{
    // Otherwise the level keeps the name and the place that it has now.
    if (game.designed.signature() != m_choice.level.signature())
        choose(choiceOf(game));
    m_race = game.race;
    m_earlier = game.earlier;
    const Level &played = game.playback.replay().level;
    const Briefing briefing = withRecords(
        {m_choice, m_race ? QList<Rule>() : rulesThatDiffer(game.designed, played), {}, m_race},
        played, m_data.records, true);
    setSession(sessionOf(game, beansFor(briefing, ghostOf(briefing), m_seed)), briefing);
    m_standing.filedAs = game.filedAs;
    // The level may have been edited since, which the next game should see.
    reload(m_choice.source);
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
        begin();
}

void SoloPlay::rememberClassicSpeed()
{
    if (!m_briefing.choice.isClassic() || isSprint(m_briefing.choice.level))
        return;
    Mix setup = m_settings.classicSetup();
    // A speed that was chosen since then has the last word.
    if (setup.speed != m_classicSpeed)
        return;
    setup.speed = m_classicSpeed = m_session->game().speed();
    m_settings.setClassicSetup(setup);
}

const Run *SoloPlay::ghostOf(const Briefing &briefing) const
{
    return briefing.race || m_settings.showsGhost() ? briefing.rival() : nullptr;
}

SavedGame SoloPlay::savedGame() const
{
    SavedGame game = savedGameOf(*m_session, m_briefing);
    game.filedAs = m_standing.filedAs;
    game.earlier = m_earlier;
    return game;
}

RuleSettings SoloPlay::rules() const
{
    RuleSettings rules =
        m_asDesigned || m_choice.isClassic() ? RuleSettings() : m_settings.preferences().rules;
    if (const auto &quick = m_choice.quickGame) {
        if (rules.edges == m_rulesWhenChosen.edges)
            rules.edges.reset();
        if (rules.speed == m_rulesWhenChosen.speed)
            rules.speed.reset();
        if (!rules.goal || rules.goal == m_rulesWhenChosen.goal) {
            rules.goal = quick->goal;
            rules.scatterCount = quick->beansToEat;
        }
    }
    return rules;
}

} // namespace beansnake
