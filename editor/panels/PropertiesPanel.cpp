#include "editor/panels/PropertiesPanel.h"

#include "core/check/RuleText.h"
#include "core/formats/json/LevelJson.h"
#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"
#include "editor/document/LevelDocument.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace beansnake {

PropertiesPanel::PropertiesPanel(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_texts(new Retranslator(this))
    , m_textsPage(new QWidget(this))
    , m_form(new QFormLayout(m_textsPage))
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(1);
    addRules();
    m_form->setContentsMargins(6, 6, 6, 6);
    m_form->setVerticalSpacing(3);
    addLine("name", &Level::name, QT_TR_NOOP("Name"),
            QT_TR_NOOP("Shown in the game. Without one, the file's name is used."));
    addLine("author", &Level::author, QT_TR_NOOP("Author"),
            QT_TR_NOOP("Who made the level. It is shown under the name."));
    auto *author = findChild<QLineEdit *>("author");
    connect(author, &QLineEdit::editingFinished, this, [this, author] {
        if (author->isModified()) {
            emit authorTyped(author->text());
        }
    });
    addText("description", &Level::description, maxDescriptionLength, 3, QT_TR_NOOP("Description"),
            QT_TR_NOOP("What the level is about, shown beside the board."));
    addText("hint", &Level::hint, maxHintLength, 2, QT_TR_NOOP("Hint"),
            QT_TR_NOOP("A nudge for a player who asks for one, in up to 200 characters."));
    addScenery();
    addSolution();
    m_texts->add([this] { showLevel(); });
    connect(&document, &LevelDocument::changed, this, &PropertiesPanel::showLevel);
}

void PropertiesPanel::addRules()
{
    placeInGrid(
        addChoice(
            "goal", &Rules::goal, RuleText::goal, QT_TR_NOOP("Goal"),
            QT_TR_NOOP(
                "Eat the beans that you drew, or play classic Snake, where new ones keep coming.")),
        0, 0, 4);
    placeInGrid(
        addChoice(
            "edges", &Rules::edges, RuleText::edges, QT_TR_NOOP("Edges"),
            QT_TR_NOOP("A solid edge is a crash. A wrapping one leads to the opposite side.")),
        0, 4, 2);
    placeInGrid(addNumber("length", QT_TR_NOOP("Length"),
                          QT_TR_NOOP("The length to which the snake uncoils at the start.")),
                1, 0, 2);
    placeInGrid(addNumber("growth", QT_TR_NOOP("Growth"),
                          QT_TR_NOOP("How many cells the snake grows for each bean.")),
                1, 2, 2);
    placeInGrid(addSize(), 1, 4, 2);
    placeInGrid(addNumber("speed", QT_TR_NOOP("Speed"),
                          QT_TR_NOOP("1 is slow and 10 is fast. At 0, each key press is one move."),
                          QT_TR_NOOP("Step by step")),
                2, 0, 3);
    placeInGrid(addNumber("speedUp", QT_TR_NOOP("Speed-up"),
                          QT_TR_NOOP("The speed rises by one each time this many beans are eaten."),
                          QT_TR_NOOP("Never")),
                2, 3, 3);
    placeInGrid(addNumber("beansAtOnce", QT_TR_NOOP("Beans at once"),
                          QT_TR_NOOP("In a classic game, how many beans lie on the board.")),
                3, 0, 3, true);
    placeInGrid(
        addNumber(
            "target", QT_TR_NOOP("Target"),
            QT_TR_NOOP("In a classic game, how many beans win. With none, filling the board does."),
            QT_TR_NOOP("None")),
        3, 3, 3, true);
    int column = 0;
    for (const TwistRow &row : twistTable) {
        if (row.key != nullptr)
            placeInGrid(addNumber(row.key, row.label, row.explanation, QT_TR_NOOP("None")), 4,
                        2 * column++, 2, true);
    }
    placeInGrid(addTwists(), 4, 2 * column, 2, true);
}

QWidget *PropertiesPanel::addTwists()
{
    auto *button = named(new QPushButton, "twists");
    auto *menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    for (const TwistRow &row : twistTable) {
        if (row.key != nullptr)
            continue;
        QAction *action = named(menu->addAction(QString()), row.name);
        action->setCheckable(true);
        m_showers.emplace_back([action, &row](const Level &level) {
            action->setText(twistText(row.title));
            action->setToolTip(twistText(row.explanation));
            action->setChecked(level.twists[row.twist] > 0);
        });
        connect(action, &QAction::triggered, this, [this, button, &row](bool isOn) {
            Twists twists = m_document.level().twists;
            twists[row.twist] = isOn ? row.usualAmount : 0;
            m_changing = nullptr;
            change(&Rules::twists, twists, button);
        });
    }
    addField(button, QT_TR_NOOP("Twists"),
             QT_TR_NOOP("Further rules for a classic game, which combine freely."),
             [button, menu](const Level &) {
                 QList<QAction *> on = menu->actions();
                 on.removeIf(std::not_fn(&QAction::isChecked));
                 button->setText(on.isEmpty()     ? tr("None")
                                 : on.size() == 1 ? on.first()->text()
                                                  : QLocale().toString(on.size()));
             });
    return button;
}

bool PropertiesPanel::eventFilter(QObject *watched, QEvent *event)
{
    auto *field = static_cast<QWidget *>(watched);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::Enter)
        explain(field);
    if (event->type() == QEvent::FocusOut)
        m_changing = nullptr;
    // The help is for the field under the pointer, or else for the one with the focus.
    if ((event->type() == QEvent::FocusOut || event->type() == QEvent::Leave
         || event->type() == QEvent::Hide)
        && field == m_explained)
        explain(event->type() == QEvent::Leave && m_labels.contains(window()->focusWidget())
                    ? window()->focusWidget()
                    : nullptr);
    // Scrolling past a field must not change it.
    if (event->type() == QEvent::Wheel && !field->hasFocus()) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        const bool isEnter = (key == Qt::Key_Return || key == Qt::Key_Enter)
                             && qobject_cast<QPlainTextEdit *>(field) == nullptr;
        if (isEnter || key == Qt::Key_Escape) {
            emit done();
            return true;
        }
    }
    // There is one history, the document's, so a field may not claim these keys for its own.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    return false;
}

void PropertiesPanel::explain(QWidget *field)
{
    m_explained = field;
    emit explained(field == nullptr ? QString()
                                    : tr("%1: %2").arg(field->accessibleName(), field->toolTip()));
}

void PropertiesPanel::addField(QWidget *field, const char *label, const char *explanation,
                               std::function<void(const Level &)> show)
{
    auto *caption = m_labels[field] = new QLabel;
    caption->setBuddy(field);
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(this);
    m_showers.push_back(std::move(show));
    m_texts->add([caption, field, label, explanation] {
        const bool isTwist = std::ranges::count(twistTable, label, &TwistRow::label) > 0;
        caption->setText(isTwist ? twistText(label) : tr(label));
        field->setAccessibleName(caption->text());
        field->setToolTip(isTwist ? twistText(explanation) : tr(explanation));
    });
}

void PropertiesPanel::placeInGrid(QWidget *field, int row, int column, int span, bool isClassic)
{
    QLabel *caption = m_labels[field];
    caption->setContentsMargins(0, 3, 0, 0);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_grid->addWidget(caption, 2 * row, column, 1, span);
    m_grid->addWidget(field, 2 * row + 1, column, 1, span);
    for (int within = column; within < column + span; ++within)
        m_grid->setColumnStretch(within, 1);
    if (isClassic)
        m_showers.emplace_back([caption, field](const Level &level) {
            caption->setVisible(level.goal == Goal::Classic);
            field->setVisible(level.goal == Goal::Classic);
        });
}

void PropertiesPanel::addLine(const char *name, QString Level::*member, const char *label,
                              const char *explanation)
{
    auto *line = named(new QLineEdit, name);
    addField(line, label, explanation, [line, member](const Level &level) {
        if (line->text() != level.*member)
            line->setText(level.*member);
    });
    m_form->addRow(m_labels[line], line);
    connect(line, &QLineEdit::textEdited, this,
            [this, line, member] { change(member, limited(line->text(), maxNameLength), line); });
}

void PropertiesPanel::addText(const char *name, QString Level::*member, int maxLength, int lines,
                              const char *label, const char *explanation)
{
    auto *box = named(new QPlainTextEdit, name);
    box->setTabChangesFocus(true);
    box->setUndoRedoEnabled(false);
    box->setFixedHeight(fontMetrics().lineSpacing() * lines + 12);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addField(box, label, explanation, [box, member](const Level &level) {
        if (box->toPlainText() != level.*member) {
            box->setPlainText(level.*member);
            if (box->hasFocus())
                box->moveCursor(QTextCursor::End);
        }
    });
    m_form->addRow(m_labels[box], box);
    connect(box, &QPlainTextEdit::textChanged, this,
            [=, this] { change(member, limited(box->toPlainText(), maxLength), box); });
}

QWidget *PropertiesPanel::addSize()
{
    auto *button = named(new QPushButton, "size");
    addField(button, QT_TR_NOOP("Size"),
             QT_TR_NOOP("Columns and rows, from 3 to 256. Click to resize the map."),
             [button](const Level &level) {
                 button->setText(
                     QString("%1 × %2…").arg(level.map.width()).arg(level.map.height()));
             });
    connect(button, &QPushButton::clicked, this, &PropertiesPanel::resizeWanted);
    return button;
}

void PropertiesPanel::addScenery()
{
    auto *box = named(new QComboBox, "scenery");
    box->addItems(QStringList(sceneryKeywords.size()));
    m_texts->add([box] {
        for (int index = 0; index < box->count(); ++index)
            box->setItemText(index, RuleText::scenery(static_cast<Scenery>(index)));
    });
    addField(
        box, QT_TR_NOOP("Scenery"),
        QT_TR_NOOP("How the floor and the walls look. It changes no rule."),
        [box](const Level &level) { box->setCurrentIndex(static_cast<int>(level.scenery())); });
    m_form->addRow(m_labels[box], box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box](int index) {
        change(&Level::sceneryName, QString(index > 0 ? sceneryKeywords[index] : ""), box);
    });
}

template <typename Enum>
QWidget *PropertiesPanel::addChoice(const char *name, Enum Rules::*member, QString (*nameOf)(Enum),
                                    const char *label, const char *explanation)
{
    auto *box = named(new QComboBox, name);
    box->addItems({QString(), QString()});
    m_texts->add([box, nameOf] {
        for (int index = 0; index < box->count(); ++index)
            box->setItemText(index, nameOf(static_cast<Enum>(index)));
    });
    addField(box, label, explanation, [box, member](const Level &level) {
        box->setCurrentIndex(static_cast<int>(level.*member));
    });
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box, member](int index) { change(member, static_cast<Enum>(index), box); });
    return box;
}

QWidget *PropertiesPanel::addNumber(std::string_view name, const char *label,
                                    const char *explanation, const char *zeroText)
{
    const NumberKey &key = *std::ranges::find(numberKeys, name, &NumberKey::name);
    QSpinBox *box = newSpinBox(key.range, key.name);
    if (zeroText != nullptr)
        m_texts->add([box, zeroText] { box->setSpecialValueText(tr(zeroText)); });
    addField(box, label, explanation, [box, key](const Level &level) {
        if (box->value() != key.in(level))
            box->setValue(key.in(level));
    });
    connect(box, &QSpinBox::valueChanged, this, [this, box, key](int value) {
        Rules rules = m_document.level();
        key.in(rules) = value;
        key.member != nullptr ? change(key.member, value, box)
                              : change(&Rules::twists, rules.twists, box);
    });
    return box;
}

void PropertiesPanel::addSolution()
{
    auto *label = named(new QLabel, "solution");
    addField(
        label, QT_TR_NOOP("Solution"),
        QT_TR_NOOP(
            "The shortest known win sets the par. Saving stores it, and so does winning a play-test."),
        [this, label](const Level &level) {
            const int moves = m_document.shortestWinLength();
            m_form->setRowVisible(label, level.goal == Goal::EatAll);
            label->setText(moves > 0 ? tr("%Ln move(s)", nullptr, moves) : tr("None yet"));
        });
    m_form->addRow(m_labels[label], label);
    label->setFocusPolicy(Qt::NoFocus);
    connect(&m_document, &LevelDocument::winNoted, this, &PropertiesPanel::showLevel);
}

template <typename Value, typename Part>
void PropertiesPanel::change(Value Part::*member, const Value &value, QWidget *field)
{
    if (m_isShowing)
        return;
    Level next = m_document.level();
    next.*member = value;
    // One visit to a field is one undo step.
    m_visit += std::exchange(m_changing, field) != field ? 1 : 0;
    m_document.apply(next, Edit::Property, m_visit);
    showLevel();
}

void PropertiesPanel::showLevel()
{
    const QScopedValueRollback showing(m_isShowing, true);
    for (const auto &show : m_showers)
        show(m_document.level());
}

} // namespace beansnake
