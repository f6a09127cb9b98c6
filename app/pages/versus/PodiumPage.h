#pragma once

#include "app/pages/kit/Page.h"
#include "app/pages/versus/Evening.h"
#include "app/session/ReplaySession.h"

#include <QTimer>

namespace beansnake {

class BoardView;
class Retranslator;
class Settings;
class SoundPlayer;

/// The end of a match: the podium, a few figures, the evening's tally, and the deciding moment.
class PodiumPage : public Page
{
    Q_OBJECT

public:
    /// The match must be over.
    PodiumPage(const Settings &settings, SoundPlayer &sounds, Match match, const Evening &evening);

    QString title() const override { return tr("Versus"); }
    std::optional<LevelChoice> level() const override { return std::nullopt; }

signals:
    void rematchWanted();
    void setupWanted();

private:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    QWidget *newFigures();
    QWidget *newTally(const Evening &evening);
    QLayout *newFooter();
    void playClip();

    Match m_match;
    Match::Moment m_moment;
    std::shared_ptr<ReplaySession> m_clip;
    QTimer m_untilClip;
    BoardView *m_board;
    Retranslator *m_texts;
};

} // namespace beansnake
