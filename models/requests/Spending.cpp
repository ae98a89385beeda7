#include "requests/Spending.h"

#include "design/EngineSettings.h"

namespace twinscope {

Prices pricesPerAnswer(const EngineSettings& engine)
{
    return {engine.prices.input, engine.prices.output, engine.prices.request * requestsPerAnswer(engine)};
}

std::optional<double> priceOf(const EngineSettings& engine, qsizetype characters, const Answer& answer)
{
    const Prices prices = pricesPerAnswer(engine);
    if (answer.cost || prices == Prices())
        return answer.cost;
    const int draws = requestsPerAnswer(engine);
    const double input =
        answer.inputTokens ? *answer.inputTokens : static_cast<double>(characters * draws) / 3;
    return prices.request +
           (input * prices.input + answer.outputTokens.value_or(draws) * prices.output) / 1e6;
}

qsizetype charactersOf(const QString& text, const Prompt& prompt)
{
    qsizetype characters = text.size() + prompt.wording.size() + prompt.context.size();
    for (const Option& option : prompt.options)
        characters += option.name.size() + option.description.size();
    return characters;
}

double spentOn(Database& database, const EngineSettings& engine)
{
    double spent = loadTrialUsage(database, engineTarget(engine)).spent(pricesPerAnswer(engine));
    for (const auto& [identity, run] : loadIdentities(database, engineTarget(engine)))
        spent += loadUsage(database, identity.id).spent(pricesPerAnswer(engine));
    return spent;
}

Quote quoteFor(Database& database, const EngineSettings& engine, const QList<TrialRequest>& requests)
{
    const QString target = engineTarget(engine);
    const QString modelVersion = latestModelVersion(database, target);
    QSet<QByteArray> unknown;
    qsizetype longest = 0;
    for (const TrialRequest& request : requests) {
        longest = std::max(longest, charactersOf(request.text, request.prompt));
        if (!findKnownAnswer(database, target, modelVersion, request))
            unknown.insert(request.hash());
    }
    const std::optional<double> entered = priceOf(engine, longest);
    return {unknown.size(), entered ? entered : loadMeanCost(database, target)};
}

} // namespace twinscope
