#pragma once

#include "studies/impact/ImpactTables.h"

#include <QWidget>

class QLabel;
class QPushButton;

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

    QLabel* m_title;
    QLabel* m_headline;
    Grid* m_grid;
    QPushButton* m_unknown;
    QLabel* m_notes;
};

} // namespace twinscope
