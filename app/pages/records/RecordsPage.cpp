#include "app/pages/records/RecordsPage.h"

#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/records/RecordSheet.h"
#include "app/store/Clearing.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace beansnake {

RecordsPage::RecordsPage(const Appearance &appearance, PlayerData &player,
                         const RecordEntry &wanted)
    : Page(appearance)
    , m_data(player)
    , m_entries{wanted}
    , m_chosen(wanted)
    , m_list(newPaperList("entries"))
    , m_sheet(new RecordSheet(player))
    , m_clear(new PageButton("clear"))
    , m_bringBack(new PageButton("bringBack", PageButton::Kind::Plain, Symbol::Undo))
{
    QHBoxLayout *header = newHeader();
    header->addWidget(m_bringBack);
    header->addWidget(m_clear);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setWordWrap(true);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto *paper = new Paper;
    (new QVBoxLayout(paper))->addWidget(m_list);
    paper->layout()->setContentsMargins({});

    auto *grid = new QGridLayout(this);
    grid->addLayout(header, 0, 0, 1, 2);
    grid->addLayout(newTotals(), 1, 0);
    grid->addWidget(paper, 2, 0);
    grid->addWidget(m_sheet, 1, 1, 2, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    followUnit(*m_clear, [this, grid] {
        grid->setContentsMargins(units(*this, 1.2), units(*this, 0.7), units(*this, 1.2),
                                 units(*this, 0.8));
        grid->setSpacing(units(*this, 0.2));
    });
    m_bringBack->setVisible(hasClearedResults(player));
    setFocusProxy(m_list);

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (item != nullptr && item->data(0, Qt::UserRole).isValid())
            m_sheet->showEntry(m_chosen = m_entries[item->data(0, Qt::UserRole).toInt()]);
    });
    connect(m_list, &QTreeWidget::itemActivated, m_sheet, qOverload<>(&QWidget::setFocus));
    connect(m_sheet, &RecordSheet::watchWanted, this, &RecordsPage::watchWanted);
    connect(m_sheet, &RecordSheet::playWanted, this, &RecordsPage::playWanted);
    connect(m_clear, &QPushButton::clicked, this, &RecordsPage::clearResults);
    connect(m_bringBack, &QPushButton::clicked, this, [this] {
        bringBackResults(m_data);
        emit resultsReplaced();
    });

    addEntries(RecordEntry::ofCourses(player));
    (new Retranslator(this))->add([this] { showAll(); });
    // After the writing, as a game may just have ended.
    const auto written = player.folder.ask([] { return true; });
    m_finding.start(
        [written, find = RecordEntry::levelFinder(player)](const auto &) {
            written.wait();
            return find();
        },
        [this](const QList<RecordEntry> &entries) {
            addEntries(entries);
            showAll();
        });
}

QLayout *RecordsPage::newTotals()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    for (const char *name : {"attempts", "beans", "longest"}) {
        auto *sign = named(new Paper(Paper::Kind::Sign), "sign");
        auto *column = new QVBoxLayout(sign);
        column->setContentsMargins({});
        column->setSpacing(0);
        const auto [figure, caption] = m_totals.emplaceBack(newLineLabel(TextRole::Value, name),
                                                            newPageLabel(TextRole::Origin));
        for (QLabel *label : {figure, caption}) {
            label->setAlignment(Qt::AlignCenter);
            column->addWidget(label);
        }
        row->addWidget(sign, 1);
    }
    return row;
}

void RecordsPage::clearResults()
{
    if (!confirm(
            window(), tr("Clear all records, scores and stars?"),
            tr("Your levels and unfinished games stay. “Bring Back” on this page undoes it at any time."),
            tr("C&lear")))
        return;
    beansnake::clearResults(m_data);
    emit resultsReplaced();
}

void RecordsPage::addEntries(const QList<RecordEntry> &entries)
{
    for (const RecordEntry &entry : entries) {
        if (!entry.isSameAs(m_entries.first()))
            m_entries.append(entry);
    }
}

void RecordsPage::showAll()
{
    m_clear->setText(tr("Clear…"));
    m_bringBack->setText(tr("Bring Back"));
    m_list->setAccessibleName(title());

    qint64 attempts = 0;
    qint64 beans = 0;
    qint64 longest = 0;
    // The latest day comes first.
    std::multimap<std::tuple<RecordEntry::Group, qint64, QString>, int> order;
    for (int index = 0; const RecordEntry &entry : std::as_const(m_entries)) {
        const Record record = entry.record(m_data);
        attempts += record.attempts;
        beans += record.beans;
        longest = std::max<qint64>(longest, record.longest);
        const bool isDay = entry.group() == RecordEntry::Group::Days;
        order.insert({{entry.group(), isDay ? -entry.course->day.toJulianDay() : -record.attempts,
                       entry.title()},
                      index++});
    }
    const std::array<std::pair<qint64, QString>, 3> totals{
        {{attempts, tr("Attempts")}, {beans, tr("Beans")}, {longest, tr("Longest")}}};
    for (int index = 0; const auto &[figure, caption] : std::as_const(m_totals)) {
        figure->setText(QLocale().toString(totals[index].first));
        caption->setText(totals[index++].second);
    }

    m_list->clear();
    std::optional<RecordEntry::Group> group;
    for (const auto &[place, index] : order) {
        const RecordEntry &entry = m_entries[index];
        if (std::exchange(group, entry.group()) != entry.group()) {
            auto *heading = new QTreeWidgetItem(m_list, {RecordEntry::nameOf(entry.group())});
            QFont font;
            font.setWeight(emphasis());
            heading->setFont(0, font);
            heading->setFlags(Qt::NoItemFlags);
        }
        auto *item = new QTreeWidgetItem(
            m_list, {(entry.title() + u'\n' + entry.subtitle()).trimmed(), entry.best(m_data)});
        item->setData(0, Qt::UserRole, index);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (entry.isSameAs(m_chosen))
            m_list->setCurrentItem(item);
    }
}

} // namespace beansnake
