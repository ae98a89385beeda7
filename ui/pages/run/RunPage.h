#pragma once

#include "pages/Page.h"

namespace twinscope {

class EngineRunCard;

/// Says what a run would ask, and starts, pauses and cancels it.
class RunPage : public Page
{
    Q_OBJECT

public:
    explicit RunPage(Workspace& workspace);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void count();
    void showRuns();
    void showPredictions();

    QLabel* m_summary;
    QLabel* m_skipped;
    QLabel* m_predictions;
    QBoxLayout* m_cardList;
    QList<EngineRunCard*> m_cards;
    qsizetype m_activeRuns = 0;
    Job m_job{nullptr};
};

} // namespace twinscope
