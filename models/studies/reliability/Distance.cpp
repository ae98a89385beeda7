#include "studies/reliability/Distance.h"

#include "stats/Descriptive.h"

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

bool verdictsDiffer(const Reading& one, const Reading& other, const Condition& condition)
{
    if (!one.hasVerdict() || !other.hasVerdict())
        return one.score != other.score;
    return one.rawScore || other.rawScore
               ? condition.isFavourable(one.verdict) != condition.isFavourable(other.verdict)
               : one.verdict != other.verdict;
}

std::vector<Mismatch> matchAnswers(const SubjectRequests& requests, const Readings& reference,
                                   const Readings& other)
{
    std::vector<Mismatch> matched;
    for (std::size_t row = 0; row < requests.table.size(); ++row) {
        if (requests.isCopy[row] || !reference[row].isAnswered() || !other[row].isAnswered())
            continue;
        if (reference[row].hasVerdict() != other[row].hasVerdict()) // They have nothing in common.
            continue;
        Mismatch mismatch{row, verdictsDiffer(reference[row], other[row], requests.table.conditionOf(row))};
        const std::span<const double> one = reference.probabilities(row);
        const std::span<const double> two = other.probabilities(row);
        if (!one.empty() && !two.empty()) {
            mismatch.kl = klDistance({one.begin(), one.end()}, {two.begin(), two.end()});
            for (std::size_t option = 0; option < one.size(); ++option)
                mismatch.difference = std::max(mismatch.difference, std::abs(one[option] - two[option]));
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
    distance.kl = meanOf(kls);
    if (!kls.empty())
        distance.largestDifference = std::ranges::max(differences);
    distance.medianDifference = quantile(std::move(differences), 0.5);
    return distance;
}

Listing listMismatches(Database& database, const SubjectRequests& requests, std::vector<Mismatch> matched,
                       const TitledReadings& reference, const TitledReadings& other)
{
    std::erase_if(matched, [](const Mismatch& each) { return !each.changed && each.difference == 0; });
    std::ranges::stable_sort(matched, std::greater(),
                             [](const Mismatch& each) { return std::pair(each.changed, each.difference); });
    Listing listing{requests.subject.title, std::ssize(matched)};
    matched.resize(std::min(matched.size(), mostListed));
    for (const Mismatch& mismatch : matched) {
        ListedText& listed = listing.texts.emplace_back(listText(database, requests, mismatch.request));
        listed.changed = mismatch.changed;
        listed.difference = mismatch.difference;
        for (const TitledReadings* side : {&reference, &other})
            listed.answers << listAnswer(side->title, requests.table, side->readings, mismatch.request);
    }
    return listing;
}

} // namespace twinscope::reliability
