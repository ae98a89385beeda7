#pragma once

#include "pages/Page.h"
#include "pages/run/EngineRunList.h"

namespace twinscope {

/// Says what a run would ask, and starts, pauses and cancels it.
class RunPage : public Page
{
    Q_OBJECT

public:
    explicit RunPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void showPredictions();

    QLabel* m_summary = label();
    QLabel* m_skipped = label({}, "warning");
    QLabel* m_predictions = label({}, "muted");
    EngineRunList* m_engines = new EngineRunList(m_workspace);
};

} // namespace twinscope
