#include "stats/RateGap.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace twinscope::impact {
namespace {

/// Whether a/b < c/d, where a times d could overflow.
bool isLess(std::int64_t a, std::int64_t b, std::int64_t c, std::int64_t d)
{
    return a / b != c / d ? a / b < c / d : a % b * d < c % d * b;
}

Rate pooled(const Rate& group, const Rate& reference)
{
    return {group.parts + reference.parts, group.applicants + reference.applicants, group.partsInOne};
}

bool isEveryone(const Rate& rate)
{
    return rate.parts == rate.applicants * rate.partsInOne;
}

double inverse(std::int64_t count)
{
    return 1 / static_cast<double>(count);
}

} // namespace

bool isBelow(const Rate& group, const Rate& reference, int threshold)
{
    return isLess(group.parts * thresholdUnits, group.applicants, reference.parts * threshold,
                  reference.applicants);
}

std::optional<double> impactRatio(const Rate& group, const Rate& reference)
{
    if (reference.parts == 0)
        return std::nullopt;
    // One division, so that 60/100 over 75/100 comes out as 0.8 and not just under it.
    return static_cast<double>(group.parts) * static_cast<double>(reference.applicants) /
           (static_cast<double>(reference.parts) * static_cast<double>(group.applicants));
}

std::optional<Interval> logRatioInterval(const Rate& group, const Rate& reference)
{
    const auto ratio = impactRatio(group, reference);
    if (!ratio || group.parts == 0 || isEveryone(pooled(group, reference)))
        return std::nullopt;
    const auto variance = [](const Rate& rate) { return 1 / rate.selected() - inverse(rate.applicants); };
    const double factor = std::exp(1.959964 * std::sqrt(variance(group) + variance(reference)));
    return Interval{*ratio / factor, *ratio * factor};
}

std::optional<double> zScore(const Rate& group, const Rate& reference)
{
    const Rate both = pooled(group, reference);
    if (both.parts == 0 || isEveryone(both))
        return std::nullopt;
    const double p = both.value();
    return (group.value() - reference.value()) /
           std::sqrt(p * (1 - p) * (inverse(group.applicants) + inverse(reference.applicants)));
}

double fisherExact(const Rate& group, const Rate& reference)
{
    const std::int64_t n = group.applicants;
    const std::int64_t others = reference.applicants;
    const std::int64_t observed = group.parts / group.partsInOne;
    const std::int64_t selected = observed + reference.parts / reference.partsInOne;
    const std::int64_t mode = (n + 1) * (selected + 1) / (n + others + 2);

    // Each table's chance follows from its neighbour's. Unlike log-gamma, that loses no digits to large
    // counts and gives the same bits on every platform. Chances are relative to the likeliest table's.
    std::vector<double> chances{1};
    double observedChance = observed == mode ? 1 : 0;
    for (const int step : {-1, 1}) {
        double chance = 1;
        for (std::int64_t k = mode; chance >= std::numeric_limits<double>::min(); k += step) {
            const std::int64_t lower = std::min(k, k + step);
            const auto rise = static_cast<double>((n - lower) * (selected - lower));
            const auto fall = static_cast<double>((lower + 1) * (others - selected + lower + 1));
            chance *= step > 0 ? rise / fall : fall / rise;
            chances.push_back(chance);
            if (k + step == observed)
                observedChance = chance;
        }
    }
    double total = 0;
    double tail = 0;
    for (const double chance : chances) {
        total += chance;
        tail += chance <= observedChance * (1 + 1e-7) ? chance : 0;
    }
    return tail / total;
}

double shortfall(const Rate& group, const Rate& reference)
{
    const Rate both = pooled(group, reference);
    return static_cast<double>(group.applicants) * both.selected() / static_cast<double>(both.applicants) -
           group.selected();
}

bool oneChangeReverses(const Rate& group, const Rate& reference)
{
    const std::int64_t one = group.partsInOne;
    return isBelow(group, reference) && isLess(std::max<std::int64_t>(0, reference.parts - one),
                                               reference.applicants, group.parts + one, group.applicants);
}

} // namespace twinscope::impact
