#pragma once

#include "app/input/KeyMap.h"
#include "app/pages/kit/Paper.h"

class QLabel;
class QPushButton;

namespace beansnake {

class SettingsDraft;

/// A button for each of a KeyMap's slots, which takes the next key that is pressed.
class KeysPage : public Paper
{
    Q_OBJECT

public:
    explicit KeysPage(SettingsDraft &draft);

    bool hasConflict() const { return firstConflict().has_value(); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const KeyMap &keys() const;
    QPushButton *newButton(int slot);
    std::optional<int> firstConflict() const;
    void listenFor(std::optional<int> slot);
    void showKeys();

    SettingsDraft &m_draft;
    std::array<QPushButton *, KeyMap::slotCount> m_buttons{};
    QLabel *m_message;
    std::optional<int> m_listening;
};

} // namespace beansnake
