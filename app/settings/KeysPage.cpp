#include "app/settings/KeysPage.h"

#include "core/ui/Forms.h"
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

KeysPage::KeysPage(QWidget *parent)
    : QWidget(parent)
    , m_message(newPlainLabel("keyMessage"))
{
    auto *texts = new Retranslator(this);
    const auto newLabel = [texts](std::function<QString()> text) {
        auto *label = new QLabel;
        texts->add([label, text = std::move(text)] { label->setText(text()); });
        return label;
    };

    auto *steering = new QGridLayout;
    constexpr std::array ways{QT_TR_NOOP("Up"), QT_TR_NOOP("Right"), QT_TR_NOOP("Down"),
                              QT_TR_NOOP("Left")};
    for (int way = 0; way < 4; ++way) {
        steering->addWidget(newLabel([text = ways[way]] { return tr(text); }), 0, way + 1,
                            Qt::AlignHCenter);
        steering->setColumnStretch(way + 1, 1);
    }
    for (int set = 0; set < maxSnakes; ++set) {
        const auto name = [set] {
            return (set < KeyMap::soloKeySets ? tr("Set %1") : tr("Set %1, for versus"))
                .arg(set + 1);
        };
        steering->addWidget(newLabel(name), set + 1, 0);
        for (int way = 0; way < 4; ++way)
            steering->addWidget(newButton(KeyMap::slotOf(set, allDirections[way])), set + 1,
                                way + 1);
    }

    auto *commands = new QGridLayout;
    constexpr int rows = (KeyMap::commandSlots + 1) / 2;
    for (int slot = 0; slot < KeyMap::commandSlots; ++slot) {
        commands->addWidget(newLabel([slot] { return KeyMap::describe(slot); }), slot % rows,
                            slot / rows * 3);
        commands->addWidget(newButton(slot), slot % rows, slot / rows * 3 + 1);
    }
    commands->setColumnMinimumWidth(2, 12);
    commands->setColumnStretch(2, 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QGridLayout *grid : {steering, commands}) {
        grid->setVerticalSpacing(3);
        layout->addLayout(grid);
        layout->addSpacing(6);
    }
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_message->setAlignment(Qt::AlignTop);
    layout->addWidget(m_message, 1);
    texts->add([this] { showKeys(); });
}

void KeysPage::setKeys(const KeyMap &keys)
{
    m_keys = keys;
    listenFor(std::nullopt);
    emit changed();
}

bool KeysPage::eventFilter(QObject *watched, QEvent *event)
{
    if (!m_listening || watched != m_buttons[*m_listening])
        return false;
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
        KeyMap keys = m_keys;
        keys.bind(*m_listening, KeyStroke::of(press));
        setKeys(keys);
    }
    return press.key() != Qt::Key_Tab && press.key() != Qt::Key_Backtab;
}

QPushButton *KeysPage::newButton(int slot)
{
    auto *button = m_buttons[slot] = new QPushButton;
    button->setObjectName(KeyMap::keywordOf(slot));
    button->setAutoDefault(false);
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
        if (m_keys.conflictOf(slot))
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
        const QString name = m_keys.stroke(slot).name();
        button->setChecked(slot == m_listening);
        button->setText(slot == m_listening ? "…" : asMenuText(name));
        button->setIcon(m_keys.conflictOf(slot) ? icon(Symbol::Error) : QIcon());
        button->setAccessibleName(tr("%1: %2").arg(KeyMap::describe(slot), name));
    }
    if (m_listening) {
        m_message->setText(
            tr("Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.")
                .arg(KeyMap::describe(*m_listening)));
    } else if (const auto slot = firstConflict()) {
        m_message->setText(tr("%1 is the key of both “%2” and “%3”. Change one of them.")
                               .arg(m_keys.stroke(*slot).name(), KeyMap::describe(*slot),
                                    KeyMap::describe(*m_keys.conflictOf(*slot))));
    } else {
        m_message->setText(tr("To change a key, click its button and press the new one."));
    }
}

} // namespace beansnake
