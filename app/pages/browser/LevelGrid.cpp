#include "app/pages/browser/LevelGrid.h"

#include "app/pages/browser/LevelFilter.h"
#include "app/pages/browser/LevelTile.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageLook.h"

#include <QDrag>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QVBoxLayout>

namespace beansnake {

LevelGrid::LevelGrid(LevelList &levels)
    : m_levels(levels)
    , m_filter(new LevelFilter(&levels))
    , m_emptyNote(newPageLabel(TextRole::Headline, "emptyNote"))
{
    setObjectName("tiles");
    setModel(m_filter);
    setItemDelegate(new LevelTile(levels, this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionRectVisible(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(24);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setAcceptDrops(true);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(viewport()))->addWidget(m_emptyNote);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LevelGrid::chosenChanged);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LevelGrid::chosenChanged);
}

void LevelGrid::showLevels(int packIndex, const QString &search)
{
    m_filter->choose(packIndex, search);
    const bool isOwn = m_levels.packs().value(packIndex).isOwn() && search.isEmpty();
    setSelectionMode(isOwn ? ExtendedSelection : SingleSelection);
    setDragEnabled(isOwn);
    fitTiles();
    select({});
}

void LevelGrid::setEmptyNote(const QString &note)
{
    m_emptyNote->setText(note);
    m_emptyNote->setVisible(m_filter->rowCount() == 0);
}

void LevelGrid::fitTiles()
{
    static_cast<LevelTile *>(itemDelegate())
        ->fit(m_filter->rowCount(), m_levels.packs().value(0).kind == LevelPack::Kind::Received);
}

const LevelEntry *LevelGrid::chosen() const
{
    return currentIndex().isValid() ? &entryAt(currentIndex()) : nullptr;
}

QList<LevelEntry> LevelGrid::selected() const
{
    QModelIndexList indexes = selectedIndexes();
    if (indexes.isEmpty() && currentIndex().isValid())
        indexes.append(currentIndex());
    std::ranges::sort(indexes, {}, &QModelIndex::row);
    QList<LevelEntry> entries;
    for (const QModelIndex &index : std::as_const(indexes))
        entries.append(entryAt(index));
    return entries;
}

void LevelGrid::select(const QList<LevelSource> &sources)
{
    QItemSelection selection;
    QModelIndex first = m_filter->index(0, 0);
    for (int row = 0; row < m_filter->rowCount(); ++row) {
        const QModelIndex index = m_filter->index(row, 0);
        if (const qsizetype rank = sources.indexOf(entryAt(index).choice.source); rank >= 0) {
            first = rank == 0 || selection.isEmpty() ? index : first;
            // In runs, since Qt compares every range of a selection with every other.
            if (!selection.isEmpty() && selection.last().bottom() == row - 1)
                selection.last() = QItemSelectionRange(selection.last().topLeft(), index);
            else
                selection.select(index, index);
        }
    }
    selectionModel()->setCurrentIndex(first, QItemSelectionModel::ClearAndSelect);
    selectionModel()->select(selection, QItemSelectionModel::Select);
    emit chosenChanged();
}

bool LevelGrid::isInTopRow() const
{
    return visualRect(currentIndex()).top() <= visualRect(m_filter->index(0, 0)).top();
}

void LevelGrid::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    // QListView would take a screen reader's focus from the pack that has just been chosen.
    if (hasFocus()) {
        QListView::currentChanged(current, previous);
        return;
    }
    QAbstractItemView::currentChanged(current, previous); // NOLINT(bugprone-parent-virtual-call)
}

void LevelGrid::startDrag(Qt::DropActions /*actions*/)
{
    auto *mime = new QMimeData;
    mime->setData(draggedLevelsType, {});
    auto *drag = new QDrag(this);
    drag->setMimeData(mime);
    drag->setPixmap(
        viewport()
            ->grab(visualRect(currentIndex()))
            .scaledToWidth(units(*this, 8 * devicePixelRatio()), Qt::SmoothTransformation));
    drag->exec(Qt::MoveAction);
}

void LevelGrid::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(draggedLevelsType) && dragEnabled());
}

void LevelGrid::dragMoveEvent(QDragMoveEvent *event)
{
    m_dragPoint = event->position().toPoint();
    const int edge = units(*this, 2);
    const int push = m_dragPoint->y() < edge                          ? -1
                     : m_dragPoint->y() > viewport()->height() - edge ? 1
                                                                      : 0;
    verticalScrollBar()->setValue(verticalScrollBar()->value()
                                  + push * verticalScrollBar()->singleStep());
    viewport()->update();
    event->accept();
}

void LevelGrid::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    m_dragPoint.reset();
    viewport()->update();
}

void LevelGrid::dropEvent(QDropEvent *event)
{
    dragLeaveEvent(nullptr);
    event->accept();
    const auto [index, isAfter] = gapAt(event->position().toPoint());
    emit levelsDropped(index.row() + (isAfter ? 1 : 0));
}

void LevelGrid::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (!m_dragPoint)
        return;
    const auto [index, isAfter] = gapAt(*m_dragPoint);
    const QRect tile = visualRect(index);
    const int width = units(*this, 0.5);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(themeOf(*this).accent, width, Qt::SolidLine, Qt::RoundCap));
    const int x = std::max(width / 2, isAfter == isLeftToRight() ? tile.right() : tile.left());
    painter.drawLine(x, tile.top() + 2 * width, x, tile.bottom() - 2 * width);
}

void LevelGrid::resizeEvent(QResizeEvent *event)
{
    fitTiles();
    QListView::resizeEvent(event);
}

const LevelEntry &LevelGrid::entryAt(const QModelIndex &index) const
{
    return m_levels.entry(m_filter->mapToSource(index).row());
}

std::pair<QModelIndex, bool> LevelGrid::gapAt(QPoint point) const
{
    for (int row = 0; row < m_filter->rowCount(); ++row) {
        const QModelIndex index = m_filter->index(row, 0);
        const QRect tile = visualRect(index);
        const bool endsLine = visualRect(m_filter->index(row + 1, 0)).top() != tile.top();
        if (point.y() <= tile.bottom() && (tile.contains(point.x(), tile.top()) || endsLine))
            return {index, (point.x() > tile.center().x()) == isLeftToRight()};
    }
    return {m_filter->index(m_filter->rowCount() - 1, 0), true};
}

} // namespace beansnake
