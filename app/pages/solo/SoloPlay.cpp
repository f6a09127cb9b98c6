#include "app/pages/solo/SoloPlay.h"

#include "app/pages/solo/PlayWidget.h"
#include "app/settings/Settings.h"
#include "app/store/SavedGame.h"
#include "core/check/LevelCheck.h"
#include "core/solver/WinnableScatter.h"

#include <QFile>
#include <QRandomGenerator>

namespace beansnake {

namespace {

constexpr auto quickGameMark = "quick-game";

} // namespace

SoloPlay::SoloPlay(PlayWidget &page, Settings &settings, DataFolder &folder,
                   std::optional<std::uint64_t> seed, QObject *parent)
    : QObject(parent)
    , m_page(page)
    , m_settings(settings)
    , m_folder(folder)
    , m_seed(seed)
    , m_choice(*loadChoice(builtinSource(builtinPacks().first().levelIds.first())))
{
    connect(&page, &PlayWidget::requested, this, &SoloPlay::handle);
    connect(&settings, &Settings::rulesChanged, this, [this] {
        m_asDesigned = false;
        restartIfWaiting();
    });
    restart();
}

void SoloPlay::open(const QString &source)
{
    load(source, false);
}

void SoloPlay::openText(const QString &text)
{
    m_loading.start([text](const auto &) { return choiceFromText(text); },
                    [this](const Expected<LevelChoice, Refusal> &choice) {
                        if (choice) {
                            play(*choice);
                        } else if (const auto *error = std::get_if<FileError>(&choice.error())) {
                            emit textRefused(*error);
                        } else {
                            emit refused({}, describe(choice.error()));
                        }
                    });
}

void SoloPlay::reopenLast()
{
    reopenLastLevel();
    const QString path = keptGamePath(m_folder);
    if (!QFile::exists(path))
        return;
    m_resuming.start([path](const auto &) { return readKeptGame(path); },
                     [this, path](const std::optional<SavedGame> &game) {
                         if (!game && !QFile::exists(path))
                             m_folder.reportDamage(path);

                         if (game && m_page.session().model().phase() == GameModel::Phase::Ready)
                             takeOver(*game);
                     });
}

void SoloPlay::keepGame()
{
    const PlaySession &session = m_page.session();
    if (session.isUnderWay()) {
        beansnake::keepGame(m_folder, {m_choice.quickGame ? quickGameMark : m_choice.source,
                                       m_page.briefing().choice.level, session.replay(),
                                       session.game().speed(), session.model().playTimeMs(),
                                       session.isAssisted()});
    }
}

void SoloPlay::takeOver(const SavedGame &game)
{
    m_loading.cancel();
    const bool isQuick = game.source == quickGameMark;
    m_choice =
        isQuick ? LevelChoice::quick(m_settings.quickGame()) : LevelChoice{.source = game.source};
    m_choice.level = game.designed;
    m_rulesWhenChosen = m_settings.preferences().rules;

    auto session = std::make_unique<PlaySession>(
        game.replay.level, m_seed.value_or(QRandomGenerator::global()->generate64()));
    session->takeOver(game.replay, game.speed, game.playTimeMs);
    if (game.isAssisted)
        session->markAssisted();
    // The file stays until this game has ended or been replaced, in case the program is killed.
    const auto forget = [this] { forgetKeptGame(m_folder); };
    connect(session.get(), &QObject::destroyed, this, forget);
    connect(&session->model(), &GameModel::phaseChanged, this, [forget](GameModel::Phase phase) {
        if (phase == GameModel::Phase::Finished)
            forget();
    });
    m_page.setSession(std::move(session),
                      {m_choice, rulesThatDiffer(game.designed, game.replay.level)});
    m_page.presentAsKept();
    // The level may have been edited since, which the next game should see.
    if (!isQuick)
        reload(game.source);
}

void SoloPlay::reopenLastLevel()
{
    const QString source = m_settings.lastLevel();
    if (source == quickGameMark)
        startQuickGame(m_settings.quickGame());
    else if (!source.isEmpty())
        load(source, true);
}

void SoloPlay::reload(const QString &path)
{
    m_reloading.start([path](const auto &) { return loadChoice(path); },
                      [this](const Expected<LevelChoice, Refusal> &loaded) {
                          if (loaded && loaded->source == m_choice.source) {
                              m_choice = *loaded;
                              restartIfWaiting();
                          }
                      });
}

void SoloPlay::startQuickGame(const QuickGame &game)
{
    m_loading.cancel();
    const LevelChoice choice = LevelChoice::quick(game);
    if (const QList<Problem> errors = findErrors(choice.level); errors.isEmpty())
        play(choice);
    else
        emit refused(choice.title(), describe(errors));
}

void SoloPlay::restart()
{
    const std::uint64_t seed = m_seed.value_or(QRandomGenerator::global()->generate64());
    AdjustedLevel adjusted = applySettings(m_choice.level, rules(), quickScatter(seed));
    // A quick game becomes eat-all in the same way as through the setting, but that is its design.
    if (m_choice.quickGame && m_choice.quickGame->goal == adjusted.level.goal)
        adjusted.changed.removeAll(Rule::Goal);
    else if (m_choice.quickGame && !adjusted.changed.contains(Rule::Goal))
        adjusted.changed.prepend(Rule::Goal);
    // Spares working out the same par again.
    if (m_page.hasSession() && m_page.briefing().choice.level == m_choice.level
        && m_page.session().game().level().rules() == adjusted.level.rules()
        && !m_page.session().advisor().solution().isEmpty())
        adjusted.level.solution = m_page.session().advisor().solution();
    m_page.setSession(std::make_unique<PlaySession>(adjusted.level, seed),
                      {m_choice, adjusted.changed, adjusted.skipped});
}

void SoloPlay::load(const QString &source, bool quietly)
{
    const auto finish = [this, source, quietly](const auto &loaded) {
        if (loaded && std::holds_alternative<Replay>(*loaded))
            emit replayOpened(std::get<Replay>(*loaded), source);
        else if (loaded && std::holds_alternative<Match>(*loaded))
            emit matchOpened(std::get<Match>(*loaded));
        else if (loaded)
            play(std::get<LevelChoice>(*loaded));
        else if (!quietly)
            emit refused(source, describe(loaded.error()));
    };
    m_loading.cancel();
    m_resuming.cancel();
    if (isBuiltin(source))
        finish(loadChoiceOrReplay(source));
    else
        m_loading.start([source](const auto &) { return loadChoiceOrReplay(source); }, finish);
}

void SoloPlay::play(LevelChoice choice)
{
    m_choice = std::move(choice);
    m_asDesigned = false;
    m_rulesWhenChosen = m_settings.preferences().rules;
    restart();
    m_settings.setLastLevel(m_choice.quickGame ? quickGameMark : m_choice.source);
    emit levelChosen();
}

void SoloPlay::restartIfWaiting()
{
    if (m_page.session().model().phase() == GameModel::Phase::Ready)
        restart();
}

void SoloPlay::handle(PlayRequest request)
{
    if (request == PlayRequest::PlayAsDesigned)
        m_asDesigned = true;
    if (request == PlayRequest::PlayAsDesigned || request == PlayRequest::Restart)
        restart();
    else if (const auto next = m_choice.nextSource(); next && request == PlayRequest::NextLevel)
        open(*next);
}

RuleSettings SoloPlay::rules() const
{
    RuleSettings rules = m_asDesigned ? RuleSettings() : m_settings.preferences().rules;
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
