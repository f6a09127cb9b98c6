#pragma once

#include "app/pages/common/Card.h"
#include "app/settings/Settings.h"
#include "core/game/GameModel.h"
#include "core/game/Match.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace beansnake {

/// The arena's name, each snake's tally, and a few buttons.
class MatchPanel : public QWidget
{
    Q_OBJECT

public:
    /// The match must outlive it.
    MatchPanel(const Settings &settings, const Match &match, bool isReplay);

    /// Rounds count from 0. The model must live until another replaces it.
    void showRound(int round, const GameModel &model);

signals:
    void requested(beansnake::PlayRequest request);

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

    void addRow(QVBoxLayout &layout);
    QPushButton *newButton(const char *name, PlayRequest request);
    void showTexts();
    void showBeans();

    const Settings &m_settings;
    const Match &m_match;
    bool m_isReplay;
    int m_round = 0;
    const GameModel *m_model = nullptr;
    QLabel *m_title;
    QLabel *m_subtitle;
    QLabel *m_note;
    QList<Row> m_rows;
    QPushButton *m_first;
    QPushButton *m_second;
    QPushButton *m_leave;
};

} // namespace beansnake
