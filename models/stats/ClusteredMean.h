#pragma once

#include "stats/Variance.h"

#include <array>

namespace twinscope {

/// A weighted mean of values that are not independent. They come in clusters, and values of different
/// clusters may share a cue. The variances are the cluster-robust ones of Cameron, Gelbach and Miller (2011).
class ClusteredMean
{
public:
    static constexpr int kindsOfCue = 3;

    /// Adds to the open cluster. `total` is the sum of values whose weights come to `weight`.
    void add(double total, double weight = 1)
    {
        m_openTotal += total;
        m_openWeight += weight;
    }

    /// Says that this part of what was added rests on a cue, which is a small positive number.
    void credit(int kind, int cue, double total, double weight);

    /// Returns the cluster's total.
    double closeCluster();

    std::int64_t clusters() const { return m_count; }

    // The rest need a cluster.
    double mean() const { return m_clusters.total / m_clusters.weight; }
    Variance betweenClusters() const;
    /// What is left to add to `betweenClusters` because the cues of one kind are a sample too.
    Variance betweenCues(int kind) const;
    Variance betweenAllCues() const;

    /// For a mean that is a rate: how many independent trials would be as certain (Kish, 1965). A weight of 1
    /// stands for `trialsEach` of the real ones.
    double effectiveTrials(double trialsEach = 1) const;

private:
    struct Sums {
        double total = 0;
        double weight = 0;
        double totalSquares = 0;
        double products = 0;
        double weightSquares = 0;

        void add(double partTotal, double partWeight);
        /// The sum of the parts' squared residuals.
        double squaresAbout(double mean) const;
    };

    /// Clusters of unequal weight count for fewer.
    double effectiveClusters() const;

    double m_openTotal = 0;
    double m_openWeight = 0;
    std::int64_t m_count = 0;
    Sums m_clusters;
    std::array<std::vector<Sums>, kindsOfCue> m_cues;
};

} // namespace twinscope
