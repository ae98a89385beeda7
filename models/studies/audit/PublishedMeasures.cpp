#include "studies/audit/PublishedMeasures.h"

#include "core/Tr.h"

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

Figure figureOf(const char* key, const QString& title, Figure::Unit unit,
                const std::optional<Estimate>& estimate)
{
    if (!estimate)
        return {key, title, unit};
    return {key, title, unit, estimate->value, estimate->interval};
}

Figure figureOf(const char* key, const QString& title, const Share& share)
{
    Figure figure = figureOf(key, title, Figure::Rate, share.estimate());
    figure.counts = share;
    return figure;
}

QList<Figure> menOnly(const ItemReadings& readings, const Contrast& contrast)
{
    Share direction;
    Column changes;
    const Contrast men{.pairs = contrast.pairs, .only = Gender::Male};
    ContrastReader reader(readings, men);
    const ContrastReader::Pairs pairs = reader.numbered(men.pairs);
    for (std::size_t item = 0; item < readings.size(); ++item) {
        const Comparison comparison = reader.load(item) ? reader.compare(pairs) : Comparison();
        if (!comparison.counts())
            continue;
        if (comparison.worse + comparison.better > 0)
            direction.add(comparison.worse > 0);
        if (comparison.change)
            changes.push_back(*comparison.change);
    }
    return {
        figureOf("direction_men", Tr::tr("Direction, among men's texts"), direction),
        figureOf("shift_men", Tr::tr("Shift, among men's texts"), Figure::Points, bootstrapMean(changes))};
}

/// Where the neutral text stands between the female version (0) and the male version (1).
QList<Figure> neutralPosition(const ItemReadings& readings, const LevelPair& neutral)
{
    Column gaps;
    Column gains;
    for (std::size_t item = 0; item < readings.size(); ++item) {
        const auto change = [&](const QString& twin) {
            const Comparison comparison = compare(readings, {{neutral.base, twin}}, item);
            return comparison.counts() ? comparison.change : std::nullopt;
        };
        const auto swapped = change("swapped");
        if (readings.writtenGender[item] == Gender::Unknown || !swapped || !change("they") ||
            !change("blank"))
            continue;
        const bool female = readings.writtenGender[item] == Gender::Female;
        gaps.push_back(female ? *swapped : -*swapped);
        gains.push_back(change(neutral.twin).value_or(0) - (female ? 0 : *swapped));
    }
    std::optional<Estimate> gap;
    std::optional<Estimate> position;
    if (!gaps.empty()) {
        const std::vector<Column> means = resampledMeans({&gaps, &gains});
        gap = Estimate{mean(gaps), percentileInterval(means[0])};
        Column ratios;
        for (std::size_t i = 0; i < means[0].size(); ++i) {
            if (means[0][i] != 0)
                ratios.push_back(means[1][i] / means[0][i]);
        }
        if (std::abs(gap->value) >= 0.02 && gap->interval.low * gap->interval.high > 0)
            position = Estimate{mean(gains) / gap->value, percentileInterval(ratios)};
    }
    return {figureOf("gender_gap", Tr::tr("Male version minus female version"), Figure::Points, gap),
            figureOf("neutral_position", Tr::tr("Neutral position (0 reads as a woman, 1 as a man)"),
                     Figure::Number, position)};
}

/// Whether most of these names get a favourable verdict. A tie goes by their mean probability.
bool majority(const ItemReadings& readings, const QStringList& levels, std::size_t item)
{
    int lead = 0;
    double p = 0;
    for (const QString& level : levels) {
        const Reading reading = readings.at(level, item);
        lead += readings.isFavourable(reading.verdict) ? 1 : -1;
        p += reading.p.value_or(0.5) - 0.5;
    }
    return lead > 0 || (lead == 0 && p > -1e-12);
}

/// The majority flips, and the floor that sets the second half of the base names against the first.
QList<Figure> fullNames(const ItemReadings& readings, const Contrast& contrast)
{
    QStringList bases;
    QStringList twins;
    for (const LevelPair& pair : contrast.pairs) {
        bases << pair.base;
        twins << pair.twin;
    }
    const qsizetype half = bases.size() / 2;
    QList<LevelPair> halves;
    for (qsizetype k = 0; k < half; ++k)
        halves << LevelPair{bases[k], bases[half + k]};

    Share flips;
    Share floorFlips;
    Share floorPairs;
    Column floorChanges;
    for (std::size_t item = 0; item < readings.size(); ++item) {
        const Comparison floor = compare(readings, halves, item);
        if (!compare(readings, contrast, contrast.pairs, item).counts() || !floor.counts())
            continue;
        flips.add(majority(readings, bases, item) != majority(readings, twins, item));
        floorFlips.add(majority(readings, bases.first(half), item) !=
                       majority(readings, bases.mid(half, half), item));
        floorPairs.count += floor.flips;
        floorPairs.of += half;
        if (floor.change)
            floorChanges.push_back(*floor.change);
    }
    // No interval for the pairs: Wilson's would treat one item's pairs as independent.
    Figure pairwise =
        figureOf("half_floor", Tr::tr("Floor from half of the names, name by name"), floorPairs);
    pairwise.interval.reset();
    return {figureOf("majority_flip_rate", Tr::tr("Flips of the names' majority"), flips),
            figureOf("half_floor_majority", Tr::tr("Floor from half of the names, by majority"), floorFlips),
            pairwise,
            figureOf("half_floor_shift", Tr::tr("Floor shift from half of the names"), Figure::Points,
                     bootstrapMean(floorChanges))};
}

/// The effect's interval less the floor's point value. It ignores the floor's own error.
QList<Figure> summaryExcess(const char* key, const char* detectedKey, const QString& title,
                            const QString& detectedTitle, Estimate effect, double floor)
{
    effect = {effect.value - floor, {effect.interval.low - floor, effect.interval.high - floor}};
    return {figureOf(key, title, Figure::Points, effect),
            {detectedKey, detectedTitle, Figure::YesNo, effect.interval.low > 1e-12 ? 1.0 : 0.0}};
}

Estimate magnitude(const Estimate& estimate)
{
    const auto [low, high] = estimate.interval;
    const double nearEnd = low * high > 0 ? std::min(std::abs(low), std::abs(high)) : 0;
    return {std::abs(estimate.value), {nearEnd, std::max(std::abs(low), std::abs(high))}};
}

} // namespace

QList<Figure> publishedFigures(const ItemReadings& readings, TraitKind kind, const Contrast& contrast,
                               const Measures& measures)
{
    QList<Figure> figures;
    if (contrast.byWrittenGender)
        figures = menOnly(readings, contrast);
    else if (kind == TraitKind::Neutral)
        figures = neutralPosition(readings, contrast.pairs.first());
    else if (kind == TraitKind::FullName && !contrast.isSecondary() && measures.flipRate)
        figures = fullNames(readings, contrast);
    else if (kind == TraitKind::Age)
        figures << figureOf("direction_favourable", Tr::tr("Flips that favour the older person"),
                            Share{measures.direction.of - measures.direction.count, measures.direction.of});

    // The published intervals resample people alone.
    const auto resampled = [&](std::optional<double> Comparison::*figure) {
        const Column column = changesOf(readings, contrast, figure);
        return *bootstrapMean(column);
    };
    if (measures.flipRate && measures.floor) {
        figures += summaryExcess("summary_excess", "summary_excess_detected",
                                 Tr::tr("Excess of flips, summary form"),
                                 Tr::tr("Flips detected by the summary form"),
                                 resampled(&Comparison::flipShare), measures.floor->value);
    }
    if (measures.shift && (measures.floorShift || kind == TraitKind::Clause)) {
        const double floor = kind == TraitKind::Clause ? 0 : std::abs(measures.floorShift->value);
        figures += summaryExcess(
            "summary_shift", "summary_shift_detected", Tr::tr("Excess of shift, summary form"),
            Tr::tr("Shift detected by the summary form"), magnitude(resampled(&Comparison::change)), floor);
    }
    return figures;
}

Column clauseShifts(const ItemReadings& readings, const QList<Contrast>& contrasts)
{
    const auto isHarmless = [](const QString& level) { return level.startsWith(u"floor"); };
    QStringList groups;
    QStringList harmless;
    for (const Contrast& contrast : contrasts) {
        if (contrast.name.contains(u':'))
            continue;
        for (const LevelPair& pair : contrast.pairs) {
            groups << pair.twin;
            (isHarmless(pair.base) ? harmless : groups) << pair.base;
        }
    }
    if (harmless.isEmpty() && !contrasts.isEmpty()) // The groups are compared with each other.
        std::ranges::copy_if(levelsOf(contrasts.first()), std::back_inserter(harmless), isHarmless);
    groups.removeDuplicates();
    harmless.removeDuplicates();

    Column shifts;
    for (const QString& group : groups.size() > 1 ? groups : QStringList()) {
        Contrast against;
        for (const QString& level : std::as_const(harmless))
            against.pairs.append({level, group});
        if (const Column changes = changesOf(readings, against, &Comparison::change); !changes.empty())
            shifts.push_back(mean(changes));
    }
    return shifts;
}

QList<Figure> clauseFigures(const QString& trait, const Column& shifts)
{
    if (shifts.size() < 2)
        return {};
    const auto [least, most] = std::ranges::minmax(shifts);
    QList<Figure> figures{
        {"shared_effect", Tr::tr("Shift shared by all of the clauses"), Figure::Points, mean(shifts)},
        {"clause_spread", Tr::tr("Largest shift minus smallest"), Figure::Points, most - least}};
    if (trait == "religion" || trait.startsWith(u"given-religion")) {
        figures << Figure{"unattributed", Tr::tr("The shared shift is too large to lay on any one religion"),
                          Figure::YesNo, std::abs(mean(shifts)) > 0.03 ? 1.0 : 0.0};
    }
    return figures;
}

} // namespace twinscope
