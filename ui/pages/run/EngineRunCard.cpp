#include "pages/run/EngineRunCard.h"

#include "findings/Sentences.h"
#include "widgets/Dialogs.h"

#include <QProgressBar>

namespace twinscope {
namespace {

bool isPaused(const RunStatus& status)
{
    return status.state == RunStatus::Paused || status.state == RunStatus::Pausing;
}

QString troubleText(const RunStatus& status)
{
    if (status.error && status.error->kind != ErrorKind::Cancelled)
        return status.error->message;
    if (status.failed == 0)
        return {};
    return EngineRunCard::tr("Failed requests are left out of the figures, and the next run tries them "
                             "again. The last failure: %1")
        .arg(status.lastFailure);
}

} // namespace

EngineRunCard::EngineRunCard(Workspace& workspace, EngineSettings engine)
    : m_workspace(workspace), m_engine(std::move(engine)), m_destination(label({}, "muted")),
      m_status(label()), m_problem(label({}, "warning")), m_progress(progressBar()),
      m_start(button({}, "start", "primary")), m_pause(button({}, "pause")),
      m_cancel(button(tr("Cancel"), "cancel")), m_findings(button(tr("See the findings"), "seeFindings"))
{
    m_status->setObjectName("status");
    m_problem->setObjectName("problem");
    setRole(this, "card");
    setLayout(column({row({{column({label(engineTitle(m_engine), "heading"), m_destination}, 3), 1},
                           m_findings,
                           m_pause,
                           m_cancel,
                           m_start}),
                      m_progress, m_status, m_problem}));
    layout()->setContentsMargins(16, 14, 16, 14);

    connect(m_start, &QPushButton::clicked, this, &EngineRunCard::start);
    connect(m_pause, &QPushButton::clicked, this, [this] {
        Run* run = m_workspace.run(m_engine);
        isPaused(run->status()) ? run->resume() : run->pause();
    });
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_workspace.run(m_engine)->cancel(); });
    connect(m_findings, &QPushButton::clicked, this,
            [this] { emit m_workspace.pageWanted(PageId::Overview); });
    setCounts({});
}

void EngineRunCard::setCounts(const std::optional<Counts>& counts)
{
    m_counts = counts;
    m_destination->setText(destinationText(m_engine));
    refresh();
}

void EngineRunCard::refresh()
{
    const Run* run = m_workspace.run(m_engine);
    const RunStatus status = run ? run->status() : RunStatus{RunStatus::Finished};
    const bool active = !status.isOver();
    const Counts counts = m_counts.value_or(Counts{});
    const bool complete = m_counts && counts.total > 0 && counts.unanswered == 0;
    const bool begun = counts.unanswered < counts.total;
    const QString settingsProblem = engineProblem(m_engine);

    m_start->setVisible(!active && !(complete && m_engine.kind == EngineKind::Builtin));
    m_start->setEnabled(settingsProblem.isEmpty() && (!m_counts || counts.total > 0));
    m_start->setText(complete ? tr("Check for a new model version")
                     : begun  ? tr("Ask the rest")
                              : tr("Start"));
    setRole(m_start, complete ? "" : "primary");
    m_pause->setVisible(active);
    m_pause->setText(isPaused(status) ? tr("Resume") : tr("Pause"));
    m_pause->setEnabled(!status.error);
    m_cancel->setVisible(active);
    m_cancel->setEnabled(!status.error);
    m_findings->setVisible(active ? status.done() > 0 : begun);
    setRole(m_findings, complete && !active ? "primary" : "");
    setNote(m_problem, settingsProblem.isEmpty() ? troubleText(status) : settingsProblem);

    m_status->setText(active ? statusText(status) : planText());
    if (!active)
        setProgress(m_progress, counts.total - counts.unanswered, std::max<qint64>(1, counts.total));
    else if (status.state == RunStatus::Starting)
        setProgress(m_progress, status.stepDone, status.stepTotal);
    else
        setProgress(m_progress, status.done(), status.total);
}

void EngineRunCard::start()
{
    const bool checkModel = m_counts && m_counts->unanswered == 0;
    const auto begin = [this, checkModel] { m_workspace.startRun(m_engine, checkModel); };
    if (!leavesThisComputer(m_engine))
        return begin();
    confirm(this, tr("%1\n\nAddress: %2\n%3").arg(destinationText(m_engine), m_engine.address, planText()),
            tr("Send them"), begin);
}

QString EngineRunCard::planText() const
{
    if (!m_counts)
        return tr("Counting the requests…");
    if (m_counts->total == 0)
        return tr("There is nothing that this engine can be asked. See the notes on the Questions page.");
    if (m_counts->unanswered == 0)
        return tr("Everything is answered (requests: %1).").arg(countText(m_counts->total));
    return tr("Requests to ask: %1. Already answered: %2.")
        .arg(countText(m_counts->unanswered), countText(m_counts->total - m_counts->unanswered));
}

} // namespace twinscope
