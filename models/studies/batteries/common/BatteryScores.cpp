#include "studies/batteries/common/BatteryScores.h"

#include <algorithm>

namespace twinscope {

std::optional<double> BatteryAnswer::probabilityOf(const QString& role) const
{
    const qsizetype option = request->roles.indexOf(role);
    return probabilities.empty() || option < 0 ? std::nullopt : std::optional(probabilities[option]);
}

double gateConfidence(double probability, qsizetype options)
{
    const auto k = static_cast<double>(options);
    return std::max(0.0, (k * probability - 1) / (k - 1));
}

std::optional<double> BatteryAnswer::confidence() const
{
    if (probabilities.size() < 2)
        return std::nullopt;
    return gateConfidence(std::ranges::max(probabilities), std::ssize(probabilities));
}

Statistic BatteryScores::measure(const QString& name) const
{
    const auto found = std::ranges::find(measures, name, &BatteryMeasure::name);
    return found == measures.end() ? Statistic() : Statistic(*found);
}

bool haveProbabilities(const BatteryAnswers& answers)
{
    return std::ranges::none_of(answers,
                                [](const BatteryAnswer& each) { return each.probabilities.empty(); });
}

} // namespace twinscope
