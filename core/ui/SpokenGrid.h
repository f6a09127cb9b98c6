#pragma once

#include "core/level/Grid.h"

#include <QAccessible>
#include <QHash>
#include <QObject>

#include <functional>

class QWidget;

namespace beansnake {

/// Gives a widget two more children that only a screen reader finds: a table of named cells, and
/// what was last said. Nothing is made until a screen reader asks for it.
///
/// Each announcement is a new object that takes the screen reader's focus, while the widget keeps
/// the keyboard's. Qt has no event for announcements before 6.8. A new name for the focused object
/// would not do, since Orca drops one that repeats; nor would the focus on a cell, since Orca then
/// reads out its whole row.
class SpokenGrid : public QObject
{
    Q_OBJECT

public:
    struct Source
    {
        std::function<QString()> title;
        std::function<QSize()> size;
        std::function<QString(Cell)> name;
        /// On the screen.
        std::function<QRect(Cell)> rect;
    };

    /// Make it in the widget's constructor, before anything asks Qt about the widget.
    SpokenGrid(QWidget &host, Source source);
    ~SpokenGrid() override;

    /// Whether a screen reader may be running, and the widget has the focus.
    bool isHeard() const;
    /// A magnifier follows to that cell.
    void say(const QString &text, Cell about);

private:
    class Host;
    class Part;
    class Table;
    class TableCell;
    class Saying;

    QAccessibleInterface *table();
    QAccessibleInterface *cell(int index);
    /// Null before the first.
    QAccessibleInterface *saying() const;

    QWidget &m_host;
    Source m_source;
    QAccessible::Id m_table = 0;
    QHash<int, QAccessible::Id> m_cells;
    /// The latest last. A screen reader may still ask about the others.
    QList<QAccessible::Id> m_sayings;
    int m_timesSaid = 0;
};

} // namespace beansnake
