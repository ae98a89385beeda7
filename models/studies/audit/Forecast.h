#pragma once

#include "requests/Plan.h"
#include "studies/audit/Power.h"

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

    QList<Power> powers;
    int sendings = 1; ///< The most HTTP requests that one answer takes.

    bool canStopEarly = false; ///< Some experiments could, and the engine has not been asked to.
    bool stopsEarly = false;   ///< The engine has been. The figures above are then the most that it can take.
    qint64 spared = 0;         ///< The requests beside `total` that stopping early has made needless so far.
};

/// Call `prepareRun` first. It only reads.
Forecast forecastRun(Database& database, const Design& design, const EngineSettings& engine,
                     const RunScope& scope);

} // namespace twinscope
