#pragma once

#include "app/input/KeyMap.h"
#include "app/pages/versus/MatchText.h"
#include "core/game/Match.h"
#include "core/ui/Appearance.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace beansnake {

/// The arena's name, each snake's tally, and a few buttons.
class MatchPanel : public QWidget
{
    Q_OBJECT

public:
    MatchPanel(const Appearance &appearance, qsizetype snakes);

    void addButtons(std::initializer_list<QWidget *> row);
    /// Rounds count from 0.
    void showMatch(const Match &match, int round, const MatchText &text, const QString &note);
    void showBeans(const Game &game);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Row
    {
        QWidget *sample = nullptr;
        QLabel *name = nullptr;
        QLabel *player = nullptr;
        QLabel *rounds = nullptr;
        QLabel *beans = nullptr;
    };

    void addRow(const Appearance &appearance);

    QVBoxLayout *m_layout;
    QLabel *m_title;
    QLabel *m_subtitle;
    QLabel *m_note;
    QList<Row> m_rows;
};

} // namespace beansnake
