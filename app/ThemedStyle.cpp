#include "app/ThemedStyle.h"

#include <QPainter>
#include <QStyleOption>

namespace beansnake {

ThemedStyle::ThemedStyle()
    : QProxyStyle("Fusion")
{
}

int ThemedStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                           QStyleHintReturn *returned) const
{
    // Without a desktop theme, Qt would put dated pictures on OK and Cancel.
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

void ThemedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                                QPainter *painter, const QWidget *widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool isMark = element == PE_IndicatorCheckBox;
    if (!isMark && element != PE_PanelButtonCommand && element != PE_FrameLineEdit
        && element != PE_PanelMenu)
        return;
    const bool hasFocus = option->state.testFlag(State_HasFocus) && element != PE_PanelMenu;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option->palette.color(hasFocus ? QPalette::Highlight
                                          : isMark ? QPalette::PlaceholderText
                                                   : QPalette::Mid));
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter->restore();
}

} // namespace beansnake
