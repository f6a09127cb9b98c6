#pragma once

#include "app/pages/kit/Page.h"
#include "core/io/Background.h"

#include <QDate>

namespace beansnake {

class ContinueCard;
class KeptGames;
class PageButton;
class PictureButton;
class Progress;
class Retranslator;
class Settings;
class SoloPlay;
class Today;
struct PlayerData;

/// Where the game opens: the way to everything else.
class HomePage : public Page
{
    Q_OBJECT

public:
    HomePage(const SoloPlay &solo, Settings &settings, const PlayerData &player);

    QString title() const override { return tr("Home"); }
    std::optional<LevelChoice> level() const override;
    bool isHub() const override { return true; }

signals:
    void continueWanted();
    void classicWanted();
    void classicChoicesWanted();
    void levelsWanted();
    void dailyWanted();
    void versusWanted();
    void editorWanted();
    void settingsWanted();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool event(QEvent *event) override;

private:
    void addTiles();
    void showToday();
    void markUnfinished();
    void countStarsOnce();
    void addCorner(Settings &settings);
    void showLanguages(Settings &settings, const QWidget &below);
    QRect placed(QRectF design) const;

    const SoloPlay &m_solo;
    const Settings &m_settings;
    const Progress &m_progress;
    const KeptGames &m_games;
    Today *m_today;
    QString m_cacheFolder;
    Retranslator *m_texts;
    ContinueCard *m_continue;
    QList<PictureButton *> m_tiles;
    PictureButton *m_levels = nullptr;
    PictureButton *m_daily = nullptr;
    std::pair<QDate, QList<bool>> m_shownWeek;
    PageButton *m_classicChoices = nullptr;
    QList<PageButton *> m_corner;
    std::optional<Background> m_counting;
};

} // namespace beansnake
