#pragma once

#include "run/Run.h"
#include "store/CorpusStore.h"
#include "store/Project.h"
#include "studies/audit/Findings.h"
#include "workspace/Job.h"
#include "workspace/Keys.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QUndoStack>

namespace twinscope {

enum class PageId {
    Corpus,
    Questions,
    Traits,
    Engines,
    Run,
    Overview,
    Flips,
    Shortlist,
    Ranking,
    Impact,
    Batteries,
    Reliability,
    Report
};

/// A project as it is first read.
struct OpenedProject {
    std::shared_ptr<Project> project;
    Design design;
    QList<Corpus> corpora;
    bool hasAnswers = false;

    /// Blocks on the disk.
    static Result<OpenedProject> from(const Result<std::shared_ptr<Project>>& project);
};

/// The open project as the pages share it: the design with its undo history, the findings and the runs.
/// It lives on the GUI thread, and saves every edit by itself.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(OpenedProject opened);
    ~Workspace() override;

    const QString& path() const { return m_project->path(); }
    const Design& design() const { return m_design; }
    const QList<Corpus>& corpora() const { return m_corpora; }
    const Corpus* corpus(qint64 id) const;
    QUndoStack* undoStack() { return &m_undo; }
    Keys& keys() { return m_keys; }

    /// Null until first worked out. It may lag a moment behind the design, and carries the one it is for:
    /// compare the two with `isSameAudit`, and take the other choices from `design()`.
    std::shared_ptr<const Findings> findings() const { return m_findings; }
    void refreshFindings();

    /// Turns to what a figure's link names (see ChartRow).
    void follow(const QString& link);

    const std::shared_ptr<Project>& project() const { return m_project; }

    /// Makes an undoable edit. Edits in a row with the same non-empty `mergeKey`, such as the keystrokes
    /// in one field, undo together.
    void edit(const QString& title, const std::function<void(Design&)>& change, const QString& mergeKey = {});

    /// Starts using an imported corpus, in the tasks that used `replaced` or had none.
    void adoptCorpus(const Corpus& corpus, qint64 replaced);
    /// Takes over the design that an import of records has saved, and its corpora.
    void adoptRecords(const Design& design, const QList<Corpus>& corpora);
    void record(const Registration& registration);
    void saveCopy(const QString& path);

    /// Calls back with the result of a write that is already queued, unless `context` is gone by then.
    static void whenWritten(QObject* context, const QFuture<Result<>>& future,
                            const std::function<void(const Result<>&)>& then);

    /// Runs `work(Database&, const Progress&)` as `job`, and gives `done` its Result.
    template <class Work, class Done>
    void read(Job& job, Work work, Done done) const
    {
        const auto reading = [path = path(), work](const Progress& progress) {
            return readProject(path, [&](Database& database) { return work(database, progress); });
        };
        job.start(reading, std::move(done));
    }

    /// The same, on the project's writer.
    template <class Work, class Done>
    void write(Job& job, Work work, Done done)
    {
        save();
        const auto writing = [project = m_project, work](const Progress& progress) {
            return project->write([&](Database& database) { return work(database, progress); }).takeResult();
        };
        job.start(writing, std::move(done));
    }

    /// The engine's latest run since the project was opened, or null.
    Run* run(const EngineSettings& engine) const;
    QList<Run*> activeRuns() const;
    void startRun(const EngineSettings& engine, bool checkModel, bool pilot, const RunScope& scope = {});

signals:
    /// The audit was edited, as `isSameAudit` tells it.
    void designChanged();
    /// Any part of the design was edited, be it the audit or only a choice such as the report's title.
    void edited();
    void findingsChanged();
    void runsChanged();
    void failed(const twinscope::Error& error);
    void announced(const QString& message);
    void pageWanted(twinscope::PageId page);
    void flipsWanted(const QString& effect, bool floor);
    void batteryWanted(const QString& battery);
    /// An empty job stands for all applicants.
    void impactTableWanted(const QString& job, int table);
    /// `title` is from `ranking::findingTitle`.
    void rankingWanted(const QString& title);
    /// `link` is from `itemsLink`.
    void itemsWanted(const QString& link);
    /// Something was saved that the report draws on, besides the design and the answers.
    void notesChanged();
    void reviewWanted(const QString& trait);
    void engineWanted(int id);

private:
    class Change;
    void setDesign(const Design& design);
    void save();
    /// Queues work on the record of findings, which says whether it added to it.
    void keepOnRecord(const std::function<bool(Database&)>& work);
    void onRunChanged(const Run& run);

    std::shared_ptr<Project> m_project;
    Design m_design;
    QList<Corpus> m_corpora;
    QUndoStack m_undo;
    bool m_unsaved = false;
    bool m_sheetsUnsaved = false;
    bool m_auditEdited = false; ///< The findings are due once the edits settle.
    int m_failedStep = -1;      ///< The place in the undo history whose save last failed.
    QTimer* m_settle = new QTimer(this);

    std::shared_ptr<const Findings> m_findings;
    Job m_findingsJob{nullptr};
    bool m_findingsDue = true; ///< Those of the project as opened, or of the last run, are not recorded yet.
    QDeadlineTimer m_nextRefresh;
    qint64 m_storedAtRefresh = 0;

    int m_runsStarted = 0;
    Keys m_keys;
    std::map<QString, std::unique_ptr<Run>> m_runs; ///< By target.
};

} // namespace twinscope
