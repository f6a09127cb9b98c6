#pragma once

#include "app/pages/kit/PageArt.h"

#include <QPushButton>

namespace beansnake {

/// To the nearest control that way. Returns whether the key is an arrow.
bool moveFocus(const QWidget &from, int key);

/// A button of the game's pages. A click leaves the focus where it is, so that the next key still
/// steers.
class PageButton : public QPushButton
{
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Plain,
        Primary,
        /// Small and flat, for a row on a card.
        Minor,
        /// A square with its symbol, and its text below that.
        Icon
    };

    explicit PageButton(const char *name = "", Kind kind = Kind::Plain,
                        Symbol symbol = Symbol::None);

    void setSymbol(Symbol symbol);
    /// For one that shows no text.
    void setName(const QString &name);
    /// It has the ring of the focus, as Enter presses it, unless another button has the focus.
    void setPreferred(bool isPreferred) { m_isPreferred = isPreferred; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    /// Returns its face.
    QRectF paintSlab(QPainter &painter, const QRectF &bounds, const QColor &colour) const;

private:
    QFont textFont() const;
    void paintIcon(QPainter &painter, const Theme &theme) const;

    Kind m_kind;
    Symbol m_symbol;
    bool m_isPreferred = false;
};

} // namespace beansnake
