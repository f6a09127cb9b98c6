#pragma once

#include "app/pages/kit/Page.h"

#include <QLabel>
#include <QSlider>

namespace beansnake {

class PageButton;
class PictureButton;
class Settings;
struct PlayerData;

/// Chooses Classic's twists by picture, and its size and speed. Each choice is stored at once.
class ClassicPage : public Page
{
    Q_OBJECT

public:
    ClassicPage(Settings &settings, const PlayerData &player);

    QString title() const override { return tr("Classic"); }
    std::optional<LevelChoice> level() const override;

signals:
    void playWanted(bool hasNewSpeed);
    void customWanted(const beansnake::QuickGame &offered);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *newTwists();
    QWidget *newSizeAndSpeed();
    QLayout *newFooter();
    void change(const std::function<void(ClassicSetup &)> &edit);
    QString bestText(const ClassicSetup &setup) const;
    bool isUnfinished(const ClassicSetup &setup) const;
    void play();
    void askForCustom();
    void showSetup();

    Settings &m_settings;
    const PlayerData &m_data;
    int m_speedAtFirst;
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
