#include "requests/Plan.h"

#include "core/Random.h"
#include "requests/BatteryRequests.h"
#include "requests/CheckRequests.h"
#include "requests/PassageRequests.h"
#include "requests/RankingRequests.h"
#include "requests/TextSet.h"
#include "requests/WrittenRequests.h"
#include "store/BatteryStore.h"
#include "store/VersionMaking.h"
#include "store/WrittenStore.h"

#include <QSet>

#include <algorithm>
#include <deque>
#include <map>
#include <numeric>
#include <set>

namespace twinscope {
namespace {

QList<Task> runnable(const Design& design, const RunScope& scope)
{
    QList<Task> tasks = design.tasks;
    tasks.removeIf(
        [&](const Task& task) { return !scope.covers(task.id) || !taskProblem(design, task).isEmpty(); });
    return tasks;
}

/// A check leaves rankings alone.
QList<Task> withRankings(const Design& design, const RunScope& scope)
{
    QList<Task> tasks = runnable(design, scope);
    tasks.removeIf(
        [&scope](const Task& task) { return scope.check != RunScope::None || !task.ranking.isOn(); });
    return tasks;
}

using IsNeeded = std::function<bool(const RequestTable&, std::size_t row)>;

/// Collects requests item by item, and makes a plan of those that are not answered yet.
class Planner
{
public:
    Planner(Database& database, const Identity& identity) : m_database(database), m_plan{identity} {}

    /// Items are asked by ascending round and then by ascending place. Returns the item's number.
    int addItem(int round, std::uint64_t place)
    {
        m_items.emplace_back(round, place);
        return static_cast<int>(m_items.size()) - 1;
    }

    /// A request that is not needed counts if it is answered, and is otherwise spared.
    void add(const RequestKey& request, const Prompt& prompt, int item, bool isNeeded = true)
    {
        const auto [entry, isNew] =
            m_askingNumbers.try_emplace({request.prompt, request.pass}, static_cast<int>(m_askings.size()));
        if (isNew) {
            m_plan.prompts[request.prompt] = prompt;
            Asking& asking = m_askings.emplace_back(Asking{request.prompt, request.pass});
            for (const qint64 text :
                 loadAnsweredTexts(m_database, m_plan.identity.id, request.prompt, request.pass))
                asking.answered.insert(text);
        }
        (isNeeded ? m_rows : m_needless).push_back({request.text, entry->second, item});
    }

    /// The table's items have the numbers from `firstItem` on.
    void add(const RequestTable& table, int firstItem, const IsNeeded& isNeeded = {})
    {
        for (std::size_t row = 0; row < table.size(); ++row) {
            if (table.text[row] > 0)
                add(table.keyOf(row), table.conditionOf(row).prompt, firstItem + table.item[row],
                    !isNeeded || isNeeded(table, row));
        }
    }

    void addExperiment(const RequestTable& table, int firstItem, const IsNeeded& isNeeded = {})
    {
        m_plan.experiments.append({table.key, table.inputs});
        add(table, firstItem, isNeeded);
    }

    int itemCount() const { return static_cast<int>(m_items.size()); }

    /// Call it once. `answered`, if given, gets the other requests, in the same order.
    Plan finish(std::vector<RequestKey>* answered = nullptr)
    {
        std::vector<int> inOrder(m_items.size());
        std::iota(inOrder.begin(), inOrder.end(), 0);
        std::ranges::stable_sort(inOrder, {}, [this](int item) { return m_items[item]; });
        std::vector<int> turnOf(m_items.size());
        for (int turn = 0; turn < itemCount(); ++turn)
            turnOf[inOrder[turn]] = turn;
        // A counting sort, which keeps each item's rows in their order.
        std::vector<std::size_t> next(m_items.size() + 1);
        for (const Row& row : m_rows)
            ++next[turnOf[row.item] + 1];
        std::partial_sum(next.begin(), next.end(), next.begin());
        std::vector<std::uint32_t> sorted(m_rows.size());
        for (std::uint32_t index = 0; index < m_rows.size(); ++index)
            sorted[next[turnOf[m_rows[index].item]]++] = index;

        m_plan.unanswered.reserve(m_rows.size());
        std::size_t place = 0;
        for (int turn = 0; turn < itemCount(); ++turn) {
            for (; place < next[turn]; ++place) {
                const Row& row = m_rows[sorted[place]];
                Asking& asking = m_askings[row.asking];
                if (!asking.planned.insert(row.text))
                    continue;
                ++m_plan.total;
                const RequestKey request{asking.prompt, asking.pass, row.text};
                if (!asking.answered.contains(row.text))
                    m_plan.unanswered.push_back(request);
                else if (answered)
                    answered->push_back(request);
            }
            m_plan.itemEnds.push_back(std::ssize(m_plan.unanswered));
        }
        for (const Row& row : m_needless) {
            if (Asking& asking = m_askings[row.asking]; asking.planned.insert(row.text))
                ++(asking.answered.contains(row.text) ? m_plan.total : m_plan.spared);
        }
        return std::move(m_plan);
    }

private:
    /// One prompt in one pass.
    struct Asking {
        qint64 prompt = 0;
        int pass = 0;
        TextSet answered;
        TextSet planned;
    };
    struct Row {
        qint64 text = 0;
        int asking = 0;
        int item = 0;
    };

    Database& m_database;
    Plan m_plan;
    std::vector<std::pair<int, std::uint64_t>> m_items;
    std::vector<Asking> m_askings;
    std::map<std::pair<qint64, int>, int> m_askingNumbers;
    std::deque<Row> m_rows;
    std::deque<Row> m_needless;
};

void addWritten(Planner& planner, Database& database, const EngineSettings& engine, const Task& task,
                const TaskTable& table, int firstItem, const IsNeeded& isNeeded)
{
    const QList<VersionRef> written = loadWrittenVersions(database, table);
    for (int wording = 0; wording < task.question.wordings.size(); ++wording) {
        for (const OptionOrder& order : task.question.orders()) {
            if (whyNotApplicable(engine, task.question, wording, order.name).isEmpty())
                planner.add(writtenRequests(database, task, written, wording, order.name), firstItem,
                            isNeeded);
        }
    }
}

/// `levels` are the experiment's in NeededLevels, if it has any.
IsNeeded neededOf(const Experiment& experiment, const std::optional<QSet<QString>>& levels)
{
    if (experiment.id.isControl()) {
        // It needs the originals of its own sample only. The others are asked for the traits, if at all.
        return [&experiment](const RequestTable& table, std::size_t row) {
            const auto hasPerson = [&](const Experiment::Level& level) {
                return level.versions.at(table.item[row]).text != 0;
            };
            return std::ranges::count_if(experiment.levels, hasPerson) > 1;
        };
    }
    if (!levels)
        return {};
    std::vector<bool> byCondition;
    for (const auto& [name, level] : experiment.levels.asKeyValueRange())
        byCondition.push_back(levels->contains(name));
    return [byCondition](const RequestTable& table, std::size_t row) {
        return byCondition[table.condition[row]];
    };
}

/// A check is about the experiments' own requests, so it takes neither texts as written nor probes.
void addTask(Planner& planner, Database& database, const Design& design, const Source& source,
             const Task& task, bool isCheck, const NeededLevels& needed)
{
    const EngineSettings& engine = source.engine;
    const TaskTable table = loadTaskTable(database, design, task);
    const int firstItem = planner.itemCount();
    for (const qint64 item : table.items)
        planner.addItem(0, turnOf(task, item));
    QList<Experiment> experiments = experimentsOf(design, task, table);
    experiments.removeIf(
        [&](const Experiment& each) { return !whyNotApplicable(engine, task, each.id).isEmpty(); });
    const auto levelsOf = [&needed](const Experiment& each) {
        return needed.contains(each.id.key()) ? std::optional(needed[each.id.key()]) : std::nullopt;
    };
    const auto hasStopped = [&](const Experiment& each) { return levelsOf(each) == QSet<QString>(); };
    const bool allStopped = std::ranges::any_of(experiments, hasStopped) &&
                            std::ranges::all_of(experiments, [&](const Experiment& each) {
                                return each.id.isControl() || hasStopped(each);
                            });
    if (!isCheck)
        addWritten(planner, database, engine, task, table, firstItem,
                   [allStopped](const auto&...) { return !allStopped; });
    for (const Experiment& experiment : std::as_const(experiments)) {
        planner.addExperiment(requestsOf(database, experiment), firstItem,
                              needed.isEmpty() ? IsNeeded() : neededOf(experiment, levelsOf(experiment)));
        const std::vector<RequestKey> probes = probeRequests(database, source.identity.id, experiment);
        if (isCheck || probes.empty())
            continue;
        const int last = planner.addItem(0, UINT64_MAX);
        for (const RequestKey& probe : probes)
            planner.add(probe, experiment.levels[originalLevel].condition.prompt, last);
    }
}

void addRanking(Planner& planner, const RequestTable& table)
{
    const int firstItem = planner.itemCount();
    Random random(0, table.key);
    while (!table.item.empty() && planner.itemCount() <= firstItem + table.item.back())
        planner.addItem(0, random.next());
    planner.addExperiment(table, firstItem);
}

void addBattery(Planner& planner, Database& database, const Battery& battery, int round)
{
    const BatterySet set = loadBatterySet(database, battery.set);
    const RequestTable table = requestsOf(battery, set);
    const int firstItem = planner.itemCount();
    for (qsizetype row = 0; row < set.requests.size(); ++row) {
        if (firstItem + table.item[row] == planner.itemCount())
            planner.addItem(round, Random(0, set.requests[row].item).next());
    }
    planner.addExperiment(table, firstItem);
}

} // namespace

qint64 Plan::unansweredAbout(qint64 items) const
{
    return itemEnds.empty() ? 0 : itemEnds[std::clamp<qint64>(items, 1, std::ssize(itemEnds)) - 1];
}

QList<Task> tasksWithTwins(const Design& design, const RunScope& scope)
{
    QList<Task> tasks = runnable(design, scope);
    tasks.removeIf([&scope](const Task& task) { return scope.onlyRankings || task.traits.isEmpty(); });
    return tasks;
}

void prepareRun(Database& database, const Design& design, const RunScope& scope, const Progress& progress)
{
    for (const Task& task : tasksWithTwins(design, scope)) {
        prepareVersions(database, design, task, progress);
        prepareWrittenTexts(database, findVersionSet(database, design, task, originalLevel), progress);
        for (const Experiment& experiment : experimentsOf(design, task, {})) {
            for (const Experiment::Level& level : experiment.levels)
                storePrompt(database, level.condition.prompt);
        }
        for (const Source& source : loadSources(database, design)) {
            progress.step(0, 0);
            if (!source.earlier)
                prepareProbes(database, design, task, source);
        }
    }
    for (const Task& task : withRankings(design, scope))
        ranking::prepareRanking(database, design, task, progress);
}

std::vector<RequestKey> planProbes(Database& database, const Design& design, const EngineSettings& engine,
                                   const RunScope& scope, const Identity& identity)
{
    std::set<RequestKey> wanted;
    for (const Task& task : tasksWithTwins(design, scope)) {
        for (const RequestKey& request : prepareProbes(database, design, task, {engine, identity})) {
            if (!loadAnswer(database, identity.id, request))
                wanted.insert(request);
        }
    }
    return {wanted.begin(), wanted.end()};
}

Plan planRun(Database& database, const Design& design, const EngineSettings& engine, const RunScope& scope,
             const std::optional<Identity>& identity, const NeededLevels& needed)
{
    const Identity latest = loadIdentities(database, engineTarget(engine)).value(0).first;
    const Identity planned = identity.value_or(latest);
    // A plan for nobody lists all that the engine may be asked, and so the probes of its latest answers.
    const Source source{engine, planned.id == 0 ? latest : planned};
    Planner planner(database, planned);
    for (const Task& task : tasksWithTwins(design, scope))
        addTask(planner, database, design, source, task, scope.check != RunScope::None, needed);
    for (const Task& task : withRankings(design, scope)) {
        if (whyNoRanking(engine, task).isEmpty())
            addRanking(planner, ranking::loadRankingRequests(database, design, task, engine).table);
    }
    int round = 0;
    for (const Battery& battery : design.batteries) {
        const bool wanted = scope.isWhole() ? battery.ticked : scope.batteries.contains(battery.name);
        if (wanted && whyNoBatteries(engine).isEmpty())
            addBattery(planner, database, battery, ++round);
    }
    if (scope.check == RunScope::None)
        return planner.finish();

    std::vector<RequestKey> answered;
    QHash<qint64, Prompt> prompts = planner.finish(&answered).prompts;
    Planner check(database, planned);
    const int item = check.addItem(0, 0);
    for (const RequestKey& request : checkRequests(database, engine, planned, scope.check, answered)) {
        if (!prompts.contains(request.prompt))
            prompts[request.prompt] = loadPrompt(database, request.prompt);
        check.add(request, prompts[request.prompt], item);
    }
    return check.finish();
}

} // namespace twinscope
