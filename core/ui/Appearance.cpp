#include "core/ui/Appearance.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>
#include <QWidget>

namespace beansnake {

void Appearance::set(ThemeId theme, bool reducesMotion, SnakeColour colour)
{
    if (theme == m_theme.id && reducesMotion == m_reducesMotion && colour == m_colour)
        return;
    m_theme = Theme::of(theme, colour);
    m_colour = colour;
    m_reducesMotion = reducesMotion;
    emit changed();
}

void useForStandardWidgets(const Theme &theme)
{
    QPalette palette(theme.surface, theme.window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
          QPalette::BrightText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faintText());
    }
    palette.setColor(QPalette::Base, theme.field);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.dimText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.highlight);
    palette.setColor(QPalette::Midlight, theme.surfaceHover);
    palette.setColor(QPalette::Mid, theme.outline);
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // no etched text
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);

    // A style sheet keeps the palette that it was first shown with.
    for (QWidget *widget : QApplication::allWidgets()) {
        if (!widget->styleSheet().isEmpty())
            widget->setStyleSheet(widget->styleSheet());
    }
}

} // namespace beansnake
