#include "app/pages/play/CardWidget.h"

#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"
#include "core/art/Sketch.h"
#include "core/ui/Messages.h"

#include <QLineEdit>
#include <QPainter>

namespace beansnake {

namespace {

/// Paints the stars that its text spells.
class StarRow final : public QLabel
{
public:
    explicit StarRow(const QString &stars)
        : QLabel(stars)
    {
        setObjectName("stars");
        followUnit(*this, [this] {
            setFixedSize(units(*this, text().size() > 1 ? 9 : 4.5), units(*this, 4.6));
        });
    }

private:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal unit = units(*this);
        const int middle = static_cast<int>(text().size()) / 2;
        for (const int side : {-1, 1, 0}) {
            if (side != 0 && middle == 0)
                continue;
            const QPointF offset(side * 2.9, side == 0 ? -0.1 : 0.6);
            const sketch::Local local(painter, QRectF(rect()).center() + offset * unit,
                                      unit * (side == 0 ? 2 : 1.45), side * 12);
            paintStar(painter, themeOf(*this), text().at(middle + side) == u'★');
        }
    }
};

QWidget *newTrophy()
{
    return named(new Drawing({6, 6},
                             [](QPainter &painter, const Theme &theme) {
                                 painter.scale(0.47, 0.47);
                                 paintTrophy(painter, theme);
                             }),
                 "trophy");
}

QLayout *newTag(const Card::Tag &tag)
{
    QLabel *caption = newLineLabel(TextRole::Caption, "cardTag");
    caption->setText(tag.text);
    auto *column = new QVBoxLayout;
    column->setSpacing(0);
    column->setAlignment(Qt::AlignVCenter);
    column->addWidget(new Drawing({1.6, 1.6},
                                  [symbol = tag.symbol](QPainter &painter, const Theme &theme) {
                                      painter.scale(0.9, 0.9);
                                      paintSymbol(painter, theme, symbol,
                                                  theme.isPlain() ? theme.text : theme.outline);
                                  }),
                      0, Qt::AlignHCenter);
    column->addWidget(caption, 0, Qt::AlignHCenter);
    return column;
}

} // namespace

CardWidget::CardWidget(Card card, QWidget *parent)
    : Paper(Kind::Card, parent)
    , m_card(std::move(card))
    , m_figuresRow(new QHBoxLayout)
    , m_textsRow(new QHBoxLayout)
{
    setObjectName("card");
    if (!m_card.lead.number.isEmpty() || !m_card.tag.text.isEmpty()) {
        m_figures = new QWidget(this);
        auto *row = new QHBoxLayout(m_figures);
        row->setContentsMargins({});
        row->setSpacing(units(*this));
        if (!m_card.lead.number.isEmpty())
            row->addLayout(leadFigure());
        if (!m_card.tag.text.isEmpty())
            row->addLayout(newTag(m_card.tag));
    }
    for (QHBoxLayout *row : {m_figuresRow, m_textsRow})
        row->setSpacing(units(*this));
    m_figuresRow->setAlignment(Qt::AlignLeft);
    m_textsRow->addLayout(texts(), 1);
    if (m_card.takeName)
        m_minorParts.append(nameField());
    for (const CardButton &entry : std::as_const(m_card.buttons)) {
        if (&entry == &m_card.buttons.constFirst())
            m_textsRow->addWidget(newButton(entry, true));
        else
            m_minorParts.append(newButton(entry, false));
    }

    auto *column = new QVBoxLayout;
    column->setSpacing(0);
    column->addLayout(m_figuresRow);
    column->addLayout(m_textsRow, 1);
    for (QHBoxLayout *&row : m_minorRows) {
        row = new QHBoxLayout;
        row->setSpacing(units(*this, 0.15));
        row->setAlignment(Qt::AlignLeft);
        column->addLayout(row);
    }
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(units(*this, 0.8));
    if (m_card.hasTrophy || !m_card.stars.isEmpty())
        m_emblem = m_card.hasTrophy ? newTrophy() : new StarRow(m_card.stars);
    layout->addLayout(column, 1);
    placeFigures(false);
    for (QWidget *part : std::as_const(m_minorParts))
        m_minorRows[0]->addWidget(part);
}

void CardWidget::fitInto(int width)
{
    // Measured unwrapped first, since a wrapping label would choose to be narrow and tall.
    const auto setWrapping = [this](bool on) {
        for (QLabel *label : std::as_const(m_texts))
            label->setWordWrap(on);
        for (QLayout *part : findChildren<QLayout *>())
            part->invalidate();
    };
    ensurePolished();
    const int room = width - contentsMargins().left() - contentsMargins().right();
    const int emblem = m_emblem != nullptr ? m_emblem->width() + layout()->spacing() : 0;
    placeFigures(false);
    setWrapping(false);
    int words = 0;
    for (const QLabel *label : std::as_const(m_texts))
        words = std::max(words, label->sizeHint().width());
    // Where the figures would squeeze the words, they get a row of their own.
    const bool isNarrow =
        emblem + m_textsRow->sizeHint().width() - words + std::min(words, units(*this, 10.5))
        > room;
    placeFigures(isNarrow);
    wrapMinorParts(isNarrow ? room : room - emblem);
    setWrapping(false);
    const int natural = sizeHint().width() + units(*this);
    setWrapping(true);
    width = std::max(minimumSizeHint().width(), std::min(natural, width));
    resize(width, heightForWidth(width));
}

void CardWidget::focusButtons()
{
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setFocusPolicy(Qt::StrongFocus);
    findChild<QPushButton *>("primary")->setFocus();
}

void CardWidget::followInTabOrder(QWidget *page)
{
    QWidget *previous = page;
    if (m_name != nullptr)
        setTabOrder(std::exchange(previous, m_name), m_name);
    for (QWidget *part : findChildren<QWidget *>()) {
        if (part->focusPolicy() != Qt::NoFocus && part != m_name)
            setTabOrder(std::exchange(previous, part), part);
    }
}

QLayout *CardWidget::leadFigure() const
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(units(*this, 0.4));
    grid->setVerticalSpacing(0);
    const auto label = [](const QString &text, TextRole role, const char *name) {
        QLabel *made = newLineLabel(role, name);
        made->setText(text);
        return made;
    };
    const Card::Lead &lead = m_card.lead;
    grid->addWidget(label(lead.number, TextRole::Lead, "lead"), 0, 0, 2, 1);
    if (!lead.note.isEmpty()) {
        grid->addWidget(label(lead.caption, TextRole::Caption, "leadCaption"), 0, 1,
                        Qt::AlignBottom);
        grid->addWidget(label(lead.note, TextRole::Note, "leadNote"), 1, 1, Qt::AlignTop);
    } else if (!lead.caption.isEmpty()) {
        grid->addWidget(label(lead.caption, TextRole::Caption, "leadCaption"), 0, 1, 2, 1);
    }
    return grid;
}

QLayout *CardWidget::texts()
{
    auto *column = new QVBoxLayout;
    column->setSpacing(0);
    column->addStretch();
    for (const auto &[text, role, name] :
         {std::tuple(m_card.title, TextRole::Headline, "cardTitle"),
          {m_card.text, TextRole::Note, "cardText"}}) {
        if (text.isEmpty())
            continue;
        QLabel *label = newPageLabel(role, name);
        label->setText(text);
        if (m_card.buttons.isEmpty() && m_card.lead.number.isEmpty())
            label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
        m_texts.append(label);
    }
    column->addStretch();
    return column;
}

// It has no focus until it is clicked or tabbed to, so every key keeps its meaning.
QWidget *CardWidget::nameField()
{
    m_name = named(new QLineEdit, "playerName");
    m_name->setPlaceholderText(
        tr("%1 (%2)", "a button and its key")
            .arg(tr("Your name"), QKeySequence(Qt::Key_Tab).toString(QKeySequence::NativeText)));
    m_name->setAccessibleName(tr("Your name"));
    m_name->setMaxLength(longestPlayerName);
    m_name->setFixedSize(
        std::max(
            units(*this, 7.8),
            units(*this, 1.6)
                + QFontMetrics(pageFont(*this, 1)).horizontalAdvance(m_name->placeholderText())),
        units(*this, 1.9));
    connect(m_name, &QLineEdit::returnPressed, this, &CardWidget::confirmName);
    return m_name;
}

void CardWidget::confirmName()
{
    if (m_name != nullptr && !m_name->text().trimmed().isEmpty())
        m_card.takeName(m_name->text().trimmed());
}

PageButton *CardWidget::newButton(const CardButton &entry, bool isFirst)
{
    const bool goesOn =
        entry.action == PageAction::NextLevel || entry.action == PageAction::NextRound;
    auto *button = isFirst ? new PageButton("primary", PageButton::Kind::Primary,
                                            goesOn ? Symbol::Play : Symbol::None)
                           : new PageButton("", PageButton::Kind::Minor);
    const bool showsKey = !isFirst && !entry.key.isEmpty();
    button->setText(
        showsKey ? tr("%1 (%2)", "a button and its key").arg(entry.text, asMenuText(entry.key))
                 : entry.text);
    button->setPreferred(isFirst);
    if (isFirst)
        button->setToolTip(QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText));
    connect(button, &QPushButton::clicked, this, [this, action = entry.action] {
        confirmName();
        emit requested(action);
    });
    return button;
}

void CardWidget::placeFigures(bool above)
{
    for (const auto &[part, usual] :
         {std::pair(m_figures, m_textsRow), {m_emblem, static_cast<QHBoxLayout *>(layout())}}) {
        if (part == nullptr)
            continue;
        for (QHBoxLayout *row : {usual, m_figuresRow})
            row->removeWidget(part);
        (above ? m_figuresRow : usual)->insertWidget(0, part);
    }
}

void CardWidget::wrapMinorParts(int width)
{
    std::size_t line = 0;
    int used = 0;
    for (QWidget *part : std::as_const(m_minorParts)) {
        const int needed =
            part->sizeHint().boundedTo(part->maximumSize()).expandedTo(part->minimumSize()).width()
            + m_minorRows[0]->spacing();
        if (used > 0 && used + needed > width && line + 1 < m_minorRows.size()) {
            ++line;
            used = 0;
        }
        used += needed;
        for (QHBoxLayout *row : m_minorRows)
            row->removeWidget(part);
        m_minorRows[line]->addWidget(part);
    }
}

} // namespace beansnake
