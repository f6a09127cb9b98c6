#pragma once

#include "app/store/KeptGames.h"
#include "core/io/Background.h"

#include <QMenu>

namespace beansnake {

/// Lists the latest unfinished games. It is the way back to those that have no tile, such as a
/// pasted level, a race or an earlier version of a map.
class UnfinishedMenu : public QMenu
{
    Q_OBJECT

public:
    UnfinishedMenu(KeptGames &games, QWidget *parent);

signals:
    void chosen(const beansnake::KeptGames::Found &found);

private:
    void fill(const QList<KeptGames::Found> &games);

    Background m_reading;
};

} // namespace beansnake
