#include "core/art/DevicePixels.h"
#include "core/art/EarnedLooks.h"
#include "core/art/board/PiecePainter.h"
#include "core/art/board/TilePainter.h"
#include "core/art/snake/SnakePainter.h"
#include "core/game/Game.h"
#include "core/ui/Appearance.h"
#include "core/ui/Icons.h"
#include "tests/support/Suite.h"

#include <QApplication>

using namespace beansnake;

namespace {

/// How much of linear red, green and blue is seen as lightness: with usual sight, and without red,
/// green or blue cones (the full-strength matrices of Machado, Oliveira and Fernandes, 2009).
constexpr std::array<std::array<double, 3>, 4> sights{{{0.2126, 0.7152, 0.0722},
                                                       {0.1140, 0.7827, 0.1034},
                                                       {0.2776, 0.6670, 0.0554},
                                                       {0.2112, 0.6993, 0.0895}}};
using Sight = std::array<double, 3>;

double lightness(const QColor &colour, const Sight &sight)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return sight[0] * linear(colour.redF()) + sight[1] * linear(colour.greenF())
           + sight[2] * linear(colour.blueF());
}

double contrast(const QColor &first, const QColor &second, const Sight &sight)
{
    const double ratio = (lightness(first, sight) + 0.05) / (lightness(second, sight) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// The share of pixels that plainly differ in grey.
double difference(const QImage &first, const QImage &second, const Sight &sight)
{
    int differing = 0;
    for (const QPoint pixel : CellRange(first.rect()))
        differing +=
            contrast(first.pixelColor(pixel), second.pixelColor(pixel), sight) >= 1.5 ? 1 : 0;
    return static_cast<double>(differing) / (first.width() * first.height());
}

constexpr int side = 24;

/// One cell of a snake of eight that lies along a row.
QImage snakeCell(const Theme &theme, int segment)
{
    Snake snake;
    snake.body.setCapacity(8);
    for (int x = 0; x < 8; ++x)
        snake.body.append({{x, 0}, Direction::Right});
    const Map floor({8, 1}, Tile::Floor);
    QImage row = TilePainter(theme, side).render(floor, floor.rect(), Edges::Wrap);
    QPainter painter(&row);
    SnakePainter(theme, side).paintWhole(painter, {&snake}, Face::Calm);
    return row.copy(pixelsOf(Cell(segment, 0), side));
}

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyVerdictSymbolsHaveAColouredDisc()
    {
        for (int index = 0; index <= static_cast<int>(Symbol::Fine); ++index) {
            const auto symbol = static_cast<Symbol>(index);
            const QColor rim = icon(symbol).pixmap(48).toImage().pixelColor(3, 24);
            QCOMPARE(rim.alpha() == 255 && rim.saturation() > 100,
                     QList({Symbol::Error, Symbol::Warning, Symbol::Fine}).contains(symbol));
        }
    }

    void piecesDifferByShapeAtTwentyPixels()
    {
        for (std::size_t index = 0; index < themeKeywords.size(); ++index) {
            PiecePainter painter(Theme::of(static_cast<ThemeId>(index)), 20);
            QList<std::pair<char, QList<bool>>> shapes;
            for (const TileRow &row : tileTable) {
                if (!isPiece(static_cast<Tile>(row.character)))
                    continue;
                // Its edges, which are the same in any colours.
                const QImage image = painter.piece(static_cast<Tile>(row.character));
                const auto greyAt = [&](Cell pixel) {
                    return qGray(image.pixel(pixel)) + qAlpha(image.pixel(pixel));
                };
                QList<bool> edges;
                for (const Cell pixel : CellRange(QRect(0, 0, 19, 19)))
                    edges.append(std::abs(greyAt(pixel) - greyAt(pixel + QPoint(1, 1))) > 30);
                for (const auto &[other, otherEdges] : shapes) {
                    const int differing =
                        std::inner_product(edges.begin(), edges.end(), otherEdges.begin(), 0,
                                           std::plus(), std::not_equal_to());
                    QVERIFY2(differing >= 8, QByteArray(themeKeywords[index]) + ' ' + other
                                                 + row.character + QByteArray::number(differing));
                }
                shapes.append({row.character, edges});
            }
        }
    }

    void initTestCase_data()
    {
        QTest::addColumn<ThemeId>("id");
        for (std::size_t index = 0; index < themeKeywords.size(); ++index)
            QTest::newRow(themeKeywords[index]) << static_cast<ThemeId>(index);
    }

    void textHasEnoughContrastForEverySight()
    {
        QFETCH_GLOBAL(ThemeId, id);
        const Theme theme = Theme::of(id);
        QList<std::pair<QColor, QColor>> pairs{
            {theme.onAccent, theme.accent},     {theme.onAccent, theme.text},
            {theme.ledOn, theme.ledBackground}, {theme.eye, theme.portalHole},
            {theme.pupil, theme.eye},           {theme.onTimber, theme.timber}};
        for (std::size_t index = 0; index < sceneryKeywords.size(); ++index)
            pairs.append({theme.onBackdrop, theme.in(static_cast<Scenery>(index)).backdrop});
        for (const QColor &ink : {theme.text, theme.dimText, theme.highlight}) {
            for (const QColor &ground :
                 {theme.window, theme.surface, theme.surfaceHover, theme.field})
                pairs.append({ink, ground});
        }
        // Whatever the desktop's own colours were.
        for (const Qt::GlobalColor desktop : {Qt::white, Qt::black}) {
            QApplication::setPalette(QPalette(desktop));
            useForStandardWidgets(theme);
            const QPalette palette = QApplication::palette();
            pairs += {{palette.windowText().color(), palette.window().color()},
                      {palette.text().color(), palette.base().color()},
                      {palette.buttonText().color(), palette.button().color()},
                      {palette.highlightedText().color(), palette.highlight().color()},
                      {palette.placeholderText().color(), palette.base().color()},
                      {palette.toolTipText().color(), palette.toolTipBase().color()}};
        }
        QStringList faint;
        for (const Sight &sight : sights) {
            for (const auto &[ink, ground] : std::as_const(pairs)) {
                if (contrast(ink, ground, sight) < 4.5)
                    faint.append(ink.name() + " on " + ground.name());
            }
            if (contrast(theme.wall, theme.floor[0], sight) < 3)
                faint.append("wall");
        }
        QCOMPARE(faint.join(", "), "");
    }

    void everyFigureDiffersFromEveryOtherInGrey()
    {
        QFETCH_GLOBAL(ThemeId, id);
        const Theme theme = Theme::of(id);
        QList<std::pair<QString, QImage>> figures{{"tail", snakeCell(theme, 0)}};
        for (int snake = 0; snake < maxSnakes; ++snake)
            figures.append({"body " + QString::number(snake), snakeCell(theme.forSnake(snake), 4)});
        for (const char tile : std::string_view(".#o1^>v<")) {
            const Map map({1, 1}, static_cast<Tile>(tile));
            figures.append(
                {QString(tile), TilePainter(theme, side).render(map, map.rect(), Edges::Wrap)});
        }
        QStringList alike;
        for (const Sight &sight : sights) {
            for (qsizetype first = 0; first < figures.size(); ++first) {
                for (qsizetype second = 0; second < first; ++second) {
                    if (difference(figures[first].second, figures[second].second, sight) < 0.1)
                        alike.append(figures[first].first + " and " + figures[second].first);
                }
            }
        }
        QCOMPARE(alike.join(", "), "");
    }

    void earnedLooksAreClearAndStayOutOfVersusAndPlainThemes()
    {
        QFETCH_GLOBAL(ThemeId, id);
        const Theme standard = Theme::of(id);
        for (const EarnedLook &look : earnedLooks) {
            const Theme theme = Theme::of(id, look.colour);
            QCOMPARE(theme.snake.body == standard.snake.body, theme.isPlain());
            QCOMPARE(theme.forVersus().snake.body, standard.snake.body);
            for (const Sight &sight : sights)
                QVERIFY2(contrast(theme.snake.pattern, theme.snake.body, sight) >= 2.5,
                         qPrintable(look.name()));
        }
        const Theme pink = Theme::of(id, SnakeColour::Pink);
        QCOMPARE(pink.forVersus().snake.body, pink.snake.body);
    }

    void snakesHaveMarkingsOfTheirOwn()
    {
        QFETCH_GLOBAL(ThemeId, id);
        QSet<int> markings;
        for (int snake = 0; snake < maxSnakes; ++snake) {
            const SnakeLook look = Theme::of(id).forSnake(snake).snake;
            markings.insert(static_cast<int>(look.markings));
            for (const Sight &sight : sights)
                QVERIFY2(contrast(look.pattern, look.body, sight) >= 2.5,
                         QByteArray::number(snake));
        }
        QCOMPARE(markings.size(), maxSnakes);
    }
};

BEANSNAKE_SUITE(QApplication, ThemeTest)
#include "ThemeTest.moc"
