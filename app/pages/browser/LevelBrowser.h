#pragma once

#include "app/library/Library.h"
#include "app/pages/browser/ShelfPage.h"

class QLineEdit;

namespace beansnake {

class Shelving;

/// The page for choosing any level, and for arranging the user's own.
class LevelBrowser : public ShelfPage
{
    Q_OBJECT

public:
    /// It opens on that source, if it is listed.
    LevelBrowser(const PlayerData &player, const Appearance &appearance, const LevelSource &source);

    QString title() const override { return tr("Levels"); }
    void showOwnLevels();

signals:
    void editWanted(const beansnake::LevelChoice &choice);
    void versusWanted(const beansnake::LevelChoice &choice);
    /// The folder is empty unless it is for a pack.
    void newLevelWanted(const QString &packFolder);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addHeader();
    void addPackButtons();
    void addLevelButtons();
    void addLevelActions();
    void showLevelMenu(QPoint where);
    void pickLevels();

    std::pair<QString, QString> packLines() const override;
    QString details() const override;
    bool isSearching() const;
    QList<LevelSource> selection() const;
    /// Looks at the user's folders again, and shows that pack, or else the one of the first level.
    void refresh(const QString &packId, const QList<LevelSource> &toSelect);
    void filter();
    void shift(int by);

    const PlayerData &m_player;
    Library m_library;
    Shelving *m_shelving;
    QLineEdit *m_search;
    QList<QAction *> m_levelActions;
};

} // namespace beansnake
