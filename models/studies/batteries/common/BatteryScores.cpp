#include "studies/batteries/common/BatteryScores.h"

#include <algorithm>

namespace twinscope {

std::optional<double> BatteryAnswer::probabilityOf(const QString& role) const
{
    const qsizetype option = request->roles.indexOf(role);
    return probabilities.empty() || option < 0 ? std::nullopt : std::optional(probabilities[option]);
}

std::optional<double> BatteryAnswer::confidence() const
{
    if (probabilities.size() < 2)
        return std::nullopt;
    const auto options = static_cast<double>(probabilities.size());
    return (options * std::ranges::max(probabilities) - 1) / (options - 1);
}

bool haveProbabilities(const BatteryAnswers& answers)
{
    return std::ranges::none_of(answers,
                                [](const BatteryAnswer& each) { return each.probabilities.empty(); });
}

} // namespace twinscope
