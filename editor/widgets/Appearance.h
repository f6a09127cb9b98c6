#pragma once

#include "core/art/Theme.h"

#include <QObject>

namespace beansnake {

/// The theme of the moment, which every window follows.
class Appearance : public QObject
{
    Q_OBJECT

public:
    const Theme &theme() const { return m_theme; }

    void setTheme(const Theme &theme)
    {
        m_theme = theme;
        emit changed();
    }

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
    Theme m_theme = Theme::garden();
};

} // namespace beansnake
