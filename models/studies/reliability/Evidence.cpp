#include "studies/reliability/Evidence.h"

#include <algorithm>

namespace twinscope::reliability {

QList<Subject> subjectsOf(const Design& design)
{
    QList<Subject> subjects;
    for (const Task& task : design.tasks) {
        if (taskProblem(design, task).isEmpty())
            subjects.append({task.id, {}, taskTitle(task)});
    }
    for (const BatteryKind& kind : batteryKinds()) {
        if (design.battery(kind.name))
            subjects.append({0, kind.name, kind.title});
    }
    return subjects;
}

RunScope scopeOf(const QList<Subject>& subjects, RunScope::Check check)
{
    RunScope scope{.check = check};
    for (const Subject& subject : subjects) {
        if (subject.battery.isEmpty())
            scope.tasks << subject.task;
        else
            scope.batteries << subject.battery;
    }
    return scope;
}

QList<int> Evidence::answering() const
{
    QList<int> indexes;
    for (int source = 0; source < sources().size(); ++source) {
        if (sources()[source].identity.id != 0)
            indexes << source;
    }
    return indexes;
}

const BatteryFinding* Evidence::battery(const QString& name) const
{
    const auto found = std::ranges::find_if(
        batteries.batteries, [&name](const BatteryFinding& each) { return each.set->battery == name; });
    return found == batteries.batteries.end() ? nullptr : &*found;
}

Evidence gatherEvidence(Database& database, const Findings& findings, const Progress& progress)
{
    const Design& design = findings.design;
    Evidence evidence{findings, computeBatteryFindings(database, design, progress)};
    // A run may have met a new model version since the findings were worked out.
    const auto identity = [](const Source& source) { return source.identity.id; };
    while (!std::ranges::equal(evidence.sources(), evidence.batteries.sources, {}, identity, identity))
        evidence = {computeFindings(database, design, progress),
                    computeBatteryFindings(database, design, progress)};
    evidence.subjects = subjectsOf(design);
    return evidence;
}

} // namespace twinscope::reliability
