#pragma once

#include "app/pages/browser/LevelList.h"
#include "core/ui/Appearance.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;
class QListWidget;
class QPushButton;

namespace beansnake {

class LevelFilter;
class Retranslator;

/// The page for choosing a level: packs on the left, their levels as tiles, and what can be done
/// with the chosen one below.
class LevelBrowser : public QWidget
{
    Q_OBJECT

public:
    /// It opens on that source, if it is listed.
    LevelBrowser(const PlayerData &player, const Appearance &appearance, const QString &source,
                 QWidget *parent = nullptr);

    const LevelEntry *chosen() const;

signals:
    void playWanted(const QString &source);
    void editWanted(const beansnake::LevelChoice &choice);
    void scoresWanted(const QString &key, const QString &title);
    void versusWanted(const beansnake::LevelChoice &choice);
    void newLevelWanted();
    void left();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *buildButtons();
    void refresh(const QString &source);
    void filter();
    void select(const QString &source);
    /// Null for the row after the packs, which is the user's own levels.
    const LevelPack *packAt(int row) const;
    void showPacks();
    void showChosen();
    void play();
    void duplicate();
    void moveToTrash();

    QString m_levelFolder;
    Retranslator *m_texts;
    LevelList *m_levels;
    LevelFilter *m_filter;
    QListWidget *m_packs;
    QLineEdit *m_search;
    QListView *m_tiles;
    QLabel *m_details;
    /// Each with the test of whether it applies to a level.
    QList<std::pair<QPushButton *, std::function<bool(const LevelEntry &)>>> m_buttons;
};

} // namespace beansnake
