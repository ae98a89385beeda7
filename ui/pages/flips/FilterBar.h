#pragma once

#include "pages/flips/Place.h"
#include "widgets/Parts.h"

namespace twinscope {

/// The list's filters. The rarer ones fold away, and a line says which of them are set.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    /// `comparison` opens the first row, and stays when the filters are hidden.
    explicit FilterBar(QWidget* comparison);

    /// `groupings` are empty until the effect's list is there.
    void present(const FlipFilter& filter, const Effect& effect, const QList<Grouping>& groupings);
    void setFiltersShown(bool shown);

signals:
    void filterWanted(const twinscope::FlipFilter& filter);
    /// Up or Down was pressed in the search box.
    void keyForList(QEvent* event);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void change(const std::function<void(PairQuery&)>& edit);
    void showGroups();
    void showSummary();

    FlipFilter m_filter;
    QList<Grouping> m_groupings;
    QComboBox* m_scope;
    QLineEdit* m_search = searchBox("search", tr("Words in the text, id or columns"));
    QPushButton* m_more = button(tr("Filter"), "moreFilters");
    QComboBox* m_direction = comboBox("direction", tr("Direction"));
    QSpinBox* m_leastChange = spinBox("leastChange", tr("Least change, in points"), 0, 100);
    QComboBox* m_grouping = comboBox("filterColumn", tr("Column to filter by"));
    QComboBox* m_group = comboBox("filterValue", tr("Value of that column"));
    QLabel* m_summary = label({}, "muted", "filters");
    QWidget* m_summaryRow;
    QWidget* m_below;
};

} // namespace twinscope
