#include "core/ui/Scroller.h"

#include <QScrollBar>

namespace beansnake {

Scroller::Scroller(QWidget *content, int wantedWidth)
    : m_wantedWidth(wantedWidth)
{
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setAutoFillBackground(false);
}

QSize Scroller::sizeHint() const
{
    const int width = std::max(m_wantedWidth > 0 ? m_wantedWidth : widget()->sizeHint().width(),
                               minimumSizeHint().width());
    return {width, widget()->hasHeightForWidth() ? widget()->heightForWidth(width)
                                                 : widget()->sizeHint().height()};
}

QSize Scroller::minimumSizeHint() const
{
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
            QScrollArea::minimumSizeHint().height()};
}

} // namespace beansnake
