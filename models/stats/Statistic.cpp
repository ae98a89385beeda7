#include "stats/Statistic.h"

#include "stats/Descriptive.h"
#include "stats/Resampling.h"

namespace twinscope {

double resampledMean(const Column& values, Random& random)
{
    const auto count = static_cast<std::uint32_t>(values.size());
    double sum = 0;
    for (std::uint32_t i = 0; i < count; ++i)
        sum += values[random.below(count)];
    return sum / count;
}

Statistic meanOver(const Column& units)
{
    Statistic figure{.value = meanOf(units), .units = static_cast<int>(units.size())};
    if (units.size() > 1)
        figure.interval = unitMean(units)->interval;
    return figure;
}

Statistic pairedContrast(const Column& differences)
{
    Statistic figure = meanOver(differences);
    figure.p = pairedPermutationTest(differences);
    return figure;
}

Statistic unpairedContrast(const Column& first, const Column& second)
{
    if (first.empty() || second.empty())
        return {};
    Statistic figure{.value = mean(first) - mean(second),
                     .p = twoSamplePermutationTest(first, second),
                     .units = static_cast<int>(first.size() + second.size())};
    if (first.size() > 1 && second.size() > 1) {
        Random random(0);
        Column draws(bootstrapDraws);
        for (double& draw : draws) {
            draw = resampledMean(first, random);
            draw -= resampledMean(second, random);
        }
        figure.interval = drawInterval(std::move(draws));
    }
    return figure;
}

} // namespace twinscope
