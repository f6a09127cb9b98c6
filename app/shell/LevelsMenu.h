#pragma once

#include <QMenu>

namespace beansnake {

class PlayWidget;

/// The built-in levels by pack and the user's own, with a tick at the one that a page shows.
class LevelsMenu : public QMenu
{
    Q_OBJECT

public:
    LevelsMenu(const PlayWidget &page, const QString &levelFolder, QWidget *parent);

signals:
    void chosen(const QString &source);

private:
    void addLevel(QMenu &menu, const QString &title, const QString &source);

    const PlayWidget &m_page;
};

} // namespace beansnake
