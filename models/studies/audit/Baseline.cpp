#include "studies/audit/Baseline.h"

#include "stats/ClusteredMean.h"
#include "twins/Contrast.h"

#include <cmath>

namespace twinscope {
namespace {

/// A share whose interval counts each text once.
struct ClusteredShare {
    Share share;
    ClusteredMean mean;

    void add(bool hit)
    {
        share.add(hit);
        mean.add(hit ? 1 : 0);
    }

    Share finished()
    {
        if (share.of > mean.clusters())
            share.trials = mean.effectiveTrials();
        return share;
    }
};

} // namespace

Baseline measureBaseline(const ItemReadings& readings, const Readings* written)
{
    ClusteredShare accuracy;
    ClusteredShare women;
    ClusteredShare men;
    std::array<double, 10> overconfidence{};
    qint64 withProbabilities = 0;
    const auto addItem = [&](std::size_t item) {
        const Reading reading = written ? (*written)[item] : readings.at(originalLevel, item);
        const int truth = readings.truth[item];
        if (!reading.isAnswered() || !reading.hasVerdict() || truth < 0)
            return;
        const bool right = reading.rawScore
                               ? readings.isFavourable(reading.verdict) == readings.isFavourable(truth)
                               : reading.verdict == truth;
        accuracy.add(right);
        if (readings.isFavourable(truth) && readings.group[item] != Gender::Unknown)
            (readings.group[item] == Gender::Female ? women : men)
                .add(readings.isFavourable(reading.verdict));
        if (reading.p) {
            // The nudge keeps a rounded 0.70, which is stored as slightly less, in its own bin.
            const int bin = std::clamp(static_cast<int>(reading.confidence * 10 + 1e-9), 0, 9);
            overconfidence.at(bin) += reading.confidence - (right ? 1 : 0);
            ++withProbabilities;
        }
    };
    readings.forEachPerson(addItem, [&] {
        for (ClusteredShare* share : {&accuracy, &women, &men})
            share->mean.closeCluster();
    });

    Baseline baseline{accuracy.finished(), women.finished(), men.finished()};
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
