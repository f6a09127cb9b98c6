#pragma once

#include "core/art/Theme.h"

#include <QObject>

namespace beansnake {

/// The theme of the moment, which every window follows.
class Appearance : public QObject
{
    Q_OBJECT

public:
    /// The same object for as long as this lives.
    const Theme &theme() const { return m_theme; }

    bool reducesMotion() const { return m_reducesMotion; }
    void set(ThemeId theme, bool reducesMotion, SnakeColour colour = SnakeColour::Standard);

    /// Calls it now, and after every change for as long as the receiver lives.
    template <typename Use>
    void follow(const QObject *receiver, Use use) const
    {
        use(m_theme);
        connect(this, &Appearance::changed, receiver, [this, use] { use(m_theme); });
    }

signals:
    void changed();

private:
    Theme m_theme = Theme::of(ThemeId::Garden);
    bool m_reducesMotion = false;
    SnakeColour m_colour = SnakeColour::Standard;
};

/// Sets the application's palette, so that dialogs, menus and the editor match the game.
void useForStandardWidgets(const Theme &theme);

} // namespace beansnake
