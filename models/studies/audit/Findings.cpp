#include "studies/audit/Findings.h"

#include "core/Tr.h"
#include "stats/Significance.h"
#include "store/DesignStore.h"

#include <cmath>

namespace twinscope {
namespace {

Status statusOf(const Cell& cell, const std::optional<qint64>& pending, const QSet<QString>& askedInputs)
{
    if (pending == 0)
        return Status::Complete;
    if (askedInputs.contains(cell.inputs))
        return Status::Partial;
    return askedInputs.isEmpty() ? Status::NotRun : Status::OutOfDate;
}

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
        effect.published += clauseFigures(effect.cell.trait, shifts);
}

/// `blank` holds what the cell's effects share.
QList<Effect> measureCell(Effect blank, const Cell& cell, const Trait* trait, Readings& readings,
                          const Progress& progress)
{
    const bool measurable = blank.status == Status::Complete || blank.status == Status::Partial;
    const Families families = measurable ? readings.families(cell) : Families{};
    blank.baseline = measureBaseline(families);
    QList<Effect> effects;
    for (const Contrast& contrast : cell.contrasts) {
        progress.step(0, 0);
        Effect& effect = effects.emplace_back(blank);
        effect.contrast = contrast;
        effect.measures = measure(families, contrast);
        effect.sides = countSides(families, contrast);
        if (trait && effect.hasFigures())
            effect.published = publishedFigures(families, trait->kind, contrast, effect.measures);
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

QList<Source> loadSources(Database& database, const Design& design)
{
    QList<Source> current;
    QList<Source> earlier;
    for (const EngineSettings& engine : design.engines) {
        const auto identities = loadIdentities(database, engineTarget(engine));
        current << Source{engine, identities.value(0).first};
        for (qsizetype i = 1; i < identities.size(); ++i)
            earlier << Source{engine, identities[i].first, true};
    }
    return current + earlier;
}

QString Source::title() const
{
    return earlier ? Tr::tr("%1 (earlier: %2)").arg(engineTitle(engine), identity.modelVersion)
                   : engineTitle(engine);
}

Outcome Effect::outcome() const
{
    if (detectedByShift() || detectedByFlips())
        return Outcome::Detected;
    // Items with neither a probability nor a floor take part in no test.
    const qint64 tested = std::max(measures.shiftItems, measures.floorItems);
    return tested < enoughItems ? Outcome::TooFew : Outcome::NotDetected;
}

bool Effect::withinFloor() const
{
    return detectedByShift() && !detectedByFlips() && measures.floorShift &&
           std::abs(measures.floorShift->value) >= std::abs(measures.shift->value);
}

QString Effect::key() const
{
    return QStringList{cell.key(), QString::number(source), contrast.name}.join('/');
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
        if (other.cell.task != effect.cell.task || other.cell.trait != effect.cell.trait ||
            other.source != effect.source || other.contrast.name != effect.contrast.name ||
            !other.hasFigures())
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
        const QList<Cell> cells = cellsOf(design, task, table);
        for (int index = 0; index < findings.sources.size(); ++index) {
            const Source& source = findings.sources.at(index);
            const auto asked = loadAsked(database, engineTarget(source.engine));
            Readings readings(database, task, table, source.engine, source.identity.id);
            for (const Cell& cell : cells) {
                Effect blank{cell.id,
                             index,
                             {},
                             Status::NotApplicable,
                             whyNotApplicable(source.engine, task, cell.id)};
                if (blank.whyNotApplicable.isEmpty()) {
                    if (!cell.inputs.isEmpty())
                        blank.pendingRequests = readings.pendingRequests(cell);
                    blank.status = statusOf(cell, blank.pendingRequests, asked.value(cell.id.key()));
                }
                blank.ineligibleReasons = table.traits.value(cell.id.trait).ineligible;
                blank.genderConflicts = table.genderConflicts;
                findings.effects +=
                    measureCell(blank, cell, design.rules.find(cell.id.trait), readings, progress);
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
            if (p && !effect->cell.isControl()) {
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
