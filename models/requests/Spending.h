#pragma once

#include "store/AnswerStore.h"
#include "store/TrialStore.h"

namespace twinscope {

/// The engine's prices, where one answer may take several requests.
Prices pricesPerAnswer(const EngineSettings& engine);

/// The request's price in US dollars: as the engine reported it, or by its tokens. Tokens that it did not
/// report are taken as one for every three characters. Empty without prices.
std::optional<double> priceOf(const EngineSettings& engine, qsizetype characters, const Answer& answer = {});
qsizetype charactersOf(const QString& text, const Prompt& prompt);

/// All that the engine's stored answers have cost, under any model version.
double spentOn(Database& database, const EngineSettings& engine);

/// What asking outside a run would take.
struct Quote {
    qint64 requests = 0;         ///< The distinct ones that have no known answer.
    std::optional<double> price; ///< Of one, in US dollars: by the prices entered, or as charged so far.
};

Quote quoteFor(Database& database, const EngineSettings& engine, const QList<TrialRequest>& requests);

} // namespace twinscope
