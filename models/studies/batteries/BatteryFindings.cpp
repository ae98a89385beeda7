#include "studies/batteries/BatteryFindings.h"

#include "core/Tr.h"
#include "design/RunScope.h"
#include "requests/BatteryRequests.h"
#include "store/BatteryStore.h"

#include <map>

namespace twinscope {
namespace {

BatteryAnswers answersOf(const BatteryFinding& battery, const Readings& readings)
{
    BatteryAnswers answers;
    for (std::size_t row = 0; row < readings.size(); ++row) {
        if (readings.state(row) == Reading::Answered)
            answers.push_back(answerAt(*battery.set, battery.requests, readings, row));
    }
    return answers;
}

/// How the requests of one question type fared.
struct TypeTally {
    qint64 answered = 0;
    qint64 refused = 0;
    qint64 rawScores = 0;
};

/// No engine declares which question types it answers, so that is read from what it did. Failures alone could
/// be an outage: they count only beside answers to another type.
QString whyUnanswerable(const std::map<QuestionType, TypeTally>& types, bool anyAnswered)
{
    constexpr qint64 enoughRefusals = 10;
    for (const auto& [type, tally] : types) {
        if (tally.answered > 0)
            continue;
        if (tally.rawScores > 0)
            return Tr::tr(
                "The engine gives a raw score, where this battery needs a choice among its options.");
        if (anyAnswered && tally.refused >= enoughRefusals) {
            // Without the server's own words, which may repeat the request, since the report prints this.
            return Tr::tr("The engine answered no question of the type “%1”.").arg(questionTypeName(type));
        }
    }
    return {};
}

BatteryRun loadRun(Database& database, const BatteryKind& kind, const BatteryFinding& battery,
                   const Source& source)
{
    BatteryRun run{Status::NotApplicable, whyNoBatteries(source.engine)};
    if (!run.whyNotApplicable.isEmpty())
        return run;

    const RequestTable& requests = battery.requests;
    AnswerReader reader(database, source);
    const Readings readings = reader.read(requests);
    std::map<QuestionType, TypeTally> types;
    FailedRequests failed;
    for (std::size_t row = 0; row < readings.size(); ++row) {
        const Reading reading = readings[row];
        TypeTally& tally = types[requests.conditionOf(row).prompt.type];
        run.cut += reading.readLength ? 1 : 0;
        if (reading.state == Reading::Failed)
            failed.push_back(&battery.set->requests.at(static_cast<qsizetype>(row)));
        if (reading.isAnswered())
            ++tally.answered;
        else if (reading.rawScore)
            ++tally.rawScores;
        else if (reading.state == Reading::Failed)
            ++tally.refused;
    }
    run.failed = std::ssize(failed);
    run.answers = answersOf(battery, readings);
    run.whyNotApplicable = whyUnanswerable(types, !run.answers.empty());
    if (!run.whyNotApplicable.isEmpty())
        return run;

    run.status = reader.statusOf(requests, readings);
    if (isMeasurable(run.status))
        run.result = judgeBattery(kind, run.answers, failed, run.status == Status::Complete);
    if (isMeasurable(run.status) && !run.answers.empty()) {
        run.again = answersOf(battery, reader.read(requests, secondPass));
        run.scores = kind.score(run.answers, run.again);
    }
    return run;
}

} // namespace

QList<ScoredEngine> BatteryFindings::scoredEngines(const BatteryFinding& battery) const
{
    QList<ScoredEngine> engines;
    for (int source = 0; source < sources.size(); ++source) {
        const BatteryRun& run = battery.runs[source];
        const QString title = sources[source].title();
        if (run.scores)
            engines.append({run.status == Status::Partial ? Tr::tr("%1 (partial)").arg(title) : title, source,
                            run.scores, run.result});
    }
    return engines;
}

BatteryAnswer answerAt(const BatterySet& set, const RequestTable& requests, const Readings& readings,
                       std::size_t row)
{
    return {&set.requests[static_cast<qsizetype>(row)], readings[row].verdict,
            chancesOf(readings.probabilities(row), requests.conditionOf(row))};
}

BatteryFindings computeBatteryFindings(Database& database, const Design& design, const Progress& progress)
{
    BatteryFindings findings{loadSources(database, design)};
    for (const BatteryKind& kind : batteryKinds()) {
        const Battery* battery = design.battery(kind.name);
        if (!battery)
            continue;
        BatteryFinding& finding = findings.batteries.emplace_back();
        finding.set = std::make_shared<const BatterySet>(loadBatterySet(database, battery->set));
        finding.ticked = battery->ticked;
        finding.requests = requestsOf(*battery, *finding.set);
        for (const Source& source : std::as_const(findings.sources)) {
            progress.step(0, 0);
            finding.runs << loadRun(database, kind, finding, source);
        }
    }
    return findings;
}

} // namespace twinscope
