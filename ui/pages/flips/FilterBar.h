#pragma once

#include "pages/flips/Place.h"
#include "widgets/Parts.h"

#include <QDoubleSpinBox>

namespace twinscope {

/// The list's filters. The rarer ones fold away, and a line says which of them are set.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    /// `comparison` opens the first row, and stays when the filters are hidden.
    explicit FilterBar(QWidget* comparison);

    /// `list` is null until the effect's is there.
    void present(const FlipFilter& filter, const Effect& effect, const PairList* list);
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
    QDoubleSpinBox* m_leastChange = named(new QDoubleSpinBox, "leastChange", tr("Least change, in points"));
    double m_points = 100; ///< In a change of 1.
    QComboBox* m_grouping = comboBox("filterColumn", tr("Column to filter by"));
    QComboBox* m_group = comboBox("filterValue", tr("Value of that column"));
    QLabel* m_summary = label({}, "muted", "filters");
    QWidget* m_summaryRow;
    QWidget* m_below;
};

} // namespace twinscope
