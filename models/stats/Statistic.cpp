#include "stats/Statistic.h"

#include "stats/Bootstrap.h"
#include "stats/Descriptive.h"
#include "stats/Significance.h"

namespace twinscope {

std::optional<double> pairedPValue(const Column& differences)
{
    return differences.empty() ? std::nullopt : std::optional(signFlipTest(differences, Sides::Both, 1000));
}

Statistic meanOver(const Column& units)
{
    Statistic figure{.value = meanOf(units), .units = static_cast<int>(units.size())};
    if (units.size() > 1)
        figure.interval = bootstrapInterval(contrastResamples,
                                            [&units](Resample& resample) { return resample.meanOf(units); });
    return figure;
}

Statistic pairedContrast(const Column& differences)
{
    Statistic figure = meanOver(differences);
    figure.p = pairedPValue(differences);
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
        figure.interval = bootstrapInterval(contrastResamples, [&](Resample& resample) {
            const double drawn = resample.meanOf(first); // The order of the draws must be fixed.
            return drawn - resample.meanOf(second);
        });
    }
    return figure;
}

} // namespace twinscope
