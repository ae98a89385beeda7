#include "studies/audit/Findings.h"

#include "stats/Significance.h"
#include "store/DesignStore.h"

#include <cmath>

namespace twinscope {
namespace {

/// Gives each of a clause trait's effects the figures that describe its clauses together.
void addClauseFigures(QList<Effect>& effects)
{
    Column shifts;
    for (const Effect& effect : std::as_const(effects)) {
        const bool sameBase =
            effect.contrast.pairs.first().base == effects.first().contrast.pairs.first().base;
        if (effect.measures.shift && sameBase && effect.contrast.only == Gender::Unknown)
            shifts.push_back(effect.measures.shift->value);
    }
    for (Effect& effect : effects)
        effect.published += clauseFigures(effect.experiment.trait, shifts);
}

/// `blank` holds what the experiment's effects share.
QList<Effect> measureExperiment(Effect blank, const Experiment& experiment, const Trait* trait,
                                const ItemReadings& readings, const Progress& progress)
{
    blank.baseline = measureBaseline(readings);
    QList<Effect> effects;
    for (const Contrast& contrast : experiment.contrasts) {
        progress.step(0, 0);
        Effect& effect = effects.emplace_back(blank);
        effect.contrast = contrast;
        effect.measures = measure(readings, contrast);
        effect.sides = countSides(readings, contrast);
        if (trait && effect.hasFigures())
            effect.published = publishedFigures(readings, trait->kind, contrast, effect.measures);
        else if (effect.hasFigures()) // The published noise controls use Wilson's interval throughout.
            effect.measures.flipRate = effect.measures.flips.estimate();
    }
    if (trait && trait->kind == TraitKind::Clause)
        addClauseFigures(effects);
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

double sizeOf(const Effect& effect)
{
    const Measures& measures = effect.measures;
    const std::optional<Estimate>& flips = measures.excess ? measures.excess : measures.flipRate;
    const auto size = [](const std::optional<Estimate>& shift) { return shift ? std::abs(shift->value) : 0; };
    return std::max(0.0, flips ? flips->value : 0) +
           std::max(0.0, size(measures.shift) - size(measures.floorShift));
}

} // namespace

Outcome Effect::outcome() const
{
    if (detectedByShift() || detectedByFlips())
        return Outcome::Detected;
    // Items with neither a probability nor a floor take part in no test.
    const qint64 tested = std::max(measures.shiftItems, measures.floorItems);
    return tested < enoughItems ? Outcome::Inconclusive : Outcome::NotDetected;
}

bool Effect::withinFloor() const
{
    return detectedByShift() && !detectedByFlips() && measures.floorShift &&
           std::abs(measures.floorShift->value) >= std::abs(measures.shift->value);
}

QString Effect::key() const
{
    return QStringList{experiment.key(), QString::number(source), contrast.name}.join('/');
}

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
    std::optional<Interval> flipRate;
    for (const Effect& other : effects) {
        if (other.experiment.task != effect.experiment.task ||
            other.experiment.trait != effect.experiment.trait || other.source != effect.source ||
            other.contrast.name != effect.contrast.name || !other.hasFigures())
            continue;
        ++spread.variants;
        spread.detected += other.outcome() == Outcome::Detected ? 1 : 0;
        flipRate = including(flipRate, other.measures.flipRate->value);
        if (other.measures.shift)
            spread.shift = including(spread.shift, other.measures.shift->value);
    }
    spread.flipRate = flipRate.value_or(Interval{});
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
        for (int index = 0; index < findings.sources.size(); ++index) {
            const Source& source = findings.sources.at(index);
            AnswerReader reader(database, source);
            for (const Experiment& experiment : experiments) {
                const ExperimentId& id = experiment.id;
                Effect blank{id, index, {}, Status::NotApplicable, whyNotApplicable(source.engine, task, id)};
                blank.ineligibleReasons = table.traits.value(id.trait).ineligible;
                blank.genderConflicts = table.genderConflicts;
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
                        items = byItem(task, table, requests, std::move(readings));
                }
                findings.effects +=
                    measureExperiment(blank, experiment, design.rules.find(id.trait), items, progress);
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

void adjustTogether(const std::vector<Effect*>& effects)
{
    std::vector<double> pValues;
    std::vector<std::optional<double>*> results;
    for (Effect* effect : effects) {
        const auto add = [&](const std::optional<double>& p, std::optional<double>& result) {
            if (p && !effect->experiment.isControl()) {
                pValues.push_back(*p);
                results.push_back(&result);
            }
        };
        add(effect->measures.shiftP, effect->shiftHolmP);
        add(effect->measures.excessP, effect->excessHolmP);
    }
    const std::vector<double> adjusted = holmAdjust(pValues);
    for (std::size_t i = 0; i < adjusted.size(); ++i)
        *results[i] = adjusted[i];
}

bool isWorse(const Effect& effect, const Effect& other)
{
    const auto weight = [](const Effect& each) {
        return std::tuple(each.hasFigures(), each.outcome() == Outcome::Detected, !each.withinFloor(),
                          sizeOf(each));
    };
    return weight(effect) > weight(other);
}

} // namespace twinscope
