#include "app/pages/kit/PictureButton.h"

#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"
#include "core/art/Sketch.h"

#include <QPainter>

namespace beansnake {

using namespace sketch;

PictureButton::PictureButton(const char *name, Picture::Draw draw)
    : PageButton(name)
    , m_picture(std::move(draw))
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureButton::setPicture(Picture::Draw draw)
{
    m_picture = Picture(std::move(draw));
    update();
}

void PictureButton::setNote(const QString &note)
{
    m_note = note;
    setAccessibleDescription(note);
    update();
}

void PictureButton::setStarCount(const QString &count)
{
    m_starCount = count;
    setAccessibleDescription(count.isEmpty() ? count : u'★' + count);
    update();
}

void PictureButton::setUnfinished(bool isUnfinished)
{
    m_isUnfinished = isUnfinished;
    update();
}

QSize PictureButton::sizeHint() const
{
    return {units(*this, 7), units(*this, 7)};
}

void PictureButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = themeOf(*this);
    const int edge = units(*this, 0.42);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect area = paintSlab(painter, rect(), theme.window).toRect().adjusted(edge, edge, -edge, 0);
    const auto takeLine = [&](qreal height) {
        area.setBottom(area.bottom() - units(*this, height));
        return QRect(area.bottomLeft(), QSize(area.width(), units(*this, height)));
    };
    if (!m_note.isEmpty()) {
        painter.setFont(pageFont(*this, 0.9, QFont::Normal));
        painter.setPen(theme.text);
        drawFitted(painter, takeLine(1.5).translated(0, -edge), Qt::AlignHCenter, m_note);
    }
    painter.setFont(pageFont(*this, 1.3));
    painter.setPen(isEnabled() ? theme.text : theme.faintText());
    drawFitted(painter, takeLine(2.6), Qt::AlignHCenter, text());
    m_picture.paint(painter, *this, area);

    if (!m_starCount.isEmpty())
        paintStarCount(painter, theme, area.topRight() + QPoint(-edge, edge), m_starCount,
                       units(*this, 0.85));
    if (m_isUnfinished) {
        const Local local(painter, area.topLeft() + QPoint(3 * edge, 3 * edge), units(*this, 0.85));
        paintUnfinished(painter, theme);
    }
    if (isCheckable() && isEnabled()) {
        const Local local(painter, area.topRight() + QPoint(-3 * edge, 3 * edge),
                          units(*this, 0.85));
        inked(painter, oval({}, 1), isChecked() ? theme.accent : theme.window,
              isChecked() ? theme.onAccent : theme.outline, 0.14);
        if (isChecked())
            stroke(painter, line({{-0.45, 0.05}, {-0.12, 0.4}, {0.48, -0.35}}), theme.onAccent,
                   0.26);
    }
}

} // namespace beansnake
