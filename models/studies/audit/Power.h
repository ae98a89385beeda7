#pragma once

#include "requests/AnswerReader.h"
#include "studies/audit/Measures.h"

namespace twinscope {

/// Until a pilot has measured them, the standard deviations that are assumed of the changes between people,
/// and of the leans of different names or harmless remarks.
inline constexpr double assumedScatter = 0.05;
inline constexpr double assumedSpread = 0.01;

/// The least that one trait of one task would detect four times in five, after allowing for all of the
/// design's tests. It is for the trait's main contrast.
struct Power {
    int task = 0;
    QString trait;
    QString title;
    qint64 people = 0; ///< The different texts that can take the trait.
    /// In the leading measure, as a fraction of its scale. None if nothing could be detected.
    std::optional<double> shift;
    double flipRate = 1;   ///< Above a floor of 0.
    bool measured = false; ///< It rests on the engine's answers.
};

/// One for each trait of each task that is in `tasks`, or of every task if that is empty. The versions must
/// be prepared.
QList<Power> forecastPower(Database& database, const Design& design, const Source& source,
                           const QList<int>& tasks);

/// The smallest figure with this variance that a two-sided test at level `alpha` detects four times in five.
double detectableShift(const Variance& variance, double alpha);

/// The smallest rate at which, four times in five, `items` people give enough flips to beat a floor of none.
double detectableFlipRate(qint64 items, double alpha);

} // namespace twinscope
