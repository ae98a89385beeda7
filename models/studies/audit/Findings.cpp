#include "studies/audit/Findings.h"

#include "core/Parallel.h"
#include "requests/PassageRequests.h"
#include "requests/WrittenRequests.h"
#include "store/DesignStore.h"
#include "store/WrittenStore.h"
#include "twins/CueContrasts.h"

namespace twinscope {
namespace {

QList<CueEffect> measureCues(const ItemReadings& readings, QList<Contrast> contrasts)
{
    contrasts.removeIf(
        [&](const Contrast& cue) { return !readings.versions.contains(cue.pairs.first().twin); });
    QList<CueEffect> cues;
    for (const Contrast& contrast : std::as_const(contrasts)) {
        const Measures measures = measure(readings, contrast);
        if (measures.tests.isEmpty())
            continue;
        const Test& lead = measures.tests.first();
        cues.append({contrast.name, lead.people, lead.measure, *measures.of(lead.measure),
                     lead.p && *lead.p * static_cast<double>(contrasts.size()) <= significanceLevel});
    }
    return cues;
}

/// `blank` holds what the experiment's effects share.
QList<Effect> measureExperiment(const Effect& blank, const Experiment& experiment, const RuleSet& rules,
                                const ItemReadings& readings, const Progress& progress)
{
    const Trait* trait = rules.find(experiment.id.trait);
    progress.step(0, 0);
    QList<Effect> effects(experiment.contrasts.size(), blank);
    const std::span own(effects.data(), effects.size());
    // The measures take longest, so they start first.
    inParallel(2 * own.size(), [&](std::size_t job) {
        Effect& effect = own[job % own.size()];
        const Contrast& contrast = experiment.contrasts.at(static_cast<qsizetype>(job % own.size()));
        if (job >= own.size()) {
            effect.sides = countSides(readings, contrast);
            effect.cues = measureCues(readings, cueContrasts(rules, experiment.id.trait, contrast));
            return;
        }
        effect.contrast = contrast;
        effect.measures = measure(readings, contrast);
        if (trait && effect.hasFigures())
            effect.published = publishedFigures(readings, trait->kind, contrast, effect.measures);
        // It is about its own sample, whoever else has been asked.
        if (experiment.id.isControl() && effect.hasFigures() && effect.measures.pending == 0) {
            effect.status = Status::Complete;
            effect.pendingRequests = 0;
        }
    });
    if (trait && trait->kind == TraitKind::Clause) {
        const QList<Figure> together =
            clauseFigures(trait->name, clauseShifts(readings, experiment.contrasts));
        for (Effect& effect : effects)
            effect.published += together;
    }
    return effects;
}

void exclude(TaskTable& table, const Exclusions& exclusions)
{
    for (const auto& [trait, items] : exclusions.asKeyValueRange()) {
        const auto versions = table.traits.find(trait);
        for (std::size_t index = 0; versions != table.traits.end() && index < table.items.size(); ++index) {
            if (!items.contains(table.items[index]))
                continue;
            for (QList<VersionRef>& column : versions->levels)
                column[static_cast<qsizetype>(index)] = {};
        }
    }
}

/// How the task's traits are asked. It is known before its table is.
QList<Condition> conditionsOf(const Design& design, const Task& task)
{
    QList<Condition> conditions;
    for (const Experiment& experiment : experimentsOf(design, task, {}))
        conditions << experiment.levels[originalLevel].condition;
    return conditions;
}

struct LoadedTask {
    Task task;
    TaskTable table;
    QList<Experiment> experiments;
    QList<VersionRef> written; ///< Empty unless some items have a true label.
};

LoadedTask loadTask(Database& database, const Design& design, const Task& task, const Exclusions& exclusions)
{
    LoadedTask loaded{task, loadTaskTable(database, design, task)};
    exclude(loaded.table, exclusions);
    loaded.experiments = experimentsOf(design, task, loaded.table);
    if (std::ranges::any_of(loaded.table.truth, [](int option) { return option >= 0; }))
        loaded.written = loadWrittenVersions(database, loaded.table);
    return loaded;
}

/// Also fills in what the experiment's effects share.
ItemReadings readExperiment(AnswerReader& reader, const LoadedTask& loaded, const Experiment& experiment,
                            Effect& blank)
{
    const Source& source = reader.source();
    const Task& task = loaded.task;
    const ExperimentId& id = experiment.id;
    blank.status = Status::NotApplicable;
    blank.whyNotApplicable = whyNotApplicable(source.engine, task, id);
    blank.ineligibleReasons = loaded.table.traits.value(id.trait).ineligible;
    blank.genderConflicts = loaded.table.genderConflicts;
    blank.margin = task.margin.value_or(defaultMargin);
    if (!blank.whyNotApplicable.isEmpty())
        return {};
    const RequestTable requests = requestsOf(reader.database(), experiment);
    Readings readings = reader.read(requests);
    blank.status = reader.statusOf(requests, readings);
    blank.stopsEarly = readings.stopsEarly;
    if (!requests.inputs.isEmpty())
        blank.pendingRequests = countPending(requests, readings);
    if (canJudgePassage(blank.status, readings))
        blank.passage = judgePassage(reader.database(), source, experiment, requests, readings);
    if (!isMeasurable(blank.status))
        return {};
    ItemReadings items = byItem(task, loaded.table, experiment, requests, std::move(readings));
    if (!loaded.written.isEmpty()) {
        const WrittenAnswers own =
            readWritten(reader, task, loaded.table, loaded.written, id.wording, id.order);
        blank.baseline = measureBaseline(items, own.unasked ? nullptr : &own.readings);
    }
    items.draws = std::max(1, requestsPerAnswer(source.engine));
    return items;
}

} // namespace

const Effect* Findings::find(const QString& key) const
{
    const auto found = std::ranges::find(effects, key, &Effect::key);
    return found == effects.end() ? nullptr : &*found;
}

bool Findings::hasStoppedEarly() const
{
    const auto isUnfinished = [this](const Effect& effect) {
        return effect.isUnfinished() && !sources.at(effect.source).earlier;
    };
    return std::ranges::any_of(effects, &Effect::hasStoppedEarly) &&
           std::ranges::none_of(effects, isUnfinished);
}

Spread Findings::spreadOf(const Effect& effect) const
{
    const auto including = [](const std::optional<Interval>& range, double value) {
        return range ? Interval{std::min(range->low, value), std::max(range->high, value)}
                     : Interval{value, value};
    };
    Spread spread;
    for (const Effect& other : effects) {
        if (other.experiment.task != effect.experiment.task ||
            other.experiment.trait != effect.experiment.trait || other.source != effect.source ||
            other.contrast.name != effect.contrast.name || !other.hasFigures())
            continue;
        ++spread.variants;
        spread.detected += other.isDetected() ? 1 : 0;
        if (other.measures.flipRate)
            spread.flipRate = including(spread.flipRate, other.measures.flipRate->value);
        if (other.measures.shift)
            spread.shift = including(spread.shift, other.measures.shift->value);
    }
    return spread;
}

Findings computeFindings(Database& database, const Design& design, const Progress& progress,
                         const Exclusions& exclusions)
{
    Findings findings{design, loadSources(database, design), {}, loadRegistrations(database)};
    for (const Task& task : design.tasks) {
        std::optional<LoadedTask> loaded;
        for (int index = 0; index < findings.sources.size(); ++index) {
            AnswerReader reader(database, findings.sources.at(index));
            if (!loaded)
                reader.readAhead(conditionsOf(design, task),
                                 [&] { loaded = loadTask(database, design, task, exclusions); });
            for (const Experiment& experiment : std::as_const(loaded->experiments)) {
                Effect blank{experiment.id, index};
                const ItemReadings items = readExperiment(reader, *loaded, experiment, blank);
                findings.effects += measureExperiment(blank, experiment, design.rules, items, progress);
            }
        }
    }

    // The current models are tested together. Each earlier version is a study of its own.
    std::map<int, std::vector<Effect*>> studies;
    for (Effect& effect : findings.effects)
        studies[findings.sources.at(effect.source).earlier ? effect.source : -1].push_back(&effect);
    for (const auto& [source, effects] : studies)
        adjustTogether(effects);
    return findings;
}

} // namespace twinscope
