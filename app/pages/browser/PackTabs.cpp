#include "app/pages/browser/PackTabs.h"

#include "app/pages/browser/LevelGrid.h"
#include "app/pages/browser/LevelList.h"
#include "app/pages/browser/LevelPictures.h"
#include "app/pages/kit/PageArt.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"
#include "app/pages/kit/Picture.h"
#include "core/art/Sketch.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

namespace beansnake {

using namespace sketch;

namespace {

constexpr auto countRole = Qt::UserRole;

class PackTab final : public QAbstractItemDelegate
{
public:
    PackTab(const LevelList &levels, QListView *view)
        : QAbstractItemDelegate(view)
        , m_levels(levels)
        , m_view(*view)
    {
    }

private:
    QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                   const QModelIndex & /*index*/) const override
    {
        return {m_view.width() / std::max(1, m_view.width() / units(m_view, 10.5)),
                m_view.height()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme &theme = themeOf(m_view);
        const int unit = units(m_view);
        const Local local(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const Slab slab(option.rect.adjusted(0, unit / 3, 0, -unit / 3), unit);
        if (isCurrent)
            inked(*painter,
                  block(option.rect.adjusted(3, 3, -3, 2 * unit), theme.isBlocky ? 0 : unit),
                  theme.surface, m_view.hasFocus() ? theme.focus : theme.border,
                  m_view.hasFocus() ? 3 : 1);
        else
            slab.paint(*painter, theme, theme.window);

        const int edge = unit / 3;
        const QRect face =
            (isCurrent ? option.rect.adjusted(edge, edge, -edge, -edge) : slab.face.toRect())
                .adjusted(edge, edge, -edge, 0);
        const QRect picture = face.adjusted(0, 0, 0, -units(m_view, 1.7));
        const LevelPack pack = m_levels.packs().value(index.row());
        if (!pack.levels.isEmpty()) {
            m_pictures.paint(*painter, m_view, picture,
                             m_levels.entry(m_levels.firstRowOf(index.row())));
        } else {
            fill(*painter, block(picture, unit / 2.0), theme.surfaceHover);
            const Local middle(*painter, picture.center(), unit * 2);
            paintSymbol(*painter, theme, Symbol::Grow, theme.outline);
        }
        painter->setPen(theme.text);
        painter->setFont(pageFont(m_view, isCurrent ? 1.05 : 0.92));
        drawFitted(*painter, QRect(picture.bottomLeft(), face.bottomRight()), Qt::AlignHCenter,
                   index.data().toString());
        if (const QString count = index.data(countRole).toString(); !count.isEmpty())
            paintStarCount(*painter, theme, picture.topRight() + QPoint(-2, 3), count,
                           units(m_view, 0.72));
    }

    const LevelList &m_levels;
    QListView &m_view;
    mutable LevelPictures m_pictures{&Thumbnails::closeUpOf};
};

} // namespace

PackTabs::PackTabs(const LevelList &levels)
    : m_levels(levels)
{
    setObjectName("packs");
    setItemDelegate(new PackTab(levels, this));
    setFlow(LeftToRight);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(true);
    followUnit(*this, [this] { setFixedHeight(units(*this, 7.4)); });
}

void PackTabs::refresh()
{
    setAccessibleName(tr("Packs"));
    while (count() < m_levels.packs().size())
        addItem(QString());
    while (count() > m_levels.packs().size())
        delete takeItem(count() - 1);
    for (int row = 0; row < count(); ++row)
        item(row)->setText(m_levels.packs()[row].title().simplified());
    countStars(0, count() - 1);
}

void PackTabs::countStars(int first, int last)
{
    for (int row = first; row <= last; ++row) {
        const StarCount stars =
            m_levels.packs()[row].hasOrder() ? m_levels.starsOf(row) : StarCount();
        item(row)->setData(countRole, stars.possible > 0 ? stars.text() : QString());
        item(row)->setData(Qt::AccessibleDescriptionRole,
                           stars.possible > 0 ? stars.inWords() : QString());
    }
    viewport()->update();
}

void PackTabs::setSearching(bool isSearching)
{
    if (currentItem() != nullptr)
        currentItem()->setSelected(!isSearching);
}

void PackTabs::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    doItemsLayout();
    scrollTo(currentIndex());
}

void PackTabs::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(draggedLevelsType));
}

void PackTabs::dragMoveEvent(QDragMoveEvent *event)
{
    event->setAccepted(m_levels.packs().value(indexAt(event->position().toPoint()).row()).isOwn());
}

void PackTabs::dropEvent(QDropEvent *event)
{
    event->accept();
    emit levelsDropped(indexAt(event->position().toPoint()).row());
}

void PackTabs::wheelEvent(QWheelEvent *event)
{
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
}

} // namespace beansnake
