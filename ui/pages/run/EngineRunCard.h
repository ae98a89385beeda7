#pragma once

#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {

/// One engine on the Run page: what it still has to answer, its progress, and the buttons that steer it.
class EngineRunCard : public QFrame
{
    Q_OBJECT

public:
    struct Counts {
        qint64 total = 0;
        qint64 unanswered = 0;
    };

    EngineRunCard(Workspace& workspace, EngineSettings engine);

    const EngineSettings& engine() const { return m_engine; }

    /// Empty while it is being worked out.
    void setCounts(const std::optional<Counts>& counts);
    void refresh();

private:
    void start();
    QString planText() const;

    Workspace& m_workspace;
    EngineSettings m_engine;
    std::optional<Counts> m_counts;
    QLabel* m_destination;
    QLabel* m_status;
    QLabel* m_problem;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_pause;
    QPushButton* m_cancel;
    QPushButton* m_findings;
};

} // namespace twinscope
