#pragma once

#include "app/pages/common/Page.h"

#include <QLabel>
#include <QSlider>

namespace beansnake {

class PageButton;
class PictureButton;
class Scores;
class Settings;

/// Chooses Classic's twists by picture, and its size and speed. Each choice is stored at once.
class ClassicPage : public Page
{
    Q_OBJECT

public:
    ClassicPage(Settings &settings, const Scores &scores);

    QString title() const override { return tr("Classic"); }
    std::optional<LevelChoice> level() const override;

signals:
    void playWanted();
    void customWanted();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *newTwists();
    QWidget *newSizeAndSpeed();
    QLayout *newFooter();
    void change(const std::function<void(ClassicSetup &)> &edit);
    QString bestText(const ClassicSetup &setup) const;
    void showSetup();

    Settings &m_settings;
    const Scores &m_scores;
    /// Plain, and then one for each twist.
    QList<PictureButton *> m_twists;
    QList<PageButton *> m_sizes;
    QSlider *m_speed;
    QLabel *m_speedText;
    QLabel *m_summary;
    PageButton *m_custom;
    PageButton *m_play;
};

} // namespace beansnake
