#include "app/pages/browser/LevelTile.h"

#include "app/pages/browser/LevelList.h"
#include "app/pages/common/PlayStyle.h"
#include "core/art/TilePainter.h"

#include <QAbstractProxyModel>
#include <QPainter>
#include <QPixmapCache>

namespace beansnake {

namespace {

constexpr int narrowestTile = 225;
constexpr int padding = 8;

} // namespace

LevelTile::LevelTile(const LevelList &levels, const Theme &theme, QObject *parent)
    : QAbstractItemDelegate(parent)
    , m_levels(levels)
    , m_theme(theme)
{
}

void LevelTile::paint(QPainter *painter, const QStyleOptionViewItem &option,
                      const QModelIndex &index) const
{
    const int row =
        static_cast<const QAbstractProxyModel *>(index.model())->mapToSource(index).row();
    const LevelEntry &entry = m_levels.entry(row);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(isSelected ? QPen(m_theme.highlight, 3) : QPen(m_theme.border));
    painter->setBrush(isSelected || option.state.testFlag(QStyle::State_MouseOver)
                          ? m_theme.surfaceHover
                          : m_theme.surface);
    painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 10, 10);

    const QRect picture(option.rect.topLeft() + QPoint(padding, padding), m_pictureSize);
    if (entry.hasMap()) {
        const QPixmap map = thumbnail(row, m_pictureSize, painter->device()->devicePixelRatio());
        const QSize spare = m_pictureSize - map.deviceIndependentSize().toSize();
        painter->drawPixmap(picture.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), map);
    } else if (entry.refusal) {
        painter->setPen(m_theme.dimText);
        painter->drawText(picture, Qt::AlignCenter | Qt::TextWordWrap, describe(*entry.refusal));
    }

    const int lineHeight = option.fontMetrics.height() + 4;
    const QRect line(picture.left(), picture.bottom() + 5, picture.width(), lineHeight);
    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(bold);
    painter->setPen(m_theme.text);
    painter->drawText(
        line, Qt::AlignVCenter | Qt::TextSingleLine,
        QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, line.width()));
    painter->setFont(option.font);
    paintFooter(*painter, line.translated(0, lineHeight), row);
    painter->restore();
}

void LevelTile::shareWidth(int width, int spacing)
{
    const int columns = std::max(1, width / narrowestTile);
    // In steps, so that resizing the window seldom draws the pictures anew.
    const int picture = ((width - 1) / columns - 2 * (spacing + padding)) / 8 * 8;
    const QSize size(picture, picture * 5 / 8);
    if (std::exchange(m_pictureSize, size) != size) {
        emit sizeHintChanged({});
    }
}

QSize LevelTile::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return m_pictureSize + QSize(2 * padding, 2 * padding + 2 * (option.fontMetrics.height() + 4));
}

QPixmap LevelTile::thumbnail(int row, QSize size, qreal pixelRatio) const
{
    const LevelEntry &entry = m_levels.entry(row);
    const QString key = "level " + entry.progressKey + QString::number(size.width()) + u' '
                        + QString::number(pixelRatio) + themeKeywords[static_cast<int>(m_theme.id)];
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        // Drawn a little too large and scaled down, so that any map fills the frame.
        const Map &map = entry.choice.level.map;
        const QSize pixels =
            map.size().scaled(size * pixelRatio, Qt::KeepAspectRatio).expandedTo({1, 1});
        const QImage image =
            TilePainter(m_theme, pixels.width() / map.width() + 1).render(map, map.rect());
        pixmap = QPixmap::fromImage(
            image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        pixmap.setDevicePixelRatio(pixelRatio);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

void LevelTile::paintFooter(QPainter &painter, QRect area, int row) const
{
    const LevelEntry &entry = m_levels.entry(row);
    if (entry.refusal) {
        painter.setPen(m_theme.highlight);
        painter.drawText(area, Qt::AlignVCenter,
                         entry.hasMap() ? tr("Cannot be played yet") : tr("Broken file"));
    }
    if (!entry.isPlayable())
        return;
    painter.setPen(m_theme.dimText);
    if (const int best = m_levels.bestScore(row); best > 0)
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight,
                         tr("Best %1").arg(QLocale().toString(best)));

    const int stars = m_levels.stars(row);
    if (entry.choice.level.goal == Goal::Classic) {
        painter.drawText(area, Qt::AlignVCenter, tr("Classic") + (stars > 0 ? " ★" : ""));
        return;
    }
    QFont large = painter.font();
    large.setPixelSize(area.height() - 2);
    painter.setFont(large);
    painter.setPen(stars > 0 ? m_theme.highlight : m_theme.dimText);
    painter.drawText(area, Qt::AlignVCenter, starsText(stars));
}

} // namespace beansnake
