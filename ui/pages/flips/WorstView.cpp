#include "pages/flips/WorstView.h"

#include "present/audit/Charts.h"
#include "present/explorer/GroupText.h"

namespace twinscope {

WorstView::WorstView()
{
    m_chart->setHint(tr("Click a bar to list its flips."));
    m_card = card(
        column({row({tag(m_grouping->accessibleName(), "muted"), {m_grouping, 1}, Stretch()}), m_chart}));
    setLayout(column({scrolled(column({m_lead, m_card, Stretch()}, 12))}));
    connect(m_lead, &SectionView::clicked, this, &WorstView::groupWanted);
    connect(m_chart, &ChartView::clicked, this, &WorstView::groupWanted);
    connect(m_grouping, &QComboBox::activated, this, [this] {
        m_chosen = m_grouping->currentData();
        showChart();
    });
}

void WorstView::present(const std::shared_ptr<const PairList>& list)
{
    if (list && list == m_list)
        return;
    m_list = list;
    m_groupings = list ? worthComparing(list->groupings()) : QList<Grouping>();
    const bool lacksVerdicts = list && list->totals().lacksVerdicts();
    m_card->setVisible(!m_groupings.isEmpty() && !lacksVerdicts);
    if (lacksVerdicts)
        return m_lead->setBlocks({Paragraph{tr("This view compares flip rates, and these scores have no pass "
                                               "mark. Enter one on the Engines page."),
                                            Paragraph::Small}});
    if (m_groupings.isEmpty()) {
        return m_lead->setBlocks({Paragraph{list ? tr("There are no answered pairs to divide into groups.")
                                                 : tr("Making the list…"),
                                            Paragraph::Small}});
    }
    const Paragraph worst = worstGroupText(m_groupings);
    QString warning = tr("Exploratory: among many groups, some stand out by chance alone. The intervals do "
                         "not allow for that, and nothing here is a test.");
    if (list->effect().status == Status::Partial)
        warning += ' ' + tr("These results are partial.");
    m_lead->setBlocks({Paragraph{warning, Paragraph::Warning}, worst});
    Choices choices;
    for (const Grouping& grouping : std::as_const(m_groupings))
        choices.append({groupingTitle(grouping.key).left(100), grouping.key});
    setChoices(m_grouping, choices, m_chosen.isValid() ? m_chosen : parseGroupLink(worst.link).first);
    showChart();
}

void WorstView::showChart()
{
    const Effect& effect = m_list->effect();
    const QString subject =
        tr("%1; %2; “%3”")
            .arg(effectTitle(*m_list->findings(), effect), m_list->source().title(),
                 variantTitle(m_list->question(), effect.experiment.wording, effect.experiment.order));
    m_chart->setChart(
        groupChart(m_groupings.at(m_grouping->currentIndex()),
                   effect.status == Status::Partial ? tr("%1 (partial)").arg(subject) : subject));
}

} // namespace twinscope
