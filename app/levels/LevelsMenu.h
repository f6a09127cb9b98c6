#pragma once

#include <QMenu>

namespace beansnake {

class PlayWidget;

/// The built-in levels by pack and the user's own, with a tick at the one that a page shows.
class LevelsMenu : public QMenu
{
    Q_OBJECT

public:
    LevelsMenu(const PlayWidget &page, QString levelFolder, QWidget *parent);

signals:
    void chosen(const QString &source);

private:
    void fill();
    void addLevel(const QString &title, const QString &source);

    const PlayWidget &m_page;
    QString m_levelFolder;
};

} // namespace beansnake
