#include "app/pages/solo/SoloPage.h"

#include "app/audio/SoundPlayer.h"
#include "app/pages/kit/CourseText.h"
#include "app/pages/solo/JourneyPage.h"
#include "app/pages/solo/ResultCard.h"
#include "app/pages/solo/SoloReplayPage.h"
#include "app/session/Results.h"
#include "app/store/PlayerData.h"
#include "core/check/RuleText.h"

#include <QApplication>

namespace beansnake {

SoloPage::SoloPage(SoloPlay &solo, const Settings &settings, SoundPlayer &sounds)
    : PlayPage(settings, sounds)
    , m_solo(solo)
{
    offer(PageAction::Restart, [&solo] { solo.restart(); });
    offer(PageAction::PlayAsDesigned, [&solo] { solo.playAsDesigned(); });
    offer(
        PageAction::NextLevel, [this] { goOn(); }, [&solo] { return solo.next().has_value(); });
    connect(&solo, &SoloPlay::nextChanged, this, [this] { setMenuOpen(isMenuOpen()); });
    offer(
        PageAction::Race, [&solo] { solo.raceBestRun(); },
        [this] {
            return m_solo.hasBestRun()
                   && !(briefing().race && briefing().race->isOwnBest
                        && model().game().state() != GameState::Won);
        });
    offer(
        PageAction::Keep, [this] { emit keepWanted(briefing().choice); },
        [this] { return briefing().choice.canBeKept(); });
    offer(
        PageAction::CopyChallenge,
        [this] { emit challengeWanted(session().replay(), dayInALine()); },
        [this] {
            return model().phase() == GameModel::Phase::Finished && !session().isAssisted()
                   && !session().isGentle()
                   && (model().game().state() == GameState::Won
                       || model().game().player().eaten > 0);
        });
    offer(
        PageAction::ChooseLevel, [this] { emit levelsWanted(); },
        [this] { return !briefing().choice.isClassic(); });
    offer(
        PageAction::ChooseClassic, [this] { emit classicChoicesWanted(); },
        [this] { return briefing().choice.isClassic() && briefing().choice.runDay().isNull(); });
    offer(PageAction::Share, [this] { emit shareWanted(); });
    offer(PageAction::Home, [this] { emit homeWanted(); });
    offer(PageAction::Quit, QApplication::closeAllWindows);
    offer(PageAction::ShowScores, [this] { showScores(); });
    offer(
        PageAction::ShowSolution, [this] { showSolution(); },
        [this] { return session().advisor().canAdvise(); });
    offer(
        PageAction::WatchReplay,
        [this, &settings, &sounds] {
            auto *replay =
                new SoloReplayPage(settings, sounds, briefing().choice, session().recording());
            if (can(PageAction::CopyChallenge))
                replay->offerAsChallenge();
            emit opened(replay);
        },
        [this] { return model().phase() == GameModel::Phase::Finished; });

    const auto follow = [this] { setSession(m_solo.session(), m_solo.briefing()); };
    connect(&solo, &SoloPlay::sessionChanged, this, follow);
    follow();
}

void SoloPage::goOn()
{
    const LevelChoice &choice = briefing().choice;
    const LevelChoice next = *m_solo.next();
    if (model().game().state() != GameState::Won || next.pack == choice.pack
        || !adventureWorlds().contains(choice.pack)) {
        m_solo.play(next);
        return;
    }
    auto *page =
        new JourneyPage(settings().appearance(), m_solo.data().progress, choice, next.pack);
    page->offer(PageAction::NextLevel, [this, page, next] {
        m_solo.play(next);
        emit page->left();
    });
    page->offer(PageAction::ChooseLevel, [this] { emit levelsWanted(); });
    sounds().play(Sound::Fanfare);
    emit opened(page);
}

QString SoloPage::dayInALine() const
{
    if (const QDate day = briefing().choice.runDay(); day.isValid())
        return CourseText::dayInALine(day, model().game(), briefing().attempt);
    const QDate day = briefing().choice.day();
    return day.isValid() && model().game().state() == GameState::Won
               ? ResultCard::dayInALine(session(), day, standing().streak)
               : QString();
}

void SoloPage::showScores()
{
    if (briefing().course) {
        emit scoresWanted(briefing().course->key(), {}, false);
        return;
    }
    // Other rules have another table, so they are part of its name.
    const Level &played = session().game().level();
    QStringList parts{title()};
    if (briefing().changed.contains(Rule::Goal))
        parts.append(RuleText::goal(played.goal));
    if (briefing().changed.contains(Rule::Edges))
        parts.append(RuleText::edges(played.edges));
    if (briefing().changed.contains(Rule::SpeedUp))
        parts.append(tr("Speed-up: %1").arg(RuleText::speedUp(played.speedUp)));
    emit scoresWanted(scoreKeyOf(session(), briefing()), parts.join(" · "), session().isPuzzle());
}

void SoloPage::showSolution()
{
    if (session().isUnderWay() || session().isUnfinished())
        session().markAssisted();
    m_solo.revealAnswer();
    LevelChoice choice = briefing().choice;
    choice.level = session().game().level();
    choice.level.solution = session().advisor().solution();
    emit opened(new SoloReplayPage(settings(), sounds(), choice));
}

} // namespace beansnake
