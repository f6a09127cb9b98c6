#include "core/ui/Icons.h"

#include "core/art/DevicePixels.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPalette>

namespace beansnake {

namespace {

class FigureEngine final : public QIconEngine
{
public:
    explicit FigureEngine(std::function<void(QPainter &)> paint)
        : m_paint(std::move(paint))
    {
    }

    QIconEngine *clone() const override { return new FigureEngine(m_paint); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const qreal size = std::min(rect.width(), rect.height());
        const CellFrame frame(*painter, QRectF(rect).center() / size - QPointF(0.5, 0.5), size);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        m_paint(*painter);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(size.width(), size.height());
        return QPixmap::fromImage(figureImage(side, [&](QPainter &painter) {
            paint(&painter, {0, 0, side, side}, mode, state);
        }));
    }

private:
    std::function<void(QPainter &)> m_paint;
};

} // namespace

QIcon icon(Symbol symbol)
{
    return figureIcon([symbol](QPainter &painter) {
        const QPalette palette = QGuiApplication::palette();
        // Those of the game's pages are heavier than the line art.
        if (symbol < Symbol::Pencil)
            painter.scale(0.66, 0.66);
        paintSymbol(painter, Theme::of(ThemeId::Garden), symbol,
                    palette.color(symbol == Symbol::Play ? QPalette::HighlightedText
                                                         : QPalette::ButtonText));
    });
}

QIcon figureIcon(std::function<void(QPainter &)> paint)
{
    return QIcon(new FigureEngine(std::move(paint)));
}

} // namespace beansnake
