#include "shell/ProjectChooser.h"

#include "guide/NewAuditDialog.h"
#include "widgets/Dialogs.h"
#include "widgets/TableChoice.h"

#include <QDir>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>

namespace twinscope {
namespace {

constexpr int mostRecent = 8;

QString projectFilter()
{
    return ProjectChooser::tr("Twinscope projects (*.twinscope)");
}

PageId firstPageOf(const OpenedProject& opened, PageId otherwise)
{
    if (!opened.design.batteries.isEmpty() && opened.corpora.isEmpty())
        return PageId::Batteries;
    if (opened.hasAnswers)
        return PageId::Overview;
    // Its requests are out, and the answers are imported on that page.
    if (hasRunnableTask(opened.design) && opened.design.engines.first().kind == EngineKind::Imported)
        return PageId::Run;
    return opened.design.impact.hasSource() ? PageId::Impact : otherwise;
}

} // namespace

ProjectChooser::ProjectChooser(QWidget* window, AfterClosing afterClosing)
    : QObject(window), m_window(window), m_afterClosing(std::move(afterClosing))
{
}

void ProjectChooser::chooseNew()
{
    auto* dialog = new NewAuditDialog(m_window);
    connect(dialog, &NewAuditDialog::chosen, this, &ProjectChooser::startGuide);
    connect(dialog, &NewAuditDialog::decisionsWanted, this, &ProjectChooser::chooseNewForDecisions,
            Qt::QueuedConnection);
    connect(
        dialog, &NewAuditDialog::skipped, this, [this] { create(tr("New audit"), PageId::Corpus); },
        Qt::QueuedConnection);
    dialog->open();
}

void ProjectChooser::startGuide(const QString& resumes)
{
    load([path = newProjectPath(resumes)] { return Project::create(path); }, PageId::Corpus,
         [this, resumes] { emit guideWanted(resumes); });
}

void ProjectChooser::chooseNewForDecisions()
{
    chooseTable(m_window, tr("Choose the file of decisions"), [this](const QString& table) {
        load([path = newProjectPath(table)] { return Project::create(path); }, PageId::Impact,
             [this, table] { emit impactWanted(table); });
    });
}

void ProjectChooser::chooseExisting()
{
    chooseFile(m_window, tr("Open a project"), projectFilter(), [this](const QString& path) { open(path); });
}

void ProjectChooser::chooseCopy(const QString& original, const std::function<void(const QString&)>& chosen)
{
    chooseNewFile(m_window, tr("Save a copy"), projectFilter(),
                  tr("%1 copy").arg(QFileInfo(original).completeBaseName()) + ".twinscope", true, chosen);
}

void ProjectChooser::open(const QString& path)
{
    // Looked at first, so that choosing a wrong file does not close the project that is open.
    const auto look = [path](Database&) { return enginesWithKeys(path); };
    m_job.start([path, look](const Progress&) { return readProject(path, look); },
                [this, path](const Result<QList<MigratedEngine>>& readable) {
                    if (readable)
                        return load([path] { return Project::open(path); }, PageId::Corpus,
                                    [this, engines = *readable] { emit keysTakenOut(engines); });

                    QStringList paths = recent();
                    paths.removeAll(path);
                    setRecent(paths);
                    showError(m_window, readable.error());
                });
}

void ProjectChooser::openExample(Example kind)
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    load([folder, kind] { return Project::open(orThrow(placeExample(folder, kind))); });
}

QStringList ProjectChooser::recent()
{
    return QSettings().value("recent").toStringList();
}

void ProjectChooser::fillWithRecent(QMenu* menu)
{
    const auto fill = [this, menu] {
        menu->clear();
        for (const QString& path : recent())
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                            [this, path] { open(path); });
        menu->setEnabled(!menu->isEmpty());
    };
    connect(this, &ProjectChooser::recentChanged, menu, fill);
    fill();
}

void ProjectChooser::create(const QString& name, PageId firstPage)
{
    chooseNewFile(m_window, tr("Where should the new audit be kept?"), projectFilter(), name + ".twinscope",
                  false, [this, firstPage](const QString& path) {
                      load([path] { return Project::create(path); }, firstPage);
                  });
}

void ProjectChooser::load(const std::function<Result<std::shared_ptr<Project>>()>& get, PageId firstPage,
                          const std::function<void()>& then)
{
    const auto done = [this, firstPage, then](const Result<OpenedProject>& result) {
        if (!result)
            return showError(m_window, result.error());
        QStringList paths = QStringList{result->project->path()} + recent();
        paths.removeDuplicates();
        setRecent(paths.mid(0, mostRecent));
        emit opened(*result, firstPageOf(*result, firstPage));
        if (then)
            then();
    };
    const auto work = [get](const Progress&) { return OpenedProject::from(get()); };
    m_afterClosing([this, work, done] { m_job.start(work, done); });
}

void ProjectChooser::setRecent(const QStringList& paths)
{
    QSettings().setValue("recent", paths);
    emit recentChanged();
}

} // namespace twinscope
