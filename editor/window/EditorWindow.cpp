#include "editor/window/EditorWindow.h"

#include "core/check/LevelCheck.h"
#include "core/io/IniFile.h"
#include "core/ui/FileDrop.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"
#include "editor/canvas/Canvas.h"
#include "editor/dialogs/MapDialogs.h"
#include "editor/panels/ProblemsPanel.h"
#include "editor/panels/PropertiesPanel.h"
#include "editor/panels/SolverPanel.h"
#include "editor/panels/StatusLine.h"
#include "editor/window/EditorActions.h"
#include "editor/window/GuestStack.h"

#include <QCloseEvent>
#include <QDir>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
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
    toolBar->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    toolBar->setStyleSheet("QToolBar { border: none; }");
    auto *toolPalette = new QWidget;
    auto *layout = new QGridLayout(m_pages->widget(0));
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(toolBar, 0, 0, 1, 3);
    layout->addWidget(toolPalette, 1, 0);
    layout->addWidget(m_canvas, 1, 1);
    layout->addWidget(buildSideColumn(), 1, 2);
    layout->setColumnStretch(1, 1);
    setCentralWidget(m_pages);
    setStatusBar(m_status);
    new EditorActions(*this, *toolBar, *toolPalette);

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

    if (!restoreGeometry(readIniFile(context.settingsFile).value(geometryKey).toByteArray()))
        resize(QSize(1260, 800).boundedTo(screen()->availableSize() * 0.92));
    m_canvas->setFocus();
}

void EditorWindow::askForNewLevel()
{
    NewLevelDialog dialog(theme(), this);
    if (dialog.exec() == QDialog::Accepted && m_files->mayDiscard())
        m_document.reset(dialog.level(), {});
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

void EditorWindow::showHelp()
{
    showRichText(this, tr("Mouse and Keys"), {},
                 keyTable({
                     {tr("Drag"), tr("Draw with the chosen tool")},
                     {tr("Right-drag"), tr("Erase")},
                     {tr("Wheel, middle-drag"), tr("Zoom, pan")},
                     {tr("Arrows"), tr("Move the cursor; with Ctrl, five cells at a time")},
                     {tr("Enter or Space"), tr("Click at the cursor")},
                     {tr("Shift+arrows"), tr("Drag, until Shift is let go")},
                     {QKeySequence(Qt::Key_Delete).toString(QKeySequence::NativeText),
                      tr("Erase the selection, or the cell at the cursor")},
                     {"Esc", tr("Cancel a drag, a paste or the selection, or leave a field")},
                 }));
}

void EditorWindow::playTest()
{
    if (isPlayable())
        emit playTestRequested(m_document.level());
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

void EditorWindow::playTestWon(const Moves &moves)
{
    if (m_document.offerSolution(moves))
        m_status->showNotice(tr("Your win in %Ln move(s) is now the level's solution.", nullptr,
                                static_cast<int>(moves.size())));
}

void EditorWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files->mayClose());
    if (event->isAccepted())
        std::ignore = updateIniFile(m_context.settingsFile, {{geometryKey, saveGeometry()}});
}

QWidget *EditorWindow::buildSideColumn()
{
    auto *properties = new PropertiesPanel(m_document);
    auto *problems = new ProblemsPanel(m_document);
    connect(properties, &PropertiesPanel::resizeWanted, this, &EditorWindow::askToResize);
    connect(properties, &PropertiesPanel::done, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(problems, &ProblemsPanel::cellsChosen, m_canvas, &Canvas::mark);

    auto *solver = new SolverPanel(m_document);
    connect(solver, &SolverPanel::findingChanged, m_canvas, &Canvas::showFinding);
    connect(solver, &SolverPanel::watchWanted, this,
            [this] { emit watchRequested(m_document.levelToSave()); });

    auto *scroller = new QScrollArea;
    scroller->setWidget(properties);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *column = new QWidget;
    column->setFixedWidth(std::max(290, fontMetrics().averageCharWidth() * 44));
    auto *layout = new QVBoxLayout(column);
    auto *texts = new Retranslator(column);
    const auto addSection = [&](const char *title, QWidget *content, int stretch) {
        auto *heading = new QLabel;
        embolden(*heading);
        texts->add([heading, content, title] {
            heading->setText(tr(title));
            content->setAccessibleName(tr(title));
        });
        layout->addWidget(heading);
        layout->addWidget(content, stretch);
    };
    addSection(QT_TR_NOOP("Level"), scroller, 5);
    addSection(QT_TR_NOOP("Can it be won?"), solver, 0);
    addSection(QT_TR_NOOP("Problems"), problems, 1);
    return column;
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
