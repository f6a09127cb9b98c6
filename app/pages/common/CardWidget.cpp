#include "app/pages/common/CardWidget.h"

#include "app/pages/common/PlayStyle.h"
#include "core/ui/Forms.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace beansnake {

namespace {

constexpr int gap = 6;
constexpr int widest = 620;

QLabel *centredLabel(const QString &text, const char *role, const char *name = "")
{
    QLabel *label = newPageLabel(role, name);
    label->setText(text);
    label->setWordWrap(false);
    label->setAlignment(Qt::AlignCenter);

    return label;
}

} // namespace

CardWidget::CardWidget(Card card, QWidget *parent)
    : QFrame(parent)
    , m_card(std::move(card))
{
    setObjectName("card");
    auto *layout = new QVBoxLayout(this);
    const int margin = m_card.isBanner ? 5 : 18;
    layout->setContentsMargins(26, margin, 26, margin + 2);
    layout->setSpacing(m_card.isBanner ? 1 : 8);
    layout->addWidget(
        centredLabel(m_card.title, m_card.isBanner ? "headline" : "title", "cardTitle"));
    if (!m_card.largeText.isEmpty())
        layout->addWidget(centredLabel(m_card.largeText, "stars", "stars"));
    if (!m_card.text.isEmpty())
        layout->addWidget(centredLabel(m_card.text, "dim", "cardText"));
    if (!m_card.figures.isEmpty())
        layout->addLayout(figureRow());
    if (m_card.takeName)
        layout->addWidget(nameField());
    if (!m_card.buttons.isEmpty()) {
        layout->addSpacing(4);
        layout->addLayout(buttonRow(m_card.buttons, false));
    }
    if (!m_card.minorButtons.isEmpty())
        layout->addLayout(buttonRow(m_card.minorButtons, true));
}

void CardWidget::placeIn(QRect area, const QRegion &keepClear)
{
    // Measured unwrapped first, since a wrapping label would choose to be narrow and tall.
    auto *text = findChild<QLabel *>("cardText");
    const auto setWrapping = [&](bool on) {
        if (text != nullptr)
            text->setWordWrap(on);
        layout()->invalidate();
    };
    ensurePolished();
    setWrapping(false);
    const QSize natural = sizeHint();
    setWrapping(true);
    const int width =
        std::max(minimumSizeHint().width(), std::min({natural.width(), widest, area.width()}));

    QRect place(0, 0, width, std::max(natural.height(), heightForWidth(width)));
    place.moveCenter(area.center());
    if (m_card.isBanner) {
        place.moveBottom(area.bottom());
    } else if (keepClear.intersects(place)) {
        place.moveBottom(area.bottom() - gap);
        if (keepClear.intersects(place)
            && keepClear.boundingRect().center().y() > area.center().y())
            place.moveTop(area.top() + gap);
    }
    place.moveLeft(std::max(0, place.left()));
    setGeometry(place);
}

void CardWidget::focusButtons()
{
    const QList<QPushButton *> buttons = findChildren<QPushButton *>();
    for (QPushButton *button : buttons)
        button->setFocusPolicy(Qt::StrongFocus);
    buttons.first()->setFocus();
}

bool CardWidget::beginName(const QString &text)
{
    auto *field = findChild<QLineEdit *>();
    if (field == nullptr || text.isEmpty() || !text.front().isLetter())
        return false;
    field->setFocus();
    field->insert(text);
    return true;
}

void CardWidget::followInTabOrder(QWidget *page)
{
    QWidget *previous = page;
    for (QWidget *part : findChildren<QWidget *>()) {
        if (part->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(previous, part), part);
    }
}

QLayout *CardWidget::figureRow() const
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(28);
    grid->setVerticalSpacing(0);
    for (int column = 0; column < m_card.figures.size(); ++column) {
        grid->addWidget(centredLabel(m_card.figures[column].second, "title"), 0, column);
        grid->addWidget(centredLabel(m_card.figures[column].first, "dim"), 1, column);
        grid->setColumnStretch(column, 1);
    }
    return grid;
}

// It has no focus until it is clicked, tabbed to or typed into, so a quick retry is never held up.
QWidget *CardWidget::nameField()
{
    auto *field = named(new QLineEdit, "playerName");
    field->setPlaceholderText(tr("Type your name"));
    field->setAccessibleName(tr("Your name"));
    field->setMaxLength(longestPlayerName);
    field->setAlignment(Qt::AlignCenter);
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        if (const QString name = field->text().trimmed(); !name.isEmpty())
            m_card.takeName(name);
    });
    return field;
}

QLayout *CardWidget::buttonRow(const QList<CardButton> &buttons, bool isMinor)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    for (const CardButton &entry : buttons) {
        QPushButton *button = newPageButton();
        button->setText(entry.text);
        if (isMinor)
            setRole(button, "minor");
        else if (row->count() == 0 && !m_card.isBanner)
            setRole(button, "primary");
        connect(button, &QPushButton::clicked, this,
                [this, action = entry.action] { emit requested(action); });
        row->addWidget(button, 0, m_card.isBanner ? Qt::AlignHCenter : Qt::Alignment());
    }
    return row;
}

} // namespace beansnake
