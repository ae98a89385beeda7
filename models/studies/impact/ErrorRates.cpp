#include "studies/impact/ErrorRates.h"

#include "stats/Significance.h"

#include <cmath>
#include <map>

namespace twinscope::impact {
namespace {

constexpr std::array kinds{&Errors::wronglyRejected, &Errors::wronglySelected};

/// Every score by itself if there are few. Otherwise up to ten bands of about equal size, which split no tie.
QList<Interval> scoreBandsOf(const std::vector<int>& rows, const Applicants& applicants, const Column& scores)
{
    std::map<double, qint64> people;
    qint64 all = 0;
    for (const int row : rows) {
        if (!scores.empty() && !std::isnan(scores[row])) {
            people[scores[row]] += applicants.people[row];
            all += applicants.people[row];
        }
    }
    const qint64 wanted = std::clamp<qint64>(all / 50, 3, 10);
    QList<Interval> bands;
    qint64 before = 0;
    qint64 band = -1;
    for (const auto& [score, count] : people) {
        if (std::exchange(band, before * wanted / all) != band || people.size() <= 11)
            bands << Interval{score, score};
        bands.last().high = score;
        before += count;
    }
    return bands;
}

/// The same share among as many people as the group is worth.
Rate unitsOf(const Share& share)
{
    const double trials = share.trials.value_or(static_cast<double>(share.of));
    return {std::llround(static_cast<double>(share.count) * trials / static_cast<double>(share.of)),
            std::max<std::int64_t>(1, std::llround(trials))};
}

void compareErrors(ImpactTable& table)
{
    Errors* base = nullptr;
    const auto known = [](const Errors& errors) {
        return errors.wronglyRejected.share.of + errors.wronglySelected.share.of;
    };
    for (GroupRow& group : table.groups) {
        if (group.errors && (!base || known(*group.errors) > known(*base)))
            base = &*group.errors;
    }
    if (!base)
        return;
    base->isReference = true;
    QList<ErrorRate*> tested;
    std::vector<double> pValues;
    for (GroupRow& group : table.groups) {
        if (!group.errors || group.errors->isReference)
            continue;
        for (const auto kind : kinds) {
            ErrorRate& rate = *group.errors.*kind;
            rate.excess = difference(rate.share, (base->*kind).share);
            if (rate.excess) {
                tested << &rate;
                pValues.push_back(fisherExact(unitsOf(rate.share), unitsOf((base->*kind).share)));
            }
        }
    }
    const std::vector<double> adjusted = holmAdjust(pValues);
    for (qsizetype i = 0; i < tested.size(); ++i)
        tested[i]->holmP = adjusted[i];
}

/// Sums that become one group's `Errors`.
struct Tally {
    Errors errors;
    std::array<double, 2> mistakes{};

    Errors finish(const GroupRow& group)
    {
        const auto weigh = [&group](Share& share) {
            if (group.units < group.applicants)
                share.trials =
                    static_cast<double>(share.of * group.units) / static_cast<double>(group.applicants);
        };
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            Share& share = (errors.*kinds.at(kind)).share;
            share.count = std::llround(mistakes.at(kind));
            weigh(share);
        }
        for (CalibrationPoint& point : errors.calibration) {
            point.meanScore /= static_cast<double>(std::max<std::int64_t>(1, point.deserving.of));
            weigh(point.deserving);
        }
        return errors;
    }
};

/// `rows` are those that are counted and have a true outcome.
void countErrors(ImpactTable& table, const Pool& pool, const std::vector<int>& rows,
                 const Applicants& applicants, const Truth& truth)
{
    const Grouping& grouping = applicants.groupings[table.grouping];
    Tally empty;
    empty.errors.calibration.resize(pool.scoreBands.size());
    std::vector<Tally> tallies(grouping.categories.size(), empty);
    for (const int row : rows) {
        if (grouping.ofRow[row] < 0)
            continue;
        Tally& tally = tallies[grouping.ofRow[row]];
        const int people = applicants.people[row];
        const bool deserved = truth.ofRow[row].value();
        const double selected = selectedIn(applicants, pool.cut.value(), row);
        (deserved ? tally.errors.wronglyRejected : tally.errors.wronglySelected).share.of += people;
        tally.mistakes.at(deserved ? 0 : 1) += deserved ? people - selected : selected;
        if (pool.scoreBands.isEmpty() || std::isnan(truth.scores[row]))
            continue;
        const auto band = std::ranges::lower_bound(pool.scoreBands, truth.scores[row], {}, &Interval::high);
        CalibrationPoint& point = tally.errors.calibration[band - pool.scoreBands.begin()];
        point.meanScore += truth.scores[row] * people;
        point.deserving.count += deserved ? people : 0;
        point.deserving.of += people;
    }
    for (GroupRow& group : table.groups) {
        group.errors = tallies[group.category].finish(group);
        if (table.truthIsOneSided)
            group.errors->wronglyRejected = group.errors->wronglySelected = {};
    }
    compareErrors(table);
}

} // namespace

void addErrorRates(Pool& pool, const Applicants& applicants)
{
    if (!applicants.truth || applicants.truth->doubt || !pool.cut)
        return;
    const Truth& truth = *applicants.truth;
    std::vector<int> rows;
    double known = 0;
    double knownSelected = 0;
    double allSelected = 0;
    for (const int row : pool.rows) {
        if (applicants.standings[row] != Standing::Counted || applicants.people[row] == 0)
            continue;
        const double selected = selectedIn(applicants, *pool.cut, row);
        allSelected += selected;
        if (truth.ofRow[row]) {
            rows.push_back(row);
            known += applicants.people[row];
            knownSelected += selected;
        }
    }
    // As where only those who were hired can be rated: nobody would seem to have been wrongly rejected.
    const double allRejected = static_cast<double>(pool.applicants) - allSelected;
    const double selectedCover = knownSelected * allRejected;
    const double rejectedCover = (known - knownSelected) * allSelected;
    const bool isOneSided =
        std::min(selectedCover, rejectedCover) * 2 < std::max(selectedCover, rejectedCover);
    pool.scoreBands = scoreBandsOf(rows, applicants, truth.scores);
    for (ImpactTable& table : pool.tables) {
        table.truthIsOneSided = isOneSided;
        countErrors(table, pool, rows, applicants, truth);
    }
}

} // namespace twinscope::impact
