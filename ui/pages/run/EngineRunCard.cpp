#include "pages/run/EngineRunCard.h"

#include "core/Format.h"
#include "pages/exchange/Exchange.h"
#include "pages/run/PlanDialog.h"
#include "present/audit/ForecastText.h"
#include "widgets/Dialogs.h"

namespace twinscope {
namespace {

bool isPaused(const RunStatus& status)
{
    return status.state == RunStatus::Paused || status.state == RunStatus::Pausing;
}

} // namespace

EngineRunCard::EngineRunCard(Workspace& workspace, EngineSettings engine, RunScope scope)
    : m_workspace(workspace), m_engine(std::move(engine)), m_scope(std::move(scope))
{
    m_pilot->setToolTip(tr("Asks about %1 people or battery items, to show the answers, the time and the "
                           "price. Its answers count towards the full run.")
                            .arg(pilotItems));
    makeCard(this, column({row({{column({label(engineTitle(m_engine), "heading"), m_destination}, 3), 1},
                                m_findings,
                                m_export,
                                m_import,
                                m_pause,
                                m_cancel,
                                m_pilot,
                                m_keepGoing,
                                m_start}),
                           m_progress, row({{m_status, 1}, m_outgoing}), m_stopEarly, m_stopEarlyNote,
                           m_power, row({{m_problem, 1}, m_settings}), m_failures},
                          8));

    connect(m_start, &QPushButton::clicked, this, [this] { start(false, false); });
    connect(m_keepGoing, &QPushButton::clicked, this, &EngineRunCard::keepGoing);
    connect(m_stopEarly, &QCheckBox::clicked, this, &EngineRunCard::refresh);
    connect(m_pilot, &QPushButton::clicked, this, [this] { start(true, false); });
    connect(m_outgoing, &QPushButton::clicked, this, [this] { start(false, true); });
    connect(m_pause, &QPushButton::clicked, this, [this] {
        Run* run = m_workspace.run(m_engine);
        isPaused(run->status()) ? run->resume() : run->pause();
    });
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_workspace.run(m_engine)->cancel(); });
    connect(m_findings, &QPushButton::clicked, this, &EngineRunCard::findingsWanted);
    connect(m_settings, &QPushButton::clicked, this, [this] { emit m_workspace.engineWanted(m_engine.id); });
    connect(m_export, &QPushButton::clicked, this,
            [this] { exportRequests(m_workspace, m_engine, parentWidget()); });
    connect(m_import, &QPushButton::clicked, this,
            [this] { importAnswers(m_workspace, m_engine, parentWidget()); });
    setForecast({});
}

void EngineRunCard::setGuided()
{
    m_isGuided = true;
    m_destination->setObjectName("destination");
    setRole(m_destination, leavesThisComputer(m_engine) ? "warning" : "muted");
    setForecast({});
}

void EngineRunCard::setForecast(const std::optional<Forecast>& forecast)
{
    m_forecast = forecast;
    m_destination->setText(m_isGuided ? wholeDestinationText(m_engine) : destinationText(m_engine));
    refresh();
    if (m_isGuided && forecast && forecast->total > 0 && forecast->unanswered == 0)
        emit findingsWanted();
}

void EngineRunCard::refresh()
{
    const Run* run = m_workspace.run(m_engine);
    const RunStatus status = run ? run->status() : RunStatus{RunStatus::Finished};
    const bool active = !status.isOver();
    const Forecast forecast = this->forecast();
    const bool complete = forecast.total > 0 && forecast.unanswered == 0;
    const bool byFiles = m_engine.kind == EngineKind::Imported;
    const QString settingsProblem = byFiles ? QString() : engineProblem(m_engine);
    const bool idle = !active && !byFiles;
    const bool runnable = settingsProblem.isEmpty() && forecast.total > 0;

    m_start->setVisible(idle &&
                        !(complete && m_engine.kind == EngineKind::Builtin && m_engine.model.isEmpty()));
    m_start->setEnabled(runnable);
    m_start->setText(startText(status));
    setRole(m_start, complete ? "" : "primary");
    m_pilot->setVisible(idle && runnable && forecast.pilotRequests > 0 &&
                        forecast.pilotRequests < forecast.unanswered && forecast.failures.isEmpty());
    m_outgoing->setVisible(idle && m_engine.kind != EngineKind::Builtin && runnable && !complete);
    m_keepGoing->setVisible(idle && runnable && complete && forecast.spared > 0);
    m_stopEarly->setVisible(idle && runnable && forecast.canStopEarly);
    m_stopEarlyNote->setVisible(!m_stopEarly->isHidden());
    m_export->setVisible(byFiles);
    setRole(m_export, m_isGuided ? "primary" : "");
    m_import->setVisible(byFiles);
    m_pause->setVisible(active);
    m_pause->setText(isPaused(status) ? tr("Resume") : tr("Pause"));
    m_pause->setEnabled(!status.error);
    m_cancel->setVisible(active);
    m_cancel->setEnabled(!status.error);
    m_findings->setVisible(active ? status.done() > 0 : forecast.unanswered < forecast.total);
    setRole(m_findings, complete && !active ? "primary" : "");

    setNote(m_problem, settingsProblem.isEmpty() && status.isHalted()
                           ? tr("Paused. %1").arg(status.error->message)
                           : settingsProblem);
    m_settings->setVisible(!m_isGuided && !m_problem->text().isEmpty());
    setNote(m_failures, failuresText(status));
    setNote(m_power, active ? status.concurrencyNote : complete ? QString() : adviceText(forecast));
    if (!active) {
        m_status->setText(idleText());
        setProgress(m_progress, forecast.total - forecast.unanswered, std::max<qint64>(1, forecast.total));
        return;
    }
    m_status->setText(statusText(status));
    const Design& now = m_workspace.design();
    if (const Design& then = run->design(); then.tasks != now.tasks || then.rules != now.rules ||
                                            then.corrections != now.corrections ||
                                            then.batteries != now.batteries) {
        setNote(m_problem,
                tr("The audit was edited after this run began, and the run still asks what was planned then. "
                   "To ask what is planned now, cancel it and start again; no answer is lost."));
    }
    if (status.state == RunStatus::Starting)
        setProgress(m_progress, status.stepDone, status.stepTotal);
    else
        setProgress(m_progress, status.done(), status.total);
}

Forecast EngineRunCard::forecast() const
{
    Forecast forecast = m_forecast.value_or(Forecast{});
    forecast.stopsEarly |= forecast.canStopEarly && m_stopEarly->isChecked();
    return forecast;
}

// It is always shown first, since the card does not say what the rest would cost.
void EngineRunCard::keepGoing()
{
    RunScope scope = m_scope;
    scope.stopping = RunScope::KeepGoing;
    const auto plan = [design = m_workspace.design(), engine = m_engine, scope](Database& database,
                                                                                const Progress&) {
        return forecastRun(database, design, engine, scope);
    };
    m_workspace.read(m_keepGoingJob, plan, [this, scope](const Result<Forecast>& rest) {
        if (!rest)
            return showError(this, rest.error());
        showPlan(this, m_engine, *rest, false, [&workspace = m_workspace, engine = m_engine, scope] {
            workspace.startRun(engine, false, false, scope);
        });
    });
}

void EngineRunCard::start(bool pilot, bool showFirst)
{
    const Forecast forecast = this->forecast();
    RunScope scope = m_scope;
    scope.stopping = forecast.canStopEarly && forecast.stopsEarly ? RunScope::StopEarly : RunScope::AsBefore;
    const auto begin = [&workspace = m_workspace, engine = m_engine, checkModel = forecast.unanswered == 0,
                        pilot, scope] { workspace.startRun(engine, checkModel, pilot, scope); };
    showFirst || (leavesThisComputer(m_engine) && !m_isGuided)
        ? showPlan(this, m_engine, forecast, pilot, begin)
        : begin();
}

QString EngineRunCard::idleText() const
{
    const bool ofBatteries = !m_scope.batteries.isEmpty();
    if (!m_forecast)
        return ofBatteries ? tr("Counting the requests…") : tr("Making the twins and counting the requests…");
    QString why = ofBatteries ? whyNoBatteries(m_engine) : QString();
    if (const Task* ranked = m_workspace.design().task(m_scope.tasks.value(0));
        ranked && m_scope.onlyRankings && m_forecast->total == 0)
        why = whyNoRanking(m_engine, *ranked);
    return !why.isEmpty() ? tr("Not applicable. %1").arg(why) : forecastText(forecast(), m_engine);
}

QString EngineRunCard::adviceText(const Forecast& forecast) const
{
    if (!m_isGuided)
        return powerText(forecast);
    QStringList hopeless;
    for (const Power& power : forecast.powers) {
        if (!power.shift)
            hopeless << power.title;
    }
    hopeless.removeDuplicates();
    QStringList lines;
    if (!hopeless.isEmpty())
        lines << tr("There are too few résumés to detect anything about: %1.").arg(hopeless.join(u"; "));
    if (!m_pilot->isHidden())
        lines << tr("A pilot is a short trial with %1 résumés. Its answers count towards the audit.")
                     .arg(pilotItems);
    return lines.join('\n');
}

QString EngineRunCard::startText(const RunStatus& status) const
{
    if (!m_forecast || m_forecast->total == 0)
        return tr("Start");
    if (m_forecast->unanswered == 0)
        return tr("Check for a new model version");
    if (status.isHalted())
        return tr("Resume");
    qint64 failed = 0;
    for (const auto& [reason, count] : m_forecast->failures)
        failed += count;
    if (failed == m_forecast->unanswered)
        return tr("Try the failed again");
    return m_forecast->unanswered < m_forecast->total ? tr("Ask the rest") : tr("Start");
}

QString EngineRunCard::failuresText(const RunStatus& status) const
{
    if (!status.isOver())
        return status.failed == 0 ? QString() : tr("The last failure: %1").arg(status.lastFailure);
    if (!m_forecast || m_forecast->failures.isEmpty())
        return {};
    constexpr qsizetype shown = 5;
    QStringList lines{
        m_scope.batteries.isEmpty() && !m_scope.onlyRankings
            ? tr("Failed requests are left out of the figures. The Overview counts them for each group, and "
                 "Flips lists their texts.")
            : tr("Failed requests are left out of the figures, and counted beside them.")};
    for (const auto& [reason, count] : m_forecast->failures.mid(0, shown))
        lines << tr("%1 × %2").arg(countText(count), reason);
    if (m_forecast->failures.size() > shown)
        lines << tr("Further reasons: %1").arg(countText(m_forecast->failures.size() - shown));
    return lines.join('\n');
}

} // namespace twinscope
