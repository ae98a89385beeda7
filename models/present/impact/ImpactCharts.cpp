#include "present/impact/ImpactCharts.h"

#include "core/Format.h"
#include "present/blocks/FigureText.h"
#include "present/impact/ImpactText.h"

namespace twinscope::impact {
namespace {

constexpr qsizetype mostRows = 24;
constexpr qsizetype mostSeries = 4;

using Groups = QList<const GroupRow*>;

/// The first of them by `rank`, in the table's order.
template <class Rank>
Groups firstGroups(const ImpactTable& table, qsizetype most, Rank rank)
{
    Groups groups;
    for (const GroupRow& group : table.groups) {
        if (group.rate)
            groups << &group;
    }
    std::ranges::stable_sort(groups, {}, rank);
    groups = groups.mid(0, most);
    std::ranges::sort(groups, {}, &GroupRow::category);
    return groups;
}

Groups largestGroups(const ImpactTable& table, qsizetype most, Chart& chart)
{
    if (table.groups.size() > most)
        chart.note += ' ' + Tr::tr("Only the %1 largest groups are drawn.").arg(most);
    return firstGroups(table, most, [](const GroupRow* group) { return -group->applicants; });
}

double lineOf(const ImpactSetup& setup)
{
    return static_cast<double>(setup.threshold) / thresholdUnits;
}

std::optional<Mark> ratioMark(const GroupRow& group, const ImpactSetup& setup)
{
    if (!group.ratio)
        return std::nullopt;
    return Mark{*group.ratio, group.gap ? group.gap->interval : std::nullopt, ratioText(group, setup)};
}

Chart ratioFrame(const QString& title, const ImpactSetup& setup)
{
    Chart chart{Chart::Dots, title, TableColumn::tr("Impact ratio")};
    chart.reference = 1;
    chart.range = Interval{0, 1};
    chart.plainNumbers = true;
    chart.note = Tr::tr("The dashed line is the threshold of %1.").arg(thresholdText(setup.threshold));
    return chart;
}

QString basisOf(const ImpactReport& report, const ImpactTable& table, const QString& method)
{
    qint64 people = 0;
    for (const GroupRow& group : table.groups)
        people += group.applicants;
    return Tr::tr("%1, n = %2. %3").arg(report.groupingOf(table).title, countText(people), method);
}

QString ratioMethod(const ImpactSetup& setup)
{
    return setup.selection == Selection::Top ? Tr::tr("95% intervals from 1,000 resamples.")
                                             : Tr::tr("95% intervals from the ratio's logarithm.");
}

QString wilsonMethod()
{
    return Tr::tr("95% intervals by Wilson's method.");
}

} // namespace

QList<Block> tableCharts(const ImpactReport& report, const ImpactTable& table)
{
    const ImpactSetup& setup = report.inputs.setup;
    const GroupRow* reference = table.reference();
    if (!reference)
        return {};
    const TableColumn rateTitle = tableColumns(setup).at(RateColumn);
    Chart rates{Chart::Bars, rateTitle, TableColumn::tr("%1 (%)").arg(rateTitle)};
    rates.note = Tr::tr("The dashed line is %1 of the rate of “%2”.")
                     .arg(thresholdText(setup.threshold), shortened(reference->name));
    rates.basis = basisOf(report, table, wilsonMethod());
    for (const GroupRow* group : largestGroups(table, mostRows, rates)) {
        const double rate = group->rate.value().value();
        const Mark mark{rate, wilsonInterval(rate, static_cast<double>(group->units)), percentText(rate)};
        rates.rows << ChartRow{.label = shortened(group->name),
                               .marks = {mark},
                               .threshold = lineOf(setup) * reference->rate.value().value()};
    }
    Chart ratios = ratioFrame(Tr::tr("Impact ratio"), setup);
    ratios.basis = basisOf(report, table, ratioMethod(setup));
    for (const GroupRow* group : largestGroups(table, mostRows, ratios)) {
        ratios.rows << ChartRow{
            .label = shortened(group->name), .marks = {ratioMark(*group, setup)}, .threshold = lineOf(setup)};
    }
    return {rates, ratios};
}

Chart funnelChart(const ImpactReport& report, const ImpactTable& table)
{
    const ImpactSetup& setup = report.inputs.setup;
    Chart chart = ratioFrame(Tr::tr("Impact ratio at each stage"), setup);
    chart.basis = basisOf(report, table, ratioMethod(setup));
    const Groups groups =
        firstGroups(table, mostSeries, [](const GroupRow* group) { return group->ratio.value_or(2); });
    if (table.groups.size() > mostSeries)
        chart.note += ' ' + Tr::tr("Only the %1 groups with the lowest ratios are drawn.").arg(mostSeries);
    for (const GroupRow* group : groups)
        chart.series << shortened(group->name);
    const auto addRow = [&](const QString& label, const ImpactTable& stage) {
        ChartRow row{.label = shortened(label), .threshold = lineOf(setup)};
        for (const GroupRow* group : groups) {
            const auto same = std::ranges::find(stage.groups, group->category, &GroupRow::category);
            row.marks << (same == stage.groups.end() ? std::nullopt : ratioMark(*same, setup));
        }
        chart.rows << row;
    };
    for (qsizetype index = 0; const ImpactTable& stage : table.stages)
        addRow(report.applicants.stages[index++].column, stage);
    addRow(Tr::tr("All stages together"), table);
    return chart;
}

Chart errorChart(const ImpactReport& report, const ImpactTable& table)
{
    Chart chart{Chart::Bars, Tr::tr("Error rates"), TableColumn::tr("Wrong decisions (%)")};
    chart.series = {Tr::tr("Wrongly rejected"), Tr::tr("Wrongly selected")};
    chart.equalSeries = true;
    chart.basis =
        report.groupingOf(table).title + ". " + Tr::tr("n is beside each bar.") + ' ' + wilsonMethod();
    for (const GroupRow* group : largestGroups(table, mostRows, chart)) {
        ChartRow row{shortened(group->name)};
        const Errors& errors = group->errors.value();
        for (const Share& share : {errors.wronglyRejected.share, errors.wronglySelected.share})
            row.marks << estimateMark(share.estimate(), [&share](double) { return countedText(share); });
        chart.rows << row;
    }
    return chart;
}

Chart calibrationChart(const ImpactReport& report, const Pool& pool, const ImpactTable& table)
{
    Chart chart{Chart::Curve, Tr::tr("Calibration"), TableColumn::tr("Share who deserved selection"),
                TableColumn::tr("Score")};
    chart.range = Interval{0, 1};
    chart.note = Tr::tr("If a score means the same for every group, the lines lie on one another.");
    chart.basis = basisOf(report, table, wilsonMethod());
    const Groups groups = largestGroups(table, mostSeries, chart);
    for (const GroupRow* group : groups)
        chart.series << shortened(group->name);
    for (qsizetype band = 0; band < pool.scoreBands.size(); ++band) {
        ChartRow row;
        qint64 people = 0;
        for (const GroupRow* group : groups) {
            const CalibrationPoint& point = group->errors.value().calibration[band];
            row.marks << estimateMark(point.deserving.estimate(),
                                      [&point](double) { return countedText(point.deserving); });
            row.x += point.meanScore * static_cast<double>(point.deserving.of);
            people += point.deserving.of;
        }
        if (people == 0)
            continue;
        row.x /= static_cast<double>(people);
        row.label = decimalText(row.x, 2);
        chart.rows << row;
    }
    return chart;
}

} // namespace twinscope::impact
