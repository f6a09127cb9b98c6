#pragma once

#include "core/art/Theme.h"

#include <QWidget>

#include <functional>

namespace beansnake {

/// What a page's texts lie on. Its margins keep them off its edge.
class Paper : public QWidget
{
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Card,
        /// A card with a narrow edge, for a picture.
        Mount,
        /// Of wood, on two posts.
        Sign,
        /// It runs off the bottom of the page.
        Sheet
    };

    explicit Paper(Kind kind = Kind::Card, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintSign(QPainter &painter) const;

    Kind m_kind;
};

/// A small figure of a fixed size in units, drawn round the origin at a scale of its height.
class Drawing : public QWidget
{
public:
    using Paint = std::function<void(QPainter &, const Theme &)>;

    Drawing(QSizeF size, Paint paint);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Paint m_paint;
};

} // namespace beansnake
