#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace twinscope {

/// Every interval is at 95%.
struct Interval {
    double low = 0;
    double high = 0;
};

struct Estimate {
    double value = 0;
    Interval interval;
};

/// A count out of a total, such as 7 right of 10.
struct Share {
    std::int64_t count = 0;
    std::int64_t of = 0;
    /// Where the trials are not independent, how many independent ones would be as certain.
    std::optional<double> trials;

    void add(bool hit)
    {
        count += hit ? 1 : 0;
        ++of;
    }

    /// With Wilson's interval. Undefined for a total of 0.
    std::optional<Estimate> estimate() const;
};

/// Wilson (1927). `n` must be positive.
Interval wilsonInterval(double rate, double n);

/// The first share minus the second, for separate groups, with the interval of Newcombe (1998), method 10.
std::optional<Estimate> difference(const Share& first, const Share& second);

/// One value for each unit, such as an item with its versions.
using Column = std::vector<double>;

double mean(const Column& column);

/// The means of 1,000 resamples of whole units, for each column. The columns have one length, which is
/// not 0, and share their draws.
std::vector<Column> resampledMeans(const std::vector<const Column*>& columns);

/// Of m values, the sorted elements floor(0.025 m) and floor(0.975 m), with no interpolation.
Interval percentileInterval(Column values);

/// The mean with its percentile bootstrap interval; undefined if the column is empty.
std::optional<Estimate> bootstrapMean(const Column& column);

} // namespace twinscope
