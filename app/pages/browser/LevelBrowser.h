#pragma once

#include "app/pages/browser/LevelList.h"
#include "app/pages/common/Page.h"
#include "core/ui/Appearance.h"

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QListView;

class QPushButton;

namespace beansnake {

class LevelFilter;
class PackTabs;
class Retranslator;

/// The page for choosing a level: packs in a row, their levels as tiles, and what can be done
/// with the chosen one below.
class LevelBrowser : public Page
{
    Q_OBJECT

public:
    /// It opens on that source, if it is listed.
    LevelBrowser(const PlayerData &player, const Appearance &appearance, const LevelSource &source);

    QString title() const override { return tr("Levels"); }
    std::optional<LevelChoice> level() const override;

signals:
    void playWanted(const beansnake::LevelSource &source);
    void editWanted(const beansnake::LevelChoice &choice);
    void versusWanted(const beansnake::LevelChoice &choice);
    void newLevelWanted();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *buildHeader();
    QLayout *buildPackRow();
    QLayout *buildButtons();
    void fitTiles();
    const LevelPack &currentPack() const;
    void refresh(const LevelSource &source);
    void filter();
    void select(const LevelSource &source);
    const LevelEntry *chosen() const;

    void showChosen();
    void play();
    void duplicate();
    void moveToTrash();

    QString m_levelFolder;
    Retranslator *m_texts;
    LevelList *m_levels;
    LevelFilter *m_filter;
    PackTabs *m_packs;
    QLineEdit *m_search;
    QListView *m_tiles;
    QLabel *m_details;
    /// In the place of the tiles, if there are none.
    QLabel *m_emptyNote;
    QHBoxLayout *m_fileRow;
    /// Each with the test of whether it applies to the chosen level, which may be null.
    QList<std::pair<QPushButton *, std::function<bool(const LevelEntry *)>>> m_buttons;
};

} // namespace beansnake
