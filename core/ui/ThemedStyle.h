#pragma once

#include <QProxyStyle>

namespace beansnake {

/// Qt's Fusion style, which unlike the native ones takes every colour from the palette, made flat
/// and with outlines that also show on a dark one.
class ThemedStyle final : public QProxyStyle
{
public:
    ThemedStyle();

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returned) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
};

} // namespace beansnake
