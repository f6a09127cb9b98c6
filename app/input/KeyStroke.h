#pragma once

#include <QCoreApplication>

#include <optional>

class QKeyEvent;

namespace beansnake {

/// One key of the keyboard.
struct KeyStroke
{
    Q_DECLARE_TR_FUNCTIONS(KeyStroke)

public:
    int key = 0;
    bool isOnNumberPad = false;
    /// The system's number for where it lies, which no layout changes; 0 if that is not known.
    quint32 place = 0;
    /// The P of "pause" follows the layout, where WASD must keep their places.
    bool goesByName = false;

    static KeyStroke of(const QKeyEvent &event);
    static std::optional<KeyStroke> fromStored(const QString &text);
    QString stored() const;
    QString name() const;
    bool isSameKey(const KeyStroke &other) const;

    bool operator==(const KeyStroke &) const = default;
};

} // namespace beansnake
