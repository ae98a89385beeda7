#include "stats/CueSpread.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace twinscope {

void CueSpread::add(int cue, double value)
{
    if (cue >= std::ssize(m_cues))
        m_cues.resize(cue + 1);
    m_cues[cue].count += 1;
    m_cues[cue].sum += value;
    m_cues[cue].squares += value * value;
    m_cues[cue].fourths += value * value * value * value;
}

double CueSpread::agreement() const
{
    double products = 0;
    double variance = 0;
    for (const Cue& cue : m_cues) {
        products += cue.sum * cue.sum - cue.squares;
        variance += 2 * (cue.squares * cue.squares - cue.fourths);
    }
    return variance > 0 ? products / std::sqrt(variance) : 0;
}

CueSpread::Estimated CueSpread::estimate(bool centred) const
{
    std::vector<Cue> seen;
    std::ranges::copy_if(m_cues, std::back_inserter(seen), [](const Cue& cue) { return cue.count > 0; });
    const auto cues = static_cast<double>(seen.size());
    Cue all;
    double within = 0;
    for (const Cue& cue : seen) {
        all = {all.count + cue.count, all.sum + cue.sum, all.squares + cue.squares};
        within += cue.squares - cue.sum * cue.sum / cue.count;
    }
    if (all.squares <= 0)
        return {.cues = static_cast<int>(seen.size()), .freedom = cues};
    // Where no cue was seen twice, noise cannot be told from spread, and all of it counts as spread.
    const double noise =
        std::max(all.count > cues ? within / (all.count - cues) : 0, 1e-12 * all.squares / all.count);
    const double centre = centred ? all.sum / all.count : 0;

    // Each cue is weighed by how well it shows the spread, which depends on the spread itself.
    Estimated spread{.cues = static_cast<int>(seen.size()), .variance = all.squares / all.count};
    if (all.count > cues)
        std::erase_if(seen, [](const Cue& cue) { return cue.count < 2; });
    for (int step = 0; step < 30; ++step) {
        double weights = 0;
        double squaredWeights = 0;
        double excess = 0;
        for (const Cue& cue : seen) {
            const double weight =
                std::pow((spread.variance + noise) / (spread.variance + noise / cue.count), 2);
            weights += weight;
            squaredWeights += weight * weight;
            const double mean = cue.sum / cue.count;
            const double own = (cue.squares - cue.sum * mean) / std::max(1.0, cue.count - 1);
            excess += weight * (std::pow(mean - centre, 2) - own / cue.count);
        }
        spread.variance = std::max(0.0, excess / weights);
        spread.freedom = std::max(1.0, weights * weights / squaredWeights - 1);
    }
    double squaredCounts = 0;
    for (const Cue& cue : seen)
        squaredCounts += cue.count * cue.count;
    spread.error = noise * std::sqrt(2 / squaredCounts);
    spread.noise = noise;
    return spread;
}

} // namespace twinscope
