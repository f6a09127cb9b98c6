#pragma once

#include <QListWidget>

namespace beansnake {

class LevelList;

/// The packs in a row that scrolls, each with a picture and its stars. The current one joins the
/// sheet below.
class PackTabs : public QListWidget
{
    Q_OBJECT

public:
    explicit PackTabs(const LevelList &levels);

    /// Takes the names and counts from the list again.
    void refresh();
    /// Only the counts, of those packs.
    void countStars(int first, int last);
    /// The levels on show are then those of no one pack.
    void setSearching(bool isSearching);

signals:
    /// The selected ones, on a pack of the user's.
    void levelsDropped(int packIndex);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    const LevelList &m_levels;
};

} // namespace beansnake
