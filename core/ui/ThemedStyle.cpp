#include "core/ui/ThemedStyle.h"

#include <QLocale>
#include <QPainter>
#include <QStyleOption>

namespace beansnake {

namespace {

void paintBox(QPainter &painter, QRect area, const QBrush &fill, const QColor &outline,
              qreal radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

} // namespace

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
    // An underline would break the joins between Arabic letters.
    if (hint == SH_UnderlineShortcut && QLocale().script() == QLocale::ArabicScript)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

void ThemedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                                QPainter *painter, const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    const bool hasFocus = option->state.testFlag(State_HasFocus);
    const QColor outline = palette.color(hasFocus ? QPalette::Highlight : QPalette::Mid);
    switch (element) {
    case PE_PanelButtonCommand: {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        const bool isDefault =
            button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
        const QPalette::ColorRole fill =
            option->state.testAnyFlags(State_Sunken | State_On) ? QPalette::Base
            : option->state.testFlag(State_MouseOver)           ? QPalette::Midlight
                                                                : QPalette::Button;
        paintBox(*painter, option->rect, palette.brush(fill),
                 isDefault && !hasFocus ? palette.color(QPalette::PlaceholderText) : outline);
        if (hasFocus)
            paintBox(*painter, option->rect.adjusted(1, 1, -1, -1), Qt::NoBrush, outline, 3);
        return;
    }
    case PE_FrameTabWidget:
        paintBox(*painter, option->rect, palette.window(), palette.color(QPalette::Mid));
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    if (element == PE_IndicatorCheckBox)
        paintBox(*painter, option->rect, Qt::NoBrush,
                 hasFocus ? outline : palette.color(QPalette::PlaceholderText), 2);
    else if (element == PE_IndicatorRadioButton)
        paintBox(*painter, option->rect, Qt::NoBrush,
                 hasFocus ? outline : palette.color(QPalette::PlaceholderText),
                 option->rect.height() / 2.0);
    else if (element == PE_FrameLineEdit || element == PE_Frame)
        paintBox(*painter, option->rect, Qt::NoBrush, outline, 2);
}

void ThemedStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    if (element != CE_TabBarTabShape) {
        QProxyStyle::drawControl(element, option, painter, widget);
    } else if (option->state.testFlag(State_Selected)) {
        const QRect tab = option->rect.adjusted(0, 0, 0, -2);
        painter->fillRect(tab, option->palette.button());
        painter->fillRect(tab.adjusted(0, tab.height() - 2, 0, 0), option->palette.highlight());
    }
}

void ThemedStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                     QPainter *painter, const QWidget *widget) const
{
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_SpinBox)
        paintBox(*painter, option->rect, Qt::NoBrush,
                 option->palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Highlight
                                                                              : QPalette::Mid),
                 2);
}

} // namespace beansnake
