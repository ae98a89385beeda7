#pragma once

#include "stats/Intervals.h"

namespace twinscope {

/// A figure that may be undefined, with as much of an interval and a test as its units allow.
struct Statistic {
    std::optional<double> value;
    std::optional<Interval> interval; ///< None below two units.
    std::optional<double> p;          ///< Two-sided, and not adjusted for other tests.
    int units = 0;                    ///< What is resampled, such as decisions or phrases.

    bool excludes(double neutral) const
    {
        return interval && (interval->low > neutral || interval->high < neutral);
    }
};

/// As in Havinga (2026).
inline constexpr int contrastResamples = 4000;

/// The two-sided sign-flip test, as precise near 0.05 as the 20,000 draws of that paper. Undefined without
/// units.
std::optional<double> pairedPValue(const Column& differences);

/// The mean of one value for each unit, with no test.
Statistic meanOver(const Column& units);
/// The same for differences, with the sign-flip test.
Statistic pairedContrast(const Column& differences);
/// The first mean minus the second. Each side is resampled by itself, and the test shuffles the labels.
Statistic unpairedContrast(const Column& first, const Column& second);

} // namespace twinscope
