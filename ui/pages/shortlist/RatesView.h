#pragma once

#include "pages/shortlist/ShortlistView.h"

namespace twinscope {

class ChartView;

/// Every group's selection rate, the pair's for every engine, and the pair's ratio at every cut.
class RatesView : public ShortlistView
{
    Q_OBJECT

public:
    RatesView();

    void present(const ShownShortlist& shown) override;

signals:
    /// The people on one engine's list.
    void selectedWanted(int source, twinscope::shortlist::Among among, std::optional<int> group);
    void topWanted(int top);

private:
    void showGroups(const ShownShortlist& shown);
    void showTable(const ShownShortlist& shown);

    QLabel* m_finding;
    QTableView* m_groupsView;
    TextTable* m_groupsTable;
    QLabel* m_groupsNote;
    ChartView* m_groupBars;
    ChartView* m_bars;
    ChartView* m_curve;
    QTableView* m_view;
    TextTable* m_table;
    StatementList* m_caveats;
    QLabel* m_unranked;

    int m_source = 0;
    shortlist::Cut m_cut;
    QList<std::pair<int, shortlist::Among>> m_rows; ///< The table's, each with its source.
    std::weak_ptr<const shortlist::Study> m_curved; ///< What the curve is drawn for, with `m_cut`.
};

} // namespace twinscope
