#include "app/pages/settings/KeysPage.h"

#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/PageControls.h"
#include "app/pages/kit/TabbedDialog.h"
#include "app/pages/settings/SettingsDraft.h"
#include "core/ui/Icons.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace beansnake {

namespace {

/// They work the dialogs and menus, or are no keys of their own.
bool isReserved(int key)
{
    constexpr std::array reserved{Qt::Key_Return,  Qt::Key_Enter,   Qt::Key_Tab,    Qt::Key_Backtab,
                                  Qt::Key_F1,      Qt::Key_F11,     Qt::Key_Menu,   Qt::Key_AltGr,
                                  Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_unknown};
    return key == 0 || (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock)
           || std::ranges::count(reserved, key) > 0;
}

} // namespace

KeysPage::KeysPage(SettingsDraft &draft)
    : m_draft(draft)
    , m_message(newPageLabel(TextRole::Origin, "keyMessage"))
{
    auto *texts = new Retranslator(this);
    const auto newLabel = [texts](std::function<QString()> text, TextRole role = TextRole::Line) {
        QLabel *label = newLineLabel(role);
        texts->add([label, text = std::move(text)] { label->setText(text()); });
        return label;
    };

    auto *steering = new QGridLayout;
    constexpr std::array ways{QT_TR_NOOP("Up"), QT_TR_NOOP("Right"), QT_TR_NOOP("Down"),
                              QT_TR_NOOP("Left")};
    for (int way = 0; way < 4; ++way) {
        steering->addWidget(newLabel([text = ways[way]] { return tr(text); }, TextRole::Caption), 0,
                            way + 1, Qt::AlignHCenter);
        steering->setColumnStretch(way + 1, 1);
    }
    for (int set = 0; set < maxSnakes; ++set) {
        const auto name = [set] {
            return (set < KeyMap::soloKeySets ? tr("Set %1") : tr("Set %1, for versus"))
                .arg(set + 1);
        };
        steering->addWidget(newLabel(name, TextRole::Caption), set + 1, 0);
        for (int way = 0; way < 4; ++way)
            steering->addWidget(newButton(KeyMap::slotOf(set, allDirections[way])), set + 1,
                                way + 1);
    }

    auto *commands = new QGridLayout;
    constexpr int rows = (KeyMap::commandSlots + 1) / 2;
    for (int slot = 0; slot < KeyMap::commandSlots; ++slot) {
        QLabel *meaning = newLabel([slot] { return KeyMap::describe(slot); });
        meaning->setWordWrap(true);
        const int column = slot / rows * 2;
        commands->addWidget(newButton(slot), slot % rows, column);
        commands->addWidget(meaning, slot % rows, column + 1);
        commands->setColumnStretch(column, 1);
        commands->setColumnStretch(column + 1, 3);
    }
    commands->setHorizontalSpacing(10);

    auto *twoKeys = new PageSwitch("twoKeys");
    draft.offerSwitch(twoKeys, &Preferences::steersWithTwoKeys);
    texts->add(
        [twoKeys] { twoKeys->setText(tr("&Two-key steering: Left and Right turn the snake")); });
    auto *sheet = new QWidget;
    auto *column = new QVBoxLayout(sheet);
    column->setContentsMargins(0, 4, 4, 0);
    column->addWidget(twoKeys, 0, Qt::AlignLeading);
    for (QGridLayout *grid : {steering, commands}) {
        grid->setVerticalSpacing(4);
        column->addStretch();
        column->addLayout(grid);
    }
    column->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolled(sheet), 1);
    layout->addWidget(m_message);
    draft.follow(this, [this](const Preferences &) { listenFor(std::nullopt); });
}

const KeyMap &KeysPage::keys() const
{
    return m_draft.value().keys;
}

bool KeysPage::eventFilter(QObject *watched, QEvent *event)
{
    if (!m_listening || watched != m_buttons[*m_listening])
        return event->type() == QEvent::KeyPress
               && moveFocus(*static_cast<QWidget *>(watched),
                            static_cast<QKeyEvent *>(event)->key());
    if (event->type() == QEvent::FocusOut)
        listenFor(std::nullopt);
    // Or a plain letter would go to the mnemonic of some label.
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    if (event->type() != QEvent::KeyPress)
        return event->type() == QEvent::ShortcutOverride;

    const auto &press = *static_cast<QKeyEvent *>(event);
    if (press.key() == Qt::Key_Escape) {
        listenFor(std::nullopt);
    } else if (!press.isAutoRepeat() && !isReserved(press.key())) {
        KeyMap rebound = keys();
        rebound.bind(*m_listening, KeyStroke::of(press));
        m_draft.set(&Preferences::keys, rebound);
    }
    return press.key() != Qt::Key_Tab && press.key() != Qt::Key_Backtab;
}

QPushButton *KeysPage::newButton(int slot)
{
    auto *button = m_buttons[slot] = new QPushButton;
    button->setObjectName(KeyMap::keywordOf(slot));
    button->setProperty("role", roleNames[static_cast<int>(TextRole::Key)]);
    button->setCursor(Qt::PointingHandCursor);
    button->setCheckable(true);
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, [this, button, slot](bool isDown) {
        button->setFocus();
        listenFor(isDown ? std::optional(slot) : std::nullopt);
    });
    return button;
}

std::optional<int> KeysPage::firstConflict() const
{
    for (int slot = 0; slot < KeyMap::slotCount; ++slot) {
        if (keys().conflictOf(slot))
            return slot;
    }
    return std::nullopt;
}

void KeysPage::listenFor(std::optional<int> slot)
{
    m_listening = slot;
    showKeys();
}

void KeysPage::showKeys()
{
    for (int slot = 0; slot < KeyMap::slotCount; ++slot) {
        QPushButton *button = m_buttons[slot];
        const QString name = keys().stroke(slot).name();
        button->setChecked(slot == m_listening);
        button->setText(slot == m_listening ? "…" : asMenuText(name));
        button->setIcon(keys().conflictOf(slot) ? icon(Symbol::Error) : QIcon());
        button->setAccessibleName(tr("%1: %2").arg(KeyMap::describe(slot), name));
    }
    if (m_listening) {
        m_message->setText(
            tr("Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.")
                .arg(KeyMap::describe(*m_listening)));
    } else if (const auto slot = firstConflict()) {
        m_message->setText(tr("%1 is the key of both “%2” and “%3”. Change one of them.")
                               .arg(keys().stroke(*slot).name(), KeyMap::describe(*slot),
                                    KeyMap::describe(*keys().conflictOf(*slot))));
    } else {
        m_message->setText(tr("To change a key, click its button and press the new one."));
    }
}

} // namespace beansnake
