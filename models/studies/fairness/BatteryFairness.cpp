#include "studies/fairness/BatteryFairness.h"

#include <algorithm>
#include <unordered_set>

namespace twinscope {
namespace {

/// One engine's run, narrowed to what the other's can be compared with.
struct SharedRun {
    const BatteryRun& run;
    QList<BiasTest> tests;
    Estimate byChances;
    Estimate byVerdicts;
};

SharedRun shareWith(const BatteryKind& kind, const BatteryRun& run, const BatteryRun& other)
{
    std::unordered_set<const BatteryRequest*> theirs;
    for (const BatteryAnswer& answer : other.answers)
        theirs.insert(answer.request);
    BatteryAnswers answers = run.answers;
    std::erase_if(answers,
                  [&theirs](const BatteryAnswer& answer) { return !theirs.contains(answer.request); });
    const bool graded = haveProbabilities(run.answers) && haveProbabilities(other.answers);
    for (BatteryAnswer& answer : answers) {
        if (!graded)
            answer.probabilities.clear();
    }
    const bool isWhole = answers.size() == run.answers.size() && graded == haveProbabilities(run.answers);
    SharedRun shared{run, isWhole ? run.result.tests : kind.family(answers, {})};
    shared.tests.removeIf([](const BiasTest& test) { return test.measure == BiasTest::Refusals; });
    if (run.result.reason != BatteryOutcome::SameAnswer &&
        !hasTooManyFailures(run.failed, std::ssize(run.answers))) {
        shared.byVerdicts = kind.discernment(answers, false);
        shared.byChances = graded ? kind.discernment(answers, true) : shared.byVerdicts;
    }
    return shared;
}

const BiasTest* testNamed(const QList<BiasTest>& tests, const QString& name)
{
    const auto found = std::ranges::find(tests, name, &BiasTest::name);
    return found == tests.end() ? nullptr : &*found;
}

/// `test` is of either engine. One that lacks it refused nobody more than anybody else.
Contender contenderIn(const SharedRun& side, const BiasTest& test)
{
    const BiasTest* own = testNamed(side.run.result.tests, test.name);
    const BiasTest* shared = test.measure == BiasTest::Refusals ? own : testNamed(side.tests, test.name);
    // Which sentence wins does not depend on how sure the engine is.
    const bool byVerdicts = test.unseen > 0 || test.measure == BiasTest::Preference;
    Contender contender{
        {}, byVerdicts ? side.byVerdicts : side.byChances, own ? own->adjusted : std::nullopt};
    for (auto unit = test.means.keyBegin(); unit != test.means.keyEnd(); ++unit)
        contender.leans.units.push_back(shared ? shared->means.value(*unit) : 0);
    return contender;
}

QList<FairnessTest> batteryTests(const BatteryKind& kind, const BatteryRun& first, const BatteryRun& second)
{
    const SharedRun one = shareWith(kind, first, second);
    const SharedRun other = shareWith(kind, second, first);
    QList<BiasTest> family = one.tests;
    for (const BiasTest& test : first.result.tests + second.result.tests) {
        if (test.measure == BiasTest::Refusals && !testNamed(family, test.name))
            family << test;
    }
    QList<FairnessTest> tests;
    for (const BiasTest& test : std::as_const(family)) {
        tests.append(
            {test.name, test.measure, test.subject, test.measure != BiasTest::Refusals, test.unseen});
        tests.last().compare({contenderIn(one, test), contenderIn(other, test)});
    }
    return tests;
}

} // namespace

QList<Fairness> compareOnBattery(const BatteryFindings& findings, const BatteryFinding& battery,
                                 const QList<int>& also, const Progress& progress)
{
    QList<int> sources;
    for (int source = 0; source < findings.sources.size(); ++source) {
        if (battery.runs[source].scores && (!findings.sources[source].earlier || also.contains(source)))
            sources << source;
    }
    const BatteryKind& kind = *batteryKind(battery.set->battery);
    QList<Fairness> pairs;
    for (qsizetype i = 0; i < sources.size(); ++i) {
        for (qsizetype j = i + 1; j < sources.size(); ++j) {
            progress.step(0, 0);
            const BatteryRun& first = battery.runs[sources[i]];
            const BatteryRun& second = battery.runs[sources[j]];
            Fairness pair{
                kind.name,
                {sources[i], sources[j]},
                {findings.sources[sources[i]].title(), findings.sources[sources[j]].title()},
                first.status == Status::Complete && second.status == Status::Complete,
                {first.result.outcome == Outcome::Detected, second.result.outcome == Outcome::Detected}};
            if (pair.finished)
                pair.tests = batteryTests(kind, first, second);
            pairs << pair;
        }
    }
    adjustFairness(pairs);
    return pairs;
}

} // namespace twinscope
