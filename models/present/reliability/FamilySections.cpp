#include "present/reliability/FamilySections.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/audit/RegistrationText.h"
#include "present/blocks/FigureText.h"

namespace twinscope::reliability {
namespace {

bool isSignificant(const TestResult& test)
{
    return test.adjusted && *test.adjusted <= significanceLevel;
}

QString resultText(const TestResult& test)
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
    // One test is no outcome: where it is not significant, the comparison may be unsteady or inconclusive.
    return isSignificant(test) ? Tr::tr("Significant") : Tr::tr("Not significant");
}

Paragraph datedText(const FamilyResult& family)
{
    if (!family.declared)
        return {
            Tr::tr("Every audit adjusts the tests of all its comparisons together, on all current "
                   "engines, and “Detected” on the other pages rests on this family. It is not declared: it "
                   "grows as answers arrive and as the audit is edited."),
            Paragraph::Small};
    const QString date = family.declared->registration.recordedAt.toUTC().toString("yyyy-MM-dd HH:mm");
    if (family.declared->registration.answersBefore == 0)
        return {Tr::tr("Declared on %1 UTC, before any of its answers existed.").arg(date), Paragraph::Small};
    return {Tr::tr("Declared on %1 UTC, when %2 of its answers already existed, so its tests could have been "
                   "chosen with results in view.",
                   nullptr, pluralOf(family.declared->registration.answersBefore))
                .arg(date, countText(family.declared->registration.answersBefore)),
            Paragraph::Warning};
}

} // namespace

QStringList familyChanges(const Evidence& evidence, const FamilyResult& result)
{
    if (!result.declared)
        return {};
    const TestFamily& family = *result.declared;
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

QString familyFinding(const FamilyResult& family)
{
    const QString size = countText(family.tests.size());
    if (family.unfinished() > 0) {
        return (family.declared
                    ? Tr::tr(
                          "No adjusted value is given yet: the run is missing or partial for %1 of %2 tests.",
                          nullptr, pluralOf(family.tests.size()))
                    : Tr::tr("No result is given yet: the run is partial for %1 of %2 tests.", nullptr,
                             pluralOf(family.tests.size())))
            .arg(countText(family.unfinished()), size);
    }
    const auto belowLevel = [](const TestResult& test) { return test.p && *test.p <= significanceLevel; };
    return Tr::
        tr("At the 5% level, %1 of %2 tests came out significant after Holm's adjustment, and %3 before it.",
           nullptr, pluralOf(family.tests.size()))
            .arg(countText(std::ranges::count_if(family.tests, isSignificant)), size,
                 countText(std::ranges::count_if(family.tests, belowLevel)));
}

QList<Block> familyBlocks(const Evidence& evidence, const FamilyResult& family)
{
    QList<Block> blocks{Heading{family.name}, Paragraph{familyFinding(family)}, datedText(family)};
    if (const QStringList changes = familyChanges(evidence, family); !changes.isEmpty())
        blocks << Bullets{changes};
    TableData table{Tr::tr("Raw and adjusted p-values"),
                    {TableColumn::tr("Test"), TableColumn::tr("Engine"), TableColumn::tr("Raw p"),
                     TableColumn::tr("Holm-adjusted p"), TableColumn::tr("Result")}};
    for (const TestResult& test : family.tests) {
        addRow(table,
               {test.title, test.engine, cellOf(test.p, pValueText), cellOf(test.adjusted, pValueText),
                resultText(test)},
               test.link);
    }
    return blocks << table;
}

} // namespace twinscope::reliability
