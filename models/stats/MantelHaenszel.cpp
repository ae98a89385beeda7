#include "stats/MantelHaenszel.h"

#include "stats/Descriptive.h"

#include <cmath>

namespace twinscope::impact {

MantelHaenszel mantelHaenszel(const std::vector<Stratum>& strata)
{
    MantelHaenszel result;
    double ourRates = 0;
    double theirRates = 0;
    double ratioSpread = 0;
    double ourOdds = 0;
    double theirOdds = 0;
    double excess = 0;
    double variance = 0;
    for (const auto& [x, n, referenceX, referenceN] : strata) {
        if (n == 0 || referenceN == 0)
            continue;
        ++result.strata;
        const double all = n + referenceN;
        const double selected = x + referenceX;
        ourRates += x * referenceN / all;
        theirRates += referenceX * n / all;
        ratioSpread += (n * referenceN * selected - x * referenceX * all) / (all * all);
        ourOdds += x * (referenceN - referenceX) / all;
        theirOdds += referenceX * (n - x) / all;
        excess += x - n * selected / all;
        variance += n * referenceN * selected * (all - selected) / (all * all * (all - 1));
    }
    result.ratio = quotient(ourRates, theirRates);
    result.oddsRatio = quotient(ourOdds, theirOdds);
    result.chiSquare = quotient(excess * excess, variance);
    if (result.chiSquare)
        result.p = std::erfc(std::sqrt(*result.chiSquare / 2));
    if (result.ratio && ourRates > 0 && ratioSpread > 0) {
        const double factor = std::exp(1.959964 * std::sqrt(ratioSpread / (ourRates * theirRates)));
        result.interval = Interval{*result.ratio / factor, *result.ratio * factor};
    }
    return result;
}

} // namespace twinscope::impact
