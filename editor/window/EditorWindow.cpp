#include "editor/window/EditorWindow.h"

#include "core/check/LevelCheck.h"
#include "core/sharing/FileDrop.h"
#include "core/ui/Forms.h"
#include "core/ui/LatinKeys.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"
#include "core/ui/Scroller.h"
#include "core/ui/WindowPlace.h"
#include "editor/canvas/Canvas.h"
#include "editor/dialogs/MapDialogs.h"
#include "editor/dialogs/TextDialog.h"
#include "editor/panels/ProblemsPanel.h"
#include "editor/panels/PropertiesPanel.h"
#include "editor/panels/QuestionPage.h"
#include "editor/panels/ReplyPanel.h"
#include "editor/panels/SolverPanel.h"
#include "editor/panels/StatusLine.h"
#include "editor/window/Compactor.h"
#include "editor/window/EditorActions.h"
#include "editor/window/GuestStack.h"

#include <QCloseEvent>
#include <QDir>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QTabWidget>
#include <QToolBar>

namespace beansnake {

namespace {

constexpr auto geometryKey = "editor/geometry";

} // namespace

EditorWindow::EditorWindow(LevelDocument &document, Toolbox &tools, const EditorContext &context)
    : m_context(context)
    , m_document(document)
    , m_tools(tools)
    , m_files(new LevelFiles(document, context, this))
    , m_drop(new FileDrop(this))
    , m_pages(new GuestStack(new QWidget))
    , m_canvas(new Canvas(m_document, m_tools, *context.appearance))
    , m_status(new StatusLine(m_document, m_tools, *m_canvas))
{
    auto *toolBar = new QToolBar;
    toolBar->setIconSize({20, 20});
    toolBar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    toolBar->setStyleSheet("QToolBar { border: none; }");
    auto *toolPalette = new QWidget;
    auto *layout = new QGridLayout(m_pages->widget(0));
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(toolBar, 0, 0, 1, 3);
    layout->addWidget(new Scroller(toolPalette), 1, 0);
    layout->addWidget(m_canvas, 1, 1);
    layout->addWidget(buildSideColumn(), 1, 2);
    layout->setColumnStretch(1, 1);
    setCentralWidget(m_pages);
    setStatusBar(m_status);
    new EditorActions(*this, *toolBar, *toolPalette);
    new LatinKeys(*this);
    new Compactor(*this, *toolBar, *toolPalette);

    const auto showTitle = [pages = m_pages, files = m_files, &document] {
        pages->window()->setWindowTitle(
            tr("%1 — Beansnake Editor").arg("[*]" + asWindowTitle(files->title())));
        pages->window()->setWindowModified(document.isModified());
    };
    connect(&m_document, &LevelDocument::changed, m_pages, showTitle);
    connect(&m_document, &LevelDocument::statusChanged, m_pages, showTitle);
    connect(&m_document, &LevelDocument::replaced, m_pages, &GuestStack::closeGuest);
    connect(m_pages, &GuestStack::homeShown, this, [this](bool shown) {
        // This also switches the menus' shortcuts.
        menuBar()->setEnabled(shown);
        m_status->setVisible(shown);
        m_canvas->setFocus();
    });
    connect(m_files, &LevelFiles::saved, this, [this](const QString &path) {
        m_status->showNotice(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    });
    // Queued, so that the click is over.
    connect(&m_tools, &Toolbox::firstPiecePlaced, this, &EditorWindow::offerEatAllGoal,
            Qt::QueuedConnection);
    connect(m_drop, &FileDrop::dropped, m_files, &LevelFiles::open);
    (new Retranslator(this))->add([this, showTitle] {
        showTitle();
        m_canvas->setAccessibleName(tr("Map"));
    });

    if (!restorePlace(*this, context.settings->latest(geometryKey).toByteArray()))
        resize(QSize(1260, 800).boundedTo(screen()->availableSize() * 0.92));
    m_canvas->setFocus();
}

void EditorWindow::askForNewLevel()
{
    NewLevelDialog dialog(theme(), this);
    if (dialog.exec() == QDialog::Accepted && m_files->mayDiscard())
        m_document.reset(m_files->signedLevel(dialog.level()), {});
}

void EditorWindow::paste()
{
    m_canvas->setFocus();
    // Rows go into the map; anything else can only be a whole level.
    if (!m_tools.paste())
        pasteLevel();
}

void EditorWindow::pasteLevel()
{
    m_drop->paste();
}

void EditorWindow::askToResize()
{
    applyFromDialog<ResizeDialog>(Edit::Resize);
}

void EditorWindow::askToScatter()
{
    applyFromDialog<ScatterDialog>(Edit::Scatter);
}

void EditorWindow::askToGenerate()
{
    applyFromDialog<GenerateDialog>(Edit::Generate);
}

void EditorWindow::askForText()
{
    TextDialog dialog(m_document.level(), theme(), this);
    if (dialog.exec() == QDialog::Accepted && !dialog.level().map.size().isEmpty()) {
        m_canvas->setFocus();
        m_tools.hold(dialog.level().map, true);
    }
}

void EditorWindow::showHelp()
{
    showKeyTable(this, tr("Mouse and Keys"),
                 {
                     {tr("Drag"), tr("Draw with the chosen tool")},
                     {tr("Right-drag"), tr("Erase")},
                     {tr("Drag a bean or a piece"), tr("Move it")},
                     {tr("Ctrl+click"), tr("Pick the tile under the pointer")},
                     {tr("Wheel"), tr("Zoom")},
                     {tr("Middle-drag, Space+drag, Shift+wheel"), tr("Pan")},
                     {tr("Arrows"), tr("Move the cursor; with Ctrl, five cells at a time")},
                     {tr("Enter or Space"), tr("Click at the cursor")},
                     {tr("Shift+arrows"), tr("Drag, until Shift is let go")},
                     {QKeySequence(Qt::Key_Delete).toString(QKeySequence::NativeText),
                      tr("Erase the selection, or the cell at the cursor")},
                     {"Esc", tr("Cancel a drag, a paste or the selection, or leave a field")},
                 });
}

void EditorWindow::playTest(bool alone)
{
    if (isPlayable())
        emit playTestRequested(m_document.level(), alone);
}

void EditorWindow::playTestFromSlider()
{
    if (isPlayable())
        emit playTestRequested(m_document.level(), true, m_solver->opening());
}

void EditorWindow::playInGame()
{
    const bool isOnDisk = !m_document.isModified() && !m_document.origin().path.isEmpty();
    if (isPlayable() && (isOnDisk || m_files->save()))
        emit playRequested(m_document.origin().path);
}

bool EditorWindow::keepUnsavedWork()
{
    Level level = m_document.level();
    if (m_tools.isDragging() && m_tools.preview())
        level.map = m_tools.preview()->map;
    return (!m_document.isModified() && level == m_document.level())
           || m_files->recovery().keepNow(level);
}

void EditorWindow::playTestEnded(const Moves &moves)
{
    m_solver->judge(moves);
    if (m_document.offerSolution(moves))
        m_status->showNotice(tr("Your win in %Ln move(s) is now the level's solution.", nullptr,
                                static_cast<int>(moves.size())));
}

void EditorWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        emit activated();
    QMainWindow::changeEvent(event);
}

void EditorWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files->mayClose());
    if (event->isAccepted())
        m_context.settings->store({{geometryKey, savePlace(*this)}});
}

QWidget *EditorWindow::buildSideColumn()
{
    auto *properties = new PropertiesPanel(m_document);
    auto *problems = new ProblemsPanel(m_document);
    connect(properties, &PropertiesPanel::resizeWanted, this, &EditorWindow::askToResize);
    connect(properties, &PropertiesPanel::done, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(problems, &ProblemsPanel::cellsChosen, m_canvas, &Canvas::mark);

    connect(properties, &PropertiesPanel::authorTyped, this,
            [this](const QString &name) { m_context.rememberAuthor(name); });
    connect(properties, &PropertiesPanel::explained, m_status, &StatusLine::explain);
    auto *questions = new QuestionPage;
    auto *solver = m_solver = new SolverPanel(m_document, *m_context.settings, *questions);
    connect(solver, &SolverPanel::playWanted, this, &EditorWindow::playTestFromSlider);
    connect(solver, &SolverPanel::trickBypassed, this,
            [this] { showToast(this, tr("That edit opened a way round the trick.")); });
    connect(solver, &SolverPanel::done, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(solver, &SolverPanel::hopelessChanged, problems, &ProblemsPanel::setHopeless);
    connect(solver, &SolverPanel::findingChanged, m_canvas, &Canvas::showFinding);
    connect(solver, &SolverPanel::watchWanted, this, [this](const Moves &win) {
        Level level = m_document.level();
        level.solution = win;
        emit watchRequested(level);
    });

    QTabWidget *tabs = newTabs("sideTabs");
    tabs->addTab(new Scroller(questions), {});
    tabs->addTab(new Scroller(properties->textsPage()), {});
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tabs->setMinimumHeight(fontMetrics().lineSpacing() * 6);
    connect(&questions->reply(), &ReplyPanel::changed, tabs, [tabs, questions] {
        if (questions->reply().isOpen())
            tabs->setCurrentIndex(0);
    });
    auto *heading = new QLabel;
    embolden(*heading);
    heading->setContentsMargins(0, 4, 0, 0);
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(8, 2, 8, 4);
    for (QWidget *part :
         std::initializer_list<QWidget *>{properties, heading, solver, tabs, problems})
        layout->addWidget(part, part == tabs ? 1 : 0);
    const auto showTexts = [=, &document = m_document] {
        heading->setText(document.level().goal == Goal::EatAll ? tr("Can it be won?")
                                                               : tr("Can it be filled?"));
        solver->setAccessibleName(heading->text());
        problems->setAccessibleName(tr("Problems"));
        tabs->setTabText(0, tr("Questions"));
        tabs->setTabText(1, tr("Name and texts"));
    };
    (new Retranslator(column))->add(showTexts);
    connect(&m_document, &LevelDocument::changed, heading, showTexts);

    // Only a very low window has to scroll it.
    auto *scroller = new Scroller(column);
    scroller->setFixedWidth(std::clamp(fontMetrics().averageCharWidth() * 48, 320, 380));
    return scroller;
}

template <typename Dialog>
void EditorWindow::applyFromDialog(Edit edit)
{
    Dialog dialog(m_document.level(), theme(), this);
    if (dialog.exec() == QDialog::Accepted)
        m_document.apply(dialog.level(), edit);
}

void EditorWindow::offerEatAllGoal()
{
    Level level = m_document.level();
    if (std::exchange(level.goal, Goal::EatAll) == Goal::Classic
        && ask(this, tr("Change the goal to “Eat all beans to win”?"),
               tr("A classic level cannot be played with pieces on it."),
               {{tr("Change the &Goal"), QMessageBox::AcceptRole},
                {tr("&Not Now"), QMessageBox::RejectRole}})
               == QMessageBox::AcceptRole)
        m_document.apply(level, Edit::Property);
}

bool EditorWindow::isPlayable()
{
    const QList<Problem> errors = findErrors(m_document.level());
    if (errors.isEmpty())
        return true;
    m_canvas->mark(errors.first().cells);
    showWarning(this, tr("The level cannot be played yet."), describe(errors));
    return false;
}

} // namespace beansnake
