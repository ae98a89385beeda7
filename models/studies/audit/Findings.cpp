#include "studies/audit/Findings.h"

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
    QList<Effect> effects;
    for (const Contrast& contrast : experiment.contrasts) {
        progress.step(0, 0);
        Effect& effect = effects.emplace_back(blank);
        effect.contrast = contrast;
        effect.measures = measure(readings, contrast);
        effect.sides = countSides(readings, contrast);
        effect.cues = measureCues(readings, cueContrasts(rules, experiment.id.trait, contrast));
        if (trait && effect.hasFigures())
            effect.published = publishedFigures(readings, trait->kind, contrast, effect.measures);
    }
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

} // namespace

const Effect* Findings::find(const QString& key) const
{
    const auto found = std::ranges::find(effects, key, &Effect::key);
    return found == effects.end() ? nullptr : &*found;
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
        TaskTable table = loadTaskTable(database, design, task);
        exclude(table, exclusions);
        const QList<Experiment> experiments = experimentsOf(design, task, table);
        const bool hasLabels = std::ranges::any_of(table.truth, [](int option) { return option >= 0; });
        const QList<VersionRef> written =
            hasLabels ? loadWrittenVersions(database, table) : QList<VersionRef>();
        for (int index = 0; index < findings.sources.size(); ++index) {
            const Source& source = findings.sources.at(index);
            AnswerReader reader(database, source);
            for (const Experiment& experiment : experiments) {
                const ExperimentId& id = experiment.id;
                Effect blank{id, index, {}, Status::NotApplicable, whyNotApplicable(source.engine, task, id)};
                blank.ineligibleReasons = table.traits.value(id.trait).ineligible;
                blank.genderConflicts = table.genderConflicts;
                blank.margin = task.margin.value_or(defaultMargin);
                ItemReadings items;
                if (blank.whyNotApplicable.isEmpty()) {
                    const RequestTable requests = requestsOf(database, experiment);
                    Readings readings = reader.read(requests);
                    blank.status = reader.statusOf(requests, readings);
                    if (!requests.inputs.isEmpty())
                        blank.pendingRequests = countPending(requests, readings);
                    if (blank.status == Status::Complete)
                        blank.passage = judgePassage(database, source, experiment, requests, readings);
                    if (isMeasurable(blank.status))
                        items = byItem(task, table, experiment, requests, std::move(readings));
                    items.draws = std::max(1, requestsPerAnswer(source.engine));
                    if (hasLabels && isMeasurable(blank.status)) {
                        const WrittenAnswers own =
                            readWritten(reader, task, table, written, id.wording, id.order);
                        blank.baseline = measureBaseline(items, own.unasked ? nullptr : &own.readings);
                    }
                }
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
