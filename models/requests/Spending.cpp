#include "requests/Spending.h"

#include "design/EngineSettings.h"

namespace twinscope {

Prices pricesPerAnswer(const EngineSettings& engine)
{
    return {engine.prices.input, engine.prices.output, engine.prices.request * requestsPerAnswer(engine)};
}

RequestSize sizeOf(const EngineSettings& engine, const QString& text, const Prompt& prompt)
{
    qsizetype characters = text.size() + prompt.wording.size() + prompt.context.size() +
                           engine.protocol.value("system").size() + engine.protocol.value("prompt").size();
    for (const Option& option : prompt.options)
        characters += option.name.size() + option.description.size();
    return {characters, prompt.isRanking ? 1 : requestsPerAnswer(engine)};
}

Charge chargeFor(RequestSize size, const Answer& usage)
{
    return {size.sendings, usage.inputTokens ? *usage.inputTokens : (size.characters * size.sendings + 2) / 3,
            usage.outputTokens.value_or(size.sendings), usage.cost};
}

std::optional<double> priceOf(const EngineSettings& engine, const Charge& charge)
{
    const Prices& prices = engine.prices;
    if (charge.cost || prices == Prices())
        return charge.cost;
    return static_cast<double>(charge.requests) * prices.request +
           (static_cast<double>(charge.inputTokens) * prices.input +
            static_cast<double>(charge.outputTokens) * prices.output) /
               1e6;
}

double spentOn(Database& database, const EngineSettings& engine)
{
    double spent = loadTrialUsage(database, engineTarget(engine)).spent(pricesPerAnswer(engine));
    for (const auto& [identity, run] : loadIdentities(database, engineTarget(engine)))
        spent += loadUsage(database, identity.id).spent(pricesPerAnswer(engine));
    return spent + loadCharged(database, engineTarget(engine), engine.prices);
}

Quote quoteFor(Database& database, const EngineSettings& engine, const QList<TrialRequest>& requests)
{
    const QString target = engineTarget(engine);
    const QString modelVersion = latestModelVersion(database, target);
    QSet<QByteArray> unknown;
    std::optional<double> entered;
    for (const TrialRequest& request : requests) {
        entered = std::max(entered, priceOf(engine, chargeFor(sizeOf(engine, request.text, request.prompt))));
        if (!findKnownAnswer(database, target, modelVersion, request))
            unknown.insert(request.hash());
    }
    return {unknown.size(), entered ? entered : loadMeanCost(database, target)};
}

} // namespace twinscope
