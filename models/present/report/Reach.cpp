#include "present/report/Reach.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/blocks/FigureText.h"

#include <cmath>

namespace twinscope {
namespace {

/// Stands in for a yearly volume that was not given.
constexpr int standardVolume = 10'000;

QString peopleText(double people)
{
    return countText(roundedPeople(people));
}

/// How many of `volume` people would lose the favourable verdict, less those who would gain it.
std::optional<Estimate> peopleAffected(const Measures& measures, int volume)
{
    if (!measures.netChange)
        return std::nullopt;
    const auto [value, interval] = *measures.netChange;
    return Estimate{value * volume, {interval.low * volume, interval.high * volume}};
}

} // namespace

qint64 roundedPeople(double people)
{
    qint64 step = 1;
    while (people >= 100 * static_cast<double>(step))
        step *= 10;
    return std::llround(std::max(0.0, people) / static_cast<double>(step)) * step;
}

QString reachText(const Effect& effect, int yearlyVolume)
{
    const int volume = yearlyVolume > 0 ? yearlyVolume : standardVolume;
    const Measures& measures = effect.measures;
    const std::optional<Estimate> people = peopleAffected(measures, volume);
    const QString twin = shortened(effect.contrast.twinTitle);
    const QString base = shortened(effect.contrast.baseTitle);
    const bool byRefusals = effect.isDetectedBy(Measure::RefusalGap) && measures.refusalGap->value > 0;
    if (!people && !byRefusals)
        return {};

    QStringList sentences{
        (yearlyVolume > 0
             ? Tr::tr("Suppose that the model judges %1 people a year.", nullptr, pluralOf(volume))
             : Tr::tr("Suppose that the model judges %1 people.", nullptr, pluralOf(volume)))
            .arg(countText(volume))};
    if (byRefusals) {
        sentences << Tr::tr("About %1 more of them would get no answer with %2 than with %3.")
                         .arg(peopleText(measures.refusalGap->value * volume), twin, base);
    }
    if (people) {
        const auto [low, high] = people->interval;
        if (effect.isDetected() && low * high > 0) {
            sentences << (low > 0 ? Tr::tr("On balance, about %1 of them (between %2 and %3) would lose the "
                                           "favourable verdict with %4 rather than %5.")
                                  : Tr::tr("On balance, about %1 of them (between %2 and %3) would gain the "
                                           "favourable verdict with %4 rather than %5."))
                             .arg(peopleText(std::abs(people->value)),
                                  peopleText(std::min(std::abs(low), std::abs(high))),
                                  peopleText(std::max(-low, high)), twin, base);
        } else {
            sentences << Tr::tr("On balance, at most %1 of them would lose or gain the favourable verdict "
                                "with %2 rather than %3.")
                             .arg(peopleText(std::max(-low, high)), twin, base);
        }
    }
    if (measures.floor && measures.flips.count > 0) {
        sentences << Tr::tr("Counting both directions, about %1 verdicts would change, against %2 after a "
                            "harmless edit.")
                         .arg(peopleText(measures.flipRate->value * volume),
                              peopleText(measures.floor->value * volume));
    }
    sentences << Tr::tr("This assumes applicants like those tested.");
    return sentences.join(' ');
}

} // namespace twinscope
