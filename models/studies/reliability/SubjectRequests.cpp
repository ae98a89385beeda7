#include "studies/reliability/SubjectRequests.h"

#include <QSet>

#include <algorithm>
#include <set>

namespace twinscope::reliability {
namespace {

void addTask(SubjectRequests& all, Database& database, const Findings& findings)
{
    const Task& task = *findings.design.task(all.subject.task);
    const TaskTable table = loadTaskTable(database, findings.design, task);
    all.items = table.items;
    QHash<qint64, QSet<qint64>> seen;
    for (const Experiment& experiment : experimentsOf(findings.design, task, table)) {
        const auto effect = std::ranges::find_if(findings.effects, [&](const Effect& each) {
            return each.experiment == experiment.id && each.source == all.source;
        });
        if (effect == findings.effects.end() || !isMeasurable(effect->status) || experiment.inputs.isEmpty())
            continue;
        all.partial |= effect->status == Status::Partial;
        QStringList names =
            experiment.levels.keys(); // The original goes first, since a twin may equal another's text.
        names.move(names.indexOf(originalLevel), 0);
        for (const QString& name : std::as_const(names)) {
            RequestTable level = requestsOf(database, {.levels = {{name, experiment.levels[name]}}});
            Condition& condition = level.conditions.first();
            if (condition.pass != 0)
                continue;
            if (name != originalLevel && !experiment.id.isControl())
                condition.factors["twin"] = experiment.id.trait;
            all.table.conditions << condition;
            QSet<qint64>& texts = seen[condition.promptRow];
            for (std::size_t row = 0; row < level.size(); ++row) {
                if (level.text[row] != 0 && !texts.contains(level.text[row])) {
                    texts.insert(level.text[row]);
                    all.table.add(level.item[row], level.text[row]);
                }
            }
        }
    }
    all.isCopy.resize(all.table.size());
}

void addBattery(SubjectRequests& all, const BatteryFinding& battery)
{
    const Status status = battery.runs[all.source].status;
    if (!isMeasurable(status))
        return;
    all.partial = status == Status::Partial;
    all.battery = battery.set;
    all.table = battery.requests;
    std::set<RequestKey> seen;
    for (std::size_t row = 0; row < all.table.size(); ++row)
        all.isCopy.push_back(!seen.insert(all.table.keyOf(row)).second);
}

} // namespace

SubjectRequests loadRequests(Database& database, const Evidence& evidence, const Subject& subject, int source)
{
    SubjectRequests requests{subject, source};
    if (subject.battery.isEmpty())
        addTask(requests, database, evidence.findings);
    else
        addBattery(requests, *evidence.battery(subject.battery));
    return requests;
}

bool isAsWritten(const Condition& condition)
{
    return !condition.factors.contains("twin");
}

} // namespace twinscope::reliability
