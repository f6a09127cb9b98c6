#pragma once

#include <QCheckBox>
#include <QSlider>
#include <QTabBar>

namespace beansnake {

// Standard controls in the look of the pages. Up and Down leave them, as they do a button.

class PageSlider : public QSlider
{
public:
    PageSlider(const char *name, int least, int most);

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

class PageSwitch : public QCheckBox
{
public:
    explicit PageSwitch(const char *name);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint & /*point*/) const override { return true; }
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
};

class PageTabs : public QTabBar
{
public:
    PageTabs();

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace beansnake
