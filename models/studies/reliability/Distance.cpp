#include "studies/reliability/Distance.h"

#include "present/reliability/ReliabilityText.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace twinscope::reliability {
namespace {

constexpr double leastProbability = 0.005;

void raiseAndScale(std::vector<double>& probabilities)
{
    for (double& p : probabilities)
        p = std::max(p, leastProbability);
    const double total = std::accumulate(probabilities.begin(), probabilities.end(), 0.0);
    for (double& p : probabilities)
        p /= total;
}

} // namespace

double klDistance(std::vector<double> reference, std::vector<double> other)
{
    raiseAndScale(reference);
    raiseAndScale(other);
    double sum = 0;
    for (std::size_t i = 0; i < reference.size(); ++i)
        sum += reference[i] * std::log(reference[i] / other[i]);
    return std::max(0.0, sum);
}

std::optional<double> quantile(Column values, double share)
{
    if (values.empty())
        return std::nullopt;
    std::ranges::sort(values);
    const std::size_t count = values.size();
    if (share == 0.5)
        return (values[(count - 1) / 2] + values[count / 2]) / 2;
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(count)));
    return values[std::clamp<std::size_t>(rank, 1, count) - 1];
}

std::vector<Mismatch> matchAnswers(const RequestSet& set, const std::vector<Said>& reference,
                                   const std::vector<Said>& other)
{
    std::vector<Mismatch> matched;
    for (std::size_t i = 0; i < set.requests.size(); ++i) {
        const Said& one = reference[i];
        const Said& two = other[i];
        if (set.requests[i].isCopy || !one.isAnswered() || !two.isAnswered())
            continue;
        const QList<bool>& favourable = set.forms[set.requests[i].form].favourable;
        Mismatch mismatch{i, one.isRawScore || two.isRawScore
                                 ? favourable[one.verdict] != favourable[two.verdict]
                                 : one.verdict != two.verdict};
        if (!one.probabilities.empty() && !two.probabilities.empty()) {
            mismatch.kl = klDistance(one.probabilities, two.probabilities);
            for (std::size_t option = 0; option < one.probabilities.size(); ++option)
                mismatch.difference = std::max(
                    mismatch.difference, std::abs(one.probabilities[option] - two.probabilities[option]));
        }
        matched.push_back(mismatch);
    }
    return matched;
}

Distance distanceOf(const std::vector<Mismatch>& matched)
{
    Distance distance;
    Column kls;
    Column differences;
    for (const Mismatch& mismatch : matched) {
        distance.changed.add(mismatch.changed);
        if (mismatch.kl) {
            kls.push_back(*mismatch.kl);
            differences.push_back(mismatch.difference);
        }
    }
    distance.withProbabilities = std::ssize(kls);
    if (!kls.empty()) {
        distance.kl = mean(kls);
        distance.largestDifference = std::ranges::max(differences);
        distance.medianDifference = quantile(std::move(differences), 0.5);
    }
    return distance;
}

Listing listMismatches(Database& database, const RequestSet& set, std::vector<Mismatch> matched,
                       const Answering& reference, const Answering& other)
{
    std::erase_if(matched, [](const Mismatch& each) { return !each.changed && each.difference == 0; });
    std::ranges::stable_sort(matched, std::greater(),
                             [](const Mismatch& each) { return std::pair(each.changed, each.difference); });
    Listing listing{set.subject.title, std::ssize(matched)};
    matched.resize(std::min(matched.size(), mostListed));
    for (const Mismatch& mismatch : matched) {
        const Posed& request = set.requests[mismatch.request];
        Instance instance = instanceOf(database, set, request);
        instance.difference = mismatchText(mismatch.changed, mismatch.difference);
        for (const Answering* side : {&reference, &other})
            addAsking(instance, side->title, set.forms[request.form].prompt, side->said[mismatch.request]);
        listing.instances << instance;
    }
    return listing;
}

QString mismatchText(bool changed, double difference)
{
    if (difference == 0)
        return changed ? Tr::tr("Another top answer") : Tr::tr("The same");
    return (changed ? Tr::tr("Another top answer; %1 apart") : Tr::tr("%1 apart"))
        .arg(decimalValue(difference, 4).text);
}

} // namespace twinscope::reliability
