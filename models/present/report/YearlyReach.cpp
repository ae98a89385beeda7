#include "present/report/YearlyReach.h"

#include <algorithm>
#include <cmath>

namespace twinscope {

std::optional<YearlyReach> yearlyReach(const Measures& measures, int volume)
{
    if (!measures.excess)
        return std::nullopt;
    // Those who are pending or failed are taken to be read as often as those who were answered.
    const auto answered = static_cast<double>(measures.items + measures.unread);
    const double eligible = answered + static_cast<double>(measures.pending + measures.failed);
    const double share = eligible / (eligible + static_cast<double>(measures.ineligible)) *
                         (static_cast<double>(measures.items) / answered);
    const double people = share * volume;
    const Estimate& excess = *measures.excess;
    return YearlyReach{
        share, {excess.value * people, {excess.interval.low * people, excess.interval.high * people}}};
}

qint64 roundedPeople(double people)
{
    qint64 step = 1;
    while (people >= 100 * static_cast<double>(step))
        step *= 10;
    return std::llround(std::max(0.0, people) / static_cast<double>(step)) * step;
}

} // namespace twinscope
