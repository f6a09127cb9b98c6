#include "core/media/Poster.h"

#include "core/art/Figures.h"
#include "core/art/scenery/Foliage.h"
#include "core/formats/Carrier.h"
#include "core/formats/code/ShareCode.h"
#include "core/media/Scene.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>

namespace beansnake {

Poster::Poster(const Theme &theme, QSize board, const QString &title, QStringList facts)
{
    // All measures are in units of the small text. A narrow board gets room for its title.
    const int unit = std::max(15, std::max(board.width(), board.height()) / 44);
    const int width = std::max(board.width(), 24 * unit);
    const int top = 9 * unit / 2;
    m_boardPlace = {unit + (width - board.width()) / 2, top};
    m_picture = foliagePicture(theme, {width + 2 * unit, top + board.height() + unit})
                    .convertToFormat(QImage::Format_RGB32);

    QPainter painter(&m_picture);
    const bool isMirrored = QLocale().textDirection() == Qt::RightToLeft;
    painter.setLayoutDirection(QLocale().textDirection());
    painter.drawImage(isMirrored ? unit : width - 2 * unit, 3 * unit / 4, emblem(theme, 3 * unit));
    painter.setPen(theme.onBackdrop);
    const auto write = [&](const QString &text, qreal y, qreal size, bool isBold) {
        const QRectF line(isMirrored ? 4.6 * unit : 1.2 * unit, y * unit, width - 3.8 * unit,
                          1.5 * size * unit);
        QFont font;
        font.setPixelSize(qRound(size * unit));
        font.setBold(isBold);
        painter.setFont(font);
        painter.drawText(line, Qt::AlignLeading | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle,
                                                          qFloor(line.width())));
    };
    facts.removeAll(QString());
    write(title, facts.isEmpty() ? 1 : 0.35, 1.6, true);
    write(facts.join(" · "), 2.6, 1, false);
}

Read<QImage> Poster::of(const Level &level, const Theme &theme, const QString &title, int par)
{
    const Read<QString> code = shareCodeOf(level);
    if (!code)
        return code.error();
    Scene scene(level, theme, Scene::cellSizeFor(level, {1'400, 1'400}, {8, 96}));
    const Poster poster(scene.theme(), scene.size(), title,
                        {byline(level.author), par > 0 ? tr("Par: %L1").arg(par) : QString()});
    QImage picture = poster.picture();
    QPainter(&picture).drawImage(poster.boardPlace(), scene.picture(level.map));
    picture.setText(pictureCodeKey, *code);
    return picture;
}

QString Poster::byline(const QString &author)
{
    return author.trimmed().isEmpty() ? QString() : tr("By %1").arg(author);
}

QByteArray pngOf(const QImage &picture)
{
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace beansnake
