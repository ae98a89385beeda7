#include "shell/MainWindow.h"

#include "core/Tr.h"
#include "guide/Guide.h"
#include "pages/corpus/CorpusPage.h"
#include "pages/impact/ImpactPage.h"
#include "present/erasure/TextlessCopy.h"
#include "shell/Menus.h"
#include "shell/NetworkDialog.h"
#include "shell/ProjectView.h"
#include "shell/SavedNetwork.h"
#include "shell/StartScreen.h"
#include "shell/WaitDialog.h"
#include "store/RemovedTexts.h"
#include "widgets/Dialogs.h"

#include <QCloseEvent>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QString>
#include <QUrl>

namespace twinscope {

namespace {

class DropFilter : public QObject
{
public:
    DropFilter(QWidget* window, std::function<void(const QString&)> dropped)
        : QObject(window), m_window(window), m_dropped(std::move(dropped))
    {
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        if (!urls.value(0).isLocalFile())
            return false;
        // Never a move, after which a file manager would delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        // Later, so that the program from which it came is not kept waiting.
        if (event->type() == QEvent::Drop)
            QTimer::singleShot(0, this, [this, urls] { take(urls); });
        return true;
    }

private:
    void take(const QList<QUrl>& urls) const
    {
        if (urls.size() == 1)
            return m_dropped(QDir::cleanPath(urls.first().toLocalFile()));
        showError(
            m_window,
            {ErrorKind::Input,
             Tr::tr(
                 "Drop one file at a time. To import several résumés, put them in a folder and drop that.")});
    }

    QWidget* m_window;
    std::function<void(const QString&)> m_dropped;
};

/// Lets a file or a folder be dropped anywhere on the window that no part of it wants the drop for itself.
void acceptFileDrops(QWidget* window, const std::function<void(const QString&)>& dropped)
{
    window->setAcceptDrops(true);
    window->installEventFilter(new DropFilter(window, dropped));
}

} // namespace

MainWindow::MainWindow()
{
    applyTheme(savedTheme());
    useSavedNetwork(this);
    addMenus();
    setWindowIcon(icon("twinscope"));
    setCentralWidget(m_screens);
    m_screens->addWidget(new StartScreen(*m_chooser));
    statusBar()->addPermanentWidget(m_runStatus);
    connect(m_chooser, &ProjectChooser::opened, this, &MainWindow::showProject);
    connect(m_chooser, &ProjectChooser::keysTakenOut, this, [this](const QList<MigratedEngine>& engines) {
        m_workspace->keys().adopt(engines, [this](const QString& news) { showInformation(this, news); });
    });
    connect(m_chooser, &ProjectChooser::impactWanted, this, &MainWindow::showImpactOf);
    connect(m_chooser, &ProjectChooser::guideWanted, this, &MainWindow::showGuide);
    acceptFileDrops(this, [this](const QString& path) { takeFile(path); });
    closeProject();
    resize(1280, 720);
    restoreGeometry(QSettings().value("geometry").toByteArray());
}

MainWindow::~MainWindow()
{
    closeProject();
}

void MainWindow::openProject(const QString& path)
{
    m_chooser->open(path);
}

void MainWindow::takeFile(const QString& path)
{
    if (path.endsWith(".twinscope", Qt::CaseInsensitive))
        return openProject(path);
    if (!m_workspace)
        return m_chooser->startGuide(path);
    if (m_guide)
        return m_guide->offer(path);
    emit m_workspace->pageWanted(PageId::Corpus);
    qobject_cast<CorpusPage*>(m_view->page(PageId::Corpus))->importFile(path);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("geometry", saveGeometry());
    if (m_workspace && !m_workspace->activeRuns().isEmpty()) {
        event->ignore();
        afterClosing([this] { close(); });
    }
}

void MainWindow::addMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New audit…"), QKeySequence::New, m_chooser, &ProjectChooser::chooseNew);
    file->addAction(tr("&Open…"), QKeySequence::Open, m_chooser, &ProjectChooser::chooseExisting);
    m_chooser->fillWithRecent(file->addMenu(tr("Open &recent")));
    file->addAction(tr("Open the &example"), m_chooser, [this] { m_chooser->openExample(Example::Bios); });
    file->addAction(tr("Open the example of ré&sumés"), m_chooser,
                    [this] { m_chooser->openExample(Example::Resumes); });
    file->addSeparator();
    m_projectActions << file->addAction(
        tr("&Save a copy…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this, [this] {
            m_chooser->chooseCopy(m_workspace->path(),
                                  [this](const QString& path) { m_workspace->saveCopy(path); });
        });
    m_projectActions.last()->setObjectName("saveCopy");
    m_projectActions << file->addAction(tr("Save a copy &without texts…"), this,
                                        &MainWindow::askForCopyWithoutTexts);
    m_projectActions.last()->setObjectName("saveCopyWithoutTexts");
    m_projectActions << file->addAction(tr("&Close project"), QKeySequence::Close, this,
                                        [this] { afterClosing([] {}); });
    m_projectActions.last()->setObjectName("closeProject");
    file->addSeparator();
    file->addAction(tr("Ne&twork settings…"), this, [this] { (new NetworkDialog(this))->open(); })
        ->setObjectName("networkSettings");
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    fillEditMenu(menuBar()->addMenu(tr("&Edit")), m_undo);
    fillViewMenu(menuBar()->addMenu(tr("&View")));
    m_pageMenu = menuBar()->addMenu(tr("&Go"));
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), this,
                 [this] { return m_view && !m_guide ? m_view->manualPlace() : "tutorial.md"; });
}

void MainWindow::showProject(const OpenedProject& opened, PageId firstPage)
{
    closeProject();
    m_workspace = std::make_unique<Workspace>(opened);
    m_view = new ProjectView(*m_workspace, firstPage, m_screens);
    m_screens->setCurrentIndex(m_screens->addWidget(m_view));
    m_view->setFocus();
    m_view->fillMenu(m_pageMenu);
    m_pageMenu->menuAction()->setEnabled(true);
    m_undo->setActiveStack(m_workspace->undoStack());
    connect(m_workspace.get(), &Workspace::failed, this,
            [this](const Error& error) { showError(this, error); });
    connect(m_workspace.get(), &Workspace::announced, this,
            [this](const QString& text) { statusBar()->showMessage(text, 8000); });
    connect(m_workspace.get(), &Workspace::runsChanged, this, &MainWindow::showRuns);
    m_view->whenMade(PageId::Corpus, [this](QWidget* page) {
        connect(qobject_cast<CorpusPage*>(page), &CorpusPage::erasureWanted, this, &MainWindow::erase,
                Qt::QueuedConnection);
    });
    m_workspace->read(
        m_textsJob, [](Database& database, const Progress&) { return holdsTexts(database); },
        [this](const Result<bool>& holds) {
            if (holds && !*holds)
                m_view->showAsTextless();
        });
    for (QAction* action : std::as_const(m_projectActions))
        action->setEnabled(true);
    setWindowTitle(tr("%1 – Twinscope").arg(QFileInfo(m_workspace->path()).completeBaseName()));
    statusBar()->show();
    showRuns();
}

void MainWindow::showGuide(const QString& resumes)
{
    m_guide = new Guide(*m_workspace, resumes);
    m_screens->setCurrentIndex(m_screens->addWidget(m_guide));
    announcePlace();
    connect(m_guide, &Guide::impactWanted, this, &MainWindow::showImpactOf);
    connect(m_workspace.get(), &Workspace::pageWanted, m_guide, [this] {
        m_screens->setCurrentWidget(m_view);
        if (Guide* guide = std::exchange(m_guide, nullptr))
            guide->deleteLater();
    });
}

void MainWindow::showImpactOf(const QString& table)
{
    emit m_workspace->pageWanted(PageId::Impact);
    qobject_cast<ImpactPage*>(m_view->page(PageId::Impact))->use(table);
    announcePlace();
}

void MainWindow::announcePlace()
{
    statusBar()->showMessage(
        tr("This audit is kept as %1").arg(QDir::toNativeSeparators(m_workspace->path())), 20'000);
}

void MainWindow::askForCopyWithoutTexts()
{
    confirm(this, textlessCopyText(), tr("Choose where to save it…"), [this] {
        const QString name = tr("%1 without texts").arg(QFileInfo(m_workspace->path()).completeBaseName());
        chooseNewFile(this, tr("Save a copy without texts"),
                      ProjectChooser::tr("Twinscope projects (*.twinscope)"), name + ".twinscope", true,
                      [this](const QString& path) { copyWithoutTexts(path); });
    });
}

void MainWindow::copyWithoutTexts(const QString& path)
{
    const auto work = [project = m_workspace->project(), design = m_workspace->design(),
                       path](const Progress& progress) {
        project->write([](Database&) {}).waitForFinished(); // For what is still to be saved.
        saveCopyWithoutTexts(project->path(), path, design, progress);
    };
    WaitDialog::run(this, tr("Saving a copy without texts…"), work, [this, path](const Result<>& saved) {
        if (!saved)
            return showError(this, saved.error());
        statusBar()->showMessage(
            tr("A copy without texts was saved as “%1”.").arg(QDir::toNativeSeparators(path)), 8000);
    });
}

void MainWindow::erase(const std::function<void(Database&, const Progress&)>& work, const QString& done)
{
    const std::shared_ptr<Project> project = m_workspace->project();
    closeProject();
    const auto erased = std::make_shared<Result<>>();
    const auto reopened = std::make_shared<OpenedProject>();
    const auto eraseAndReopen = [=](const Progress& progress) {
        *erased = project->write([&](Database& database) { work(database, progress); }).takeResult();
        *reopened = orThrow(OpenedProject::from(project));
    };
    WaitDialog::run(this, tr("Erasing…"), eraseAndReopen, [=, this](const Result<>& opened) {
        if (opened)
            showProject(*reopened, PageId::Corpus);
        if (!*erased || !opened)
            return showError(this, *erased ? opened.error() : erased->error());
        statusBar()->showMessage(done, 8000);
    });
}

void MainWindow::closeProject()
{
    m_textsJob.cancel();
    m_pageMenu->menuAction()->setEnabled(false);
    delete findChild<Guide*>(); // Also one that was left a moment ago, since it refers to the workspace.
    m_guide = nullptr;
    m_undo->setActiveStack(nullptr);
    if (m_view)
        m_view->hide(); // Fields hand in their edits as they lose the focus, which must come first.
    delete std::exchange(m_view, nullptr);
    m_workspace.reset();
    for (QAction* action : std::as_const(m_projectActions))
        action->setEnabled(false);
    setWindowTitle(tr("Twinscope"));
    statusBar()->hide();
}

void MainWindow::showRuns()
{
    const QList<Run*> runs = m_workspace->activeRuns();
    const QFileInfo file(m_workspace->path());
    if (runs.isEmpty() && !(file.isWritable() && QFileInfo(file.path()).isWritable()))
        m_runStatus->setText(tr("This project is read-only. To keep changes, choose File, Save a copy."));
    else if (runs.size() > 1)
        m_runStatus->setText(tr("%1 engines are running", nullptr, pluralOf(runs.size())).arg(runs.size()));
    else
        m_runStatus->setText(runs.isEmpty() ? tr("The project saves itself")
                                            : statusText(runs.first()->status()));
}

void MainWindow::afterClosing(const std::function<void()>& then)
{
    const auto proceed = [this, then] {
        closeProject();
        then();
    };
    if (!m_workspace || m_workspace->activeRuns().isEmpty())
        return proceed();
    confirm(this, tr("A run is under way. Its answers so far are saved, and you can take it up again later."),
            tr("Stop the run"), proceed);
}

} // namespace twinscope
