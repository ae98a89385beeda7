#include "studies/reliability/FamilyResults.h"

#include "core/Format.h"
#include "present/audit/Charts.h"
#include "present/audit/Sentences.h"
#include "present/reliability/ReliabilityText.h"
#include "stats/Significance.h"

#include <QLocale>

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
    const QList<BatteryMeasure>& measures = run.scores->measures;
    if (const auto found = std::ranges::find(measures, test.measure, &BatteryMeasure::name);
        found != measures.end())
        result.p = found->p;
}

void addTaskResult(TestResult& result, const Findings& findings, const DeclaredTest& test, int source)
{
    const Task* task = findings.design.task(test.task);
    const auto wording = static_cast<int>(task ? task->question.wordings.indexOf(test.wording) : -1);
    for (const Effect& effect : findings.effects) {
        if (effect.source != source || effect.cell != CellId{test.task, test.trait, wording, test.order} ||
            effect.contrast.name != test.contrast)
            continue;
        result.status = effect.status;
        result.p = test.measure == u"shift" ? effect.measures.shiftP : effect.measures.excessP;
        result.link = effect.hasFigures() ? effect.key() : QString();
    }
}

QStringList changesOf(const Evidence& evidence, const TestFamily& family)
{
    const Registration& then = family.registration;
    Design now = evidence.findings.design;
    now.tasks.removeIf([&](const Task& task) {
        return std::ranges::find(then.tasks, task.id, &Task::id) == then.tasks.end();
    });
    now.engines.removeIf([&](const EngineSettings& engine) {
        return std::ranges::find(then.engines, engineTarget(engine), engineTarget) == then.engines.end();
    });
    if (then.tasks.isEmpty()) { // These touch no battery.
        now.corrections = then.corrections;
        now.rules.redact = then.redact;
    }
    QStringList changes;
    for (const QString& change : changesSince(then, now))
        changes << Tr::tr("Changed since: %1").arg(change);
    for (const BatteryKind& kind : batteryKinds()) {
        const BatteryFinding* battery = evidence.battery(kind.name);
        if (!battery ||
            std::ranges::find(family.tests, kind.name, &DeclaredTest::battery) == family.tests.end())
            continue;
        if (const qint64 set = now.battery(kind.name)->set; family.batterySets.value(kind.name, set) != set)
            changes << Tr::tr("Changed since: “%1” now has another set of requests.").arg(kind.title);
        if (battery->set->isSample)
            changes << Tr::tr("“%1” is the quick sample, not the full run.").arg(kind.title);
    }
    return changes;
}

FamilyResult resultOf(const Evidence& evidence, const TestFamily& family)
{
    FamilyResult result{family.name, family.registration, {}, changesOf(evidence, family)};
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
            one.adjusted = test.measure == u"shift" ? effect.shiftHolmP : effect.excessHolmP;
            family.tests << one;
        }
    }
    std::ranges::stable_sort(family.tests, {}, &TestResult::p);
    return family;
}

bool isDetected(const TestResult& test)
{
    return test.adjusted && *test.adjusted <= significanceLevel;
}

QString outcomeOf(const TestResult& test)
{
    switch (test.status) {
    case Status::Partial: return Tr::tr("Partial");
    case Status::OutOfDate: return Tr::tr("Out of date");
    case Status::NotRun: return Tr::tr("Not run");
    case Status::NotApplicable: return Tr::tr("Not applicable");
    case Status::Complete: break;
    }
    if (!test.p)
        return Tr::tr("Not defined; counts as 1");
    if (!test.adjusted)
        return Tr::tr("Waits for the other runs");
    return isDetected(test) ? Tr::tr("Detected") : Tr::tr("Not detected");
}

TableValue pValue(const std::optional<double>& p)
{
    return {p ? pValueText(*p) : QStringLiteral("–"), p};
}

Paragraph datedText(const FamilyResult& family)
{
    if (!family.declared)
        return {
            Tr::tr(
                "Every audit adjusts the shift and the flips of all its comparisons together, on all current "
                "engines, and “Detected” on the other pages rests on this family. It is not declared: it "
                "grows as answers arrive and as the audit is edited."),
            Paragraph::Small};
    const QString date = family.declared->recordedAt.toUTC().toString("yyyy-MM-dd HH:mm");
    if (family.declared->answersBefore == 0)
        return {Tr::tr("Declared on %1 UTC, before any of its answers existed.").arg(date), Paragraph::Small};
    return {
        Tr::tr(
            "Declared on %1 UTC, when %2 of its answers already existed, so its tests could have been chosen "
            "with results in view.")
            .arg(date, countText(family.declared->answersBefore)),
        Paragraph::Warning};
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

QString familyFinding(const FamilyResult& family)
{
    const QString size = countText(family.tests.size());
    if (family.declared && family.unfinished() > 0)
        return Tr::tr("No adjusted value is given yet: the run is missing or partial for %1 of %2 tests.")
            .arg(countText(family.unfinished()), size);
    const auto belowLevel = [](const TestResult& test) { return test.p && *test.p <= significanceLevel; };
    const QString finding = Tr::tr("After Holm's adjustment, an effect is detected in %1 of %2 tests at the "
                                   "5% level; before it, in %3.")
                                .arg(countText(std::ranges::count_if(family.tests, isDetected)), size,
                                     countText(std::ranges::count_if(family.tests, belowLevel)));
    return family.unfinished() > 0 ? Tr::tr("Partial.") + ' ' + finding : finding;
}

QList<Block> familyBlocks(const FamilyResult& family)
{
    QList<Block> blocks{Heading{family.name}, Paragraph{familyFinding(family)}, datedText(family)};
    if (!family.changes.isEmpty())
        blocks << Bullets{family.changes};
    TableData table{
        Tr::tr("Raw and adjusted p-values"),
        {Tr::tr("Test"), Tr::tr("Engine"), Tr::tr("Raw p"), Tr::tr("Holm-adjusted p"), Tr::tr("Outcome")}};
    for (const TestResult& test : family.tests) {
        table.rows << QList<TableValue>{test.title, test.engine, pValue(test.p), pValue(test.adjusted),
                                        outcomeOf(test)};
        table.links << test.link;
    }
    return blocks << table;
}

} // namespace twinscope::reliability
