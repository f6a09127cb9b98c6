#include "core/sharing/ShareMenu.h"

#include "core/ui/Forms.h"
#include "core/ui/Icons.h"
#include "core/ui/UnseenInput.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPainter>

namespace beansnake {

ShareMenu::ShareMenu(const Sharing &sharing)
    : QMenu(sharing.window())
    , m_sharing(sharing)
{
    const Theme &theme = sharing.theme();
    setObjectName("shareMenu");
    setStyleSheet(QString("QMenu { background: %1; color: %2; border: 2px solid %3; padding: 6px; "
                          "icon-size: 22px; font-size: %5px; }"
                          "QMenu::item { padding: 6px 18px 6px 12px; border-radius: 7px; "
                          "border: 2px solid transparent; }"
                          "QMenu::item:selected { background: %4; color: %2; border-color: %3; }"
                          "QMenu::icon { left: 8px; }"
                          "QMenu::separator { height: 1px; margin: 5px 8px; background: %3; }")
                      .arg(theme.window.name(), theme.text.name(), theme.outline.name(),
                           theme.surfaceHover.name())
                      .arg(fontInfo().pixelSize() * 7 / 6));
}

void ShareMenu::addChallenge(const std::function<void()> &copy)
{
    add("shareChallenge", Symbol::Flag, tr("Copy as a Challenge"), copy);
}

void ShareMenu::addPosition(const Replay &run, const QString &title)
{
    add("sharePosition", Symbol::Puzzle, tr("Copy This Position"),
        [=, sharing = m_sharing] { sharing.copyPosition(run, title); });
}

void ShareMenu::addGif(const Playback &run, const QString &title)
{
    add("shareGif", Symbol::Play, tr("Save as GIF…"),
        [=, sharing = m_sharing] { sharing.exportGif(run, title); });
}

void ShareMenu::addLevel(const Level &level, const QString &title)
{
    const auto addWay = [&](const char *name, Symbol symbol, const QString &text, auto way) {
        add(name, symbol, text, [=, sharing = m_sharing] { (sharing.*way)(level, title); });
    };
    addSeparator();
    addWay("shareCode", Symbol::Send, tr("Copy the Level as a Code"), &Sharing::copyLevel);
    addWay("sharePage", Symbol::Globe, tr("Export as Web Page…"), &Sharing::exportPage);
    addWay("shareCopiedPicture", Symbol::Picture, tr("Copy as a Picture"), &Sharing::copyPicture);
    addWay("sharePicture", Symbol::Save, tr("Save as a Picture…"), &Sharing::exportPicture);
}

void ShareMenu::addPack(const LevelPack &pack)
{
    const auto addForm = [&](const char *name, Symbol symbol, const QString &text,
                             Sharing::Form form) {
        add(name, symbol, text, [=, sharing = m_sharing] { sharing.sendPack(pack, form); });
    };
    addSeparator();
    addForm("sharePackCode", Symbol::Send, tr("Copy the Pack as a Code"), Sharing::Form::Code);
    addForm("sharePackPage", Symbol::Globe, tr("Export the Pack as Web Page…"),
            Sharing::Form::Page);
    addForm("sharePackFile", Symbol::Save, tr("Save the Pack as a File…"), Sharing::Form::File);
}

void ShareMenu::open()
{
    const QWidget *window = m_sharing.window();
    const auto *button = qobject_cast<QAbstractButton *>(QApplication::widgetAt(QCursor::pos()));
    QRect place({}, sizeHint());
    place.moveCenter(window->rect().center());
    if (button != nullptr && button->window() == window) {
        const QRect anchor(button->mapTo(window, QPoint()), button->size());
        const bool fitsBelow = anchor.bottom() + place.height() < window->height();
        place.moveTo(std::max(0, std::min(anchor.left(), window->width() - place.width())),
                     fitsBelow ? anchor.bottom() : anchor.top() - place.height());
    }
    showMenu(this, window->mapToGlobal(place.topLeft()));
}

void ShareMenu::add(const char *name, Symbol symbol, const QString &text,
                    const std::function<void()> &run)
{
    const QIcon icon = figureIcon([symbol, theme = m_sharing.theme()](QPainter &painter) {
        painter.scale(0.85, 0.85);
        paintSymbol(painter, theme, symbol, theme.dimText);
    });
    // Queued, as the menu is gone before a dialog that it leads to is answered.
    connect(named(addAction(icon, text), name), &QAction::triggered, m_sharing.window(), run,
            Qt::QueuedConnection);
}

} // namespace beansnake
