#include "pages/shortlist/FixView.h"

#include "present/audit/Sentences.h"
#include "present/shortlist/Figures.h"
#include "present/shortlist/FixText.h"
#include "views/ChartView.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
#include "widgets/TextTable.h"

#include <QTableView>

namespace twinscope {

using namespace shortlist;

namespace {

enum AveragingColumn { NameColumn, AccuracyColumn, FlipsColumn, RatesColumn };

QString questionTitle(const Task& task, const ExperimentId& experiment)
{
    const QString wording = variantTitle(task.question, experiment.wording, experiment.order);
    return task.name.isEmpty() ? wording : FixView::tr("%1: %2").arg(task.name, wording);
}

} // namespace

FixView::FixView(Workspace& workspace)
    : m_workspace(workspace), m_finding(label({}, "lead")), m_averagingView(tableView("averaging")),
      m_averagingTable(new TextTable(m_averagingView)), m_bars(new ChartView("averagingBars")),
      m_gateView(tableView("gates")), m_gateTable(new TextTable(m_gateView))
{
    m_finding->setObjectName("averagingFinding");
    m_bars->setHint(tr("Click a bar to see its people."));
    m_gateCard =
        card(column({column({tag(tr("The 2% invariance gate"), "heading"),
                             label(tr("Use a question only if swapping gender flips at most 2% of its "
                                      "verdicts. Where several questions make one score, all must pass. "
                                      "Click a row to see its flips."),
                                   "muted")},
                            2),
                     m_gateView, label(gateCaveat(), "warning")}));
    QLayout* heading =
        column({tag(tr("Twin averaging"), "heading"),
                label(tr("Score each person by the mean of their text and its gender twin."), "muted")},
               2);
    setLayout(column({scrolled(
        column({card(column({heading, m_finding, m_averagingView, m_bars})), m_gateCard, Stretch()}))}));

    connect(m_bars, &ChartView::clicked, this, [this](const QString& key, int series) {
        emit peopleWanted(peopleIn(m_study->groups, static_cast<PeopleList::Kind>(key.toInt()),
                                   groupOfRate(m_cut.pair, series)));
    });
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(m_averagingView, signal, this, &FixView::openAveraging);
        connect(m_gateView, signal, this, [this](const QModelIndex& index) {
            emit m_workspace.flipsWanted(m_gated.at(index.row())->key(), false);
        });
    }
}

void FixView::present(const ShownShortlist& shown)
{
    m_study = shown.study;
    m_cut = shown.cut;
    showAveraging(shown);
    loadGates(*shown.study);
    showGates();
}

void FixView::showAveraging(const ShownShortlist& shown)
{
    const Study& study = *shown.study;
    m_finding->setText(averagingText(study, m_cut));
    m_averagingView->setVisible(study.averaging.has_value());
    m_bars->setVisible(study.averaging.has_value());
    if (!study.averaging)
        return;
    const Averaging& averaging = *study.averaging;
    const QString before = tr("As it is");
    const QString after = tr("Averaged");
    m_genderEffect = study.genderEffect->key();
    TableColumns columns = TableColumns{TableColumn::tr("Scores"), TableColumn::tr("Accuracy"),
                                        TableColumn::tr("Gender flips")} +
                           shown.rateColumns();
    using Row = QList<TableValue>;
    QList<Row> rows{
        Row{before, shareValue(study.pool().accuracy()), shareValue(study.genderEffect->measures.flips)} +
            shown.rateCells(study.pool().ranking, m_cut.among),
        Row{after, shareValue(averaging.accuracy), tr("none possible")} +
            shown.rateCells(averaging.ranking, m_cut.among)};
    columns.remove(RatesColumn, 2); // The bars give the rates.
    for (Row& cells : rows)
        cells.remove(RatesColumn, 2);
    const Chart bars = shown.explained(
        ratesChart({{before, QString::number(PeopleList::Selected), &study.pool().ranking},
                    {after, QString::number(PeopleList::SelectedByAverage), &averaging.ranking}},
                   m_cut, study.groups),
        true);
    fillTable(m_averagingView, m_averagingTable,
              {tr("Twin averaging"), columns, rows,
               basisText(study, true) + ' ' +
                   tr("The top %L1, among %2. The ratio's interval is a percentile bootstrap.")
                       .arg(m_cut.top)
                       .arg(amongText(study.task().question, m_cut.among))});
    m_bars->setChart(bars);
}

void FixView::openAveraging(const QModelIndex& index)
{
    const bool averaged = index.row() == 1;
    if (index.column() == AccuracyColumn)
        emit peopleWanted({averaged ? PeopleList::WrongByAverage : PeopleList::Wrong});
    else if (index.column() == FlipsColumn && !averaged)
        emit m_workspace.flipsWanted(m_genderEffect, false);
    else
        emit peopleWanted({averaged ? PeopleList::SelectedByAverage : PeopleList::Selected});
}

void FixView::loadGates(const Study& study)
{
    const Effects gated = gatedEffects(*study.findings, study.variant.source);
    if (study.findings == m_findings && gated == m_gated)
        return;
    m_findings = study.findings;
    m_gated = gated;
    m_gatedPools.clear();
    const auto work = [findings = m_findings, gated](Database& database, const Progress& progress) {
        std::vector<Pool> pools;
        std::optional<StudyReader> reader;
        for (qsizetype index = 0; index < gated.size(); ++index) {
            if (index == 0 || gated[index]->experiment.task != gated[index - 1]->experiment.task)
                reader.emplace(database, findings, gated[index]->experiment.task, progress);
            pools.push_back(reader->pool(Variant::of(*gated[index])));
        }
        return pools;
    };
    m_workspace.read(m_gateJob, work, [this](Result<std::vector<Pool>> pools) {
        if (!pools)
            return showError(this, pools.error());
        m_gatedPools = std::move(*pools);
        showGates();
    });
}

void FixView::showGates()
{
    // The gate is about gender, so its ratio is women's to men's whichever groups are compared above it.
    const TableColumn ratioTitle =
        m_study->groups.isRecorded() ? TableColumn::tr("Women ÷ men") : TableColumn::tr("Tie-fair ratio");
    QList<QList<TableValue>> rows;
    for (const Effect* effect : std::as_const(m_gated)) {
        TableValue ratio = tr("working…");
        if (!m_gatedPools.empty()) {
            const Pool& pool = m_gatedPools[rows.size()];
            ratio = ratioValue(pool.ranking.select(m_cut.with(GroupPair())).compared().tieFair.ratio);
        }
        rows << QList<TableValue>{gateText(gateOf(effect->measures)), shareValue(effect->measures.flips),
                                  shareValue(effect->baseline.accuracy), ratio,
                                  questionTitle(m_findings->taskOf(*effect), effect->experiment)};
    }
    fillTable(m_gateView, m_gateTable,
              {tr("The 2% invariance gate"),
               {TableColumn::tr("Gate"), TableColumn::tr("Gender flips"), TableColumn::tr("Accuracy"),
                ratioTitle, TableColumn::tr("Question")},
               rows,
               (subjectText(*m_findings, m_gated) + ' ' + gateCaveat()).trimmed()});
    m_gateCard->setVisible(!rows.isEmpty());
}

} // namespace twinscope
