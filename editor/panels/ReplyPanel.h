#pragma once

#include "core/io/Background.h"
#include "editor/panels/Questions.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QSpinBox;
class QToolButton;

namespace beansnake {

/// Works out the answer to one question and shows it, until it is closed. It is hidden otherwise.
class ReplyPanel : public QWidget
{
    Q_OBJECT

public:
    ReplyPanel();

    void ask(Questions::Question question, const Level &level, const Solution &solution);
    void present(const Reply &reply);
    /// Nothing more comes of a question that is still open.
    void dismiss();

    const Reply &reply() const { return m_reply; }
    /// Empty unless the reply has wins to step through.
    Moves chosenWay() const;
    /// The one under the pointer or the keyboard's focus, if any.
    const Proposal *pointedProposal() const;

signals:
    /// What it would draw on the map.
    void changed();
    void accepted(const beansnake::Level &level);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showReply();
    void pointAt(int row);

    std::optional<Questions::Question> m_question;
    Reply m_reply;
    int m_pointed = -1;
    Background m_work;
    QLabel *m_title;
    QToolButton *m_close;
    QLabel *m_text;
    QProgressBar *m_progress;
    QSpinBox *m_way;
    QListWidget *m_proposals;
};

} // namespace beansnake
