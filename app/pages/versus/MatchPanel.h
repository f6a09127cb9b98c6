#pragma once

#include "app/pages/versus/MatchText.h"
#include "core/ui/Appearance.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace beansnake {

class ShortLabel;

/// The arena's name, the clock, how each snake stands, and a few buttons.
class MatchPanel : public QWidget
{
    Q_OBJECT

public:
    MatchPanel(const Appearance &appearance, const Match &match);

    void addButtons(std::initializer_list<QWidget *> row);
    /// Rounds count from 0.
    void showMatch(const Match &match, int round, const MatchText &text);
    void showGame(const Game &game);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Row
    {
        QWidget *sample = nullptr;
        ShortLabel *name = nullptr;
        QLabel *control = nullptr;
        /// What decides the round: beans, or length.
        QLabel *figure = nullptr;
        QLabel *points = nullptr;
    };

    void addRow(const Appearance &appearance, const Match &match);
    QWidget *newLegend();

    QVBoxLayout *m_layout;
    ShortLabel *m_title;
    QLabel *m_subtitle;
    QLabel *m_clock;
    bool m_hasClock;
    QList<Row> m_rows;
    /// Of the pickups. Null if there are none.
    QWidget *m_legend = nullptr;
};

} // namespace beansnake
