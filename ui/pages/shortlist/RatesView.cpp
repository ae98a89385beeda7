#include "pages/shortlist/RatesView.h"

#include "core/Format.h"
#include "present/shortlist/Figures.h"
#include "views/ChartView.h"
#include "widgets/Parts.h"
#include "widgets/TextTable.h"

#include <QTableView>

namespace twinscope {

using namespace shortlist;

RatesView::RatesView()
    : m_finding(label({}, "lead")), m_groupsView(tableView("groupRates")),
      m_groupsTable(new TextTable(m_groupsView)), m_groupsNote(label({}, "small")),
      m_groupBars(new ChartView("groupBars")), m_bars(new ChartView("rateBars")),
      m_curve(new ChartView("ratioCurve")), m_view(tableView("rates")), m_table(new TextTable(m_view)),
      m_caveats(new StatementList("poolCaveat", "")), m_unranked(label())
{
    m_finding->setObjectName("selection");
    m_unranked->setObjectName("unranked");
    for (ChartView* bars : {m_groupBars, m_bars})
        bars->setHint(tr("Click a bar to see its people."));
    m_curve->setHint(tr("Click to move the cut."));
    setLayout(column({scrolled(
        column({card(column({m_finding, m_caveats}, 6)), card(column({m_groupsView, m_groupsNote}, 6)),
                row({{card(column({m_groupBars, m_bars})), 1}, {card(column({m_curve})), 1}}, 10),
                card(column({m_view, m_unranked, label(causeCaveat(), "small")}, 6)), Stretch()}))}));

    connect(m_caveats, &StatementList::peopleWanted, this, &ShortlistView::peopleWanted);
    connect(m_curve, &ChartView::curveClicked, this, [this](double top) { emit topWanted(qRound(top)); });
    connect(m_bars, &ChartView::clicked, this, [this](const QString& source, int series) {
        emit selectedWanted(source.toInt(), m_cut.among, groupOfRate(m_cut.pair, series));
    });
    connect(m_groupBars, &ChartView::clicked, this,
            [this](const QString& group) { emit selectedWanted(m_source, m_cut.among, group.toInt()); });
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(m_view, signal, this, [this](const QModelIndex& index) {
            const auto [source, among] = m_rows.at(index.row());
            emit selectedWanted(source, among, groupOfRate(m_cut.pair, index.column() - 2));
        });
        connect(m_groupsView, signal, this, [this](const QModelIndex& index) {
            emit selectedWanted(m_source, m_cut.among, index.row());
        });
    }
}

void RatesView::present(const ShownShortlist& shown)
{
    const Study& study = *shown.study;
    const Cut& cut = shown.cut;
    m_finding->setText(rankedByText(study) + ' ' +
                       selectionText(study, cut, shown.bootstrapOf(study.pool().ranking)));
    m_caveats->setStatements(poolCaveats(study, cut));

    m_curve->parentWidget()->setVisible(study.pool().ranking.size() > 0);

    QList<NamedRanking> rankings;
    QStringList unranked;
    for (const auto& [source, pool] : shown.pools) {
        const QString title = study.findings->sources.at(source).title();
        const Selection selection = pool->ranking.select(cut);
        if (pool->ranking.size() > 0)
            rankings.append({pool->isPartial() ? tr("%1 (partial)").arg(title) : title,
                             QString::number(source), &pool->ranking});
        if (source == study.variant.source)
            continue;
        if (pool->ranking.size() == 0)
            unranked << tr("%1: %2").arg(title, whyNotRanked(*pool));
        else if (!selection.compared().tieFair.ratio)
            unranked << tr("%1: %2").arg(title,
                                         obstacleText(selection, cut, pool->ranking.size(), study.groups));
        if (pool->ranking.size() > 0 && !pool->leftOut.empty())
            unranked << tr("“%1” leaves %2 people out of its ranking.", nullptr,
                           pluralOf(std::ssize(pool->leftOut)))
                            .arg(title, countText(std::ssize(pool->leftOut)));
    }
    m_bars->parentWidget()->setVisible(!rankings.isEmpty());
    m_view->parentWidget()->setVisible(!rankings.isEmpty());
    // With many groups the bars are theirs, and the engines are left to the table.
    const bool barsOfGroups = study.groups.count() > 2 && study.pool().ranking.size() > 0;
    m_groupBars->setVisible(barsOfGroups);
    m_bars->setVisible(!barsOfGroups);
    if (barsOfGroups)
        m_groupBars->setChart(shown.explained(groupsChart(study, cut), true));
    else
        m_bars->setChart(shown.explained(ratesChart(rankings, cut, study.groups), false));
    setNote(m_unranked, unranked.join('\n'));

    if (m_curved.lock() != shown.study || m_cut.among != cut.among || m_cut.pair != cut.pair)
        m_curve->setChart(shown.explained(ratioCurve(study.pool().ranking, cut, study.groups), true));
    m_curve->setMarker(cut.top);
    m_curved = shown.study;
    m_source = study.variant.source;
    m_cut = cut;
    showGroups(shown);
    showTable(shown);
}

void RatesView::showGroups(const ShownShortlist& shown)
{
    const Study& study = *shown.study;
    const bool hasRows = study.groups.isRecorded() && study.pool().ranking.size() > 0;
    m_groupsView->parentWidget()->setVisible(hasRows);
    if (!hasRows)
        return;
    TableData table = groupRatesTable(study, shown.cut, shown.bootstrapOf(study.pool().ranking));
    m_groupsNote->setText(table.note + ' ' + tr("Click a row to see its people."));
    table.note = QStringList{basisText(study, true), table.note,
                             tr("The ratio's interval is a percentile bootstrap."), causeCaveat()}
                     .join(' ');
    fillTable(m_groupsView, m_groupsTable, table);
}

void RatesView::showTable(const ShownShortlist& shown)
{
    TableData table{tr("Selection rates in the top %1").arg(countText(shown.cut.top)),
                    TableColumns{TableColumn::tr("Engine"), TableColumn::tr("Among")} + shown.rateColumns()};
    table.note = basisText(*shown.study, false) + ' ' +
                 tr("The ratio's interval is a percentile bootstrap.") + ' ' + causeCaveat();
    m_rows.clear();
    for (const auto& [source, pool] : shown.pools) {
        for (const Among among : {Among::Qualified, Among::Everyone}) {
            if (pool->ranking.size() == 0 || (among == Among::Qualified && pool->labelled == 0))
                continue;
            m_rows.append({source, among});
            const QString engine = shown.study->findings->sources.at(source).title();
            table.rows << QList<TableValue>{pool->isPartial() ? tr("%1 (partial)").arg(engine) : engine,
                                            among == Among::Qualified ? tr("Qualified") : tr("Everyone")} +
                              shown.rateCells(pool->ranking, among);
        }
    }
    fillTable(m_view, m_table, table);
}

} // namespace twinscope
