#pragma once

#include "app/pages/kit/Page.h"
#include "app/pages/kit/Picture.h"
#include "core/io/Background.h"

class QLabel;
class QProgressBar;

namespace beansnake {

class Calendar;
class PageButton;
class RunCard;
class Today;
struct PlayerData;

/// Chooses a generated puzzle, by its day or by its difficulty, and shows it above the day's run.
class DailyPage : public Page
{
    Q_OBJECT

public:
    DailyPage(const Appearance &appearance, const PlayerData &player);

    QString title() const override { return tr("Daily"); }
    std::optional<LevelChoice> level() const override { return m_choice; }
    void choose(const Recipe &recipe);

signals:
    void playWanted(const beansnake::LevelChoice &choice);
    void editWanted(const beansnake::LevelChoice &choice);

private:
    QWidget *newEndless();
    QWidget *newPreview();
    /// The latest unfinished one, or a new one if there is none or that difficulty is on show.
    Recipe endlessAt(int difficulty) const;
    void play();
    void showChosen();

    const PlayerData &m_data;
    Today *m_today;
    Recipe m_recipe;
    /// Empty while the puzzle is being made.
    std::optional<LevelChoice> m_choice;
    bool m_playsOnceMade = false;
    Calendar *m_calendar;
    RunCard *m_run;
    QList<PageButton *> m_difficulties;
    QLabel *m_heading;
    QLabel *m_facts;
    PictureFrame *m_frame = nullptr;
    QProgressBar *m_busy;
    PageButton *m_edit;
    PageButton *m_copy;
    PageButton *m_play;
    Background m_making;
};

} // namespace beansnake
