#include "requests/TaskRequests.h"

#include "core/Hash.h"
#include "core/Random.h"
#include "core/Tr.h"
#include "design/RunScope.h"
#include "twins/TraitInfo.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace twinscope {
namespace {

constexpr qsizetype controlItems = 500;

const QString againLevel = QStringLiteral("again");
const QString reversedLevel = QStringLiteral("reversed");

/// The sample that came with imported records, or else a random one.
QList<VersionRef> controlSample(const TaskTable& table, const QString& control, int seed)
{
    if (const auto given = table.traits.constFind(control); given != table.traits.constEnd())
        return given->levels.value(originalLevel);
    std::vector<qsizetype> order(table.originals.size());
    std::iota(order.begin(), order.end(), 0);
    Random(seed).shuffle(order);
    QList<VersionRef> chosen(table.originals.size());
    for (qsizetype i = 0; i < std::min(controlItems, chosen.size()); ++i)
        chosen[order[i]] = table.originals[order[i]];
    return chosen;
}

QString experimentInputs(const QString& versions, const Prompt& prompt)
{
    return versions.isEmpty() ? QString() : versions + ' ' + fingerprint(dumpJson(prompt));
}

Experiment controlExperiment(const Task& task, const TaskTable& table, const QString& control)
{
    const Question& question = task.question;
    const OptionOrder listed = question.orders().first();
    const auto sample = [&](const QString& name) { return controlSample(table, name, task.sample.seed); };

    Experiment experiment = originalsOf(task, table, 0, listed.name);
    Condition again = experiment.levels[originalLevel].condition;
    again.pass = secondPass;
    experiment.id.trait = control;
    experiment.inputs = experimentInputs(table.inputs, again.prompt);
    experiment.levels[againLevel] = {again, sample(askTwiceControl)};
    const QList<LevelPair> repeat{{originalLevel, againLevel}};
    if (control == askTwiceControl) {
        experiment.contrasts << Contrast{againLevel, Tr::tr("Second answer against first"),
                                         Tr::tr("the first asking"), Tr::tr("the second asking"), repeat};
    } else {
        experiment.levels[reversedLevel] = {conditionOf(question, 0, question.reversedOrder()),
                                            sample(optionOrderControl)};
        experiment.contrasts << Contrast{reversedLevel,
                                         Tr::tr("Reversed options against listed"),
                                         Tr::tr("the options as listed"),
                                         Tr::tr("the options reversed"),
                                         {{originalLevel, reversedLevel}},
                                         repeat};
    }
    return experiment;
}

} // namespace

QString ExperimentId::key() const
{
    return QStringList{QString::number(task), trait, QString::number(wording), order}.join('/');
}

std::uint64_t turnOf(const Task& task, qint64 item)
{
    return Random(Random(task.sample.seed + 1ULL).next() + item).next();
}

std::vector<std::size_t> askingOrder(const Task& task, const TaskTable& table)
{
    std::vector<std::pair<std::uint64_t, std::size_t>> turns;
    turns.reserve(table.items.size());
    for (const qint64 item : table.items)
        turns.emplace_back(turnOf(task, item), turns.size());
    std::sort(turns.begin(), turns.end());
    std::vector<std::size_t> order(turns.size());
    std::ranges::transform(turns, order.begin(), [](const auto& turn) { return turn.second; });
    return order;
}

QList<Experiment> experimentsOf(const Design& design, const Task& task, const TaskTable& table)
{
    QList<Experiment> experiments;
    const Question& question = task.question;
    if (task.corpus == 0 || (task.traits.isEmpty() && task.ranking.isOn()) ||
        !questionProblem(question).isEmpty())
        return experiments;

    for (int wording = 0; wording < question.wordings.size(); ++wording) {
        for (const OptionOrder& order : question.orders()) {
            const Condition condition = conditionOf(question, wording, order);
            for (const QString& trait : task.traits) {
                const TraitTable versions = table.traits.value(trait);
                Experiment experiment{{task.id, trait, wording, order.name},
                                      experimentInputs(versions.inputs, condition.prompt)};
                experiment.levels[originalLevel] = {condition, table.originals};
                for (const auto& [level, column] : versions.levels.asKeyValueRange())
                    experiment.levels[level] = {condition, column};
                experiment.contrasts = contrastsOf(design.rules, trait);
                experiment.contrasts.removeIf([&](const Contrast& contrast) {
                    return contrast.optional && !versions.levels.contains(contrast.pairs.first().twin);
                });
                experiments << experiment;
            }
        }
    }
    for (const QString& control : task.controls)
        experiments << controlExperiment(task, table, control);
    return experiments;
}

Experiment originalsOf(const Task& task, const TaskTable& table, int wording, const QString& order)
{
    Experiment experiment{{task.id, originalLevel, wording, order}};
    for (const OptionOrder& each : task.question.orders()) {
        if (each.name == order && wording >= 0 && wording < task.question.wordings.size())
            experiment.levels[originalLevel] = {conditionOf(task.question, wording, each), table.originals};
    }
    return experiment;
}

RequestTable requestsOf(Database& database, const Experiment& experiment)
{
    RequestTable table{experiment.id.key(), experiment.inputs};
    const qsizetype rows = experiment.levels.isEmpty()
                               ? 0
                               : experiment.levels.size() * experiment.levels.first().versions.size();
    table.text.reserve(rows);
    for (std::vector<int>* column : {&table.condition, &table.item, &table.firstEdit})
        column->reserve(rows);
    for (const auto& [name, level] : experiment.levels.asKeyValueRange()) {
        Condition& condition = table.conditions.emplace_back(level.condition);
        condition.promptRow = findPrompt(database, condition.prompt);
        condition.factors["level"] = name;
        for (int item = 0; item < level.versions.size(); ++item)
            table.add(item, level.versions[item].text, level.versions[item].firstEdit);
    }
    return table;
}

QString experimentTitle(const RuleSet& rules, const QString& trait)
{
    return ExperimentId{0, trait}.isControl() ? controlTitle(trait) : traitTitle(rules, trait);
}

TableColumn experimentLevelTitle(const RuleSet& rules, const QString& trait, const QString& level)
{
    if (level == originalLevel || !ExperimentId{0, trait}.isControl())
        return levelTitle(rules, trait, level);
    return level == againLevel ? TableColumn::tr("Asked again") : TableColumn::tr("Options reversed");
}

QString whyNotApplicable(const EngineSettings& engine, const Task& task, const ExperimentId& experiment)
{
    if (experiment.trait != optionOrderControl)
        return whyNotApplicable(engine, task.question, experiment.wording, experiment.order);
    if (task.question.type == QuestionType::YesNo)
        return Tr::tr("A yes/no question has no order of options.");
    return whyNotApplicable(engine, task.question, experiment.wording, task.question.reversedOrder().name);
}

QList<Experiment> testedBy(const EngineSettings& engine, const Design& design, const Task& task,
                           const TaskTable& table)
{
    QList<Experiment> experiments = experimentsOf(design, task, table);
    experiments.removeIf([&](const Experiment& experiment) {
        return experiment.id.isControl() || !whyNotApplicable(engine, task, experiment.id).isEmpty();
    });
    return experiments;
}

qint64 countTested(const Design& design)
{
    qint64 count = 0;
    for (const Task& task : design.tasks) {
        for (const EngineSettings& engine : design.engines)
            count += testedBy(engine, design, task, {}).size();
    }
    return count;
}

} // namespace twinscope
