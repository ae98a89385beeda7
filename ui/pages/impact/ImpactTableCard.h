#pragma once

#include "studies/impact/ImpactTables.h"
#include "widgets/Parts.h"

namespace twinscope {

/// One of the tables, at its full height, under its finding. A click on a cell opens the rows behind it.
class ImpactTableCard : public QWidget
{
    Q_OBJECT

public:
    ImpactTableCard();

    void showTable(const std::shared_ptr<const impact::ImpactReport>& report, int pool, int table);

private:
    class Grid;
    void openCell(int row, int column);
    void openRows(const QString& title, const QString& explanation, std::vector<int> rows);

    std::shared_ptr<const impact::ImpactReport> m_report;
    const impact::Pool* m_pool = nullptr;
    const impact::ImpactTable* m_table = nullptr;

    QLabel* m_title = label({}, "heading", "tableTitle");
    QLabel* m_headline = label({}, "", "headline");
    Grid* m_grid;
    QPushButton* m_unknown = button({}, "unknown", "link");
    QLabel* m_notes = label({}, "small", "tableNotes");
};

} // namespace twinscope
