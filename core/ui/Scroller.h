#pragma once

#include <QScrollArea>

namespace beansnake {

/// Asks for all the room that its content wants, and scrolls it on a screen that has less.
class Scroller : public QScrollArea
{
    Q_OBJECT

public:
    /// Content that wraps needs to be told how wide it would like to be.
    explicit Scroller(QWidget *content, int wantedWidth = 0);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    int m_wantedWidth;
};

} // namespace beansnake
