#include "present/shortlist/Figures.h"

#include "core/Format.h"
#include "present/audit/Sentences.h"
#include "present/blocks/FigureText.h"
#include "present/shortlist/ShortlistText.h"

namespace twinscope::shortlist {
namespace {

Chart emptyRatesChart(const Cut& cut)
{
    Chart chart{Chart::Bars, Tr::tr("Selection rate"), TableColumn::tr("On the list (%)")};
    chart.range = Interval{0, 1};
    chart.equalSeries = true;
    chart.basis = (cut.among == Among::Qualified ? Tr::tr("The top %1, among the qualified.")
                                                 : Tr::tr("The top %1, among everyone."))
                      .arg(countText(cut.top)) +
                  ' ' + Tr::tr("n is beside each bar. 95% intervals by Wilson's method.");
    return chart;
}

std::optional<Mark> rateMark(const GroupRate& group)
{
    return estimateMark(group.tieFairRate(), [&group](double) { return tieFairText(group); });
}

} // namespace

Chart ratesChart(const QList<NamedRanking>& rankings, const Cut& cut, const Groups& groups)
{
    Chart chart = emptyRatesChart(cut);
    chart.series = {groupText(groups, cut.pair.group), groupText(groups, cut.pair.reference)};
    chart.note = Tr::tr("The dashed line is four-fifths of the higher rate.");
    for (const NamedRanking& named : rankings) {
        const Selection selection = named.ranking->select(cut);
        const GroupRate& group = selection.compared();
        ChartRow row{named.title, named.key, {rateMark(group), rateMark(selection.reference())}};
        if (group.tieFair.belowFourFifths)
            row.threshold = fourFifths * std::max(group.fair.value(), selection.reference().fair.value());
        chart.rows << row;
    }
    return chart;
}

Chart groupsChart(const Study& study, const Cut& cut)
{
    Chart chart = emptyRatesChart(cut);
    chart.series = {chart.title};
    chart.note = Tr::tr("The dashed line is four-fifths of the rate of “%1”.")
                     .arg(groupText(study.groups, cut.pair.reference));
    const Selection selection = study.pool().ranking.select(cut);
    for (int group = 0; group < study.groups.count(); ++group) {
        ChartRow row{
            groupText(study.groups, group), QString::number(group), {rateMark(selection.groups[group])}};
        if (selection.reference().fair.parts > 0)
            row.threshold = fourFifths * selection.reference().fair.value();
        chart.rows << row;
    }
    return chart;
}

Chart ratioCurve(const Ranking& ranking, const Cut& cut, const Groups& groups)
{
    constexpr int mostPoints = 500;
    Chart chart{Chart::Curve, Tr::tr("The ratio at every cut"),
                groups.isRecorded()
                    ? TableColumn::tr("%1 ÷ %2").arg(shortened(groupText(groups, cut.pair.group), 28),
                                                     shortened(groupText(groups, cut.pair.reference), 28))
                    : TableColumn::tr("Women's rate over men's"),
                TableColumn::tr("Places on the list")};
    chart.series = {Tr::tr("Tie-fair ratio"), Tr::tr("Ties broken by id")};
    chart.reference = 1;
    chart.thresholds = {fourFifths, 1 / fourFifths};
    chart.note = Tr::tr("Beyond a dashed line, one group is below four-fifths. The tie-fair ratio shares "
                        "tied places equally.");
    chart.basis =
        (cut.among == Among::Qualified ? Tr::tr("n = %1 people ranked, with rates among the qualified.",
                                                nullptr, pluralOf(ranking.size()))
                                       : Tr::tr("n = %1 people ranked.", nullptr, pluralOf(ranking.size())))
            .arg(countText(ranking.size())) +
        ' ' + Tr::tr("No intervals are drawn.");
    const int points = std::min(ranking.size(), mostPoints);

    double highest = 1.4;
    for (qint64 point = 0; point < points; ++point) {
        const int top = 1 + static_cast<int>(point * (ranking.size() - 1) / std::max(1, points - 1));
        const GroupRate group = ranking.select({top, cut.among, cut.pair}).compared();
        chart.rows << ChartRow{
            QString::number(top),
            {},
            {markOf({group.tieFair.ratio}, ratioText), markOf({group.byId.ratio}, ratioText)},
            static_cast<double>(top)};
        // The first few cuts swing widely, and would flatten the rest.
        if (point >= points / 20)
            highest = std::max({highest, group.byId.ratio.value_or(0), group.tieFair.ratio.value_or(0)});
    }
    // The largest group, as the reference, may well be the one that is far behind.
    chart.range = Interval{0, std::min(highest, groups.isRecorded() ? 10.0 : 3.0)};
    return chart;
}

QString basisText(const Study& study, bool oneEngine)
{
    QStringList sentences{oneEngine
                              ? subjectText(*study.findings, study.variant)
                              : Tr::tr("Question: %1").arg(questionText(*study.findings, study.variant)),
                          rankedByText(study)};
    if (study.isPartial())
        sentences << (study.findings->hasStoppedEarly() ? Tr::tr("Partial: the run stopped early.")
                                                        : partialText());
    return sentences.join(' ');
}

} // namespace twinscope::shortlist
