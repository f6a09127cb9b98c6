#pragma once

#include "app/pages/kit/PageDialog.h"
#include "app/store/Scores.h"

class QComboBox;
class QPushButton;
class QTreeWidget;

namespace beansnake {

/// One table of high scores.
class ScoresDialog : public PageDialog
{
    Q_OBJECT

public:
    ScoresDialog(const Appearance &appearance, Scores &scores, QString key, Ranking ranking,
                 const QString &levelTitle, QWidget *parent);

signals:
    void watchWanted(const beansnake::LevelSource &source);

private:
    void fill();
    void watch();

    Scores &m_scores;
    QString m_key;
    Ranking m_ranking;
    QList<Score> m_shown;
    QComboBox *m_speed;
    QTreeWidget *m_table;
    QPushButton *m_watch = nullptr;
};

} // namespace beansnake
