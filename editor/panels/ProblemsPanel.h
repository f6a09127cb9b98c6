#pragma once

#include "core/check/Problem.h"
#include "core/io/Background.h"

#include <QListWidget>

namespace beansnake {

class LevelDocument;

/// Lists the level's problems, which it finds in the background after each edit.
class ProblemsPanel : public QListWidget
{
    Q_OBJECT

public:
    explicit ProblemsPanel(const LevelDocument &document, QWidget *parent = nullptr);

    /// The verdict above it is a "No".
    void setHopeless(bool isHopeless);
    /// One line while all is well, and a few otherwise.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void cellsChosen(const QList<beansnake::Cell> &cells);

private:
    void check();
    void showProblems();
    void choose(int row);
    QList<Problem> rows() const;

    const LevelDocument &m_document;
    QList<Problem> m_problems;
    bool m_isHopeless = false;
    Background m_checking;
};

} // namespace beansnake
