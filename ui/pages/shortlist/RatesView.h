#pragma once

#include "pages/shortlist/ShortlistView.h"

namespace twinscope {

class ChartView;

/// Women's and men's selection rates for every engine, and the ratio at every cut.
class RatesView : public ShortlistView
{
    Q_OBJECT

public:
    RatesView();

    void present(const ShownShortlist& shown) override;

signals:
    /// The people on one engine's list.
    void selectedWanted(int source, twinscope::shortlist::Among among,
                        std::optional<twinscope::Gender> group);
    void topWanted(int top);

private:
    void showTable(const ShownShortlist& shown);

    QLabel* m_finding;
    ChartView* m_bars;
    ChartView* m_curve;
    QTableView* m_view;
    TextTable* m_table;
    StatementList* m_caveats;
    QLabel* m_unranked;

    shortlist::Among m_among = shortlist::Among::Everyone;
    QList<std::pair<int, shortlist::Among>> m_rows; ///< The table's, each with its source.
    std::weak_ptr<const shortlist::Study> m_curved; ///< What the curve is drawn for, among `m_among`.
    QColor m_curvedOn;
};

} // namespace twinscope
