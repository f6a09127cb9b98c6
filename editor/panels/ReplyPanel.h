#pragma once

#include "core/io/Background.h"
#include "editor/panels/Questions.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace beansnake {

/// Works out the answer to one question and shows it, until it is closed.
class ReplyPanel : public QWidget
{
    Q_OBJECT

public:
    using Work = std::function<Reply(Budget &, const Questions::Show &)>;

    ReplyPanel();

    /// The work runs on another thread.
    void ask(Words title, qint64 budget, const Work &work);
    void present(Words title, const Reply &reply);
    /// Nothing more comes of a question that is still open.
    void dismiss();
    void showTrick(const QList<Cell> &cells);

    bool isOpen() const { return static_cast<bool>(m_heading); }
    bool isThinking() const { return m_work.isBusy(); }
    const Reply &reply() const { return m_reply; }
    /// The row under the pointer, or else the chosen one. Null if there is neither.
    const Row *row() const;
    /// That row's moves, or the one of the reply's wins that is stepped to. It may be empty.
    Moves way() const;

signals:
    /// What it would draw on the map.
    void changed();
    void accepted(const beansnake::Level &level);
    void pinWanted(std::optional<beansnake::Cell> piece);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void take(const Reply &reply);
    void accept();
    void pointAt(int row);
    void showReply();
    void showPin();

    Words m_heading;
    Reply m_reply;
    QList<Cell> m_trick;
    int m_pointed = -1;
    Background m_work;
    QPushButton *m_back;
    QLabel *m_title;
    QLabel *m_text;
    QProgressBar *m_progress;
    QSpinBox *m_way;
    QListWidget *m_rows;
    QPushButton *m_pin;
};

} // namespace beansnake
