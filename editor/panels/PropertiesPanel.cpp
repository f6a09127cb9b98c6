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
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace beansnake {

PropertiesPanel::PropertiesPanel(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_texts(new Retranslator(this))
    , m_form(new QFormLayout(this))
    , m_explanation(newPlainLabel("explanation"))
{
    m_form->setContentsMargins({});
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
    addDescription();
    addSize();
    addScenery();
    addChoice(
        "goal", &Rules::goal, RuleText::goal, QT_TR_NOOP("Goal"),
        QT_TR_NOOP(
            "Eat the beans that you drew, or play classic Snake, where new ones keep coming."));
    addChoice("edges", &Rules::edges, RuleText::edges, QT_TR_NOOP("Edges"),
              QT_TR_NOOP("A solid edge is a crash. A wrapping one leads to the opposite side."));
    addNumber("length", QT_TR_NOOP("Length"),
              QT_TR_NOOP("The length to which the snake uncoils at the start."));
    addNumber("growth", QT_TR_NOOP("Growth"),
              QT_TR_NOOP("How many cells the snake grows for each bean."));
    addNumber("speed", QT_TR_NOOP("Speed"),
              QT_TR_NOOP("1 is slow and 10 is fast. At 0, each key press is one move."),
              QT_TR_NOOP("Step by step"));
    addNumber("speedUp", QT_TR_NOOP("Speed-up"),
              QT_TR_NOOP("The speed rises by one each time this many beans are eaten."),
              QT_TR_NOOP("Never"));
    QWidget *beansAtOnce =
        addNumber("beansAtOnce", QT_TR_NOOP("Beans at once"),
                  QT_TR_NOOP("In a classic game, how many beans lie on the board."));
    QWidget *target = addNumber(
        "target", QT_TR_NOOP("Target"),
        QT_TR_NOOP("In a classic game, how many beans win. With none, filling the board does."),
        QT_TR_NOOP("None"));
    QList<QWidget *> classicFields{beansAtOnce, target};
    for (const TwistRow &row : twistTable)
        classicFields.append(addNumber(row.key, row.label, row.explanation, QT_TR_NOOP("None")));
    m_showers.emplace_back([=, this](const Level &level) {
        for (QWidget *field : classicFields)
            m_form->setRowVisible(field, level.goal == Goal::Classic);
    });
    addSolution();

    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setForegroundRole(QPalette::PlaceholderText);
    m_explanation->setContentsMargins(0, 6, 0, 0);
    m_explanation->setMinimumHeight(fontMetrics().lineSpacing() * 2);
    m_form->addRow(m_explanation);

    m_texts->add([this] {
        explain(m_explained);
        showLevel();
    });
    connect(&document, &LevelDocument::changed, this, &PropertiesPanel::showLevel);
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
        explain(event->type() == QEvent::Leave && isAncestorOf(window()->focusWidget())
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
    m_explanation->setText(field == nullptr
                               ? tr("Point at a field to see what it does.")
                               : tr("%1: %2").arg(field->accessibleName(), field->toolTip()));
}

void PropertiesPanel::addField(QWidget *field, const char *label, const char *explanation,
                               std::function<void(const Level &)> show)
{
    addRows(m_form, {field});
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(this);
    m_showers.push_back(std::move(show));
    m_texts->add([this, field, label, explanation] {
        const bool isTwist = std::ranges::count(twistTable, label, &TwistRow::label) > 0;
        setRowLabel(m_form, field, isTwist ? twistText(label) : tr(label));
        field->setToolTip(isTwist ? twistText(explanation) : tr(explanation));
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
    connect(line, &QLineEdit::textEdited, this,
            [this, line, member] { change(member, limited(line->text(), maxNameLength), line); });
}

void PropertiesPanel::addDescription()
{
    auto *box = named(new QPlainTextEdit, "description");
    box->setTabChangesFocus(true);
    box->setUndoRedoEnabled(false);
    box->setFixedHeight(fontMetrics().lineSpacing() * 3 + 12);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addField(box, QT_TR_NOOP("Description"),
             QT_TR_NOOP("A hint or a story, shown beside the board."), [box](const Level &level) {
                 if (box->toPlainText() != level.description) {
                     box->setPlainText(level.description);
                     if (box->hasFocus())
                         box->moveCursor(QTextCursor::End);
                 }
             });
    connect(box, &QPlainTextEdit::textChanged, this, [this, box] {
        change(&Level::description, limited(box->toPlainText(), maxDescriptionLength), box);
    });
}

void PropertiesPanel::addSize()
{
    auto *button = named(new QPushButton, "size");
    addField(button, QT_TR_NOOP("Size"),
             QT_TR_NOOP("Columns and rows, from 3 to 256. Click to resize the map."),
             [button](const Level &level) {
                 button->setText(
                     QString("%1 × %2…").arg(level.map.width()).arg(level.map.height()));
             });
    connect(button, &QPushButton::clicked, this, &PropertiesPanel::resizeWanted);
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
    connect(box, &QComboBox::currentIndexChanged, this, [this, box](int index) {
        change(&Level::sceneryName, QString(index > 0 ? sceneryKeywords[index] : ""), box);
    });
}

template <typename Enum>
void PropertiesPanel::addChoice(const char *name, Enum Rules::*member, QString (*nameOf)(Enum),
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
