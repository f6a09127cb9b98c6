#include "editor/panels/ReplyPanel.h"

#include "core/solver/search/JobBudget.h"
#include "core/ui/Forms.h"
#include "core/ui/Icons.h"
#include "core/ui/Retranslator.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace beansnake {

ReplyPanel::ReplyPanel()
    : m_back(named(new QPushButton(icon(Symbol::Back), {}), "dismiss"))
    , m_title(newPlainLabel("question"))
    , m_text(newPlainLabel("reply"))
    , m_progress(new QProgressBar)
    , m_way(named(new QSpinBox, "way"))
    , m_rows(named(new QListWidget, "rows"))
    , m_pin(named(new QPushButton(icon(Symbol::Flag), {}), "pin"))
{
    embolden(*m_title);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_way->setWrapping(true);
    m_rows->setMouseTracking(true);
    m_rows->setWordWrap(true);
    m_rows->setTextElideMode(Qt::ElideNone);
    m_rows->setResizeMode(QListView::Adjust);
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rows->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_rows->setMinimumHeight(fontMetrics().lineSpacing() * 4);
    m_rows->setSpacing(2);
    m_rows->setCursor(Qt::PointingHandCursor);
    m_rows->installEventFilter(this);

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_back);
    heading->addWidget(m_title, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(heading);
    for (QWidget *part : std::initializer_list<QWidget *>{m_progress, m_text, m_way, m_rows, m_pin})
        layout->addWidget(part, part == m_rows ? 100 : 0);
    layout->addStretch(1);

    connect(m_back, &QPushButton::clicked, this, &ReplyPanel::dismiss);
    connect(m_way, &QSpinBox::valueChanged, this, &ReplyPanel::changed);
    connect(m_rows, &QListWidget::entered, this,
            [this](const QModelIndex &index) { pointAt(index.row()); });
    connect(m_rows, &QListWidget::currentRowChanged, this, [this] {
        m_pointed = -1;
        showPin();
        emit changed();
    });
    connect(m_rows, &QListWidget::itemClicked, this, &ReplyPanel::accept);
    connect(m_pin, &QPushButton::clicked, this, [this] {
        const Cell piece = *m_reply.rows[m_rows->currentRow()].piece;
        emit pinWanted(m_trick.contains(piece) ? std::nullopt : std::optional(piece));
    });
    (new Retranslator(this))->add([this] { showReply(); });
}

void ReplyPanel::ask(Words title, qint64 budget, const Work &work)
{
    dismiss();
    m_progress->setValue(0);
    m_work.start(
        [this, budget, work, progress = m_progress](const Background::Job &job) {
            JobBudget spending(budget, job, std::bind_front(&QProgressBar::setValue, progress));
            return work(spending, [&](const Reply &soFar) {
                job.report(std::bind_front(&ReplyPanel::take, this, soFar));
            });
        },
        std::bind_front(&ReplyPanel::take, this));
    m_heading = std::move(title);
    take({});
}

void ReplyPanel::present(Words title, const Reply &reply)
{
    dismiss();
    m_heading = std::move(title);
    take(reply);
}

void ReplyPanel::dismiss()
{
    m_work.cancel();
    if (std::exchange(m_heading, {}))
        take({});
}

void ReplyPanel::showTrick(const QList<Cell> &cells)
{
    m_trick = cells;
    showPin();
}

const Row *ReplyPanel::row() const
{
    const int place = m_pointed >= 0 ? m_pointed : m_rows->currentRow();
    return place >= 0 && place < m_reply.rows.size() ? &m_reply.rows[place] : nullptr;
}

Moves ReplyPanel::way() const
{
    return row() != nullptr ? row()->way : m_reply.ways.value(m_way->value() - 1);
}

bool ReplyPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Leave)
        pointAt(-1);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Escape)
        m_rows->setCurrentRow(-1);
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space)
        return false;
    accept();
    return true;
}

void ReplyPanel::take(const Reply &reply)
{
    // The rows of an answer that is still filling in change their places, so the choice goes by
    // the cells.
    const Finding chosen = m_reply.rows.value(m_rows->currentRow()).marks;
    m_reply = reply;
    m_pointed = -1;
    showReply();
    const auto same = std::ranges::find(m_reply.rows, chosen, &Row::marks);
    m_rows->setCurrentRow(same != m_reply.rows.end() && chosen != Finding()
                              ? static_cast<int>(same - m_reply.rows.begin())
                              : -1);
    showPin();
    emit changed();
}

void ReplyPanel::accept()
{
    if (row() != nullptr && row()->change)
        emit accepted(Level(*row()->change));
}

void ReplyPanel::pointAt(int row)
{
    if (std::exchange(m_pointed, row) != row)
        emit changed();
}

void ReplyPanel::showReply()
{
    m_title->setText(m_heading ? m_heading() : QString());
    m_back->setToolTip(isThinking() ? tr("Cancel") : tr("Back to the questions"));
    m_back->setAccessibleName(m_back->toolTip());
    m_text->setText(m_reply.text ? m_reply.text() : tr("Thinking…"));
    m_progress->setVisible(isThinking());

    const QSignalBlocker quietWay(m_way);
    const int ways = static_cast<int>(m_reply.ways.size());
    m_way->setRange(1, std::max(1, ways));
    m_way->setPrefix(tr("Order") + u' ');
    m_way->setSuffix(QString(" / %L1").arg(ways));
    m_way->setAccessibleName(tr("Order"));
    m_way->setVisible(ways > 1);

    const QSignalBlocker quietRows(m_rows);
    const int chosen = m_rows->currentRow();
    m_rows->clear();
    for (const Row &row : std::as_const(m_reply.rows)) {
        auto *item = new QListWidgetItem(row.symbol == Symbol::None ? QIcon() : icon(row.symbol),
                                         row.text(), m_rows);
        if (row.change)
            item->setToolTip(tr("Click to apply it."));
    }
    m_rows->setCurrentRow(chosen);
    m_rows->setAccessibleName(m_title->text());
    m_rows->setVisible(m_rows->count() > 0);
    showPin();
}

void ReplyPanel::showPin()
{
    const std::optional<Cell> piece = m_reply.rows.value(m_rows->currentRow()).piece;
    m_pin->setVisible(m_reply.rows.value(0).piece.has_value());
    m_pin->setEnabled(piece.has_value());
    m_pin->setText(piece && m_trick.contains(*piece) ? tr("Unpin") : tr("Pin as the trick"));
    m_pin->setToolTip(tr("You are told after any edit that opens a way round it."));
}

} // namespace beansnake
