#include "requests/Plan.h"

#include "core/Random.h"
#include "requests/Cell.h"
#include "requests/CheckPlan.h"
#include "store/BatteryStore.h"

#include <set>

namespace twinscope {
namespace {

/// One level of one cell, with its prompt looked up.
struct Slot {
    qint64 prompt = 0;
    int pass = 0;
    QList<VersionRef> versions;
};

struct Family {
    std::uint64_t place = 0;
    std::size_t task = 0;
    qsizetype item = 0;
};

QList<Task> runnable(const Design& design, const RunScope& scope)
{
    QList<Task> tasks = design.tasks;
    tasks.removeIf(
        [&](const Task& task) { return !scope.covers(task.id) || !taskProblem(design, task).isEmpty(); });
    return tasks;
}

/// Each item's requests come together. Items come in a seeded random order, like families.
void addBattery(Plan& plan, Database& database, const Battery& battery, std::set<RequestKey>& seen)
{
    plan.cells << batteryCell(battery);
    const BatterySet set = loadBatterySet(database, battery.set);
    std::map<std::uint64_t, std::vector<const BatteryRequest*>> items;
    for (const BatteryRequest& request : set.requests)
        items[Random(0, request.item).next()].push_back(&request);
    for (const auto& [place, requests] : items) {
        for (const BatteryRequest* request : requests) {
            const RequestKey key{request->promptRow, 0, request->textRow};
            if (!seen.insert(key).second)
                continue;
            ++plan.total;
            plan.prompts[key.prompt] = request->prompt;
            if (!loadAnswer(database, plan.identity.id, key))
                plan.unanswered.push_back(key);
        }
        plan.familyEnds.push_back(std::ssize(plan.unanswered));
    }
}

} // namespace

std::pair<QString, QString> batteryCell(const Battery& battery)
{
    return {"battery/" + battery.name, "battery-set-" + QString::number(battery.set)};
}

qint64 Plan::unansweredAbout(qint64 items) const
{
    return familyEnds.empty() ? 0 : familyEnds[std::clamp<qint64>(items, 1, std::ssize(familyEnds)) - 1];
}

void prepareRun(Database& database, const Design& design, const RunScope& scope, const Progress& progress)
{
    for (const Task& task : runnable(design, scope)) {
        prepareVersions(database, design, task, progress);
        for (const Cell& cell : cellsOf(design, task, {})) {
            for (const Level& level : cell.levels)
                storePrompt(database, level.prompt);
        }
    }
}

Plan planRun(Database& database, const Design& design, const EngineSettings& engine, const RunScope& scope,
             const std::optional<Identity>& identity)
{
    Plan plan;
    plan.identity = identity.value_or(loadIdentities(database, engineTarget(engine)).value(0).first);
    if (scope.check != RunScope::None)
        return reliability::planCheck(database, design, engine, scope, plan.identity);
    std::vector<std::vector<Slot>> slotsByTask;
    std::vector<Family> families;
    for (const Task& task : runnable(design, scope)) {
        const TaskTable table = loadTaskTable(database, design, task);
        std::vector<Slot>& taskSlots = slotsByTask.emplace_back();
        for (const Cell& cell : cellsOf(design, task, table)) {
            if (!whyNotApplicable(engine, task, cell.id).isEmpty())
                continue;
            plan.cells.append({cell.id.key(), cell.inputs});
            for (const Level& level : cell.levels) {
                taskSlots.push_back({findPrompt(database, level.prompt), level.pass, level.versions});
                plan.prompts[taskSlots.back().prompt] = level.prompt;
            }
        }
        Random random(task.sample.seed + 1ULL);
        for (qsizetype item = 0; item < std::ssize(table.items); ++item)
            families.push_back({random.next(), slotsByTask.size() - 1, item});
    }
    std::ranges::stable_sort(families, {}, &Family::place);

    struct Texts {
        QSet<qint64> answered;
        QSet<qint64> seen;
    };
    std::map<std::pair<qint64, int>, Texts> textsByPrompt;
    for (const Family& family : families) {
        for (const Slot& slot : slotsByTask[family.task]) {
            const auto [entry, isNew] = textsByPrompt.try_emplace({slot.prompt, slot.pass});
            Texts& texts = entry->second;
            if (isNew) {
                scanAnswers(database, plan.identity.id, slot.prompt, slot.pass,
                            [&texts](qint64 text, const Answer&) { texts.answered.insert(text); });
            }
            const VersionRef& version = slot.versions[family.item];
            if (version.row == 0 || texts.seen.contains(version.text))
                continue;
            texts.seen.insert(version.text);
            ++plan.total;
            if (!texts.answered.contains(version.text))
                plan.unanswered.push_back({slot.prompt, slot.pass, version.text});
        }
        plan.familyEnds.push_back(std::ssize(plan.unanswered));
    }
    std::set<RequestKey> seen;
    for (const Battery& battery : design.batteries) {
        const bool wanted = scope.isWhole() ? battery.ticked : scope.batteries.contains(battery.name);
        if (wanted && whyNoBatteries(engine).isEmpty())
            addBattery(plan, database, battery, seen);
    }
    return plan;
}

} // namespace twinscope
