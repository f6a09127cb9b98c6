#pragma once

#include <QObject>

namespace beansnake {

/// Makes a window's shortcuts work under a layout without Latin letters: a key that nothing has
/// taken is pressed again as the US key in its place. Qt does that by itself only if the desktop
/// also has a Latin layout.
class LatinKeys : public QObject
{
public:
    explicit LatinKeys(QWidget &window);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;

    /// Our own press comes back here if nothing takes it.
    bool m_isPressing = false;
};

} // namespace beansnake
