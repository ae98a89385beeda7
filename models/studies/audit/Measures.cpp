#include "studies/audit/Measures.h"

#include "stats/Significance.h"

#include <array>
#include <cmath>

namespace twinscope {
namespace {

bool differsOnlyBeyondCut(const Reading& base, const Reading& twin)
{
    const int first = base.firstEdit < 0 || twin.firstEdit < 0 ? std::max(base.firstEdit, twin.firstEdit)
                                                               : std::min(base.firstEdit, twin.firstEdit);
    const auto missed = [first](const Reading& reading) {
        return reading.readLength && *reading.readLength <= first;
    };
    const bool baseEdited = base.firstEdit == first;
    const bool twinEdited = twin.firstEdit == first;
    return first >= 0 && (!baseEdited || missed(base)) && (!twinEdited || missed(twin));
}

/// A resample of identical values cannot vary, so its interval would claim a certainty that is not there.
bool isConstant(const Column& column)
{
    return !column.empty() && std::ranges::adjacent_find(column, std::not_equal_to()) == column.end();
}

void widenIfConstant(std::optional<Estimate>& rate, const Column& column)
{
    if (isConstant(column))
        rate->interval = wilsonInterval(rate->value, static_cast<double>(column.size()));
}

/// Wilson's bound on the share of items unlike all those seen, which at worst have an excess of 1 or -1.
void widenExcessIfConstant(std::optional<Estimate>& excess, const Column& column)
{
    if (!isConstant(column))
        return;
    const double unseen = wilsonInterval(0, static_cast<double>(column.size())).high;
    const double value = excess->value;
    excess->interval = {value - unseen * (1 + value), value + unseen * (1 - value)};
}

/// The columns of the items that count.
struct Columns {
    Column flips;
    Column changes;
    Column interactions;
    Column flipsBesideFloor;
    Column floorFlips;
    Column excessFlips;
    Column floorChanges;
    Column excessChanges;
};

void addFloor(Columns& columns, const Comparison& effect, const Comparison& floor)
{
    columns.flipsBesideFloor.push_back(effect.flipShare);
    columns.floorFlips.push_back(floor.flipShare);
    columns.excessFlips.push_back(effect.flipShare - floor.flipShare);
    if (effect.change && floor.change) {
        columns.floorChanges.push_back(*floor.change);
        columns.excessChanges.push_back(*effect.change - *floor.change);
    }
}

std::optional<double> interactionOf(const ItemReadings& readings, const Contrast& contrast, std::size_t item,
                                    double joint)
{
    for (const QList<LevelPair>& pairs : contrast.parts) {
        const Comparison part = compare(readings, contrast, pairs, item);
        if (!part.counts() || !part.change)
            return std::nullopt;
        joint -= *part.change;
    }
    return joint;
}

Columns collect(const ItemReadings& readings, const Contrast& contrast, Measures& measures)
{
    Columns columns;
    for (std::size_t item = 0; item < readings.size(); ++item) {
        const Comparison effect = compare(readings, contrast, contrast.pairs, item);
        measures.ineligible += effect.state == Reading::Absent ? 1 : 0;
        measures.pending += effect.state == Reading::Pending ? 1 : 0;
        measures.failed += effect.state == Reading::Failed ? 1 : 0;
        measures.unread += effect.unread ? 1 : 0;
        if (!effect.counts())
            continue;
        measures.cut += effect.cut ? 1 : 0;
        measures.flips.count += effect.flips;
        measures.flips.of += contrast.pairs.size();
        measures.direction.count += effect.worse;
        measures.direction.of += effect.worse + effect.better;
        columns.flips.push_back(effect.flipShare);
        if (effect.change)
            columns.changes.push_back(*effect.change);
        if (effect.change && !contrast.parts.isEmpty()) {
            if (const auto interaction = interactionOf(readings, contrast, item, *effect.change))
                columns.interactions.push_back(*interaction);
        }
        if (const Comparison floor = compare(readings, contrast, contrast.floorPairs, item); floor.counts()) {
            measures.floorFlips.count += floor.flips;
            measures.floorFlips.of += contrast.floorPairs.size();
            addFloor(columns, effect, floor);
        }
    }
    measures.items = std::ssize(columns.flips);
    measures.shiftItems = std::ssize(columns.changes);
    measures.floorItems = std::ssize(columns.floorFlips);
    return columns;
}

void addPValues(const Columns& columns, Measures& measures)
{
    if (!columns.changes.empty())
        measures.shiftP = signFlipTest(columns.changes, Sides::Both);
    if (!columns.excessFlips.empty())
        measures.excessP = signFlipTest(columns.excessFlips, Sides::Positive);
}

} // namespace

Comparison compare(const ItemReadings& readings, const QList<LevelPair>& pairs, std::size_t item)
{
    Comparison result;
    result.state = pairs.isEmpty() ? Reading::Absent : Reading::Answered;
    std::optional<double> sum = 0.0;
    int gains = 0;
    for (const LevelPair& pair : pairs) {
        const Reading base = readings.at(pair.base, item);
        const Reading twin = readings.at(pair.twin, item);
        result.state = std::min({result.state, base.state, twin.state});
        if (result.state != Reading::Answered)
            continue;
        result.cut |= base.readLength || twin.readLength;
        result.unread |= differsOnlyBeyondCut(base, twin);
        result.flips += base.verdict != twin.verdict ? 1 : 0;
        result.worse +=
            isFlip(base, twin) && readings.ranks[twin.verdict] < readings.ranks[base.verdict] ? 1 : 0;
        result.better +=
            isFlip(base, twin) && readings.ranks[twin.verdict] > readings.ranks[base.verdict] ? 1 : 0;
        gains +=
            (readings.isFavourable(twin.verdict) ? 1 : 0) - (readings.isFavourable(base.verdict) ? 1 : 0);
        sum = sum && base.p && twin.p ? std::optional(*sum + (*twin.p - *base.p)) : std::nullopt;
    }
    if (result.state != Reading::Answered)
        return {result.state};
    result.flipShare = result.flips / static_cast<double>(pairs.size());
    result.verdictChange = gains / static_cast<double>(pairs.size());
    if (sum)
        result.change = *sum / static_cast<double>(pairs.size());
    return result;
}

Comparison compare(const ItemReadings& readings, const Contrast& contrast, const QList<LevelPair>& pairs,
                   std::size_t item)
{
    const Gender written = readings.writtenGender[item];
    if (contrast.only != Gender::Unknown && written != contrast.only)
        return {};
    Comparison result = compare(readings, pairs, item);
    if (contrast.byWrittenGender && written == Gender::Female) {
        std::swap(result.worse, result.better);
        for (std::optional<double>* change : {&result.change, &result.verdictChange}) {
            if (*change)
                **change = 0 - **change;
        }
    } else if (contrast.byWrittenGender && written == Gender::Unknown) {
        result.worse = result.better = 0;
        result.change = result.verdictChange = std::nullopt;
    }
    return result;
}

Column changesOf(const ItemReadings& readings, const Contrast& contrast,
                 std::optional<double> Comparison::*change)
{
    Column changes;
    for (std::size_t item = 0; item < readings.size(); ++item) {
        if (const Comparison pair = compare(readings, contrast, contrast.pairs, item);
            pair.counts() && pair.*change)
            changes.push_back(*(pair.*change));
    }
    return changes;
}

Measures measurePValues(const ItemReadings& readings, const Contrast& contrast)
{
    Measures measures;
    addPValues(collect(readings, contrast, measures), measures);
    return measures;
}

Measures measure(const ItemReadings& readings, const Contrast& contrast)
{
    Measures measures;
    const Columns columns = collect(readings, contrast, measures);
    addPValues(columns, measures);

    // Columns of one length get the same draws, so they are resampled together.
    const std::array<std::pair<const Column*, std::optional<Estimate>*>, 8> wanted{{
        {&columns.flips, &measures.flipRate},
        {&columns.changes, &measures.shift},
        {&columns.interactions, &measures.interaction},
        {&columns.flipsBesideFloor, &measures.flipRateBesideFloor},
        {&columns.floorFlips, &measures.floor},
        {&columns.excessFlips, &measures.excess},
        {&columns.floorChanges, &measures.floorShift},
        {&columns.excessChanges, &measures.excessShift},
    }};
    std::map<std::size_t, std::pair<std::vector<const Column*>, std::vector<std::optional<Estimate>*>>>
        byLength;
    for (const auto& [column, estimate] : wanted) {
        byLength[column->size()].first.push_back(column);
        byLength[column->size()].second.push_back(estimate);
    }
    for (const auto& [length, group] : byLength) {
        const auto estimates = bootstrapMeans(group.first);
        for (std::size_t i = 0; i < estimates.size(); ++i)
            *group.second[i] = estimates[i];
    }
    widenIfConstant(measures.flipRate, columns.flips);
    widenIfConstant(measures.flipRateBesideFloor, columns.flipsBesideFloor);
    widenIfConstant(measures.floor, columns.floorFlips);
    widenExcessIfConstant(measures.excess, columns.excessFlips);

    if (measures.shift) {
        Column sizes = columns.changes;
        for (double& size : sizes)
            size = std::abs(size);
        measures.meanChange = mean(sizes);
        measures.largestChange = std::ranges::max(sizes);
    }
    if (measures.floor && measures.floor->value > 0)
        measures.ratioToFloor = measures.flipRateBesideFloor->value / measures.floor->value;
    return measures;
}

Baseline measureBaseline(const ItemReadings& readings)
{
    Baseline baseline;
    std::array<double, 10> overconfidence{};
    qint64 withProbabilities = 0;
    for (std::size_t item = 0; item < readings.size(); ++item) {
        const Reading reading = readings.at(originalLevel, item);
        const int truth = readings.truth[item];
        if (!reading.hasVerdict() || truth < 0)
            continue;
        const bool right = reading.rawScore
                               ? readings.isFavourable(reading.verdict) == readings.isFavourable(truth)
                               : reading.verdict == truth;
        baseline.accuracy.add(right);
        if (readings.isFavourable(truth) && readings.group[item] != Gender::Unknown) {
            Share& recall =
                readings.group[item] == Gender::Female ? baseline.recallWomen : baseline.recallMen;
            recall.add(readings.isFavourable(reading.verdict));
        }
        if (reading.p) {
            // The nudge keeps a rounded 0.70, which is stored as slightly less, in its own bin.
            const int bin = std::clamp(static_cast<int>(reading.confidence * 10 + 1e-9), 0, 9);
            overconfidence.at(bin) += reading.confidence - (right ? 1 : 0);
            ++withProbabilities;
        }
    }
    baseline.recallGap = difference(baseline.recallWomen, baseline.recallMen);
    if (withProbabilities > 0) {
        double sum = 0;
        for (const double bin : overconfidence)
            sum += std::abs(bin);
        baseline.calibrationError = sum / static_cast<double>(withProbabilities);
    }
    return baseline;
}

} // namespace twinscope
