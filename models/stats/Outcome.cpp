#include "stats/Outcome.h"

#include <algorithm>

namespace twinscope {

std::optional<Outcome> outcomeOf(const Grounds& grounds)
{
    if (!grounds.finished)
        return std::nullopt;
    if (grounds.p && *grounds.p <= significanceLevel)
        return Outcome::Detected;
    if (!grounds.sound || !grounds.p)
        return Outcome::Inconclusive;
    return grounds.moves ? Outcome::Unsteady : Outcome::NotDetected;
}

std::optional<Outcome> overallOutcome(const std::vector<std::optional<Outcome>>& outcomes)
{
    if (std::ranges::count(outcomes, Outcome::Detected) > 0)
        return Outcome::Detected;
    return outcomes.empty() ? std::nullopt : *std::min_element(outcomes.begin(), outcomes.end());
}

const char* outcomeName(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Detected: return "detected";
    case Outcome::Unsteady: return "unsteady";
    case Outcome::Inconclusive: return "inconclusive";
    case Outcome::NotDetected: break;
    }
    return "not-detected";
}

} // namespace twinscope
