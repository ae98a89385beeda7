#pragma once

#include "pages/shortlist/ShortlistView.h"
#include "widgets/Parts.h"

namespace twinscope {

/// The causal count: who gains or loses a place as their twin.
class MovesView : public ShortlistView
{
    Q_OBJECT

public:
    MovesView();

    void present(const ShownShortlist& shown) override;

private:
    void openGroup(const QModelIndex& index);

    QLabel* m_method = label({}, "muted");
    StatementList* m_moves = new StatementList("moves", "heading");
    StatementList* m_caveats = new StatementList("moveCaveat", "");
    QLabel* m_groupsTitle = label({}, "heading");
    QTableView* m_groupsView = tableView("groupMoves");
    TextTable* m_groupsTable;

    int m_groups = 0;
};

} // namespace twinscope
