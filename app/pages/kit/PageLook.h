#pragma once

#include "core/ui/Appearance.h"

#include <QImage>
#include <QObject>

#include <functional>

namespace beansnake {

/// What a label is for, which decides its size and colour.
enum class TextRole : std::uint8_t {
    Title,
    Headline,
    Lead,
    Value,
    Caption,
    Origin,
    Note,
    Pips,
    Line,
    Key
};
/// In the style sheet.
inline constexpr std::array roleNames{"title",  "headline", "lead", "value", "caption",
                                      "origin", "note",     "pips", "line",  "key"};

/// Dresses a page or a dialog: it paints the backdrop, and styles all that is on it in a unit that
/// grows with the page.
class PageLook : public QObject
{
    Q_OBJECT

public:
    using Backdrop = std::function<QImage(const Theme &, QSize)>;

    PageLook(QWidget &host, const Appearance &appearance);

    /// Null while the widget is on no page.
    static const PageLook *of(const QWidget &widget);

    const Theme &theme() const { return m_appearance.theme(); }
    /// The size of ordinary text, in pixels.
    int unit() const { return m_unit; }
    void setBackdrop(Backdrop backdrop) { m_drawBackdrop = std::move(backdrop); }
    void setScenery(Scenery scenery);

signals:
    void backdropChanged(const QImage &picture);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    int fittingUnit() const;
    void restyle();
    void forgetBackdrop();
    void paintBackdrop();

    QWidget &m_host;
    const Appearance &m_appearance;
    int m_unit = 0;
    Scenery m_scenery = Scenery::Garden;
    Backdrop m_drawBackdrop;
    QImage m_backdrop;
};

/// That many units of the widget's page, in pixels.
int units(const QWidget &widget, qreal count = 1);
/// Calls it now, and whenever the unit may have changed.
void followUnit(QWidget &widget, const std::function<void()> &resize);
/// The widget must be on a page.
const Theme &themeOf(const QWidget &widget);

QString menuBarStyleSheet(const Theme &theme);

} // namespace beansnake
