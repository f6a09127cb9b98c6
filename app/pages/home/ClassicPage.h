#pragma once

#include "app/pages/kit/Page.h"

#include <QLabel>
#include <QSlider>

namespace beansnake {

class MixOptions;
class PageButton;
class Settings;
struct PlayerData;

/// Chooses Classic's twists by picture, beside its other options. Each choice is stored at once.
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
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *newTwists();
    QLayout *newFooter();
    void choose(const Mix &mix);
    QString bestText(const Mix &mix) const;
    bool isUnfinished(const Mix &mix) const;
    void play();
    void askForCustom();
    void showMix();

    Settings &m_settings;
    const PlayerData &m_data;
    int m_speedAtFirst;
    MixOptions *m_options;
    QLabel *m_summary;
    PageButton *m_records;
    PageButton *m_surprise;
    PageButton *m_custom;
    PageButton *m_play;
};

} // namespace beansnake
