#pragma once

#include "studies/explorer/PairList.h"

#include <QWidget>

class QComboBox;

namespace twinscope {

class ChartView;
class SectionView;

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
    SectionView* m_lead;
    QComboBox* m_grouping;
    ChartView* m_chart;
    QWidget* m_card;
};

} // namespace twinscope
