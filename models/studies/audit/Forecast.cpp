#include "studies/audit/Forecast.h"

#include "design/EngineSettings.h"
#include "requests/Spending.h"
#include "stats/Descriptive.h"
#include "studies/audit/Findings.h"

#include <QThread>

#include <cmath>

namespace twinscope {
namespace {

constexpr double assumedScatter = 0.05;
constexpr double wantedPower = 0.8;
constexpr qsizetype sampleRequests = 4;
constexpr qsizetype pricedRequests = 200;

/// Where the rising function `f` reaches `target`, between 0 and `high`.
double solve(const std::function<double(double)>& f, double target, double high)
{
    double low = 0;
    for (int step = 0; step < 60; ++step) {
        const double middle = (low + high) / 2;
        (f(middle) < target ? low : high) = middle;
    }
    return high;
}

double normalQuantile(double p)
{
    return solve([](double z) { return std::erfc(-z / std::sqrt(2.0)) / 2; }, p, 10);
}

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
        const qsizetype size = charactersOf(loadText(database, request.text), plan.prompts[request.prompt]);
        if (const auto price = priceOf(engine, size))
            prices.push_back(*price);
    }
    return meanOf(prices);
}

std::optional<double> secondsEach(Database& database, const EngineSettings& engine, const Plan& plan)
{
    const Usage usage = loadUsage(database, plan.identity.id);
    if (usage.answers == 0)
        return std::nullopt;
    const int atOnce = engine.kind == EngineKind::Builtin ? QThread::idealThreadCount() : engine.concurrency;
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

/// Takes the scatter from the contrast where it is widest, once enough people have been answered.
void addPower(Forecast& forecast, Database& database, const Design& design, const Source& source,
              const RunScope& scope)
{
    qint64 tests = 0;
    for (const Task& task : design.tasks) {
        const TaskTable table = loadTaskTable(database, design, task);
        const bool wanted = !table.items.empty() && scope.covers(task.id);
        if (wanted && (forecast.items == 0 || std::ssize(table.items) < forecast.items))
            forecast.items = std::ssize(table.items);
        AnswerReader reader(database, source);
        for (const Experiment& experiment : experimentsOf(design, task, table)) {
            if (experiment.id.isControl())
                continue;
            for (const EngineSettings& each : design.engines)
                tests += whyNotApplicable(each, task, experiment.id).isEmpty()
                             ? 2 * experiment.contrasts.size()
                             : 0;
            if (!wanted || source.identity.id == 0 || experiment.inputs.isEmpty())
                continue;
            const ItemReadings readings = readItems(reader, task, table, experiment);
            for (const Contrast& contrast : experiment.contrasts) {
                const Column changes = changesOf(readings, contrast, &Comparison::change);
                if (std::ssize(changes) >= pilotItems / 2)
                    forecast.scatter = std::max(forecast.scatter, *standardDeviation(changes));
            }
        }
    }
    forecast.scatterMeasured = forecast.scatter > 1e-6;
    if (!forecast.scatterMeasured)
        forecast.scatter = assumedScatter;
    if (forecast.items == 0 || tests == 0)
        return;
    const double alpha = significanceLevel / static_cast<double>(tests);
    forecast.detectableShift = detectableShift(forecast.items, forecast.scatter, alpha);
    forecast.detectableFlipRate = detectableFlipRate(forecast.items, alpha);
}

} // namespace

Forecast forecastRun(Database& database, const Design& design, const EngineSettings& engine,
                     const RunScope& scope)
{
    const Plan plan = planRun(database, design, engine, scope);
    Forecast forecast{plan.total, std::ssize(plan.unanswered), plan.unansweredAbout(pilotItems)};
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
    if (scope.check == RunScope::None)
        addPower(forecast, database, design, {engine, plan.identity}, scope);
    return forecast;
}

double detectableShift(qint64 items, double scatter, double alpha)
{
    return (normalQuantile(1 - alpha / 2) + normalQuantile(wantedPower)) * scatter /
           std::sqrt(static_cast<double>(items));
}

double detectableFlipRate(qint64 items, double alpha)
{
    // With no flip in the floor, k flips have a p-value of 2^-k.
    const int needed = static_cast<int>(std::ceil(-std::log2(alpha)));
    const auto n = static_cast<double>(items);
    const auto chanceOfEnough = [needed, n](double rate) {
        double tooFew = 0;
        for (int k = 0; k < needed; ++k) {
            tooFew += std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1) +
                               k * std::log(rate) + (n - k) * std::log1p(-rate));
        }
        return 1 - tooFew;
    };
    return items < needed ? 1 : solve(chanceOfEnough, wantedPower, 1);
}

} // namespace twinscope
