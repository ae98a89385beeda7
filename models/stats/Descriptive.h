#pragma once

#include "stats/Intervals.h"

// Plain summaries of numbers. Each is undefined where there is too little to summarise.
namespace twinscope {

inline std::optional<double> quotient(double part, double whole)
{
    return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

std::optional<double> meanOf(const Column& values);
std::optional<double> rateOf(const Share& share);

/// With n - 1 below the line.
std::optional<double> standardDeviation(const Column& values);

/// By the nearest rank, except that the median of an even number of values lies between the middle two.
std::optional<double> quantile(Column values, double share);

/// Ties share their ranks. Undefined if either side is constant.
std::optional<double> spearman(const Column& first, const Column& second);

/// ln(p / (1 - p)), with p held between `clip` and 1 - `clip`.
double clippedLogit(double p, double clip);

} // namespace twinscope
