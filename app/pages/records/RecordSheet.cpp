#include "app/pages/records/RecordSheet.h"

#include "app/pages/kit/ClockText.h"
#include "app/pages/kit/CourseText.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/Picture.h"
#include "app/pages/kit/Scenes.h"
#include "app/pages/records/ResultPlot.h"
#include "core/check/RuleText.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace beansnake {

namespace {

QString dayText(const QDateTime &date)
{
    return QLocale().toString(date.toLocalTime().date(), QLocale::ShortFormat);
}

} // namespace

QTreeWidget *newPaperList(const char *name)
{
    auto *list = named(new QTreeWidget, name);
    list->setRootIsDecorated(false);
    list->setFrameShape(QFrame::NoFrame);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return list;
}

RecordSheet::RecordSheet(PlayerData &player)
    : m_data(player)
    , m_picture(new PictureFrame)
    , m_heading(newPageLabel(TextRole::Headline, "heading"))
    , m_facts(newPageLabel(TextRole::Note, "facts"))
    , m_plot(new ResultPlot)
    , m_table(newPaperList("table"))
    , m_speed(named(new QComboBox, "speed"))
    , m_name(named(new QLineEdit(player.scores.playerName()), "playerName"))
    , m_watch(new PageButton("watch"))
    , m_play(new PageButton("play", PageButton::Kind::Primary))
{
    m_name->setMaxLength(longestPlayerName);
    followUnit(*m_picture, [this] { m_picture->setFixedSize(units(*this, 6), units(*this, 4.8)); });
    auto *texts = new QVBoxLayout;
    texts->setSpacing(0);
    texts->addStretch();
    for (QLabel *label : {m_heading, m_facts}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        texts->addWidget(label);
    }
    texts->addStretch();
    auto *top = new QHBoxLayout;
    top->setSpacing(12);
    top->setContentsMargins(0, 6, 0, 4);
    top->addWidget(m_picture);
    top->addLayout(texts, 1);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_name, 1);
    bottom->addWidget(m_speed);
    bottom->addStretch();
    bottom->addWidget(m_watch);
    bottom->addWidget(m_play);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(m_plot);
    column->addWidget(m_table, 1);
    column->addLayout(bottom);
    setFocusProxy(m_table);

    connect(m_speed, &QComboBox::activated, this, &RecordSheet::showTable);
    connect(m_name, &QLineEdit::editingFinished, this, &RecordSheet::takeName);
    connect(m_watch, &QPushButton::clicked, this, &RecordSheet::watch);
    connect(m_table, &QTreeWidget::itemActivated, this, &RecordSheet::watch);
    connect(m_play, &QPushButton::clicked, this, [this] { emit playWanted(*m_entry.course); });
}

void RecordSheet::showEntry(const RecordEntry &entry)
{
    constexpr int longestTitle = 90;
    m_entry = entry;
    const Record record = entry.record(m_data);
    const QStringList facts{CourseText::attempts(record.attempts),
                            tr("%Ln bean(s) eaten", nullptr, record.beans),
                            tr("Longest snake: %L1").arg(record.longest)};
    m_picture->setPicture(entry.course
                              ? Picture::Draw(std::bind_front(scenes::mix, entry.course->mix))
                              : scenes::levels);
    m_heading->setText(limited(entry.title(), longestTitle));
    m_facts->setText(
        (entry.subtitle() + u'\n' + (record.attempts > 0 ? facts.join(" · ") : QString()))
            .trimmed());

    m_speed->clear();
    m_speed->setAccessibleName(tr("Starting speed"));
    m_speed->addItem(tr("All speeds"));
    for (int speed = speedRange.min; speed <= speedRange.max; ++speed) {
        if (!m_data.scores.table(entry.scoreKey, speed).isEmpty())
            m_speed->addItem(tr("Speed: %1").arg(RuleText::speed(speed)), speed);
    }
    m_speed->setVisible(entry.ranking == Ranking::Points && m_speed->count() > 2);
    m_name->setVisible(!entry.scoreKey.isEmpty());
    m_name->setPlaceholderText(tr("Your name"));
    m_name->setAccessibleName(m_name->placeholderText());
    m_table->setAccessibleName(m_heading->text());
    m_watch->setText(tr("Watch"));
    m_play->setText(tr("Play"));
    m_play->setVisible(entry.course.has_value());
    showTable();
}

void RecordSheet::resizeEvent(QResizeEvent * /*event*/)
{
    m_plot->setVisible(m_plot->isWorthShowing() && height() > units(*this, 27));
}

void RecordSheet::showTable()
{
    m_table->clear();
    m_table->setColumnCount(0);
    if (m_entry.scoreKey.isEmpty())
        showTimes();
    else
        showScores();
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_table->setCurrentItem(m_table->topLevelItem(0));
    m_watch->setEnabled(m_table->topLevelItemCount() > 0);
    if (m_table->topLevelItemCount() == 0)
        new QTreeWidgetItem(m_table, {QString(), tr("No result yet")});
    resizeEvent(nullptr);
}

void RecordSheet::showTimes()
{
    m_table->setHeaderLabels({"#", tr("Game time"), tr("Date")});
    QList<ResultPlot::Point> points;
    for (const SprintTime &time : m_entry.record(m_data).times) {
        points.append({time.date, time.timeMs});
        if (points.size() <= Records::timesWithRuns)
            new QTreeWidgetItem(m_table, {QLocale().toString(points.size()),
                                          sprintClockText(time.timeMs), dayText(time.date)});
    }
    m_plot->setPoints(points, true, sprintClockText);
}

void RecordSheet::showScores()
{
    const QLocale locale;
    const bool countsMoves = m_entry.ranking == Ranking::FewestMoves;
    m_scores = m_data.scores.table(
        m_entry.scoreKey,
        m_speed->currentIndex() > 0 ? std::optional(m_speed->currentData().toInt()) : std::nullopt,
        m_entry.ranking);
    m_table->setHeaderLabels(
        countsMoves ? QStringList{"#", tr("Name"), tr("Moves"), tr("Score"), tr("Date")}
                    : QStringList{"#", tr("Name"), tr("Score"), tr("Beans"), tr("Time"),
                                  tr("Speed"), tr("Date")});
    QList<ResultPlot::Point> points;
    for (const Score &score : std::as_const(m_scores)) {
        points.append({score.date, countsMoves ? score.moves() : score.score});
        QStringList cells{locale.toString(points.size()),
                          score.name.isEmpty() ? tr("Player") : score.name,
                          locale.toString(points.last().value)};
        if (countsMoves)
            cells << locale.toString(score.score);
        else
            cells << locale.toString(score.beans) << clockText(score.timeMs)
                  << RuleText::speed(score.startingSpeed);
        new QTreeWidgetItem(m_table, cells << dayText(score.date));
    }
    m_plot->setPoints(points, countsMoves, [](qint64 value) { return QLocale().toString(value); });
}

void RecordSheet::watch()
{
    if (!m_watch->isEnabled())
        return;
    const int row = m_table->currentIndex().row();
    const auto read = [entry = m_entry, time = m_entry.record(m_data).times.value(row),
                       path = m_data.scores.replayFolder() + u'/'
                              + m_scores.value(row).replay](const auto &) -> std::optional<Run> {
        return entry.scoreKey.isEmpty() ? time.run(entry.course->mix) : readRun(path);
    };
    m_loading.start(read, [this](const std::optional<Run> &run) {
        if (run)
            emit watchWanted(*run);
        else
            showToast(window(), tr("Its replay is missing or damaged."));
    });
}

void RecordSheet::takeName()
{
    if (const QString name = m_name->text().trimmed();
        !name.isEmpty() && name != m_data.scores.playerName()) {
        m_data.scores.setPlayerName(name);
        showTable();
    }
}

} // namespace beansnake
