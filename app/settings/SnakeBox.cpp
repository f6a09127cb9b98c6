#include "app/settings/SnakeBox.h"

#include "core/art/EarnedLooks.h"
#include "core/art/snake/SnakePainter.h"

#include <QPainter>
#include <QStandardItemModel>

namespace beansnake {

namespace {

constexpr int swatchLength = 4;
constexpr int swatchCell = 22;

QIcon swatchOf(SnakeColour colour, qreal pixelRatio)
{
    Snake snake;
    snake.body.setCapacity(swatchLength);
    for (int x = 0; x < swatchLength; ++x)
        snake.body.append({{x, 0}, Direction::Right});
    const Theme theme = Theme::of(ThemeId::Garden, colour);
    const int cellSize = qRound(swatchCell * pixelRatio);
    QPixmap picture(swatchLength * cellSize, cellSize);
    picture.fill(theme.floor[0]);
    QPainter painter(&picture);
    SnakePainter(theme, cellSize).paintWhole(painter, {&snake}, Face::Calm);
    painter.end();
    // The same in every mode, so that a look shows its colours before it is earned.
    QIcon swatch;
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Disabled, QIcon::Selected})
        swatch.addPixmap(picture, mode);
    return swatch;
}

} // namespace

SnakeBox::SnakeBox(int stars, SnakeColour worn)
    : m_stars(stars)
    , m_worn(worn)
{
    setIconSize({swatchLength * swatchCell, swatchCell});
    for (int index = 0; index < std::ssize(snakeColourKeywords); ++index) {
        const auto colour = static_cast<SnakeColour>(index);
        addItem(swatchOf(colour, devicePixelRatio()), {});
        static_cast<QStandardItemModel *>(model())->item(index)->setEnabled(offers(colour));
    }
    setMaxVisibleItems(count());
}

void SnakeBox::retranslate()
{
    for (int index = 0; index < count(); ++index) {
        const auto colour = static_cast<SnakeColour>(index);
        const QString name = Theme::nameOf(colour);
        setItemText(index, offers(colour)
                               ? name
                               : tr("%1: %2 of %Ln star(s)", nullptr, starsNeededFor(colour))
                                     .arg(name, QLocale().toString(m_stars)));
    }
}

bool SnakeBox::offers(SnakeColour colour) const
{
    return colour == m_worn || starsNeededFor(colour) <= m_stars;
}

} // namespace beansnake
