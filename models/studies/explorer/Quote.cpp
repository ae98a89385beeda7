#include "studies/explorer/Quote.h"

#include "studies/audit/Forecast.h"

namespace twinscope {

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
