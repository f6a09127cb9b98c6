#include "app/pages/browser/LevelTile.h"

#include "app/pages/browser/LevelList.h"
#include "app/pages/kit/PageArt.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"
#include "app/store/Progress.h"
#include "core/art/DevicePixels.h"
#include "core/art/Sketch.h"
#include "core/check/RuleText.h"

#include <QAbstractProxyModel>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>

namespace beansnake {

using namespace sketch;

namespace {

// In units.
constexpr qreal narrowestTile = 12.5;
constexpr qreal widestTile = 25;
constexpr qreal footerHeight = 3;

/// Round the origin, with a radius of one unit. A puzzle's is filled, to stand out at a glance.
void paintPaceSign(QPainter &painter, const Theme &theme, const Level &level)
{
    const QColor ground = level.isPuzzle() ? theme.accent : theme.window;
    const QColor ink = level.isPuzzle() ? theme.onAccent : theme.text;
    inked(painter, oval({}, 1), ground, ink, 0.12);
    const Local larger(painter, {}, 1.3);
    paintSymbol(painter, theme,
                level.isPuzzle()            ? Symbol::Puzzle
                : level.speed == stepByStep ? Symbol::Steps
                                            : Symbol::Clock,
                ink);
}

/// For a star's outline and shadow, in pixels.
constexpr int starMargin = 4;

/// Kept, since drawing every tile's stars afresh took a quarter of the time of scrolling.
QPixmap starPicture(const QWidget &view, int size, bool isEarned)
{
    const Theme &theme = themeOf(view);
    const qreal ratio = view.devicePixelRatio();
    const QString key = QString("star %1 %2 %3 %4")
                            .arg(static_cast<int>(theme.id))
                            .arg(size)
                            .arg(ratio)
                            .arg(isEarned);
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    const int side = qCeil((size + 2 * starMargin) * ratio);
    picture = QPixmap::fromImage(figureImage(side, [&](QPainter &painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        const Local local(painter, QPointF(side, side) / 2, size * 0.48 * ratio);
        paintStar(painter, theme, isEarned);
    }));
    picture.setDevicePixelRatio(ratio);
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

LevelTile::LevelTile(const LevelList &levels, QListView *view)
    : QAbstractItemDelegate(view)
    , m_levels(levels)
    , m_view(*view)
{
}

void LevelTile::fit(int count, bool fillsView)
{
    const QSize room = m_view.size() - QSize(m_view.verticalScrollBar()->sizeHint().width() + 2, 2);
    const int footer = units(m_view, footerHeight + 1);
    const int most = std::max(1, room.width() / units(m_view, narrowestTile));
    QSize best(room.width() / most, room.width() / most * 2 / 3 + footer);
    int largestPicture = units(m_view, narrowestTile - 4);
    for (int columns = fillsView ? 1 : std::max(1, room.width() / units(m_view, widestTile));
         columns <= most && count > 0; ++columns) {
        const int width = room.width() / columns;
        const int height =
            std::min(room.height() / ((count + columns - 1) / columns), width * 4 / 5 + footer);
        if (const int picture = std::min(width, (height - footer) * 3 / 2);
            picture > largestPicture) {
            largestPicture = picture;
            best = {width, height};
        }
    }
    if (std::exchange(m_size, best) != best) {
        emit sizeHintChanged({});
    }
}

void LevelTile::paint(QPainter *painter, const QStyleOptionViewItem &option,
                      const QModelIndex &index) const
{
    const int row =
        static_cast<const QAbstractProxyModel *>(index.model())->mapToSource(index).row();
    const LevelEntry &entry = m_levels.entry(row);
    const Theme &theme = themeOf(m_view);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const int edge = units(m_view, 0.4);
    const Local local(*painter);
    painter->setRenderHint(QPainter::Antialiasing);
    const Slab slab(option.rect.adjusted(2, 1, -2, -1), units(m_view));
    slab.paint(*painter, theme,
               option.state.testFlag(QStyle::State_MouseOver) ? theme.window.lighter(110)
                                                              : theme.window,
               isSelected);

    const QRect face = slab.face.toRect().adjusted(edge, edge, -edge, 0);
    const QRect picture = face.adjusted(0, 0, 0, -units(m_view, footerHeight));
    m_pictures.paint(*painter, m_view, picture, entry, m_levels.positionOf(entry));
    if (!entry.hasMap() && entry.refusal && !entry.isPackFile()) {
        painter->setFont(pageFont(m_view, 0.85, QFont::Normal));
        painter->setPen(theme.dimText);
        painter->drawText(picture, Qt::AlignCenter | Qt::TextWordWrap, describe(*entry.refusal));
    }

    if (m_levels.isUnfinished(row)) {
        const Local mark(*painter, picture.topLeft() + QPoint(3 * edge, 3 * edge),
                         units(m_view, 0.85));
        paintUnfinished(*painter, theme);
    }
    if (entry.isPlayable()) {
        // On the very corner, where it hides least of the map.
        const Local sign(*painter, picture.topRight() + QPoint(-edge, edge), units(m_view, 0.75));
        paintPaceSign(*painter, theme, entry.choice.level);
    }

    QRect footer(picture.bottomLeft() + QPoint(edge / 2, edge / 2),
                 face.bottomRight() - QPoint(edge / 2, edge / 2));
    if (entry.choice.pack.hasOrder()) {
        const int side = units(m_view, 2);
        const QRectF disc =
            mirroredFor(m_view, face, {footer.left(), footer.center().y() - side / 2, side, side});
        const QColor ink = isSelected || theme.isPlain()
                               ? theme.accent
                               : theme.in(entry.choice.level.scenery()).backdrop;
        fill(*painter, oval(disc.center(), side / 2.0), ink);
        painter->setPen(ink == theme.accent ? theme.onAccent : theme.onBackdrop);
        painter->setFont(pageFont(m_view, 1, QFont::Bold));
        drawFitted(*painter, disc, Qt::AlignHCenter, QLocale().toString(entry.place + 1));
        footer.setLeft(footer.left() + side + edge);
    }
    footer = mirroredFor(m_view, face, footer);
    footer.setHeight(footer.height() / 2);
    painter->setFont(pageFont(m_view, 1));
    painter->setPen(theme.text);
    drawFitted(*painter, footer, Qt::AlignLeft, index.data().toString());
    paintResults(*painter, footer.translated(0, footer.height()), row);
}

void LevelTile::paintResults(QPainter &painter, QRect area, int row) const
{
    const LevelEntry &entry = m_levels.entry(row);
    const Theme &theme = themeOf(m_view);
    painter.setFont(pageFont(m_view, 0.82, QFont::Normal));
    if (entry.refusal) {
        painter.setPen(theme.highlight);
        drawFitted(painter, area, Qt::AlignLeft,
                   entry.hasMap()       ? tr("Cannot be played yet")
                   : entry.isPackFile() ? tr("A pack: open it to keep it")
                                        : tr("Broken file"));
    }
    if (!entry.isPlayable())
        return;

    const int stars = m_levels.stars(row);
    const int shown = std::max(stars, entry.starsToEarn());
    for (int star = 0; star < shown; ++star) {
        const QRect place =
            mirroredFor(m_view, area, {area.topLeft(), QSize(area.height(), area.height())});
        painter.drawPixmap(place.topLeft() - QPoint(starMargin, starMargin),
                           starPicture(m_view, area.height(), star < stars));
        area = mirroredFor(m_view, area, area.adjusted(area.height() + 1, 0, 0, 0));
    }
    const int best = m_levels.bestScore(row);
    painter.setPen(writesIdeographs() ? theme.text : theme.dimText);
    if (best > 0)
        drawFitted(painter, area, shown > 0 ? Qt::AlignRight : Qt::AlignLeft,
                   entry.choice.level.isPuzzle() ? tr("%Ln move(s)", nullptr, best)
                                                 : tr("Best %1").arg(QLocale().toString(best)));
    else if (shown == 0)
        drawFitted(painter, area, Qt::AlignLeft,
                   entry.choice.pack.id == "versus" ? tr("For two to four snakes")
                                                    : RuleText::goal(entry.choice.level.goal));
}

} // namespace beansnake
