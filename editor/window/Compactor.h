#pragma once

#include <QObject>

class QToolBar;
class QToolButton;

namespace beansnake {

/// In a small window, the toolbar drops its words and the palette's icons shrink.
class Compactor : public QObject
{
public:
    /// Both have all their buttons. The toolbar's last one keeps its text.
    Compactor(QWidget &window, QToolBar &toolBar, QWidget &palette);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void fit();

    QWidget &m_window;
    QToolBar &m_toolBar;
    QList<QToolButton *> m_worded;
    QList<QToolButton *> m_tools;
};

} // namespace beansnake
