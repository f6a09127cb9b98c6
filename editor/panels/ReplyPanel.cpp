#include "editor/panels/ReplyPanel.h"

#include "core/solver/search/JobBudget.h"
#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QSpinBox>
#include <QToolButton>

namespace beansnake {

ReplyPanel::ReplyPanel()
    : m_title(newPlainLabel("question"))
    , m_close(named(new QToolButton, "dismiss"))
    , m_text(newPlainLabel("reply"))
    , m_progress(new QProgressBar)
    , m_way(named(new QSpinBox, "way"))
    , m_proposals(named(new QListWidget, "proposals"))
{
    embolden(*m_title);
    m_close->setText("×");
    m_close->setAutoRaise(true);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_way->setWrapping(true);
    m_proposals->setMouseTracking(true);
    m_proposals->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_proposals->setSpacing(2);
    m_proposals->setCursor(Qt::PointingHandCursor);
    m_proposals->installEventFilter(this);

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_close);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(heading);
    for (QWidget *part : std::initializer_list<QWidget *>{m_text, m_progress, m_way, m_proposals})
        layout->addWidget(part);

    const auto accept = [this](const QListWidgetItem *item) {
        emit accepted(Level(m_reply.proposals[m_proposals->row(item)].level));
    };
    connect(m_close, &QToolButton::clicked, this, &ReplyPanel::dismiss);
    connect(m_way, &QSpinBox::valueChanged, this, &ReplyPanel::changed);
    connect(m_proposals, &QListWidget::itemEntered, m_proposals,
            qOverload<QListWidgetItem *>(&QListWidget::setCurrentItem));
    connect(m_proposals, &QListWidget::currentRowChanged, this, &ReplyPanel::pointAt);
    connect(m_proposals, &QListWidget::itemClicked, this, accept);
    (new Retranslator(this))->add([this] { showReply(); });
}

void ReplyPanel::ask(Questions::Question question, const Level &level, const Solution &solution)
{
    const auto work = [question, level, solution,
                       progress = m_progress](const Background::Job &job) {
        JobBudget budget(Questions::budgetFor(question), job,
                         std::bind_front(&QProgressBar::setValue, progress));
        return Questions::answer(question, level, solution, budget);
    };
    dismiss();
    m_question = question;
    m_progress->setValue(0);
    m_work.start(work, [this](const Reply &reply) {
        m_reply = reply;
        showReply();
        emit changed();
    });
    showReply();
}

void ReplyPanel::present(const Reply &reply)
{
    dismiss();
    m_reply = reply;
    showReply();
    emit changed();
}

void ReplyPanel::dismiss()
{
    const bool wasOpen = m_question || m_reply.text;
    m_work.cancel();
    m_question.reset();
    m_reply = {};
    m_pointed = -1;
    if (wasOpen) {
        m_way->setValue(1);
        showReply();
        emit changed();
    }
}

Moves ReplyPanel::chosenWay() const
{
    return m_reply.ways.value(m_way->value() - 1);
}

const Proposal *ReplyPanel::pointedProposal() const
{
    return m_pointed >= 0 && m_pointed < m_reply.proposals.size() ? &m_reply.proposals[m_pointed]
                                                                  : nullptr;
}

bool ReplyPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        m_proposals->setCurrentRow(-1);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if ((key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space)
        || pointedProposal() == nullptr)
        return false;
    emit accepted(Level(pointedProposal()->level));
    return true;
}

void ReplyPanel::showReply()
{
    const bool isThinking = m_work.isBusy();
    setHidden(!m_question && !m_reply.text);
    m_title->setText(m_question ? Questions::text(*m_question) : tr("Your play-test"));
    m_close->setToolTip(isThinking ? tr("Cancel") : tr("Close"));
    m_close->setAccessibleName(m_close->toolTip());
    m_text->setText(m_reply.text ? m_reply.text() : tr("Thinking…"));
    m_progress->setVisible(isThinking);

    const QSignalBlocker quiet(m_way);
    const int ways = static_cast<int>(m_reply.ways.size());
    m_way->setRange(1, std::max(1, ways));
    m_way->setPrefix(tr("Order") + u' ');
    m_way->setSuffix(QString(" / %L1").arg(ways));
    m_way->setAccessibleName(tr("Order"));
    m_way->setVisible(ways > 1);

    m_proposals->clear();
    for (const Proposal &proposal : std::as_const(m_reply.proposals)) {
        auto *item = new QListWidgetItem(proposal.text(), m_proposals);
        item->setToolTip(item->text() + u'\n' + tr("Click to apply it."));
    }
    m_proposals->setAccessibleName(tr("Changes"));
    m_proposals->setFixedHeight(m_proposals->count() * (m_proposals->sizeHintForRow(0) + 4) + 6);
    m_proposals->setVisible(m_proposals->count() > 0);
}

void ReplyPanel::pointAt(int row)
{
    if (std::exchange(m_pointed, row) != row) {
        emit changed();
    }
}

} // namespace beansnake
