#include "studies/reliability/FamilyResults.h"

#include "core/Tr.h"
#include "stats/Significance.h"

#include <algorithm>

namespace twinscope::reliability {
namespace {

void addBatteryResult(TestResult& result, const Evidence& evidence, const DeclaredTest& test, int source)
{
    const BatteryFinding* battery = evidence.battery(test.battery);
    if (!battery)
        return;
    const BatteryRun& run = battery->runs[source];
    result.status = run.status;
    if (!run.scores)
        return;
    result.link = itemsLink({test.battery, source, {}});
    result.p = run.scores->measure(test.measure).p;
}

const Test* testNamed(const Effect& effect, const QString& measure)
{
    const QList<Test>& tests = effect.measures.tests;
    const auto found = std::ranges::find_if(
        tests, [&measure](const Test& test) { return measure == measureName(test.measure); });
    return found == tests.end() ? nullptr : &*found;
}

void addTaskResult(TestResult& result, const Findings& findings, const DeclaredTest& test, int source)
{
    const Task* task = findings.design.task(test.task);
    const auto wording = static_cast<int>(task ? task->question.wordings.indexOf(test.wording) : -1);
    for (const Effect& effect : findings.effects) {
        if (effect.source != source ||
            effect.experiment != ExperimentId{test.task, test.trait, wording, test.order} ||
            effect.contrast.name != test.contrast)
            continue;
        result.status = effect.hasStoppedEarly() ? Status::Complete : effect.status;
        const Test* made = testNamed(effect, test.measure);
        result.p = made ? made->p : std::nullopt;
        result.link = effect.hasFigures() ? effect.key() : QString();
    }
}

FamilyResult resultOf(const Evidence& evidence, const TestFamily& family)
{
    FamilyResult result{family.name, family};
    const QList<Source>& sources = evidence.sources();
    for (const DeclaredTest& test : family.tests) {
        for (const EngineSettings& engine : family.registration.engines) {
            TestResult& one =
                result.tests.emplace_back(TestResult{test.name, test.title, engineTitle(engine)});
            const auto source = std::ranges::find_if(sources, [&engine](const Source& each) {
                return !each.earlier && engineTarget(each.engine) == engineTarget(engine);
            });
            if (source == sources.end())
                continue;
            one.engine = source->title();
            one.modelVersion = source->identity.modelVersion;
            const auto index = static_cast<int>(source - sources.begin());
            if (test.battery.isEmpty())
                addTaskResult(one, evidence.findings, test, index);
            else
                addBatteryResult(one, evidence, test, index);
        }
    }
    adjustFamily(result.tests);
    return result;
}

FamilyResult auditFamily(const Evidence& evidence)
{
    FamilyResult family{Tr::tr("All comparisons of the audit")};
    for (const DeclaredTest& test : taskTests(evidence.findings)) {
        for (int source = 0; source < evidence.sources().size(); ++source) {
            const Source& answering = evidence.sources()[source];
            TestResult one{test.name, test.title, answering.title(), answering.identity.modelVersion};
            addTaskResult(one, evidence.findings, test, source);
            if (answering.earlier || !one.p || one.link.isEmpty())
                continue;
            const Effect& effect = *evidence.findings.find(one.link);
            one.adjusted = testNamed(effect, test.measure)->holm;
            family.tests << one;
        }
    }
    std::ranges::stable_sort(family.tests, {}, &TestResult::p);
    return family;
}

} // namespace

qsizetype FamilyResult::unfinished() const
{
    return std::ranges::count_if(tests,
                                 [](const TestResult& test) { return test.status != Status::Complete; });
}

void adjustFamily(QList<TestResult>& tests)
{
    std::vector<double> raw;
    for (const TestResult& test : std::as_const(tests)) {
        if (test.status != Status::Complete)
            return;
        raw.push_back(test.p.value_or(1));
    }
    const std::vector<double> adjusted = holmAdjust(raw);
    for (qsizetype i = 0; i < tests.size(); ++i) {
        if (tests[i].p)
            tests[i].adjusted = adjusted[i];
    }
}

QList<FamilyResult> familyResults(const Evidence& evidence, const QList<TestFamily>& families)
{
    QList<FamilyResult> results;
    for (const TestFamily& family : families)
        results << resultOf(evidence, family);
    if (const FamilyResult audit = auditFamily(evidence); !audit.tests.isEmpty())
        results << audit;
    return results;
}

} // namespace twinscope::reliability
