#pragma once

#include "workspace/Workspace.h"

#include <QWidget>

namespace twinscope {

class EngineRunCard;

/// A card for each of the design's engines, kept up to date while it is shown.
class EngineRunList : public QWidget
{
    Q_OBJECT

public:
    explicit EngineRunList(Workspace& workspace);

    /// See EngineRunCard::setGuided. `secondsEach` is how long a test took, for want of stored answers.
    void setGuided(std::optional<double> secondsEach);

    /// Counts what a run of this scope would ask of each engine, as the design now stands.
    void showScope(const RunScope& scope);

signals:
    void findingsWanted();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void count();
    void showRuns();

    Workspace& m_workspace;
    RunScope m_scope;
    bool m_isGuided = false;
    std::optional<double> m_secondsEach;
    QList<EngineRunCard*> m_cards;
    qsizetype m_activeRuns = 0;
    Job m_job{nullptr};
};

} // namespace twinscope
