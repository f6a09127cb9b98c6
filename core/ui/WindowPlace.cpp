#include "core/ui/WindowPlace.h"

#include <QVariant>
#include <QWidget>

namespace beansnake {

namespace {

constexpr auto geometryProperty = "windowedGeometry";
constexpr auto maximizedProperty = "wasMaximized";
/// It follows Qt's bytes, with one more for the state.
constexpr QByteArrayView stateMark = "state";

void notePlace(QWidget &window)
{
    if (!window.isFullScreen())
        window.setProperty(maximizedProperty, window.isMaximized());
    const bool isForgotten =
        window.isFullScreen()
        || (window.isMaximized() && window.normalGeometry().size() == window.size());
    if (!isForgotten || !window.property(geometryProperty).isValid())
        window.setProperty(geometryProperty, window.saveGeometry());
}

Qt::WindowStates notedState(const QWidget &window, bool isFullScreen)
{
    return Qt::WindowStates()
        .setFlag(Qt::WindowMaximized, window.property(maximizedProperty).toBool())
        .setFlag(Qt::WindowFullScreen, isFullScreen);
}

} // namespace

void toggleFullScreen(QWidget &window)
{
    notePlace(window);
    window.setWindowState(notedState(window, !window.isFullScreen()));
}

QByteArray savePlace(QWidget &window)
{
    notePlace(window);
    return window.property(geometryProperty)
        .toByteArray()
        .append(stateMark)
        .append(static_cast<char>(notedState(window, window.isFullScreen()).toInt()));
}

bool restorePlace(QWidget &window, const QByteArray &place)
{
    if (!window.restoreGeometry(place))
        return false;
    const bool hasState = place.chopped(1).endsWith(stateMark);
    if (hasState)
        window.setWindowState(Qt::WindowStates::fromInt(place.back())
                              & (Qt::WindowMaximized | Qt::WindowFullScreen));
    window.setProperty(geometryProperty, hasState ? place.chopped(stateMark.size() + 1) : place);
    window.setProperty(maximizedProperty, window.isMaximized());
    return true;
}

} // namespace beansnake
