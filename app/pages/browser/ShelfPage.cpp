#include "app/pages/browser/ShelfPage.h"

#include "app/pages/browser/LevelGrid.h"
#include "app/pages/browser/PackTabs.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/Paper.h"
#include "app/store/Progress.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace beansnake {

ShelfPage::ShelfPage(const PlayerData &player, const Appearance &appearance)
    : Page(appearance)
    , m_texts(new Retranslator(this))
    , m_levels(new LevelList(player, this))
    , m_tabs(new PackTabs(*m_levels))
    , m_grid(new LevelGrid(*m_levels))
    , m_packHeadline(newLineLabel(TextRole::Headline, "packHeadline"))
    , m_packNote(newPageLabel(TextRole::Note, "packNote"))
    , m_details(newPageLabel(TextRole::Note, "details"))
    , m_header(new QHBoxLayout)
    , m_packButtons(new QHBoxLayout)
    , m_levelButtons(new QHBoxLayout)
{
    setFocusProxy(m_grid);
    m_tabs->installEventFilter(this);
    m_grid->installEventFilter(this);
    m_packRow = newPackRow();

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(0);
    layout->addLayout(m_header);
    layout->addWidget(m_packRow);
    layout->addWidget(newSheet(), 1);
    followUnit(*m_details, [this, layout] {
        layout->setContentsMargins(units(*this), units(*this, 0.4), units(*this), 0);
        m_details->setFixedHeight(units(*this, 3.8));
        m_packNote->setMaximumHeight(m_packNote->fontMetrics().lineSpacing() * 2 + 2);
    });

    connect(m_tabs, &QListWidget::currentRowChanged, m_levels, &LevelList::readFirst);
    connect(m_grid, &QListView::doubleClicked, this, &ShelfPage::play);
    connect(m_grid, &LevelGrid::chosenChanged, this, &ShelfPage::showChosen);
    connect(m_levels, &LevelList::dataChanged, this,
            [this](const QModelIndex &first, const QModelIndex &last) {
                const int from = m_levels->entry(first.row()).packIndex;
                const int to = m_levels->entry(last.row()).packIndex;
                m_tabs->countStars(from, to);
                if (from <= m_tabs->currentRow() && m_tabs->currentRow() <= to)
                    showChosen();
            });
}

std::optional<LevelChoice> ShelfPage::level() const
{
    const LevelEntry *entry = m_grid->chosen();
    return entry != nullptr && entry->hasMap() ? std::optional(entry->choice) : std::nullopt;
}

LevelPack ShelfPage::pack() const
{
    return m_levels->packs().value(m_tabs->currentRow());
}

bool ShelfPage::isChosenPlayable() const
{
    return m_grid->chosen() != nullptr && m_grid->chosen()->isPlayable();
}

PageButton *ShelfPage::addButton(Row row, const char *name, std::function<QString()> text,
                                 const std::function<void()> &act, PageButton::Kind kind)
{
    auto *button =
        new PageButton(name, kind, kind == PageButton::Kind::Primary ? Symbol::Play : Symbol::None);
    (row == Row::Header ? m_header
     : row == Row::Pack ? m_packButtons
                        : m_levelButtons)
        ->addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
    m_buttons.append({button, std::move(text)});
    return button;
}

void ShelfPage::hideTabs()
{
    m_packRow->hide();
}

void ShelfPage::showChosen()
{
    for (const auto &[button, text] : std::as_const(m_buttons)) {
        button->setText(text());
        button->setVisible(!button->text().isEmpty());
    }
    if (const int first = m_levels->firstRowOf(m_tabs->currentRow()); !pack().levels.isEmpty())
        look().setScenery(m_levels->entry(first).choice.level.scenery());
    const auto [headline, note] = packLines();
    for (const auto &[label, text] : {std::pair(m_packHeadline, headline), {m_packNote, note}}) {
        label->setText(text.simplified());
        label->setToolTip(text.isEmpty() ? QString() : asToolTip(text));
        label->setVisible(!text.isEmpty());
    }
    m_details->setText(details());
    m_grid->setAccessibleName(tr("Levels"));
    if (m_isCurrentUnsaid)
        QMetaObject::invokeMethod(this, &ShelfPage::sayCurrent, Qt::QueuedConnection);
    emit changed();
}

// Qt tells a screen reader only that a list has the focus, and not which of its items.
void ShelfPage::sayCurrent()
{
    QListView *list = m_tabs->hasFocus() ? static_cast<QListView *>(m_tabs) : m_grid;
    const bool hasName =
        list == m_tabs || (m_grid->chosen() != nullptr && m_grid->chosen()->isRead);
    if (!list->hasFocus() || !hasName || !std::exchange(m_isCurrentUnsaid, false))
        return;
    QAccessibleEvent focus(list, QAccessible::Focus);
    focus.setChild(list->currentIndex().row());
    QAccessible::updateAccessibility(&focus);
}

QString ShelfPage::details() const
{
    const LevelEntry *entry = m_grid->chosen();
    if (entry == nullptr || entry->isPackFile())
        return {};
    if (entry->refusal)
        return describe(*entry->refusal).simplified();
    const QString stars = tr("Par %L1: three stars in up to %L2 moves, two in up to %L3.")
                              .arg(entry->par)
                              .arg(movesForStars(mostStars, entry->par))
                              .arg(movesForStars(2, entry->par));
    return (entry->choice.description().simplified() + u'\n' + (entry->par > 0 ? stars : QString()))
        .trimmed();
}

void ShelfPage::play()
{
    if (const LevelEntry *entry = m_grid->chosen();
        entry != nullptr && (!entry->refusal || entry->isPackFile()))
        emit playWanted(LevelSource(entry->choice.source));
}

bool ShelfPage::event(QEvent *event)
{
    if (event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape)
        emit left();
    return QWidget::event(event);
}

bool ShelfPage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn && QAccessible::isActive()) {
        m_isCurrentUnsaid = true;
        QMetaObject::invokeMethod(this, &ShelfPage::sayCurrent, Qt::QueuedConnection);
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (watched != m_grid && (key == Qt::Key_Down || (watched == m_tabs && isEnter)))
        m_grid->setFocus();
    else if (isEnter)
        play();
    else if (watched == m_grid && key == Qt::Key_Up && m_grid->isInTopRow() && m_tabs->isVisible())
        m_tabs->setFocus();
    else
        return false;
    return true;
}

QWidget *ShelfPage::newPackRow()
{
    const auto newArrow = [this](Symbol symbol, const char *name, int step) {
        auto *arrow = new PageButton("", PageButton::Kind::Icon, symbol);
        followUnit(*arrow,
                   [arrow] { arrow->setFixedSize(units(*arrow, 2.4), units(*arrow, 3.4)); });
        m_texts->add([arrow, name] { arrow->setName(tr(name)); });
        connect(arrow, &QPushButton::clicked, this, [this, step] {
            m_tabs->setCurrentRow((m_tabs->currentRow() + step + m_tabs->count())
                                  % m_tabs->count());
        });
        return arrow;
    };
    auto *row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(newArrow(Symbol::Back, QT_TR_NOOP("Previous pack"), -1));
    row->addWidget(m_tabs, 1);
    row->addWidget(newArrow(Symbol::Next, QT_TR_NOOP("Next pack"), 1));
    return row->parentWidget();
}

QWidget *ShelfPage::newSheet()
{
    for (QLabel *label : {m_packHeadline, m_packNote, m_details}) {
        label->setIndent(8);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_packNote->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    auto *packTexts = new QVBoxLayout;
    packTexts->setAlignment(Qt::AlignVCenter);
    packTexts->addWidget(m_packHeadline);
    packTexts->addWidget(m_packNote);
    m_packButtons->addLayout(packTexts, 1);
    m_levelButtons->addWidget(m_details, 1);

    auto *sheet = new Paper(Paper::Kind::Sheet);
    auto *layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(m_packButtons);
    layout->addWidget(m_grid, 1);
    layout->addLayout(m_levelButtons);
    return sheet;
}

} // namespace beansnake
