#include "studies/audit/Forecast.h"

#include "design/EngineSettings.h"
#include "requests/Spending.h"
#include "stats/Descriptive.h"
#include "studies/audit/EarlyStopping.h"

#include <QThread>

namespace twinscope {
namespace {

constexpr qsizetype sampleRequests = 4;
constexpr qsizetype pricedRequests = 200;

/// What a request has cost so far or, before any has, what the next ones should cost.
std::optional<double> meanPrice(Database& database, const EngineSettings& engine, const Plan& plan)
{
    if (const Usage usage = loadUsage(database, plan.identity.id); usage.answers > 0) {
        if (const double spent = usage.spent(pricesPerAnswer(engine)); spent > 0)
            return spent / static_cast<double>(usage.answers);
    }
    Column prices;
    for (qsizetype i = 0; i < std::min<qsizetype>(pricedRequests, std::ssize(plan.unanswered)); ++i) {
        const RequestKey& request = plan.unanswered[i];
        const RequestSize size =
            sizeOf(engine, loadText(database, request.text), plan.prompts[request.prompt]);
        if (const auto price = priceOf(engine, chargeFor(size)))
            prices.push_back(*price);
    }
    return meanOf(prices);
}

std::optional<double> secondsEach(Database& database, const EngineSettings& engine, const Plan& plan)
{
    const Usage usage = loadUsage(database, plan.identity.id);
    if (usage.answers == 0)
        return std::nullopt;
    const int atOnce =
        engine.kind == EngineKind::Builtin ? QThread::idealThreadCount() : expectedConcurrency(engine);
    const double seconds = usage.latencyMs / 1000 / static_cast<double>(usage.answers) / std::max(1, atOnce);
    return engine.perMinute > 0 ? std::max(seconds, 60.0 * requestsPerAnswer(engine) / engine.perMinute)
                                : seconds;
}

QList<std::pair<QString, qint64>> failuresOf(Database& database, const EngineSettings& engine,
                                             const Plan& plan)
{
    QMap<QString, qint64> counts;
    std::map<std::pair<qint64, int>, std::vector<qint64>> failedTexts;
    const QString target = engineTarget(engine);
    for (const RequestKey& request : plan.unanswered) {
        const auto [entry, isNew] = failedTexts.try_emplace({request.prompt, request.pass});
        if (isNew)
            entry->second = loadFailedTexts(database, target, request.prompt, request.pass);
        if (std::ranges::binary_search(entry->second, request.text))
            ++counts[loadFailure(database, target, request)];
    }
    QList<std::pair<QString, qint64>> failures(counts.keyValueBegin(), counts.keyValueEnd());
    std::ranges::stable_sort(failures, std::greater(), &std::pair<QString, qint64>::second);
    return failures;
}

} // namespace

Forecast forecastRun(Database& database, const Design& design, const EngineSettings& engine,
                     const RunScope& scope)
{
    const Identity identity = loadIdentities(database, engineTarget(engine)).value(0).first;
    const NeededLevels needed = identity.id == 0
                                    ? NeededLevels()
                                    : EarlyStopping(database, design, {engine, identity}, scope).needed();
    const Plan plan = planRun(database, design, engine, scope, identity, needed);
    Forecast forecast{plan.total, std::ssize(plan.unanswered), plan.unansweredAbout(pilotItems)};
    forecast.spared = plan.spared;
    const bool isPossible =
        needed.isEmpty() && forecast.unanswered > 0 && canStopEarly(database, design, engine, scope);
    forecast.stopsEarly = !needed.isEmpty() || (isPossible && scope.stopping == RunScope::StopEarly);
    forecast.canStopEarly = isPossible && scope.stopping == RunScope::AsBefore;
    const auto count = static_cast<double>(forecast.unanswered);
    if (const auto seconds = secondsEach(database, engine, plan))
        forecast.seconds = *seconds * count;
    if (const auto price = meanPrice(database, engine, plan))
        forecast.price = *price * count;
    forecast.spent = spentOn(database, engine);
    forecast.failures = failuresOf(database, engine, plan);
    for (qsizetype i = 0; i < std::min<qsizetype>(sampleRequests, forecast.unanswered); ++i) {
        const RequestKey& request = plan.unanswered[i];
        forecast.sample.append({loadText(database, request.text), plan.prompts[request.prompt]});
    }
    for (const Prompt& prompt : plan.prompts)
        forecast.sendings = std::max(forecast.sendings, sizeOf(engine, {}, prompt).sendings);
    if (scope.check == RunScope::None && !scope.onlyRankings && (scope.isWhole() || !scope.tasks.isEmpty()))
        forecast.powers = forecastPower(database, design, {engine, plan.identity}, scope.tasks);
    return forecast;
}

} // namespace twinscope
