#pragma once

#include <vector>

namespace twinscope {

/// How much the true means of some cues differ, apart from the noise in the values that show them. It is the
/// variance of a one-way random-effects model. It rests on what the values of one cue have in common, so that
/// a lone flip among zeros is never taken for a lean.
class CueSpread
{
public:
    struct Estimated {
        int cues = 0;
        double variance = 0;
        /// The standard error that `variance` would have if the cues did not differ. A smaller spread than
        /// this could hide in the noise.
        double error = 0;
        double freedom = 0;
        double noise = 0; ///< The variance between the values of one cue.
    };

    /// `cue` is a small positive number.
    void add(int cue, double value);

    /// The spread about 0, or with `centred` about the mean of all values.
    Estimated estimate(bool centred) const;

    /// How far the values of each cue agree in sign, in standard deviations of what random signs would give.
    double agreement() const;

private:
    struct Cue {
        double count = 0;
        double sum = 0;
        double squares = 0;
        double fourths = 0;
    };

    std::vector<Cue> m_cues;
};

} // namespace twinscope
