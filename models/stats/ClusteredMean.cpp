#include "stats/ClusteredMean.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace twinscope {

void ClusteredMean::Sums::add(double partTotal, double partWeight)
{
    total += partTotal;
    weight += partWeight;
    totalSquares += partTotal * partTotal;
    products += partTotal * partWeight;
    weightSquares += partWeight * partWeight;
}

double ClusteredMean::Sums::squaresAbout(double mean) const
{
    const double squares = totalSquares - 2 * mean * products + mean * mean * weightSquares;
    return squares > 1e-10 * totalSquares ? squares : 0; // Less than that is rounding.
}

void ClusteredMean::credit(int kind, int cue, double total, double weight)
{
    std::vector<Sums>& cues = m_cues.at(kind);
    if (cue >= std::ssize(cues))
        cues.resize(cue + 1);
    cues[cue].add(total, weight);
}

double ClusteredMean::closeCluster()
{
    if (m_openWeight > 0) {
        m_clusters.add(m_openTotal, m_openWeight);
        ++m_count;
    }
    m_openWeight = 0;
    return std::exchange(m_openTotal, 0);
}

double ClusteredMean::effectiveClusters() const
{
    return m_clusters.weight * m_clusters.weight / m_clusters.weightSquares;
}

Variance ClusteredMean::betweenClusters() const
{
    if (m_count < 2)
        return {};
    const double count = effectiveClusters();
    return {m_clusters.squaresAbout(mean()) / std::pow(m_clusters.weight, 2) * count / (count - 1),
            count - 1};
}

Variance ClusteredMean::betweenCues(int kind) const
{
    // Only the products of different parts are summed. A part's own square is in `betweenClusters`.
    double products = 0;
    double squares = 0;
    double fourths = 0;
    for (const Sums& cue : m_cues.at(kind)) {
        products += std::pow(cue.total - mean() * cue.weight, 2) - cue.squaresAbout(mean());
        squares += std::pow(cue.weight, 2);
        fourths += std::pow(cue.weight, 4);
    }
    if (products <= 1e-10 * m_clusters.totalSquares || fourths <= 0)
        return {};
    const double count = std::max(2.0, squares * squares / fourths);
    return {products / std::pow(m_clusters.weight, 2) * count / (count - 1), count - 1};
}

Variance ClusteredMean::betweenAllCues() const
{
    Variance sum;
    for (int kind = 0; kind < kindsOfCue; ++kind)
        sum = sum + betweenCues(kind);
    return sum;
}

double ClusteredMean::effectiveTrials(double trialsEach) const
{
    const double rate = mean();
    const double variance =
        m_clusters.squaresAbout(rate) / std::pow(m_clusters.weight, 2) + betweenAllCues().value;
    // Clusters that all agree say nothing of how alike their members are, so each counts as one trial.
    if (variance <= 0 || rate <= 0 || rate >= 1)
        return effectiveClusters();
    return std::min(rate * (1 - rate) / variance, trialsEach * m_clusters.weight);
}

} // namespace twinscope
