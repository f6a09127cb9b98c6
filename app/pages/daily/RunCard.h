#pragma once

#include "app/pages/kit/Paper.h"
#include "app/store/PlayerData.h"

class QLabel;

namespace beansnake {

class PageButton;
class PictureFrame;

/// One day's run: its mix, the player's best, and the ways to play and to share it.
class RunCard : public Paper
{
    Q_OBJECT

public:
    explicit RunCard(const PlayerData &player);

    /// Also sets all texts.
    void showDay(QDate day);

signals:
    void playWanted(QDate day);
    void challengeWanted(const beansnake::Replay &run, const QString &lineAbove);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    const PlayerData &m_data;
    Course m_course;
    PictureFrame *m_picture;
    QLabel *m_heading;
    QLabel *m_facts;
    QLabel *m_result;
    PageButton *m_share;
    PageButton *m_play;
};

} // namespace beansnake
