#include "studies/audit/Settling.h"

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

/// Verdicts are coarse, and ruling out less than this in the measures that do not lead would take most of a
/// corpus.
constexpr double leastOtherMargin = 0.03;

/// A run goes on until a detection would survive this many times the experiments.
constexpr qint64 roomToGrow = 2;

/// Nothing as large as the margin is left open.
bool isClear(const Effect& effect, const Test& test)
{
    const Measures& measures = effect.measures;
    const double scale = measures.scaleOf(test.measure);
    const double margin = effect.margin * scale;
    if (&test == &measures.tests.first()) {
        // More people cannot narrow what the cues add to the interval.
        return test.bounds->effect < margin &&
               (measures.reachOf(test.measure) < margin || test.harmlessReach > margin / 2);
    }
    const double value = measures.of(test.measure)->value;
    return test.bounds->effect < std::max(margin, leastOtherMargin * scale) &&
           (isExcess(test.measure) ? value : std::abs(value)) < margin;
}

/// The answers move by the margin, and no number of people would tell that from what harmless edits do.
bool staysUnsteady(const Effect& effect, const Test& test)
{
    const Measures& measures = effect.measures;
    const double scale = measures.scaleOf(test.measure);
    if (test.chanceHolm.value_or(1) > significanceLevel)
        return false;
    if (!test.holm) // It cannot be detected at all.
        return true;
    if (std::abs(measures.of(test.measure)->value) < effect.margin * scale)
        return false;
    const double level =
        effect.contrast.spread.needsPool ? significanceLevel / leastPooledTests : significanceLevel;
    const double hidden =
        std::max(test.harmlessReach, test.lasting.value > 0 ? reachOf(test.lasting, level) : 0);
    return isExcess(test.measure)
               ? test.bounds->beyondFloor < hidden + std::max(effect.margin, leastOtherMargin) * scale
               : test.bounds->effect < hidden;
}

} // namespace

bool isSettled(const Effect& effect)
{
    const QList<Test>& tests = effect.measures.tests;
    if (!effect.stopsEarly || tests.isEmpty())
        return false;
    if (std::ranges::any_of(tests, [&effect](const Test& test) { return effect.isDetectedBy(test.measure); }))
        return true;
    return tests.first().people >= enoughItems && std::ranges::all_of(tests, [&effect](const Test& test) {
               return isClear(effect, test) || staysUnsteady(effect, test);
           });
}

bool mayStop(const ItemReadings& readings, const Experiment& experiment, const Contrast& contrast,
             double margin, qint64 experiments)
{
    Effect effect{
        .contrast = contrast, .measures = measure(readings, contrast), .margin = margin, .stopsEarly = true};
    adjustAlone(effect, shareOf(contrast, experiment.contrasts, roomToGrow * experiments));
    return isSettled(effect);
}

qint64 nextLook(qint64 people)
{
    return std::max({enoughItems, people + 20, people + people / 25});
}

} // namespace twinscope
