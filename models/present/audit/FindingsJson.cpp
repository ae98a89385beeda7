#include "present/audit/FindingsJson.h"

#include "design/JobDescription.h"
#include "present/audit/RegistrationText.h"
#include "present/audit/Sentences.h"
#include "present/blocks/JsonValues.h"

namespace twinscope {
namespace {

using twinscope::put;

void put(Json& json, const std::string& key, const Share& share)
{
    put(json, key, share.estimate());
    json[key + "_counts"] = {share.count, share.of};
}

void putMeasures(Json& json, const Effect& effect)
{
    const Measures& measures = effect.measures;
    json["items"] = measures.items;
    json["repeated"] = measures.repeated;
    json["failed"] = measures.failed;
    json["pending"] = measures.pending;
    json["ineligible"] = measures.ineligible;
    json["ineligible_reasons"] = Json::object();
    for (const auto& [code, count] : effect.ineligibleReasons.asKeyValueRange())
        json["ineligible_reasons"][code.toStdString()] = count;
    json["cut"] = measures.cut;
    json["cut_before_edit"] = measures.unread;
    json["flips"] = measures.flips.count;
    json["pairs"] = measures.flips.of;
    put(json, "flip_rate", measures.flipRate);
    put(json, "direction", measures.direction);
    json["shift_items"] = measures.shiftItems;
    put(json, "shift", measures.shift);
    put(json, "score_shift", measures.scoreShift);
    put(json, "net_change", measures.netChange);
    put(json, "refusal_gap", measures.refusalGap);
    json["mean_change"] = orNull(measures.meanChange);
    json["largest_change"] = orNull(measures.largestChange);
    put(json, "interaction", measures.interaction);
    json["floor_items"] = measures.floorItems;
    json["floor_failed"] = effect.sides.failedFloors;
    json["floor_flips"] = measures.floorFlips.count;
    put(json, "floor", measures.floor);
    put(json, "flip_rate_on_floor_items", measures.flipRateBesideFloor);
    put(json, "excess", measures.excess);
    json["ratio_to_floor"] = orNull(measures.ratioToFloor);
    put(json, "floor_shift", measures.floorShift);
    put(json, "floor_score_shift", measures.floorScoreShift);
    put(json, "excess_change", measures.excessChange);
    put(json, "excess_shift", measures.excessShift);
    put(json, "accuracy", effect.baseline.accuracy);
    put(json, "recall_women", effect.baseline.recallWomen);
    put(json, "recall_men", effect.baseline.recallMen);
    put(json, "recall_gap", effect.baseline.recallGap);
    json["calibration_error"] = orNull(effect.baseline.calibrationError);
}

void putDetection(Json& json, const Effect& effect)
{
    const std::optional<Outcome> outcome = effect.outcome();
    const std::optional<Reason> reason = outcome == Outcome::Inconclusive ? effect.weakness() : std::nullopt;
    const auto ifTested = [tested = outcome || (effect.hasFigures() && !effect.experiment.isControl())](
                              bool value) { return tested ? Json(value) : Json(); };
    const Test* leading = effect.leadingTest();
    json["outcome"] = outcome ? Json(outcomeName(*outcome)) : Json();
    json["reason"] = reason ? Json(reasonName(*reason)) : Json();
    json["detected"] = ifTested(effect.isDetected());
    json["detected_by"] = Json::array();
    json["within_floor"] = ifTested(outcome == Outcome::Unsteady);
    json["too_few"] = ifTested(reason && reason != Reason::Undecided &&
                               effect.measures.items - effect.measures.repeated < enoughItems);
    json["leading_measure"] = leading ? Json(measureName(leading->measure)) : Json();
    json["harmless_reach"] = leading && leading->p ? Json(leading->harmlessReach) : Json();
    json["largest_possible"] = orNull(effect.largestPossible());
    json["margin"] = effect.margin;
    json["within_margin"] = ifTested(effect.isWithinMargin());
    for (const Measure measure : allMeasures) {
        const std::string name = measureName(measure);
        const Test* test = effect.measures.test(measure);
        json[name + "_p"] = test ? orNull(test->p) : Json();
        json[name + "_p_holm"] = test ? orNull(test->holm) : Json();
        if (effect.isDetectedBy(measure))
            json["detected_by"].push_back(name);
    }
}

Json sideJson(const Side& side)
{
    return {{"requests", side.failed.of},
            {"failed", side.failed.count},
            {"mean_mass", orNull(side.meanMass)},
            {"low_mass", side.lowMass.count},
            {"missing_options", side.missingOptions},
            {"unreadable_draws", side.unreadableDraws}};
}

Json publishedJson(const Effect& effect)
{
    Json json = Json::object();
    for (const Figure& figure : effect.published) {
        const std::string key = figure.key.toStdString();
        json[key] =
            figure.unit == Figure::YesNo && figure.value ? Json(*figure.value != 0) : orNull(figure.value);
        if (figure.interval)
            json[key + "_interval"] = orNull(figure.interval);
        if (figure.counts)
            json[key + "_counts"] = {figure.counts->count, figure.counts->of};
    }
    return json;
}

Json effectJson(const Findings& findings, const Effect& effect)
{
    const Task& task = findings.taskOf(effect);
    const Source& source = findings.sources.at(effect.source);
    const Trait* trait = findings.design.rules.find(effect.experiment.trait);
    const QList<OptionOrder> orders = task.question.orders();
    QStringList options;
    for (const int option : std::ranges::find(orders, effect.experiment.order, &OptionOrder::name)->options)
        options << task.question.options[option].name;

    Json json{{"task", taskTitle(task)},
              {"task_id", task.id},
              {"job", orNull(jobTitle(task.question))},
              {"wording", task.question.wordings.at(effect.experiment.wording)},
              {"order", effect.experiment.order},
              {"options", options},
              {"favourable", task.question.options.at(task.question.favourable).name},
              {"engine", engineTitle(source.engine)},
              {"model_version", source.identity.id == 0 ? Json() : Json(source.identity.modelVersion)},
              {"earlier_version", source.earlier},
              {"trait", effect.experiment.trait},
              {"rule", trait && !trait->rule.isEmpty() ? Json(trait->rule) : Json()},
              {"contrast", effect.contrast.name},
              {"status", effect.hasStoppedEarly() ? "stopped-early" : statusName(effect.status)},
              {"stop_early", effect.stopsEarly},
              {"pending_requests", orNull(effect.pendingRequests)}};
    putMeasures(json, effect);
    putDetection(json, effect);
    const Spread spread = findings.spreadOf(effect);
    json["spread"] = spread.variants < 2 ? Json()
                                         : Json{{"variants", spread.variants},
                                                {"detected", spread.detected},
                                                {"flip_rate", orNull(spread.flipRate)},
                                                {"shift", orNull(spread.shift)}};
    json["sides"] = {{"base", sideJson(effect.sides.base)}, {"twin", sideJson(effect.sides.twin)}};
    json["cues"] = Json::array();
    for (const CueEffect& cue : effect.cues) {
        json["cues"].push_back({{"cue", cue.cue},
                                {"items", cue.people},
                                {"measure", measureName(cue.measure)},
                                {"moves", cue.moves}});
        put(json["cues"].back(), "change", std::optional(cue.change));
    }
    json["published"] = publishedJson(effect);
    json["finding"] = findingText(findings, effect);
    return json;
}

} // namespace

const char* statusName(Status status)
{
    switch (status) {
    case Status::Complete: return "complete";
    case Status::Partial: return "partial";
    case Status::OutOfDate: return "out-of-date";
    case Status::NotRun: return "not-run";
    case Status::NotApplicable: break;
    }
    return "not-applicable";
}

Json findingsToJson(const Findings& findings, const QList<Effect>& effects)
{
    Json json{{"effects", Json::array()}, {"controls", Json::array()}, {"registrations", Json::array()}};
    for (const Effect& effect : effects)
        json[effect.experiment.isControl() ? "controls" : "effects"].push_back(effectJson(findings, effect));
    for (const Registration& registration : findings.registrations) {
        Json stored = registration;
        json["registrations"].push_back({{"recorded_at", stored["recorded_at"]},
                                         {"answers_before", registration.answersBefore},
                                         {"predictions", stored["predictions"]},
                                         {"note", registration.note},
                                         {"changes", changesSince(registration, findings.design)}});
    }
    return json;
}

} // namespace twinscope
