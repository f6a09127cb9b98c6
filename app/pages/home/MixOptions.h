#pragma once

#include "app/pages/kit/Paper.h"
#include "core/level/Mix.h"

class QLabel;
class QSlider;

namespace beansnake {

class PageButton;

/// Chooses all of a mix but its twists: the goal, the size, the beans and the speed.
class MixOptions : public Paper
{
    Q_OBJECT

public:
    MixOptions();

    /// Also sets all texts.
    void showMix(const Mix &mix, bool showsGhost);

signals:
    void mixChosen(const beansnake::Mix &mix);
    void ghostChosen(bool showsGhost);

private:
    /// A button for each value that the member can have.
    struct Row
    {
        int Mix::*member = nullptr;
        QLabel *caption = nullptr;
        QMap<int, PageButton *> buttons;
    };

    Row addRow(const char *name, int Mix::*member, std::span<const int> values);
    void showRow(const Row &row, const QString &caption,
                 const std::function<QString(int)> &nameOf) const;
    void choose(int Mix::*member, int value);

    Mix m_mix;
    Row m_goals;
    PageButton *m_ghost;
    Row m_sizes;
    Row m_beans;
    QLabel *m_speedText;
    QSlider *m_speed;
};

} // namespace beansnake
