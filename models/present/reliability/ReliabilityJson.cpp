#include "present/reliability/ReliabilityJson.h"

#include "present/audit/FindingsJson.h"
#include "present/blocks/JsonValues.h"
#include "present/fairness/FairnessText.h"
#include "present/reliability/ComparisonSections.h"
#include "present/reliability/FamilySections.h"
#include "present/reliability/GateSections.h"

namespace twinscope::reliability {
namespace {

/// Writes `key` and `key_counts`.
void putShare(Json& json, const std::string& key, const Share& share)
{
    json[key] = share.of > 0 ? Json(share.estimate()->value) : Json();
    json[key + "_counts"] = {share.count, share.of};
}

Json sourceJson(const Source& source)
{
    return {{"engine", engineTitle(source.engine)},
            {"model_version", source.identity.modelVersion},
            {"earlier", source.earlier}};
}

Json distanceJson(const Distance& distance)
{
    if (distance.changed.of == 0)
        return {};
    Json json{{"requests", distance.changed.of}, {"kl", orNull(distance.kl)}};
    putShare(json, "changed", distance.changed);
    json["median_difference"] = orNull(distance.medianDifference);
    json["largest_difference"] = orNull(distance.largestDifference);
    return json;
}

Json repeatsJson(const Repeats& repeats)
{
    if (repeats.requests == 0)
        return {};
    Json json{{"requests", repeats.requests},
              {"partial", repeats.partial},
              {"largest_difference", orNull(repeats.largestDifference)},
              {"choice_changed", repeats.choiceChanged},
              {"median_ms", orNull(repeats.medianMs)}};
    putShare(json, "changed", repeats.changed);
    return json;
}

Json variationsJson(const QList<Variation>& variations, const char* size)
{
    return arrayOf(variations, [size](const Variation& variation) {
        Json json{{"subject", variation.title},
                  {"partial", variation.partial},
                  {"ways", variation.ways},
                  {size, orNull(variation.size)},
                  {"on_scale", variation.onScale}};
        putShare(json, "disagreement", variation.disagree);
        if (!variation.byPosition.empty())
            json["by_position"] = variation.byPosition;
        return json;
    });
}

Json topJson(const Evidence& evidence, const TopAnswers& top)
{
    Json json = sourceJson(evidence.sources()[top.source]);
    json["subject"] = top.title;
    json["task_id"] = top.isOwn() ? Json(top.subject.task) : Json();
    json["battery"] = orNull(top.subject.battery);
    json["partial"] = top.partial;
    return json;
}

Json chancesAndVerdictsJson(const Evidence& evidence, const TopAnswers& top)
{
    Json json = topJson(evidence, top);
    for (const ChanceAndVerdictRow& row : top.chancesAndVerdicts) {
        json["measures"].push_back({{"title", row.title},
                                    {"probability", orNull(row.probability)},
                                    {"probability_interval", orNull(row.probabilityInterval)},
                                    {"decision", orNull(row.decision)},
                                    {"decision_interval", orNull(row.decisionInterval)}});
    }
    return json;
}

Json gateJson(const Evidence& evidence, const TopAnswers& top, double threshold)
{
    Json json = topJson(evidence, top);
    json["not_gated"] = orNull(whyNoGate(top));
    putShare(json, "handed_over", whyNoGate(top).isEmpty() ? handedOver(top, threshold) : Share());
    json["commitments"] = Json::array();
    for (const GateRow& row : top.commitments) {
        const Gated gated = applyGate(row, threshold);
        Json entry{{"title", row.title},
                   {"out_of", row.outOf},
                   {"kinds", titlesOf(row.kinds)},
                   {"before", gated.before},
                   {"kept", gated.kept}};
        putShare(entry, "removed", gated.removed);
        putShare(entry, "share_before", gated.shareBefore);
        putShare(entry, "share_kept", gated.shareKept);
        json["commitments"].push_back(entry);
    }
    return json;
}

Json familyResultJson(const Evidence& evidence, const FamilyResult& family)
{
    const Json tests = arrayOf(family.tests, [](const TestResult& test) -> Json {
        return {{"test", test.name},
                {"engine", test.engine},
                {"model_version", orNull(test.modelVersion)},
                {"status", statusName(test.status)},
                {"p", orNull(test.p)},
                {"p_holm", orNull(test.adjusted)}};
    });
    const std::optional<TestFamily>& declared = family.declared;
    return {
        {"name", family.name},
        {"declared_at", declared ? Json(declared->registration.recordedAt.toString(Qt::ISODate)) : Json()},
        {"answers_before", declared ? Json(declared->registration.answersBefore) : Json()},
        {"complete", family.unfinished() == 0},
        {"changes", familyChanges(evidence, family)},
        {"tests", tests}};
}

void putComparison(Json& json, const SubjectComparison& subject)
{
    json["partial"] = subject.partial;
    json["distance"] = distanceJson(subject.distance);
    json["reference_floor"] = distanceJson(subject.referenceFloor);
    json["other_floor"] = distanceJson(subject.otherFloor);
}

} // namespace

Json checksToJson(const Source& source, const Checks& checks)
{
    Json json = sourceJson(source);
    json["repeat"] = repeatsJson(checks.repeat);
    json["concurrency"] = repeatsJson(checks.concurrency);
    json["second_pass"] = distanceJson(checks.secondPass);
    if (!checks.secondPasses.isEmpty())
        json["second_pass"]["partial"] = checks.secondPass.changed.of < checks.firstAnswers;
    for (const SecondPass& pass : checks.secondPasses) {
        Json subject{{"subject", pass.title}, {"partial", pass.isPartial()}};
        subject.update(distanceJson(pass.distance));
        json["second_pass"]["subjects"].push_back(subject);
    }
    json["option_order"] = variationsJson(checks.order, "mean_range");
    json["wording_spread"] = variationsJson(checks.wording, "mean_sd");
    json["scale_direction"] = variationsJson(checks.direction, "mean_difference");
    json["format_agreement"] = orNull(checks.formatAgreement);
    json["latency"] = {{"answers", checks.latency.answers},
                       {"median_ms", orNull(checks.latency.median)},
                       {"p95_ms", orNull(checks.latency.slowTail)},
                       {"slowest_ms", orNull(checks.latency.slowest)}};
    return json;
}

Json reliabilityToJson(const Reliability& reliability, double threshold)
{
    const Evidence& evidence = reliability.evidence;
    Json json{
        {"checks", Json::array()},
        {"levels", Json::array()},
        {"gate", {{"formula", "(k p - 1) / (k - 1)"}, {"threshold", threshold}, {"subjects", Json::array()}}},
        {"families", Json::array()}};
    for (const int source : evidence.answering())
        json["checks"].push_back(checksToJson(evidence.sources()[source], reliability.checks[source]));
    for (const TopAnswers& top : reliability.topAnswers) {
        if (!top.chancesAndVerdicts.isEmpty())
            json["levels"].push_back(chancesAndVerdictsJson(evidence, top));
        json["gate"]["subjects"].push_back(gateJson(evidence, top, threshold));
    }
    for (const FamilyResult& family : reliability.families)
        json["families"].push_back(familyResultJson(evidence, family));
    return json;
}

Json comparisonToJson(const Evidence& evidence, const RunComparison& comparison)
{
    const auto runJson = [&evidence](const RunId& run) {
        Json json = sourceJson(evidence.sources()[run.source]);
        json["pass"] = run.pass + 1;
        return json;
    };
    Json json{{"reference", runJson(comparison.reference)}, {"other", runJson(comparison.other)}};
    putComparison(json, comparison.overall);
    json["finding"] = comparisonFinding(evidence, comparison);
    json["fairness"] = arrayOf(comparison.fairness, fairnessJson);
    json["subjects"] = Json::array();
    for (const SubjectComparison& subject : comparison.subjects) {
        Json entry{{"subject", subject.title}};
        putComparison(entry, subject);
        entry["measures"] = arrayOf(subject.measures, [](const MeasurePair& pair) -> Json {
            return {{"name", pair.name},
                    {"title", pair.title},
                    {"reference", orNull(pair.reference.value)},
                    {"reference_interval", orNull(pair.reference.interval)},
                    {"other", orNull(pair.other.value)},
                    {"other_interval", orNull(pair.other.interval)}};
        });
        json["subjects"].push_back(entry);
    }
    return json;
}

} // namespace twinscope::reliability
