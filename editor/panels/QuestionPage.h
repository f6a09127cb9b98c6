#pragma once

#include "editor/panels/Questions.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace beansnake {

class ReplyPanel;

/// The questions that can be asked now or, in their place, the answer to one.
class QuestionPage : public QWidget
{
    Q_OBJECT

public:
    QuestionPage();

    ReplyPanel &reply() const { return *m_reply; }
    void offer(const QList<Questions::Question> &questions);

signals:
    void asked(beansnake::Questions::Question question);

private:
    ReplyPanel *m_reply;
    QLabel *m_none;
    /// In the order of the questions.
    QList<QPushButton *> m_buttons;
};

} // namespace beansnake
