#pragma once

#include "app/pages/kit/Page.h"
#include "app/pages/records/RecordEntry.h"
#include "core/io/Background.h"

class QLabel;
class QTreeWidget;

namespace beansnake {

class PageButton;
class RecordSheet;

/// All of the player's bests: Classic's by mix, the daily runs, and the tables of the levels.
class RecordsPage : public Page
{
    Q_OBJECT

public:
    /// It opens on that entry, even if it has nothing to show yet.
    RecordsPage(const Appearance &appearance, PlayerData &player, const RecordEntry &wanted);

    QString title() const override { return tr("Records"); }
    std::optional<LevelChoice> level() const override { return std::nullopt; }

signals:
    void watchWanted(const beansnake::Run &run);
    void playWanted(const beansnake::Course &course);
    /// They have been cleared or brought back, so this page and those below it are out of date.
    void resultsReplaced();

private:
    QLayout *newTotals();
    void clearResults();
    void addEntries(const QList<RecordEntry> &entries);
    void showAll();

    PlayerData &m_data;
    QList<RecordEntry> m_entries;
    RecordEntry m_chosen;
    QTreeWidget *m_list;
    RecordSheet *m_sheet;
    /// A figure and its caption each.
    QList<std::pair<QLabel *, QLabel *>> m_totals;
    PageButton *m_clear;
    PageButton *m_bringBack;
    Background m_finding;
};

} // namespace beansnake
