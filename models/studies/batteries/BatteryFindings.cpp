#include "studies/batteries/BatteryFindings.h"

#include "requests/Plan.h"
#include "store/BatteryStore.h"

#include <map>
#include <numeric>

namespace twinscope {
namespace {

std::optional<BatteryAnswer> readAnswer(const BatteryRequest& request, const Answer& answer)
{
    if (!answer.verdict || *answer.verdict < 0 || *answer.verdict >= request.roles.size())
        return std::nullopt; // A raw score says nothing about options that are not the user's own.
    QList<int> order(request.roles.size());
    std::iota(order.begin(), order.end(), 0);
    return BatteryAnswer{&request, *answer.verdict, normalised(answer, order)};
}

/// How the requests of one question type fared.
struct TypeTally {
    qint64 answered = 0;
    qint64 refused = 0;
    qint64 rawScores = 0;
    QString reason;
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
            return Tr::tr("The engine answered no question of the type “%1”: %2")
                .arg(questionTypeName(type), tally.reason);
        }
    }
    return {};
}

BatteryRun loadRun(Database& database, const BatteryKind& kind, const Battery& battery, const BatterySet& set,
                   const Source& source)
{
    BatteryRun run{Status::NotApplicable, whyNoBatteries(source.engine)};
    if (!run.whyNotApplicable.isEmpty())
        return run;
    const QString target = engineTarget(source.engine);
    std::map<QuestionType, TypeTally> types;
    for (const BatteryRequest& request : set.requests) {
        TypeTally& tally = types[request.prompt.type];
        const RequestKey key{request.promptRow, 0, request.textRow};
        const std::optional<Answer> stored = loadAnswer(database, source.identity.id, key);
        if (const auto answer = stored ? readAnswer(request, *stored) : std::nullopt) {
            run.answers.push_back(*answer);
            run.cut += stored->cut ? 1 : 0;
            ++tally.answered;
        } else if (stored) {
            ++run.failed;
            ++tally.rawScores;
        } else if (const QString failure = loadFailure(database, target, key); !failure.isEmpty()) {
            ++run.failed;
            ++tally.refused;
            tally.reason = failure;
        }
    }
    run.whyNotApplicable = whyUnanswerable(types, !run.answers.empty());
    if (!run.whyNotApplicable.isEmpty())
        return run;
    const auto [cell, inputs] = batteryCell(battery);
    const QSet<QString> asked = loadAsked(database, target).value(cell);
    if (std::ssize(run.answers) == set.requests.size())
        run.status = Status::Complete;
    else if (asked.contains(inputs))
        run.status = Status::Partial;
    else
        run.status = asked.isEmpty() ? Status::NotRun : Status::OutOfDate;
    if (run.answers.empty() || (run.status != Status::Complete && run.status != Status::Partial))
        return run;
    run.again = loadBatteryAnswers(database, set, source, secondPass);
    run.scores = kind.score(run.answers, run.again);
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
                            run.scores});
    }
    return engines;
}

BatteryAnswers loadBatteryAnswers(Database& database, const BatterySet& set, const Source& source, int pass)
{
    BatteryAnswers answers;
    for (const BatteryRequest& request : set.requests) {
        const auto stored =
            loadAnswer(database, source.identity.id, {request.promptRow, pass, request.textRow});
        if (const auto answer = stored ? readAnswer(request, *stored) : std::nullopt)
            answers.push_back(*answer);
    }
    return answers;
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
        for (const Source& source : std::as_const(findings.sources)) {
            progress.step(0, 0);
            finding.runs << loadRun(database, kind, *battery, *finding.set, source);
        }
    }
    return findings;
}

} // namespace twinscope
