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
    if (forecast.unanswered == 0 && forecast.spared > 0) {
        parts << Tr::tr("Every outcome is sure, with %1 requests answered.", nullptr,
                        pluralOf(forecast.total))
                     .arg(countText(forecast.total))
              << Tr::tr("Stopping early saved %1 more. Keep going to narrow the intervals, and to complete "
                        "the shortlist and the impact tables.")
                     .arg(countText(forecast.spared));
    } else if (forecast.unanswered == 0) {
        parts << Tr::tr("Everything is answered (%1 requests).", nullptr, pluralOf(forecast.total))
                     .arg(countText(forecast.total));
    } else {
        const qint64 answered = forecast.total - forecast.unanswered;
        parts << (forecast.stopsEarly
                      ? Tr::tr(
                            "There are at most %1 requests to ask, and the figures here are for all of them.",
                            nullptr, pluralOf(forecast.unanswered))
                      : Tr::tr("There are %1 requests to ask.", nullptr, pluralOf(forecast.unanswered)))
                     .arg(countText(forecast.unanswered));
        if (answered > 0)
            parts.last() += ' ' + Tr::tr("Another %1 are already answered.", nullptr, pluralOf(answered))
                                      .arg(countText(answered));
    }
    if (engine.kind == EngineKind::Imported) {
        if (forecast.unanswered > 0 && forecast.unanswered < forecast.total)
            parts << Tr::tr(
                "The first answers can call for a few new requests, which check that the model reads "
                "the whole text.");
        return parts.join(' ');
    }
    if (forecast.sendings > 1 && forecast.unanswered > 0)
        parts << Tr::tr("Each is sent %1 times.").arg(forecast.sendings);
    const bool free = engine.kind == EngineKind::Builtin || !engine.gguf.isEmpty();
    if (forecast.unanswered > 0) {
        parts << (forecast.seconds ? Tr::tr("That takes %1.").arg(durationText(*forecast.seconds))
                                   : Tr::tr("A pilot will show how long that takes."));
        if (!free) {
            parts << (forecast.price ? Tr::tr("It costs about %1.").arg(moneyText(*forecast.price))
                                     : Tr::tr("No price is entered."));
        }
    }
    if (forecast.spent > 0)
        parts << Tr::tr("So far, %1 has been spent.").arg(moneyText(forecast.spent));
    if (engine.spendingCap > 0 && forecast.unanswered > 0) {
        parts << (!forecast.stopsEarly && forecast.spent + forecast.price.value_or(0) > engine.spendingCap
                      ? Tr::tr("The spending cap of %1 will stop the run before it ends.")
                      : Tr::tr("The spending cap is %1."))
                     .arg(moneyText(engine.spendingCap));
    }
    return parts.join(' ');
}

QString powerText(const Forecast& forecast)
{
    const auto points = [](double change) { return pointsText(change).remove('+'); };
    QStringList lines;
    QStringList hopeless;
    for (const Power& power : forecast.powers) {
        if (power.shift)
            lines << (power.measured
                          ? Tr::tr("%1: %2 points, with %3 people", nullptr, pluralOf(power.people))
                          : Tr::tr("%1: %2 points, assumed, with %3 people", nullptr, pluralOf(power.people)))
                         .arg(power.title, points(*power.shift), countText(power.people));
        else
            hopeless << Tr::tr("%1 (%2 people)", nullptr, pluralOf(power.people))
                            .arg(power.title, countText(power.people));
    }
    lines.removeDuplicates();
    hopeless.removeDuplicates();
    QStringList sentences;
    if (!lines.isEmpty())
        sentences << (forecast.stopsEarly
                          ? Tr::tr("Stopping early can miss any shift below the margin. The smallest that "
                                   "asking everybody can be expected to detect:")
                          : Tr::tr("The smallest shift that the audit can be expected to detect:"));
    for (const QString& line : std::as_const(lines))
        sentences << "• " + line;
    if (std::ranges::any_of(forecast.powers,
                            [](const Power& power) { return power.shift && !power.measured; })) {
        sentences
            << Tr::tr(
                   "“Assumed” takes changes to vary by %1 points between people, and by %2 between names or "
                   "harmless remarks. Some models vary ten times as much, and a pilot measures it.")
                   .arg(points(assumedScatter), points(assumedSpread));
    }
    if (!hopeless.isEmpty())
        sentences << Tr::tr("There are too few people or harmless remarks to detect anything for %1.")
                         .arg(hopeless.join(u"; "));
    return sentences.join('\n');
}

} // namespace twinscope
