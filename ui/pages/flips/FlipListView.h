#pragma once

#include "pages/flips/FlipModel.h"
#include "pages/flips/Place.h"
#include "widgets/Parts.h"

#include <array>

namespace twinscope {

class MarkBook;

/// The pairs that a query finds in a list. It opens the one that is selected.
class FlipListView : public QWidget
{
    Q_OBJECT

public:
    FlipListView(Workspace& workspace, MarkBook& marks);

    /// Selects `selection` if the query finds it, and else the first pair.
    void present(const std::shared_ptr<const PairList>& list, const PairQuery& query,
                 const PairSelection& selection);
    void clear();

signals:
    void orderWanted(twinscope::PairQuery::Sort sort, bool descending);
    void selected(const twinscope::PairSelection& selection);
    void opened(const twinscope::OpenPair& pair);
    void nothingListed();
    void failed(const twinscope::Error& error);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Found;
    void showOrder();
    void showFound(const Found& found);
    void openSelected();

    Workspace& m_workspace;
    QTableView* m_table = tableView("flipList", tr("Pairs"));
    FlipModel* m_model = new FlipModel(this);
    QLabel* m_count = label({}, "muted", "count");
    QComboBox* m_order = comboBox("order", tr("Order of the list"));

    // What was last asked for, which the table may not show yet.
    std::shared_ptr<const PairList> m_list;
    PairQuery m_query;
    std::optional<int> m_movedTo; ///< The row that the user chose while the list was being renewed.
    PairSelection m_selection;
    Job m_selectJob{nullptr};
    Job m_openJob{nullptr};
};

} // namespace twinscope
