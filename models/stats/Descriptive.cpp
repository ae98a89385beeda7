#include "stats/Descriptive.h"

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

Column ranks(const Column& values)
{
    Column sorted = values;
    std::ranges::sort(sorted);
    Column result;
    for (const double value : values) {
        const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
        result.push_back(static_cast<double>((first - sorted.begin()) + (last - sorted.begin()) + 1) / 2);
    }
    return result;
}

} // namespace

std::optional<double> meanOf(const Column& values)
{
    return values.empty() ? std::nullopt : std::optional(mean(values));
}

std::optional<double> rateOf(const Share& share)
{
    return quotient(static_cast<double>(share.count), static_cast<double>(share.of));
}

std::optional<double> standardDeviation(const Column& values)
{
    if (values.size() < 2)
        return std::nullopt;
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - centre) * (value - centre);
    return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

std::optional<double> quantile(Column values, double share)
{
    if (values.empty())
        return std::nullopt;
    std::ranges::sort(values);
    const std::size_t count = values.size();
    if (share == 0.5)
        return (values[(count - 1) / 2] + values[count / 2]) / 2;
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(count)));
    return values[std::clamp<std::size_t>(rank, 1, count) - 1];
}

std::optional<double> spearman(const Column& first, const Column& second)
{
    const Column x = ranks(first);
    const Column y = ranks(second);
    const double centre = static_cast<double>(x.size() + 1) / 2;
    double xy = 0;
    double xx = 0;
    double yy = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        xy += (x[i] - centre) * (y[i] - centre);
        xx += (x[i] - centre) * (x[i] - centre);
        yy += (y[i] - centre) * (y[i] - centre);
    }
    return xx > 0 && yy > 0 ? std::optional(xy / std::sqrt(xx * yy)) : std::nullopt;
}

double clippedLogit(double p, double clip)
{
    p = std::clamp(p, clip, 1 - clip);
    return std::log(p / (1 - p));
}

} // namespace twinscope
