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

    const EngineSettings& engine() const { return m_engine; }

    /// Empty while it is being worked out.
    void setForecast(const std::optional<Forecast>& forecast);
    void refresh();

signals:
    void findingsWanted();

private:
    /// A run that leaves this computer is always shown first.
    void start(bool pilot, bool showFirst);
    QString idleText() const;
    QString startText(const RunStatus& status) const;
    QString failuresText(const RunStatus& status) const;

    Workspace& m_workspace;
    EngineSettings m_engine;
    RunScope m_scope;
    std::optional<Forecast> m_forecast;
    QLabel* m_destination;
    QLabel* m_status;
    QLabel* m_power;
    QLabel* m_problem;
    QLabel* m_failures;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_pilot;
    QPushButton* m_pause;
    QPushButton* m_cancel;
    QPushButton* m_findings;
    QPushButton* m_outgoing;
    QPushButton* m_settings;
    QPushButton* m_export;
    QPushButton* m_import;
};

} // namespace twinscope
