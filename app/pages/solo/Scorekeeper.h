#pragma once

#include "app/pages/common/Briefing.h"

#include <QObject>

namespace beansnake {

class PlayWidget;
struct PlayerData;

/// Files the result of every game on a page, and tells the page how it stands.
class Scorekeeper : public QObject
{
    Q_OBJECT

public:
    Scorekeeper(PlayWidget &page, PlayerData &data, QObject *parent = nullptr);

    /// Of the page's game.
    QString tableKey() const;

private:
    void watchSession();
    void fileResult();

    PlayWidget &m_page;
    PlayerData &m_data;
};

} // namespace beansnake
