#pragma once

#include "studies/impact/ImpactTables.h"
#include "views/ChartView.h"
#include "views/SectionView.h"
#include "widgets/Parts.h"

namespace twinscope {

/// One of the tables, at its full height, under its finding and above its charts and further tables. A click
/// on a cell opens the rows behind it.
class ImpactTableCard : public QWidget
{
    Q_OBJECT

public:
    ImpactTableCard();

    void showTable(const std::shared_ptr<const impact::ImpactReport>& report, int pool, int table);

signals:
    /// `table` is a `Grouping::key`. An empty category is the highest rate.
    void referenceChosen(const QString& table, const QString& category);

private:
    class Grid;
    void showGrid();
    void showReferences();
    void openCell(int row, int column);
    void openRows(const QString& title, const QString& explanation, std::vector<int> rows);

    std::shared_ptr<const impact::ImpactReport> m_report;
    const impact::Pool* m_pool = nullptr;
    const impact::ImpactTable* m_table = nullptr;

    QLabel* m_title = label({}, "heading", "tableTitle");
    QLabel* m_headline = label({}, "", "headline");
    QLabel* m_cautions = label({}, "warning", "cautions");
    QComboBox* m_reference = comboBox("reference", tr("Reference group"));
    QWidget* m_choices;
    Grid* m_grid;
    QPushButton* m_unknown = button({}, "unknown", "link");
    QLabel* m_notes = label({}, "small", "tableNotes");
    ChartView* m_rates = new ChartView("impactRates");
    ChartView* m_ratios = new ChartView("impactRatios");
    QWidget* m_charts;
    SectionView* m_further = new SectionView("impactFurther");
};

} // namespace twinscope
