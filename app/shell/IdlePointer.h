#pragma once

#include <QTimer>

class QWidget;

namespace beansnake {

/// Hides the mouse pointer while it rests over a window that is in full screen.
class IdlePointer : public QObject
{
    Q_OBJECT

public:
    /// It lives only for as long as the window is in full screen.
    explicit IdlePointer(QWidget &window);
    ~IdlePointer() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void wake();
    void setHidden(bool hidden);

    QTimer *m_rest;
    bool m_isHidden = false;
};

} // namespace beansnake
