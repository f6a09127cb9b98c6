#include "editor/panels/QuestionPage.h"

#include "core/ui/Forms.h"
#include "core/ui/Icons.h"
#include "core/ui/Retranslator.h"
#include "editor/panels/ReplyPanel.h"

#include <QLabel>
#include <QPushButton>

namespace beansnake {

QuestionPage::QuestionPage()
    : m_reply(new ReplyPanel)
    , m_none(newPlainLabel())
{
    auto *list = new QWidget;
    list->setStyleSheet("QPushButton { text-align: left; padding: 5px 10px; }");
    auto *column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_none);
    m_none->setForegroundRole(QPalette::PlaceholderText);
    auto *texts = new Retranslator(this);
    texts->add([this] { m_none->setText(tr("There is nothing to ask for now.")); });
    for (int number = 0; number <= static_cast<int>(Questions::Question::GiveARound); ++number) {
        const auto question = static_cast<Questions::Question>(number);
        QPushButton *button = m_buttons.emplace_back(named(
            new QPushButton(icon(Questions::symbol(question)), {}), Questions::keyword(question)));
        texts->add([button, question] { button->setText(u' ' + Questions::text(question)); });
        connect(button, &QPushButton::clicked, this, [this, question] { emit asked(question); });
        column->addWidget(button);
    }
    column->addStretch();
    offer({});

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(list);
    layout->addWidget(m_reply);
    m_reply->hide();
    connect(m_reply, &ReplyPanel::changed, this, [this, list] {
        // The focus stays here, where the keyboard left it.
        const bool hadFocus =
            isAncestorOf(window()->focusWidget()) && m_reply->isHidden() == m_reply->isOpen();
        list->setHidden(m_reply->isOpen());
        m_reply->setVisible(m_reply->isOpen());
        if (hadFocus && m_reply->isOpen())
            m_reply->findChild<QPushButton *>("dismiss")->setFocus();
    });
}

void QuestionPage::offer(const QList<Questions::Question> &questions)
{
    for (int number = 0; number < m_buttons.size(); ++number)
        m_buttons[number]->setVisible(questions.contains(static_cast<Questions::Question>(number)));
    m_none->setVisible(questions.isEmpty());
}

} // namespace beansnake
