#include "app/shell/Help.h"

#include "app/settings/Preferences.h"
#include "core/art/board/TilePainter.h"
#include "core/check/PieceText.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"

#include <QGridLayout>
#include <QKeySequence>
#include <QLabel>

namespace beansnake {

namespace {

QString heading(const QString &text)
{
    return QString("<h3 style='font-weight:%1'>%2</h3>").arg(emphasis()).arg(text);
}

QWidget *newPiecesPage(const Theme &theme, qreal pixelRatio)
{
    constexpr int pictureSize = 44;
    auto *page = named(new QWidget, "pieces");
    auto *grid = new QGridLayout(page);
    grid->setColumnMinimumWidth(pairCount, 10);
    grid->setColumnStretch(pairCount + 1, 1);
    TilePainter tiles(theme.in(Scenery::Garden), qRound(pictureSize * pixelRatio));
    const auto addRow = [&](const QList<Tile> &shown, const QString &text) {
        const int row = grid->rowCount();
        int column = pairCount - static_cast<int>(shown.size());
        for (const Tile tile : shown) {
            QImage image = tiles.render(Map({1, 1}, tile), {0, 0, 1, 1}, Edges::Wrap);
            image.setDevicePixelRatio(pixelRatio);
            auto *picture = new QLabel;
            picture->setPixmap(QPixmap::fromImage(image));
            picture->setToolTip(isPiece(tile) ? PieceText::name(tile) : Help::tr("Portal"));
            picture->setAccessibleName(picture->toolTip());
            grid->addWidget(picture, row, column++);
        }
        QLabel *rule = newPlainLabel();
        rule->setText(text);
        grid->addWidget(rule, row, pairCount + 1);
    };
    for (const TileKind kind : PieceText::kinds())
        addRow(PieceText::tilesOf(kind), PieceText::rule(kind));
    addRow(QList<Tile>(2, tileOf(TileKind::Portal, 1)),
           Help::tr("Go into a portal, and you come out beyond its twin, heading the same way."));
    return page;
}

} // namespace

void Help::showHowToPlay(QWidget *parent, const Preferences &preferences, const Theme &theme)
{
    const KeyMap &keys = preferences.keys;
    const auto row = [&keys](GameKey key) {
        return std::pair(keys.name(key), KeyMap::describe(KeyMap::slotOf(key)));
    };
    const auto shortcut = [](const char *key) {
        return QKeySequence(key).toString(QKeySequence::NativeText);
    };
    const QString table = keyTable({
        {keys.setName(0) + ", " + keys.setName(1),
         preferences.steersWithTwoKeys ? tr("Turn left or right; Up goes straight on")
                                       : tr("Steer")},
        row(GameKey::Pause),
        row(GameKey::PauseOrRetry),
        {shortcut("Esc"), tr("Pause, with a menu")},
        row(GameKey::Restart),
        row(GameKey::Hint),
        row(GameKey::Undo),
        {keys.name(GameKey::Redo), tr("Redo")},
        row(GameKey::Watch),
        row(GameKey::Autopilot),
        row(GameKey::FastForward),
        {keys.name(GameKey::Faster) + ", " + keys.name(GameKey::Slower) + ", "
             + keys.name(GameKey::StartingSpeed),
         tr("Faster, slower, the starting speed")},
        {shortcut("Ctrl+L"), tr("Choose a level")},
        {shortcut("F11"), tr("Full screen")},
    });
    const QStringList rules{
        tr("Eat beans to grow. Keep clear of walls, solid edges and your own body. Wrapping edges lead to the opposite side, and a portal leads to its twin."),
        tr("Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming."),
        tr("Each bean scores 10 points, and up to 40 more if you are quick."),
        tr("In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games."),
        tr("A number on a bean is how much it adds. A number on the tail is how many moves it stays put."),
        tr("Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow."),
        tr("In versus play each round gives a point for every snake that you leave behind, and the most points take the match."),
        tr("You can also swipe over the board with a mouse or a finger. Keys are changed in the settings."),
    };
    QWidget *pieces = newPiecesPage(theme, parent->devicePixelRatio());
    pieces->setWindowTitle(tr("Pieces"));
    showRichText(parent, tr("How to Play"),
                 heading(tr("Rules")) + "<p>" + rules.join("</p><p>") + "</p>",
                 heading(tr("Keys")) + table, pieces);
}

void Help::showAbout(QWidget *parent)
{
    showRichText(parent, tr("About Beansnake"),
                 heading(tr("Beansnake %1").arg(QCoreApplication::applicationVersion())) + "<p>"
                     + tr("Free software under the MIT licence, made with Qt %1.").arg(qVersion())
                     + "</p>");
}

} // namespace beansnake
