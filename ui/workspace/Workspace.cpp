#include "workspace/Workspace.h"

#include "design/DefaultEngine.h"
#include "present/earlier/Recording.h"
#include "requests/CheckRequests.h"
#include "store/DesignStore.h"
#include "studies/audit/StoredFindings.h"
#include "studies/batteries/BatteryKind.h"
#include "twins/GivenTrait.h"
#include "twins/OwnTraits.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

namespace twinscope {

namespace {

constexpr int slowFindingsMs = 300;

} // namespace

class Workspace::Change : public QUndoCommand
{
public:
    Change(Workspace& workspace, const QString& title, Design design, QString mergeKey)
        : QUndoCommand(title), m_workspace(workspace), m_other(std::move(design)),
          m_mergeKey(std::move(mergeKey))
    {
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }
    void undo() override { redo(); }
    void redo() override { m_workspace.setDesign(std::exchange(m_other, m_workspace.design())); }

    bool mergeWith(const QUndoCommand* next) override
    {
        if (static_cast<const Change*>(next)->m_mergeKey != m_mergeKey)
            return false;
        setObsolete(m_other == m_workspace.design());
        return true;
    }

private:
    Workspace& m_workspace;
    Design m_other;
    QString m_mergeKey;
};

Result<OpenedProject> OpenedProject::from(const Result<std::shared_ptr<Project>>& project)
{
    if (!project)
        return project.error();
    return readProject((*project)->path(), [&project](Database& database) {
        return OpenedProject{*project, loadDesign(database), loadCorpora(database), holdsAnswers(database)};
    });
}

Workspace::Workspace(OpenedProject opened)
    : m_project(std::move(opened.project)), m_design(std::move(opened.design)),
      m_corpora(std::move(opened.corpora))
{
    m_settle->setSingleShot(true);
    m_settle->setInterval(250);
    connect(m_settle, &QTimer::timeout, this, [this] {
        save();
        if (std::exchange(m_auditEdited, false))
            refreshFindings();
    });
    const auto recall = [design = m_design](Database& database, const Progress&) {
        return loadStoredFindings(database, design);
    };
    read(m_findingsJob, recall, [this](const Result<std::optional<Findings>>& stored) {
        refreshFindings();
        if (stored && *stored) {
            m_findings = std::make_shared<const Findings>(**stored);
            emit findingsChanged();
        }
    });
}

Workspace::~Workspace()
{
    save();
    m_findingsJob.cancel();
    m_runs.clear();
    Job::waitForAll();
}

const Corpus* Workspace::corpus(qint64 id) const
{
    const auto found = std::ranges::find(m_corpora, id, &Corpus::id);
    return found == m_corpora.end() ? nullptr : &*found;
}

void Workspace::refreshFindings()
{
    QElapsedTimer clock;
    clock.start();
    struct Computed {
        std::shared_ptr<const Findings> findings;
        QString inputs; ///< Set if they are worth storing.
        qint64 evidence = 0;
    };
    const auto compute = [design = m_design, clock,
                          isQuiet = activeRuns().isEmpty()](Database& database, const Progress& progress) {
        const QString inputs = isQuiet ? findingsInputs(database, design) : QString();
        const qint64 evidence = countEvidence(database);
        Computed computed{std::make_shared<const Findings>(computeFindings(database, design, progress))};
        computed.evidence = evidence;
        if (isQuiet && clock.elapsed() > slowFindingsMs)
            computed.inputs = inputs;
        return computed;
    };
    read(m_findingsJob, compute, [this, clock](const Result<Computed>& computed) {
        // During a run, keeping the figures fresh may take only a small part of the engine's processor.
        m_nextRefresh.setRemainingTime(std::max<qint64>(700, 6 * clock.elapsed()));
        if (!computed) {
            emit failed(computed.error());
            return;
        }
        // Nobody waits for this, and if it fails the next opening is merely slower.
        if (!computed->inputs.isEmpty()) {
            m_project->write([stored = *computed](Database& database) {
                storeFindings(database, stored.inputs, *stored.findings);
            });
        }
        m_findingsDue = false;
        keepOnRecord([kept = *computed](Database& database) {
            return recordFindings(database, *kept.findings, kept.evidence);
        });
        m_findings = computed->findings;
        emit findingsChanged();
    });
}

void Workspace::follow(const QString& link)
{
    if (parseItemsLink(link))
        emit itemsWanted(link);
    else if (!link.isEmpty())
        emit flipsWanted(link, false);
}

void Workspace::edit(const QString& title, const std::function<void(Design&)>& change,
                     const QString& mergeKey)
{
    Design design = m_design;
    change(design);
    fitDefaultEngine(design, m_design);
    if (design != m_design)
        m_undo.push(
            new Change(*this, title, std::move(design),
                       mergeKey.isEmpty() ? mergeKey : mergeKey + ' ' + QString::number(m_runsStarted)));
}

void Workspace::adoptCorpus(const Corpus& corpus, qint64 replaced)
{
    if (!this->corpus(corpus.id))
        m_corpora << corpus;
    edit(tr("Use the imported corpus"), [&](Design& design) {
        const QStringList own = addOwnTraits(design.rules, corpus.map, corpus.id);
        for (Task& task : design.tasks) {
            if (task.corpus != 0 && task.corpus != replaced)
                continue;
            task.corpus = corpus.id;
            task.traits.removeIf([&](const QString& trait) { return hasOwnTwins(design.rules, trait); });
            task.traits += own;
        }
    });
    save();
}

void Workspace::adoptRecords(const Design& design, const QList<Corpus>& corpora)
{
    m_corpora = corpora;
    edit(tr("Import records"), [&design](Design& own) { own = design; });
    refreshFindings();
}

void Workspace::record(const Registration& registration)
{
    save();
    whenWritten(this, m_project->write([registration](Database& database) {
        addRegistration(database, registration);
    }),
                [this](const Result<>& written) {
                    if (!written)
                        emit failed(written.error());
                    refreshFindings();
                });
}

void Workspace::saveCopy(const QString& path)
{
    whenWritten(this, m_project->saveCopy(path), [this, path, unsaved = m_unsaved](const Result<>& copied) {
        const auto announce = [this, path](const Result<>& written) {
            if (written)
                emit announced(tr("A copy was saved as “%1”.").arg(QDir::toNativeSeparators(path)));
            else
                emit failed(written.error());
        };
        // A save that was under way when the copy was asked for may have failed since.
        if (!copied || !(unsaved || m_unsaved))
            return announce(copied);
        // The copy is the way out of a read-only folder or a full disk, so it gets the edits that failed.
        const auto amend = [path, design = m_design](Database&) {
            const auto saving = [&design](Database& copy) { saveDesign(copy, design); };
            orThrow(orThrow(Project::open(path))->write(saving).takeResult());
        };
        whenWritten(this, m_project->write(amend), announce);
    });
}

Run* Workspace::run(const EngineSettings& engine) const
{
    const auto found = m_runs.find(engineTarget(engine));
    return found == m_runs.end() ? nullptr : found->second.get();
}

QList<Run*> Workspace::activeRuns() const
{
    QList<Run*> active;
    for (const auto& [target, run] : m_runs) {
        if (!run->status().isOver())
            active << run.get();
    }
    return active;
}

void Workspace::startRun(const EngineSettings& engine, bool checkModel, bool pilot, const RunScope& scope)
{
    m_keys.find(engine, this, [=, this](const QString& key) {
        if (const Run* earlier = run(engine); earlier && !earlier->status().isOver())
            return;
        save();
        ++m_runsStarted; // So that Undo can come back to the design that was run.
        const EngineSettings asked = engineForCheck(engine, scope.check);
        const auto& started = m_runs[engineTarget(engine)] = std::make_unique<Run>(
            m_project, RunOrder{m_design, asked, engineFactory(asked, key), scope, checkModel, pilot});
        connect(started.get(), &Run::changed, this, [this, run = started.get()] { onRunChanged(*run); });
        emit runsChanged();
    });
}

void Workspace::setDesign(const Design& design)
{
    const bool auditChanged = !isSameAudit(design, m_design);
    m_auditEdited |= auditChanged;
    const bool sheetsChanged = !design.impact.hasSheetsOf(m_design.impact);
    m_sheetsUnsaved |= sheetsChanged;
    m_design = design;
    m_unsaved = true;
    m_settle->start();
    if (sheetsChanged) // The report takes their hashes from the project, so they cannot wait.
        save();
    // A run whose engine is gone from the design would have no buttons left to stop it.
    for (const auto& [target, run] : m_runs) {
        if (std::ranges::find(design.engines, target, engineTarget) == design.engines.end())
            run->cancel();
    }
    if (auditChanged)
        emit designChanged();
    emit edited();
}

void Workspace::save()
{
    if (!std::exchange(m_unsaved, false))
        return;
    if (m_auditEdited) {
        keepOnRecord([after = m_design, due = std::exchange(m_findingsDue, false)](Database& database) {
            const Design before = loadDesign(database);
            const bool added = due && recordDueFindings(database, before);
            return recordReplacedFindings(database, before, after) || added;
        });
    }
    const auto saving = [design = m_design](Database& database) { saveDesign(database, design); };
    const auto saved = [this, sheets = std::exchange(m_sheetsUnsaved, false),
                        step = m_undo.index()](const Result<>& written) {
        if (written) {
            m_failedStep = -1;
            if (sheets)
                emit notesChanged();
            return;
        }
        m_unsaved = true;
        m_sheetsUnsaved |= sheets;
        // The keystrokes in one field are one step, and the user is told once.
        if (std::exchange(m_failedStep, step) != step)
            emit failed(written.error());
    };
    whenWritten(this, m_project->write(saving), saved);
}

void Workspace::keepOnRecord(const std::function<bool(Database&)>& work)
{
    // A project that cannot be written to tells the user when an edit is saved, and this is tried again.
    const auto added = std::make_shared<bool>(false);
    whenWritten(this, m_project->write([work, added](Database& database) { *added = work(database); }),
                [this, added](const Result<>& written) {
                    m_findingsDue |= !written;
                    if (*added)
                        emit notesChanged();
                });
}

void Workspace::whenWritten(QObject* context, const QFuture<Result<>>& future,
                            const std::function<void(const Result<>&)>& then)
{
    auto* watcher = new QFutureWatcher<Result<>>(context);
    connect(watcher, &QFutureWatcherBase::finished, context, [watcher, then] {
        watcher->deleteLater();
        then(watcher->result());
    });
    watcher->setFuture(future);
}

void Workspace::onRunChanged(const Run& run)
{
    const RunStatus& status = run.status();
    const qint64 stored = status.answered + status.failed;
    const bool due = stored != m_storedAtRefresh && m_nextRefresh.hasExpired() && !m_findingsJob.isRunning();
    m_findingsDue |= status.isOver();
    if (status.isOver() || due) {
        m_storedAtRefresh = stored;
        refreshFindings();
    }
    emit runsChanged();
}

} // namespace twinscope
