#include "present/impact/ImpactJson.h"

#include "present/blocks/JsonValues.h"
#include "present/impact/ImpactText.h"

namespace twinscope::impact {
namespace {

Json selectedJson(const Rate& rate)
{
    return rate.parts % rate.partsInOne == 0 ? Json(rate.parts / rate.partsInOne) : Json(rate.selected());
}

QString findingName(const GroupRow& group)
{
    if (group.gap)
        return QStringList{"below_significant", "below_inconclusive", "above_significant",
                           "no_gap_shown",      "unfinished",         "higher_significant"}
            .at(static_cast<int>(group.gap->finding));
    return group.isReference ? "reference" : group.excluded ? "excluded" : "not_defined";
}

Json tieBreakJson(const TieBreak& tieBreak)
{
    return {{"selected", tieBreak.group.parts},
            {"reference_selected", tieBreak.reference.parts},
            {"impact_ratio", orNull(impactRatio(tieBreak.group, tieBreak.reference))},
            {"fisher_p", tieBreak.fisherP}};
}

Json acrossJobsJson(const AcrossJobs& across)
{
    return {{"jobs", across.strata},
            {"impact_ratio", orNull(across.ratio)},
            {"impact_ratio_interval", orNull(across.interval)},
            {"odds_ratio", orNull(across.oddsRatio)},
            {"chi_square", orNull(across.chiSquare)},
            {"p", orNull(across.p)},
            {"pooling", QStringList{"agrees", "reverses", "creates", "hides"}.at(across.pooling)}};
}

void putErrors(Json& json, const Errors& errors)
{
    for (const auto& [name, rate] : {std::pair("wrongly_rejected", errors.wronglyRejected),
                                     std::pair("wrongly_selected", errors.wronglySelected)}) {
        const std::string key = name;
        put(json, key + "_rate", rate.share.estimate());
        json[key + "_counts"] = {rate.share.count, rate.share.of};
        put(json, key + "_excess", rate.excess);
        json[key + "_holm_p"] = orNull(rate.holmP);
    }
    json["calibration"] = arrayOf(errors.calibration, [](const CalibrationPoint& point) {
        Json band{{"people", point.deserving.of},
                  {"mean_score", point.deserving.of > 0 ? Json(point.meanScore) : Json()}};
        put(band, "deserving_rate", point.deserving.estimate());
        return band;
    });
}

Json groupJson(const GroupRow& group)
{
    const Gap gap = group.gap.value_or(Gap());
    const auto ofGap = [&group](const Json& value) { return group.gap ? value : Json(); };
    Json json = Json::object();
    json["group"] = group.name;
    json["applicants"] = group.applicants;
    json["selected"] = group.rate ? selectedJson(*group.rate) : Json();
    json["rate"] = group.rate ? Json(group.rate->value()) : Json();
    json["impact_ratio"] = orNull(group.ratio);
    json["impact_ratio_interval"] = orNull(gap.interval);
    json["below_threshold"] = group.ratio ? Json(group.belowThreshold) : Json();
    json["z"] = orNull(gap.z);
    json["fisher_p"] = ofGap(gap.fisherP);
    json["holm_p"] = ofGap(gap.holmP);
    json["shortfall"] = ofGap(gap.shortfall);
    json["small_numbers"] = ofGap(gap.smallNumbers);
    json["outcome"] = findingName(group);
    json["not_defined"] = orNull(notDefinedText(group.notDefined));
    json["without_outcome"] = group.withoutOutcome;
    json["failed"] = group.failed;
    json["tie_worst"] = gap.extremes ? tieBreakJson(gap.extremes->first) : Json();
    json["tie_best"] = gap.extremes ? tieBreakJson(gap.extremes->second) : Json();
    if (group.acrossJobs)
        json["mantel_haenszel"] = acrossJobsJson(*group.acrossJobs);
    if (group.errors)
        putErrors(json, *group.errors);
    return json;
}

Json cutJson(const Pool& pool, const ImpactSetup& setup)
{
    if (!pool.cut || setup.selection == Selection::Decision)
        return {};
    const Cut& cut = *pool.cut;
    const double score = setup.selection == Selection::AboveMedian ? cut.median : cut.score;
    return {{"score", (setup.lowerIsBetter ? -score : score) + 0.0},
            {"above", cut.above},
            {"tied", score == cut.score ? cut.tied : 0},
            {"tied_places", cut.places}};
}

void putGroups(Json& json, const ImpactTable& table)
{
    json["reference"] = table.reference() ? Json(table.reference()->name) : Json();
    json["reference_rule"] = QStringList{"highest", "chosen", "largest"}.at(static_cast<int>(table.rule));
    json["not_defined"] = orNull(notDefinedText(table.notDefined));
    json["groups"] = arrayOf(table.groups, groupJson);
    json["unknown"] = table.unknown;
}

Json tableJson(const ImpactReport& report, const Pool& pool, const ImpactTable& table)
{
    const Grouping& grouping = report.groupingOf(table);
    Json json = Json::object();
    json["job"] = orNull(pool.job);
    json["by"] = grouping.kind;
    json["columns"] = grouping.columns;
    json["cut"] = cutJson(pool, report.inputs.setup);
    putGroups(json, table);
    if (grouping.doubt)
        json["not_defined"] = grouping.doubt->text;
    if (!grouping.note.isEmpty())
        json["note"] = grouping.note;
    for (const ImpactTable& other : table.beside)
        putGroups(json["second_reference"], other);
    for (qsizetype index = 0; const ImpactTable& stage : table.stages) {
        json["stages"].push_back({{"stage", report.applicants.stages[index++].column}});
        putGroups(json["stages"].back(), stage);
    }
    if (!pool.scoreBands.isEmpty())
        json["score_bands"] = arrayOf(pool.scoreBands, [](const Interval& band) {
            return Json{band.low, band.high};
        });
    return json;
}

Json countsJson(const QList<RowSet>& sets)
{
    Json json;
    for (const RowSet& set : sets)
        json[set.key.toStdString()] = set.rows.size();
    return json;
}

} // namespace

Json impactJson(const ImpactReport& report)
{
    const ImpactSetup& setup = report.inputs.setup;
    Json tables = Json::array();
    for (const Pool& pool : report.pools) {
        for (const ImpactTable& table : pool.tables)
            tables.push_back(tableJson(report, pool, table));
    }
    Json json = tables.at(0);
    json.erase("job");
    json["selection"] = selectionName(setup.selection);
    json["threshold"] = static_cast<double>(setup.threshold) / thresholdUnits;
    json["exclude_small"] = setup.excludeSmall;
    json["tables"] = std::move(tables);
    json["rows"] = countsJson(report.applicants.outcomeRows);
    json["demographics_rows"] = countsJson(report.applicants.demographicsRows);
    json["remarks"] = countsJson(report.applicants.remarks);
    json["problems"] =
        arrayOf(report.applicants.tableDoubts(), [](const InputDoubt& doubt) { return doubt.text; });
    json["notice"] = legalNotice();
    return json;
}

} // namespace twinscope::impact
