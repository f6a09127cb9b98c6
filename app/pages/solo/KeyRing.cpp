#include "app/pages/solo/KeyRing.h"

#include "app/pages/kit/PageLook.h"
#include "core/art/board/PiecePainter.h"
#include "core/check/PieceText.h"

#include <QLocale>
#include <QPainter>

namespace beansnake {

namespace {

constexpr qreal keyUnits = 2;

} // namespace

KeyRing::KeyRing(const Appearance &appearance)
    : m_appearance(appearance)
{
    setObjectName("keyRing");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void KeyRing::follow(const Game &game)
{
    QMap<Tile, bool> keys;
    QStringList held;
    for (const Cell cell : game.arena().pieces()) {
        if (const Tile tile = game.level().map.at(cell); kindOf(tile) == TileKind::Key)
            keys[tile] = (game.switches() & switchOf(tile)) != 0;
    }
    for (const Tile key : keys.keys(true))
        held.append(PieceText::name(key));
    setAccessibleDescription(QLocale().createSeparatedList(held));
    if (std::exchange(m_keys, keys) != keys) {
        updateGeometry();
        update();
    }
}

QSize KeyRing::sizeHint() const
{
    const int keySize = units(*this, keyUnits);
    return {keySize * static_cast<int>(m_keys.size()), keySize};
}

void KeyRing::paintEvent(QPaintEvent * /*event*/)
{
    const int keySize = height();
    QPainter painter(this);
    PiecePainter pictures(m_appearance.theme(), qRound(keySize * devicePixelRatio()));
    QRect place(0, 0, keySize, keySize);
    for (const auto &[key, isHeld] : m_keys.asKeyValueRange()) {
        painter.setOpacity(isHeld ? 1 : 0.22);
        painter.drawImage(place, pictures.piece(key));
        place.translate(keySize, 0);
    }
}

} // namespace beansnake
