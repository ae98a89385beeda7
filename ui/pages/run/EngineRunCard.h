#pragma once

#include "studies/audit/Forecast.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {

/// One engine on a page that runs it: its plan, its progress, and the buttons that steer it.
class EngineRunCard : public QFrame
{
    Q_OBJECT

public:
    EngineRunCard(Workspace& workspace, EngineSettings engine, RunScope scope = {});

    /// For the guide, whose screen is the plan: Start asks nothing further, and the findings are wanted as
    /// soon as everything is answered.
    void setGuided();

    const EngineSettings& engine() const { return m_engine; }

    /// Empty while it is being worked out.
    void setForecast(const std::optional<Forecast>& forecast);
    void refresh();

signals:
    void findingsWanted();

private:
    /// A run that leaves this computer is always shown first, here or in a dialog.
    void start(bool pilot, bool showFirst);
    void keepGoing();
    /// With the choice to stop early, if that has just been made.
    Forecast forecast() const;
    QString idleText() const;
    QString adviceText(const Forecast& forecast) const;
    QString startText(const RunStatus& status) const;
    QString failuresText(const RunStatus& status) const;

    Workspace& m_workspace;
    EngineSettings m_engine;
    RunScope m_scope;
    bool m_isGuided = false;
    std::optional<Forecast> m_forecast;
    QLabel* m_destination = label({}, "muted");
    QLabel* m_status = label({}, "", "status");
    QLabel* m_power = label({}, "muted");
    QLabel* m_problem = label({}, "warning", "problem");
    QLabel* m_failures = label({}, "warning", "failures");
    QProgressBar* m_progress = progressBar();
    QPushButton* m_start = button({}, "start", "primary");
    QPushButton* m_pilot = button(tr("Run a pilot"), "pilot");
    QCheckBox* m_stopEarly = checkBox(tr("Stop each comparison once its outcome is sure"), "stopEarly");
    QLabel* m_stopEarlyNote =
        label(tr("That often saves most of the requests. An effect below the margin may be missed, the "
                 "intervals are wider, and the shortlist and the impact tables stay partial until you keep "
                 "going. The choice stays with this engine."),
              "muted");
    QPushButton* m_keepGoing = button(tr("Keep going"), "keepGoing");
    Job m_keepGoingJob{this};
    QPushButton* m_pause = button({}, "pause");
    QPushButton* m_cancel = button(tr("Cancel"), "cancel");
    QPushButton* m_findings = button(tr("See the findings"), "seeFindings");
    QPushButton* m_outgoing = button(tr("See what will be sent"), "seeOutgoing", "link");
    QPushButton* m_settings = button(tr("Engine settings"), "engineSettings");
    QPushButton* m_export = button(tr("Export the requests…"), "exportRequests");
    QPushButton* m_import = button(tr("Import answers…"), "importAnswers");
};

} // namespace twinscope
