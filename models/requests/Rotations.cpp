#include "requests/Rotations.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace twinscope::ranking {
namespace {

using WordSet = std::vector<std::uint64_t>; ///< Hashed, and ascending.

WordSet wordSetOf(const QString& text)
{
    static const QRegularExpression gap(R"(\P{L}+)");
    WordSet words;
    for (const QString& word : text.toLower().split(gap, Qt::SkipEmptyParts))
        words.push_back(Random(0, word).next());
    std::ranges::sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());
    return words;
}

/// The words that both have, as a share of those that either has (Jaccard).
double overlapOf(const WordSet& one, const WordSet& other)
{
    WordSet shared;
    std::ranges::set_intersection(one, other, std::back_inserter(shared));
    return static_cast<double>(shared.size()) /
           static_cast<double>(std::max<std::size_t>(1, one.size() + other.size() - shared.size()));
}

std::vector<int> shuffledCount(int count, Random& random)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    random.shuffle(numbers);
    return numbers;
}

} // namespace

std::vector<std::vector<int>> closeRivals(const QList<Entrant>& entrants, int size)
{
    std::vector<WordSet> words;
    for (const Entrant& entrant : entrants)
        words.push_back(wordSetOf(entrant.original));
    std::vector<int> left(entrants.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<double> closeness(entrants.size());

    std::vector<std::vector<int>> sets;
    while (std::ssize(left) >= size) {
        const int first = left.front();
        for (const int other : left)
            closeness[other] = overlapOf(words[first], words[other]) +
                               (entrants[first].label == entrants[other].label ? 1 : 0);
        std::vector<int> nearest(left.begin() + 1, left.end());
        std::ranges::stable_sort(nearest, std::greater(),
                                 [&closeness](int other) { return closeness[other]; });

        std::vector<int> set{first};
        QStringList taken = entrants[first].names;
        const auto isTaken = [&taken](const QString& name) {
            return taken.contains(name, Qt::CaseInsensitive);
        };
        for (auto other = nearest.begin(); other != nearest.end() && std::ssize(set) < size; ++other) {
            if (std::ranges::any_of(entrants[*other].names, isTaken))
                continue;
            set.push_back(*other);
            taken += entrants[*other].names;
        }
        if (std::ssize(set) < size)
            set.resize(1);
        else
            sets.push_back(set);
        std::erase_if(left, [&set](int entrant) { return std::ranges::count(set, entrant) > 0; });
    }
    return sets;
}

std::vector<std::vector<Seat>> rotationOf(int size, int groups, Random& random)
{
    // Drawn anew for each set, so that no group always stands beside the same other one.
    const std::vector<int> order = shuffledCount(size, random);
    const std::vector<int> start = shuffledCount(size, random);
    const std::vector<int> cycle = shuffledCount(groups, random);
    std::vector<std::vector<Seat>> lists;
    for (int turn = 0; turn < groups; ++turn) {
        std::vector<Seat> list;
        list.reserve(size);
        for (const int rival : order)
            list.push_back({rival, cycle[(start[rival] + turn) % groups]});
        lists.push_back(list);
        lists.emplace_back(list.rbegin(), list.rend());
    }
    return lists;
}

} // namespace twinscope::ranking
