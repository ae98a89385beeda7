#pragma once

#include "requests/Plan.h"

namespace twinscope {

/// So many people make a pilot: enough to see the answers, the pace and the price.
inline constexpr qint64 pilotItems = 20;

struct SampleRequest {
    QString text;
    Prompt prompt;
};

/// What the user should know before an engine is run. Estimates rest on the engine's stored answers.
struct Forecast {
    qint64 total = 0;
    qint64 unanswered = 0;
    qint64 pilotRequests = 0;      ///< The unanswered requests about the first `pilotItems` people.
    std::optional<double> seconds; ///< Unknown until the engine has answered something.
    std::optional<double> price;   ///< Of the unanswered requests. Unknown without prices.
    double spent = 0;
    QList<std::pair<QString, qint64>> failures; ///< Requests for each reason, the commonest first.
    QList<SampleRequest> sample;                ///< The first that would be sent.

    /// The least that the smallest question's sample would detect four times in five, after allowing for
    /// all of the design's tests. The flip rate assumes a floor of 0.
    qint64 items = 0;
    double detectableShift = 0;
    double detectableFlipRate = 0;
    double scatter = 0; ///< The standard deviation of people's changes on which the shift rests.
    bool scatterMeasured = false;
};

/// Call `prepareRun` first. It only reads.
Forecast forecastRun(Database& database, const Design& design, const EngineSettings& engine,
                     const RunScope& scope);

/// The smallest mean of `items` changes with this standard deviation that a two-sided test at level `alpha`
/// detects four times in five, by the normal approximation.
double detectableShift(qint64 items, double scatter, double alpha);

/// The smallest rate at which, four times in five, `items` people give enough flips to beat a floor of none.
double detectableFlipRate(qint64 items, double alpha);

} // namespace twinscope
