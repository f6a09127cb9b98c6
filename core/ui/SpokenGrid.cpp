#include "core/ui/SpokenGrid.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace beansnake {

/// What the objects without a widget share. The grid deletes them.
class SpokenGrid::Part : public QAccessibleInterface
{
public:
    explicit Part(SpokenGrid &grid)
        : m_grid(grid)
    {
    }

    bool isValid() const override { return true; }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return m_grid.m_host.window()->windowHandle(); }
    QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(&m_grid.m_host);
    }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name && isValid() ? name() : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString & /*text*/) override {}
    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invisible = !m_grid.m_host.isVisible();
        return state;
    }

protected:
    virtual QString name() const = 0;
    SpokenGrid &grid() const { return m_grid; }
    const Source &source() const { return m_grid.m_source; }

private:
    SpokenGrid &m_grid;
};

class SpokenGrid::TableCell final : public Part, public QAccessibleTableCellInterface
{
public:
    TableCell(SpokenGrid &grid, int index)
        : Part(grid)
        , m_index(index)
        , m_told(name())
    {
    }

    int index() const { return m_index; }
    /// Screen readers keep the names that they have read.
    void tellOfChange()
    {
        const QString now = text(QAccessible::Name);
        if (std::exchange(m_told, now) != now && isValid()) {
            QAccessibleEvent event(this, QAccessible::NameChanged);
            QAccessible::updateAccessibility(&event);
        }
    }

    bool isValid() const override { return rowIndex() < source().size().height(); }
    QAccessibleInterface *parent() const override { return table(); }
    QRect rect() const override { return source().rect({columnIndex(), rowIndex()}); }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableCellInterface
                   ? static_cast<QAccessibleTableCellInterface *>(this)
                   : nullptr;
    }

    QAccessibleInterface *table() const override { return grid().table(); }
    int columnIndex() const override { return m_index % source().size().width(); }
    int rowIndex() const override { return m_index / source().size().width(); }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface *> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface *> rowHeaderCells() const override { return {}; }

private:
    QString name() const override { return source().name({columnIndex(), rowIndex()}); }

    int m_index;
    QString m_told;
};

class SpokenGrid::Table final : public Part, public QAccessibleTableInterface
{
public:
    using Part::Part;

    int childCount() const override { return rowCount() * columnCount(); }
    QAccessibleInterface *child(int index) const override
    {
        return index >= 0 && index < childCount() ? grid().cell(index) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *cell = dynamic_cast<const TableCell *>(child);
        return cell != nullptr ? cell->index() : -1;
    }
    QAccessibleInterface *childAt(int x, int y) const override
    {
        const QRect all = rect();
        return all.contains(x, y) ? cellAt((y - all.top()) * rowCount() / all.height(),
                                           (x - all.left()) * columnCount() / all.width())
                                  : nullptr;
    }
    QRect rect() const override
    {
        return source().rect({0, 0}) | source().rect({columnCount() - 1, rowCount() - 1});
    }
    QAccessible::Role role() const override { return QAccessible::Table; }
    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface *>(this)
                                                   : nullptr;
    }

    int columnCount() const override { return source().size().width(); }
    int rowCount() const override { return source().size().height(); }
    QAccessibleInterface *cellAt(int row, int column) const override
    {
        return QRect({}, source().size()).contains(column, row)
                   ? child(row * columnCount() + column)
                   : nullptr;
    }

    // It has no headers, and nothing can be selected.
    QAccessibleInterface *caption() const override { return nullptr; }
    QAccessibleInterface *summary() const override { return nullptr; }
    QString columnDescription(int /*column*/) const override { return {}; }
    QString rowDescription(int /*row*/) const override { return {}; }
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface *> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent * /*event*/) override {}

private:
    QString name() const override { return source().title(); }
};

class SpokenGrid::Saying final : public Part
{
public:
    Saying(SpokenGrid &grid, QString text, QRect rect)
        : Part(grid)
        , m_text(std::move(text))
        , m_rect(rect)
    {
    }

    QRect rect() const override { return m_rect; }
    QAccessible::Role role() const override
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        return QAccessible::StaticText;
#else
        return QAccessible::Client; // after a text, Orca would say "label" every time
#endif
    }
    QAccessible::State state() const override
    {
        QAccessible::State state = Part::state();
        state.focusable = true;
        state.focused = grid().m_host.hasFocus() && grid().saying() == this;
        return state;
    }

private:
    QString name() const override { return m_text; }

    QString m_text;
    QRect m_rect;
};

/// The widget as Qt would show it, with the table and the saying after its own children.
class SpokenGrid::Host final : public QAccessibleWidget
{
public:
    using QAccessibleWidget::QAccessibleWidget;

    static QAccessibleInterface *make(const QString & /*className*/, QObject *object)
    {
        return gridOf(object) != nullptr ? new Host(static_cast<QWidget *>(object)) : nullptr;
    }

    int childCount() const override
    {
        return QAccessibleWidget::childCount() + static_cast<int>(parts().size());
    }
    QAccessibleInterface *child(int index) const override
    {
        const int own = QAccessibleWidget::childCount();
        return index < own ? QAccessibleWidget::child(index) : parts().value(index - own);
    }
    int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto part = static_cast<int>(parts().indexOf(child));
        return part < 0 ? QAccessibleWidget::indexOfChild(child)
                        : QAccessibleWidget::childCount() + part;
    }
    QAccessibleInterface *childAt(int x, int y) const override
    {
        QAccessibleInterface *table = parts().value(0);
        return table != nullptr && table->rect().contains(x, y) ? table
                                                                : QAccessibleWidget::childAt(x, y);
    }
    // A description would be heard besides the saying that has the same words.
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Description ? QString() : QAccessibleWidget::text(kind);
    }

private:
    static SpokenGrid *gridOf(const QObject *object)
    {
        return object != nullptr ? object->findChild<SpokenGrid *>({}, Qt::FindDirectChildrenOnly)
                                 : nullptr;
    }

    QList<QAccessibleInterface *> parts() const
    {
        QList<QAccessibleInterface *> parts;
        if (SpokenGrid *grid = gridOf(object()))
            parts = {grid->table(), grid->saying()};
        parts.removeAll(nullptr);
        return parts;
    }
};

SpokenGrid::SpokenGrid(QWidget &host, Source source)
    : QObject(&host)
    , m_host(host)
    , m_source(std::move(source))
{
    QAccessible::installFactory(Host::make); // Qt keeps it only once
}

SpokenGrid::~SpokenGrid()
{
    // The widget is half gone, and Qt may ask each part about itself once more.
    m_source = {[] { return QString(); }, [] { return QSize(1, 1); },
                [](Cell) { return QString(); }, [](Cell) { return QRect(); }};
    for (const QAccessible::Id id : m_cells.values() + m_sayings)
        QAccessible::deleteAccessibleInterface(id);
    if (m_table != 0)
        QAccessible::deleteAccessibleInterface(m_table);
}

bool SpokenGrid::isHeard() const
{
    return QAccessible::isActive() && m_host.hasFocus();
}

void SpokenGrid::say(const QString &text, Cell about)
{
    constexpr int keptSayings = 8;
    if (!isHeard())
        return;
    for (const QAccessible::Id id : m_cells.values())
        static_cast<TableCell *>(QAccessible::accessibleInterface(id))->tellOfChange();
    // Orca takes two objects with the same name in the same place for one.
    const QRect rect = m_source.rect(about).adjusted(0, 0, ++m_timesSaid % 2, 0);
    m_sayings.append(QAccessible::registerAccessibleInterface(new Saying(*this, text, rect)));
    if (m_sayings.size() > keptSayings)
        QAccessible::deleteAccessibleInterface(m_sayings.takeFirst());
    QAccessibleEvent event(saying(), QAccessible::Focus);
    QAccessible::updateAccessibility(&event);
}

QAccessibleInterface *SpokenGrid::table()
{
    if (m_table == 0)
        m_table = QAccessible::registerAccessibleInterface(new Table(*this));
    return QAccessible::accessibleInterface(m_table);
}

QAccessibleInterface *SpokenGrid::cell(int index)
{
    if (!m_cells.contains(index))
        m_cells[index] = QAccessible::registerAccessibleInterface(new TableCell(*this, index));
    return QAccessible::accessibleInterface(m_cells[index]);
}

QAccessibleInterface *SpokenGrid::saying() const
{
    return m_sayings.isEmpty() ? nullptr : QAccessible::accessibleInterface(m_sayings.last());
}

} // namespace beansnake
