#pragma once

#include "app/session/Briefing.h"
#include "app/session/Session.h"
#include "app/settings/Settings.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QVBoxLayout;

namespace beansnake {

class KeyRing;
class LedDisplay;

/// The level's name, the game's figures and a few buttons.
class SidePanel : public QWidget
{
    Q_OBJECT

public:
    explicit SidePanel(const Settings &settings);

    void setSession(std::shared_ptr<const Session> session, const Briefing &briefing);
    void setBestScore(int score);
    void addButtons(std::initializer_list<QWidget *> row);
    /// A line or two on the keys, above the one on the speed keys if those count.
    void setKeyReminder(const QString &text, bool withSpeedKeys);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Figure
    {
        QLabel *caption = nullptr;
        QLabel *value = nullptr;
    };

    static Figure addFigure(QVBoxLayout *layout, const char *name);
    void retranslate();
    void showFigures();
    void showKeyRing();
    void showClock();

    const Settings &m_settings;
    std::shared_ptr<const Session> m_session;
    Briefing m_briefing;
    QLabel *m_title;
    QLabel *m_subtitle;
    QLabel *m_scoreCaption;
    LedDisplay *m_score;
    QProgressBar *m_progress;
    QLabel *m_description;
    QLabel *m_keys;
    QLabel *m_keyRingCaption;
    KeyRing *m_keyRing;
    Figure m_beans;
    Figure m_time;
    Figure m_moves;
    Figure m_length;
    Figure m_speed;
    QVBoxLayout *m_buttons;
    int m_bestScore = 0;
    QTimer m_clock;
};

} // namespace beansnake
