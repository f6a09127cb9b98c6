#pragma once

#include "app/pages/browser/LevelList.h"
#include "app/pages/kit/Page.h"
#include "app/pages/kit/PageButton.h"

class QHBoxLayout;
class QLabel;

namespace beansnake {

class LevelGrid;
class PackTabs;
class Retranslator;

/// What the browser and the page for received things share: packs in a row, the levels of one as
/// tiles, and what can be done with the chosen one below.
class ShelfPage : public Page
{
    Q_OBJECT

public:
    std::optional<LevelChoice> level() const override;

signals:
    void playWanted(const beansnake::LevelSource &source);

protected:
    /// Where a button goes: beside the title, beside the pack's texts, or below the levels.
    enum class Row : std::uint8_t { Header, Pack, Level };

    ShelfPage(const PlayerData &player, const Appearance &appearance);

    LevelList &levels() const { return *m_levels; }
    PackTabs &tabs() const { return *m_tabs; }
    LevelGrid &grid() const { return *m_grid; }
    Retranslator &texts() const { return *m_texts; }
    QHBoxLayout &header() const { return *m_header; }
    /// The pack whose tab is on show.
    LevelPack pack() const;
    bool isChosenPlayable() const;

    /// The button is hidden while its text is empty.
    PageButton *addButton(Row row, const char *name, std::function<QString()> text,
                          const std::function<void()> &act, PageButton::Kind kind);
    void hideTabs();
    /// Brings the texts and buttons up to date.
    void showChosen();

    /// Above the levels: a headline, and a note below it. Either may be empty.
    virtual std::pair<QString, QString> packLines() const = 0;
    /// The text below the levels.
    virtual QString details() const;
    virtual void play();

    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void sayCurrent();
    QWidget *newPackRow();
    QWidget *newSheet();

    Retranslator *m_texts;
    LevelList *m_levels;
    PackTabs *m_tabs;
    LevelGrid *m_grid;
    QLabel *m_packHeadline;
    QLabel *m_packNote;
    QLabel *m_details;
    QWidget *m_packRow = nullptr;
    QHBoxLayout *m_header;
    QHBoxLayout *m_packButtons;
    QHBoxLayout *m_levelButtons;
    QList<std::pair<PageButton *, std::function<QString()>>> m_buttons;
    bool m_isCurrentUnsaid = false;
};

} // namespace beansnake
