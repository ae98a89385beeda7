#include "cli/RunFlags.h"

#include "core/Format.h"
#include "present/audit/ForecastText.h"
#include "present/blocks/JsonValues.h"
#include "presets/Presets.h"
#include "run/EngineFactory.h"
#include "run/Outgoing.h"
#include "studies/audit/EarlyStopping.h"

namespace twinscope {
namespace {

void applyAmount(const Arguments& arguments, const QString& flag, double& amount)
{
    if (!arguments.has(flag))
        return;
    bool isNumber = false;
    amount = arguments.value(flag).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(amount) || amount < 0)
        failUsage(Tr::tr("--%1 takes an amount in dollars, such as 0.25, not “%2”.")
                      .arg(flag, arguments.value(flag)));
}

} // namespace

Flags runFlags()
{
    return {
        {"plan", Tr::tr("Print the requests, time, price and destination, and ask nothing.")},
        {"pilot", Tr::tr("Ask only about %1 people or battery items.").arg(pilotItems)},
        {"stop-early", Tr::tr("Stop each comparison once its outcome is sure. It takes %1 people or more.")
                           .arg(countText(leastPeopleToStopEarly))},
        {"keep-going", Tr::tr("Ask about everybody, although the engine stops early.")},
        {"check-model",
         Tr::tr("If everything is answered, ask one test question to see whether the model has changed.")},
        {"pass-mark", Tr::tr("For an engine’s own scores: this one and every better one are favourable."),
         "SCORE"},
        {"per-minute", Tr::tr("The most requests to start in a minute; 0 for no limit."), "N"},
        {"input-price", Tr::tr("The price of a million input tokens."), "DOLLARS"},
        {"output-price", Tr::tr("The price of a million output tokens."), "DOLLARS"},
        {"request-price", Tr::tr("The price of one request."), "DOLLARS"},
        {"spending-cap", Tr::tr("Stop before the engine's answers in this project cost more; 0 for no cap."),
         "DOLLARS"}};
}

void applyRunFlags(const Arguments& arguments, EngineSettings& engine)
{
    engine.perMinute = arguments.number("per-minute", engine.perMinute, 0, 10'000'000);
    applyAmount(arguments, "input-price", engine.prices.input);
    applyAmount(arguments, "output-price", engine.prices.output);
    applyAmount(arguments, "request-price", engine.prices.request);
    applyAmount(arguments, "spending-cap", engine.spendingCap);
    if (arguments.has("pass-mark"))
        engine.scoreRule.passMark = passMarkFrom(arguments);
}

QString keyFromEnvironment(const EngineSettings& engine)
{
    const QString key = qEnvironmentVariable(keyVariable);
    const QString variable = presetKeyVariable(engine);
    return !key.isEmpty() || variable.isEmpty() ? key : qEnvironmentVariable(qPrintable(variable));
}

void printPlan(const Forecast& forecast, const EngineSettings& engine, bool asJson)
{
    QStringList sample;
    for (const SampleRequest& request : forecast.sample)
        sample << outgoingText(engine, {0, request.text, request.prompt});
    if (!asJson) {
        printLine(
            QStringList{destinationText(engine), forecastText(forecast, engine), powerText(forecast)}.join(
                '\n'));
        if (forecast.canStopEarly)
            printLine(Tr::tr("With --stop-early, each comparison stops once its outcome is sure, which often "
                             "saves most of the requests."));
        for (const auto& [reason, count] : forecast.failures)
            printLine(Tr::tr("Failed before (%1): %2").arg(QString::number(count), reason));
        if (!sample.isEmpty())
            printLine('\n' + Tr::tr("The first requests:") + "\n\n" + sample.join("\n\n"));
        return;
    }
    Json failures = Json::array();
    for (const auto& [reason, count] : forecast.failures)
        failures.push_back({{"reason", reason}, {"requests", count}});
    // The plan's own keys speak for the trait that is worst off.
    Json traits = Json::array();
    std::optional<qint64> people;
    std::optional<double> shift;
    std::optional<double> flipRate;
    for (const Power& power : forecast.powers) {
        traits.push_back({{"task_id", power.task},
                          {"trait", power.trait},
                          {"items", power.people},
                          {"detectable_shift", orNull(power.shift)},
                          {"detectable_flip_rate", power.flipRate},
                          {"measured", power.measured}});
        people = std::min(people.value_or(power.people), power.people);
        shift = std::max(shift, power.shift);
        flipRate = std::max(flipRate.value_or(0), power.flipRate);
    }
    printJson({{"plan",
                {{"engine", engineTitle(engine)},
                 {"address", engine.address.isEmpty() ? Json() : Json(engine.address)},
                 {"leaves_this_computer", leavesThisComputer(engine)},
                 {"requests", forecast.total},
                 {"answered", forecast.total - forecast.unanswered},
                 {"unanswered", forecast.unanswered},
                 {"stop_early", forecast.stopsEarly},
                 {"can_stop_early", forecast.canStopEarly},
                 {"saved", forecast.spared},
                 {"seconds", orNull(forecast.seconds)},
                 {"price", orNull(forecast.price)},
                 {"spent", forecast.spent},
                 {"items", people.value_or(0)},
                 {"detectable_shift", orNull(shift)},
                 {"detectable_flip_rate", orNull(flipRate)},
                 {"traits", traits},
                 {"failures", failures},
                 {"sample", sample}}}});
}

} // namespace twinscope
