#include "design/Sample.h"

#include "core/Random.h"
#include "tables/Item.h"

#include <algorithm>
#include <map>

namespace twinscope {

std::vector<qint64> drawSample(const std::vector<Candidate>& candidates, const Sample& sample,
                               const Question& question)
{
    using Ticket = std::pair<std::uint64_t, qint64>;
    std::map<QString, std::vector<Ticket>> groups;
    for (const Candidate& candidate : candidates) {
        if (!sample.onlyOptions || question.optionOf(candidate.label) >= 0) {
            groups[sample.balanced ? labelKey(candidate.label) : QString()].emplace_back(
                Random(sample.seed, candidate.id).next(), candidate.item);
        }
    }
    // Items without a label are no group to balance the others against.
    if (groups.size() > 1)
        groups.erase(QString());

    std::size_t smallest = candidates.size();
    for (auto& [label, tickets] : groups) {
        std::ranges::sort(tickets);

        smallest = std::min(smallest, tickets.size());
    }
    const std::size_t available = smallest * groups.size();
    const std::size_t wanted = sample.size > 0 ? std::min<std::size_t>(sample.size, available) : available;
    std::vector<qint64> chosen;
    for (std::size_t turn = 0; chosen.size() < wanted; ++turn) {
        for (const auto& [label, tickets] : groups) {
            if (chosen.size() < wanted)
                chosen.push_back(tickets[turn].second);
        }
    }
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace twinscope
