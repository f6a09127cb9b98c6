#pragma once

#include "app/library/LevelChoice.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/records/RecordEntry.h"
#include "core/io/Background.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace beansnake {

class PageButton;
class PictureFrame;
class ResultPlot;

/// A list that lies on a Paper.
QTreeWidget *newPaperList(const char *name);

/// One entry's best results, as a plot and a table.
class RecordSheet : public Paper
{
    Q_OBJECT

public:
    explicit RecordSheet(PlayerData &player);

    /// Also sets all texts.
    void showEntry(const RecordEntry &entry);

signals:
    void watchWanted(const beansnake::Run &run);
    void playWanted(const beansnake::Course &course);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showTable();
    void showTimes();
    void showScores();
    void watch();
    void takeName();

    PlayerData &m_data;
    RecordEntry m_entry;
    QList<Score> m_scores;
    PictureFrame *m_picture;
    QLabel *m_heading;
    QLabel *m_facts;
    ResultPlot *m_plot;
    QTreeWidget *m_table;
    QComboBox *m_speed;
    QLineEdit *m_name;
    PageButton *m_watch;
    PageButton *m_play;
    Background m_loading;
};

} // namespace beansnake
