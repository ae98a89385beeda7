#include "present/audit/ForecastText.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "design/EngineSettings.h"

#include <cmath>

namespace twinscope {

QString durationText(double seconds)
{
    if (seconds < 90)
        return Tr::tr("about %1 seconds").arg(std::max(2L, std::lround(seconds)));
    if (seconds < 90 * 60)
        return Tr::tr("about %1 minutes").arg(std::lround(seconds / 60));
    return Tr::tr("about %1 hours").arg(std::lround(seconds / 3600));
}

QString forecastText(const Forecast& forecast, const EngineSettings& engine)
{
    if (forecast.total == 0)
        return Tr::tr("There is nothing that this engine can be asked.");
    QStringList parts;
    if (forecast.unanswered == 0) {
        parts << Tr::tr("Everything is answered (requests: %1).").arg(countText(forecast.total));
    } else {
        parts << Tr::tr("Requests to ask: %1. Already answered: %2.")
                     .arg(countText(forecast.unanswered), countText(forecast.total - forecast.unanswered));
    }
    if (engine.kind == EngineKind::Imported)
        return parts.first();
    if (requestsPerAnswer(engine) > 1 && forecast.unanswered > 0)
        parts << Tr::tr("Each is sent %1 times.").arg(requestsPerAnswer(engine));
    const bool free = engine.kind == EngineKind::Builtin || !engine.gguf.isEmpty();
    if (forecast.unanswered > 0) {
        parts << (forecast.seconds ? Tr::tr("Time: %1.").arg(durationText(*forecast.seconds))
                                   : Tr::tr("Time: known after a pilot."));
        if (!free) {
            parts << (forecast.price ? Tr::tr("Price: about %1.").arg(moneyText(*forecast.price))
                                     : Tr::tr("Price: none is entered."));
        }
    }
    if (forecast.spent > 0)
        parts << Tr::tr("Spent so far: %1.").arg(moneyText(forecast.spent));
    if (engine.spendingCap > 0 && forecast.unanswered > 0) {
        parts << (forecast.spent + forecast.price.value_or(0) > engine.spendingCap
                      ? Tr::tr("The spending cap of %1 will stop the run before it ends.")
                      : Tr::tr("Spending cap: %1."))
                     .arg(moneyText(engine.spendingCap));
    }
    return parts.join(' ');
}

QString powerText(const Forecast& forecast)
{
    if (forecast.detectableShift == 0)
        return {};
    if (forecast.detectableFlipRate >= 1)
        return Tr::tr("People in the sample: %1. That is too few to detect anything.")
            .arg(countText(forecast.items));
    const auto points = [](double change) { return pointsText(change).remove('+'); };
    return Tr::tr(
               "With %1 people, the audit can be expected to detect a shift of %2 points, or flips in %3 of "
               "people above a floor of none.",
               nullptr, pluralOf(forecast.items))
               .arg(countText(forecast.items), points(forecast.detectableShift),
                    percentText(forecast.detectableFlipRate)) +
           ' ' +
           (forecast.scatterMeasured
                ? Tr::tr("The answers so far vary by up to %1 points from person to person.")
                : Tr::tr("This assumes changes that vary by %1 points from person to person; a pilot "
                         "measures that."))
               .arg(points(forecast.scatter));
}

} // namespace twinscope
