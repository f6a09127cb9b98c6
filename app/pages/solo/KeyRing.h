#pragma once

#include "core/game/Game.h"
#include "core/ui/Appearance.h"

#include <QMap>
#include <QWidget>

namespace beansnake {

/// The keys that a level has, faint until they are held.
class KeyRing : public QWidget
{
    Q_OBJECT

public:
    explicit KeyRing(const Appearance &appearance);

    void follow(const Game &game);
    bool isEmpty() const { return m_keys.isEmpty(); }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Appearance &m_appearance;
    /// With whether each is held.
    QMap<Tile, bool> m_keys;
};

} // namespace beansnake
