#pragma once

#include "studies/explorer/PairList.h"
#include "views/ChartView.h"
#include "views/SectionView.h"
#include "widgets/Parts.h"

namespace twinscope {

/// Where an effect's flips gather: the flip rate by one grouping at a time.
class WorstView : public QWidget
{
    Q_OBJECT

public:
    WorstView();

    /// Null while the list is being made.
    void present(const std::shared_ptr<const PairList>& list);

signals:
    /// See `parseGroupLink`.
    void groupWanted(const QString& link);

private:
    void showChart();

    std::shared_ptr<const PairList> m_list;
    QList<Grouping> m_groupings;
    QVariant m_chosen;
    SectionView* m_lead = new SectionView("worst");
    QComboBox* m_grouping = comboBox("worstBy", tr("Divide the people by"));
    ChartView* m_chart = new ChartView("worstChart");
    QWidget* m_card;
};

} // namespace twinscope
