#pragma once

#include "pages/Page.h"
#include "pages/run/EngineRunList.h"

#include <QTabWidget>

namespace twinscope {

class BatteryRow;

/// Ticks batteries and runs them on the project's engines, with a tab of findings for each.
class BatteriesPage : public Page
{
    Q_OBJECT

public:
    explicit BatteriesPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QWidget* makeSetUp();
    void afterWarning(const std::function<void()>& proceed);
    void showFirstFindings();
    void loadAnswers();

    QTabWidget* m_tabs = named(new QTabWidget, "batteryViews");
    QList<BatteryRow*> m_rows;
    QLabel* m_advice = label();
    EngineRunList* m_engines = new EngineRunList(m_workspace);
    bool m_warned = false;
    QTimer* m_wait = singleShotTimer(this, 1500);
    Job m_answersJob{nullptr};
};

} // namespace twinscope
