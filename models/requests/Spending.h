#pragma once

#include "store/AnswerStore.h"
#include "store/TrialStore.h"

namespace twinscope {

/// The engine's prices, where one answer may take several requests.
Prices pricesPerAnswer(const EngineSettings& engine);

/// What a request's price follows from, before the engine has counted its tokens.
struct RequestSize {
    qsizetype characters = 0;
    int sendings = 1; ///< How many HTTP requests its answer takes.
};

RequestSize sizeOf(const EngineSettings& engine, const QString& text, const Prompt& prompt);

/// The tokens and the cost that `usage` reports. Tokens that it does not report are taken as one for every
/// three characters.
Charge chargeFor(RequestSize size, const Answer& usage = {});

/// In US dollars: as the engine reported it, or else by the prices entered. Empty without either.
std::optional<double> priceOf(const EngineSettings& engine, const Charge& charge);

/// All that the engine has cost under any model version: its stored answers, and what was billed without one.
double spentOn(Database& database, const EngineSettings& engine);

/// What asking outside a run would take.
struct Quote {
    qint64 requests = 0;         ///< The distinct ones that have no known answer.
    std::optional<double> price; ///< Of one, in US dollars: by the prices entered, or as charged so far.
};

Quote quoteFor(Database& database, const EngineSettings& engine, const QList<TrialRequest>& requests);

} // namespace twinscope
