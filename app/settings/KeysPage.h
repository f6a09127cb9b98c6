#pragma once

#include "app/input/KeyMap.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace beansnake {

/// A button for each of a KeyMap's slots, which takes the next key that is pressed.
class KeysPage : public QWidget
{
    Q_OBJECT

public:
    explicit KeysPage(QWidget *parent = nullptr);

    const KeyMap &keys() const { return m_keys; }
    void setKeys(const KeyMap &keys);
    bool hasConflict() const { return firstConflict().has_value(); }

signals:
    void changed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QPushButton *newButton(int slot);
    std::optional<int> firstConflict() const;
    void listenFor(std::optional<int> slot);
    void showKeys();

    KeyMap m_keys;
    std::array<QPushButton *, KeyMap::slotCount> m_buttons{};
    QLabel *m_message;
    std::optional<int> m_listening;
};

} // namespace beansnake
