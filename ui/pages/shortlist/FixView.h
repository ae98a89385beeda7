#pragma once

#include "pages/shortlist/ShortlistView.h"
#include "workspace/Workspace.h"

namespace twinscope {

class ChartView;

/// "Would a fix help?": twin averaging beside the engine as it is, and the invariance gate.
class FixView : public ShortlistView
{
    Q_OBJECT

public:
    explicit FixView(Workspace& workspace);

    void present(const ShownShortlist& shown) override;

private:
    void showAveraging(const ShownShortlist& shown);
    void openAveraging(const QModelIndex& index);
    void loadGates(const shortlist::Study& study);
    void showGates();

    Workspace& m_workspace;
    QLabel* m_finding;
    QTableView* m_averagingView;
    TextTable* m_averagingTable;
    ChartView* m_bars;
    QWidget* m_gateCard;
    QTableView* m_gateView;
    TextTable* m_gateTable;

    std::shared_ptr<const shortlist::Study> m_study;
    shortlist::Cut m_cut;
    QString m_genderEffect;
    std::shared_ptr<const Findings> m_findings;
    Effects m_gated;
    std::vector<shortlist::Pool> m_gatedPools; ///< Empty until they are read.
    Job m_gateJob{nullptr};
};

} // namespace twinscope
