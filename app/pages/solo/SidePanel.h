#pragma once

#include "app/pages/kit/PageArt.h"
#include "app/session/Advisor.h"
#include "app/session/Briefing.h"
#include "app/settings/Settings.h"
#include "core/ui/Appearance.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QHBoxLayout;
class QVBoxLayout;

namespace beansnake {

class KeyRing;
class LedDisplay;
class ShortLabel;
class Splits;

/// The level's name, the game's figures and a few buttons.
class SidePanel : public QWidget
{
    Q_OBJECT

public:
    explicit SidePanel(const Appearance &appearance);

    /// The advisor must live as long as the model.
    void setGame(std::shared_ptr<const GameModel> shown, const Advisor &advisor,
                 const Briefing &briefing);
    void setBestScore(int score);
    void addButtons(std::initializer_list<QWidget *> row);
    /// While a card says the same.
    void hideDescription(bool hidden);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Figure
    {
        QWidget *row = nullptr;
        QLabel *caption = nullptr;
        QLabel *value = nullptr;
    };

    QWidget *newSign();
    QWidget *newFigures();
    Figure addFigure(QVBoxLayout *layout, const char *name, Symbol symbol,
                     QWidget *content = nullptr);
    void retranslate();
    void showFigures();
    void showSprint();
    void showKeyRing();
    void showClock();

    std::shared_ptr<const GameModel> m_model;
    const Advisor *m_advisor = nullptr;
    Briefing m_briefing;
    ShortLabel *m_title;
    ShortLabel *m_subtitle;
    QLabel *m_scoreCaption;
    QLabel *m_best;
    LedDisplay *m_score;
    QProgressBar *m_progress;
    QLabel *m_description;

    KeyRing *m_keyRing;
    Splits *m_splits;
    Figure m_beans;
    Figure m_keys;
    Figure m_time;
    Figure m_moves;
    Figure m_par;
    Figure m_rival;
    Figure m_length;
    Figure m_growth;
    Figure m_speed;
    QHBoxLayout *m_buttons;
    int m_bestScore = 0;
    bool m_isSprint = false;
    QTimer m_clock;
};

} // namespace beansnake
