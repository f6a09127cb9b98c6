#pragma once

#include "app/pages/common/Briefing.h"
#include "app/session/PlaySession.h"
#include "app/settings/Settings.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace beansnake {

class LedDisplay;

/// The level's name, the game's figures and a few buttons.
class SidePanel : public QWidget
{
    Q_OBJECT

public:
    explicit SidePanel(const Settings &settings);

    /// Both must live until others replace them.
    void setSession(const PlaySession &session, const Briefing &briefing);
    void setBestScore(int score);

signals:
    void requested(beansnake::PlayRequest request);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Figure
    {
        QLabel *caption = nullptr;
        QLabel *value = nullptr;
    };

    static Figure addFigure(QVBoxLayout *layout, const char *name);
    void addButtons(QVBoxLayout *layout);
    void retranslate();
    QString keyReminder() const;
    void showButtons();
    void showFigures();
    void showClock();

    const Settings &m_settings;
    const PlaySession *m_session = nullptr;
    const GameModel *m_model = nullptr;
    const Advisor *m_advisor = nullptr;
    const Briefing *m_briefing = nullptr;
    QLabel *m_title;
    QLabel *m_subtitle;
    QLabel *m_scoreCaption;
    LedDisplay *m_score;
    QProgressBar *m_progress;
    QLabel *m_description;
    QLabel *m_keys;
    Figure m_beans;
    Figure m_time;
    Figure m_moves;
    Figure m_length;
    Figure m_speed;
    QPushButton *m_pause = nullptr;
    QPushButton *m_restart = nullptr;
    QPushButton *m_hint = nullptr;
    QPushButton *m_solution = nullptr;
    QPushButton *m_pilot = nullptr;
    QPushButton *m_fastForward = nullptr;
    QPushButton *m_choose = nullptr;
    int m_bestScore = 0;
    QTimer m_clock;
};

} // namespace beansnake
