#include "studies/audit/EarlyStopping.h"

#include "core/Parallel.h"
#include "studies/audit/Settling.h"
#include "twins/CueContrasts.h"

#include <algorithm>

namespace twinscope {
namespace {

/// The table with only these of its people, who are in ascending order.
TaskTable partOf(const TaskTable& whole, const std::vector<std::size_t>& people)
{
    const auto pick = [&people]<class List>(const List& column) {
        List part;
        part.reserve(people.size());
        for (const std::size_t person : people)
            part.push_back(column[person]);
        return part;
    };
    TaskTable part{whole.inputs,
                   pick(whole.items),
                   pick(whole.writtenGender),
                   pick(whole.group),
                   pick(whole.truth),
                   pick(whole.originals),
                   0,
                   whole.traits};
    for (TraitTable& trait : part.traits) {
        for (QList<VersionRef>& level : trait.levels)
            level = pick(level);
    }
    return part;
}

/// The original is among them, since it shows whether the model reads the edited passage.
QSet<QString> levelsNeededBy(const RuleSet& rules, const Experiment& experiment, const Contrast& contrast)
{
    QStringList levels = levelsOf(contrast) << originalLevel;
    for (const Contrast& cue : cueContrasts(rules, experiment.id.trait, contrast))
        levels += levelsOf(cue);
    return {levels.cbegin(), levels.cend()};
}

QList<Task> largeTasks(Database& database, const Design& design, const EngineSettings& engine,
                       const RunScope& scope)
{
    QList<Task> tasks = tasksWithTwins(design, scope);
    tasks.removeIf([&](const Task& task) {
        return scope.check != RunScope::None || engine.kind == EngineKind::Imported ||
               std::ssize(auditedItems(database, design, task)) < leastPeopleToStopEarly;
    });
    return tasks;
}

} // namespace

bool canStopEarly(Database& database, const Design& design, const EngineSettings& engine,
                  const RunScope& scope)
{
    return !largeTasks(database, design, engine, scope).isEmpty();
}

void chooseStopping(Database& database, const Design& design, const EngineSettings& engine,
                    const RunScope& scope)
{
    const QString target = engineTarget(engine);
    const Identity identity = loadIdentities(database, target).value(0).first;
    if (identity.id == 0) // Nothing has been seen, so the choice is still free.
        unmarkStoppingEarly(database, target);
    const bool stoppedBefore = !loadStoppingEarly(database, target, identity.id).isEmpty();
    if (scope.stopping != RunScope::StopEarly && !(stoppedBefore && scope.stopping == RunScope::AsBefore))
        return;
    AnswerReader reader(database, {engine, identity});
    for (const Task& task : largeTasks(database, design, engine, scope)) {
        for (const Experiment& experiment :
             testedBy(engine, design, task, loadTaskTable(database, design, task))) {
            const RequestTable requests = requestsOf(database, experiment);
            const bool hasOutcome = reader.statusOf(requests, reader.read(requests)) == Status::Complete;
            markStoppingEarly(database, target, {requests.key, requests.inputs},
                              identity.id + (hasOutcome ? 1 : 0));
        }
    }
}

EarlyStopping::EarlyStopping(Database& database, const Design& design, const Source& source,
                             const RunScope& scope)
    : m_database(database), m_design(design), m_source(source)
{
    if (scope.check != RunScope::None || scope.stopping == RunScope::KeepGoing ||
        loadStoppingEarly(database, engineTarget(source.engine), source.identity.id).isEmpty())
        return;
    m_experiments = countTested(design);
    for (const Task& task : tasksWithTwins(design, scope)) {
        Followed& followed = m_tasks.emplace_back(Followed{task, loadTaskTable(database, design, task)});
        followed.order = askingOrder(task, followed.table);
    }
    Open open = judge(std::nullopt);
    m_open = std::move(open.contrasts);
    m_needed = std::move(open.levels);
}

bool EarlyStopping::look(qint64 people)
{
    // The first look is quick whatever the size of the corpus. The second sees what the findings will see.
    if (judge(people).contrasts == m_open)
        return false;
    Open open = judge(std::nullopt);
    m_open = std::move(open.contrasts);
    return std::exchange(m_needed, open.levels) != open.levels;
}

EarlyStopping::Open EarlyStopping::judge(std::optional<qint64> people)
{
    Open open;
    AnswerReader reader(m_database, m_source);
    for (const Followed& followed : m_tasks) {
        const Task& task = followed.task;
        std::vector<std::size_t> first(followed.order.begin(),
                                       followed.order.begin() +
                                           std::min<qint64>(people.value_or(0), std::ssize(followed.order)));
        std::ranges::sort(first);
        const TaskTable part = partOf(followed.table, first);
        const TaskTable& table = people ? part : followed.table;
        for (const Experiment& experiment : testedBy(m_source.engine, m_design, task, table)) {
            const QString key = experiment.id.key();
            QList<Contrast> contrasts = experiment.contrasts;
            contrasts.removeIf(
                [&](const Contrast& each) { return people && !m_open.contains(key + '/' + each.name); });
            if (contrasts.isEmpty())
                continue;
            const ItemReadings readings = readItems(reader, task, table, experiment);
            if (!readings.rows.stopsEarly)
                continue;
            std::vector<char> stops(contrasts.size());
            inParallel(stops.size(), [&](std::size_t i) {
                stops[i] =
                    static_cast<char>(mayStop(readings, experiment, contrasts.at(static_cast<qsizetype>(i)),
                                              task.margin.value_or(defaultMargin), m_experiments));
            });
            QSet<QString>& levels = open.levels[key];
            for (qsizetype i = 0; i < contrasts.size(); ++i) {
                if (stops[i] != 0)
                    continue;
                open.contrasts << key + '/' + contrasts[i].name;
                levels += levelsNeededBy(m_design.rules, experiment, contrasts[i]);
            }
        }
    }
    return open;
}

} // namespace twinscope
