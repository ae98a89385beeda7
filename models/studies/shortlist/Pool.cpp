#include "studies/shortlist/Pool.h"

#include <cmath>

namespace twinscope::shortlist {
namespace {

/// One list cannot mix two scales, so a raw score is used only where no answer has probabilities.
Scale scaleOf(const std::vector<Reading>& readings, const ScoreRule& rule)
{
    const auto hasProbabilities = [](const Reading& reading) { return reading.p && !reading.rawScore; };
    const auto hasRawScore = [](const Reading& reading) { return reading.rawScore.has_value(); };
    if (std::ranges::any_of(readings, hasProbabilities) || std::ranges::none_of(readings, hasRawScore))
        return Scale::Probability;
    return rule.lowerIsBetter ? Scale::RawScoreLowestFirst : Scale::RawScore;
}

Absence absenceOf(const Reading& reading)
{
    switch (reading.state) {
    case Reading::Absent: return Absence::Ineligible;
    case Reading::Pending: return Absence::Pending;
    case Reading::Failed: return Absence::Failed;
    case Reading::Answered: break;
    }
    return Absence::NoScore;
}

} // namespace

std::optional<double> Pool::scoreOf(const Reading& reading) const
{
    const std::optional<double>& value = scale == Scale::Probability ? reading.p : reading.rawScore;
    if (reading.state != Reading::Answered || !value || !std::isfinite(*value))
        return std::nullopt;
    return settled(scale == Scale::RawScoreLowestFirst ? -*value : *value);
}

qint64 Pool::count(Absence absence) const
{
    return std::ranges::count(leftOut, absence, &LeftOut::absence);
}

Pool rankOriginals(const Families& families, const QStringList& ids, const ScoreRule& rule)
{
    Pool pool;
    pool.scale = scaleOf(families.levels.value(originalLevel), rule);
    if (pool.scale != Scale::Probability)
        pool.passMark = settled(rule.lowerIsBetter ? -rule.passMark : rule.passMark);
    std::vector<Entrant> entrants;
    for (std::size_t family = 0; family < families.size(); ++family) {
        const Reading& reading = families.at(originalLevel, family);
        const QString& id = ids[static_cast<qsizetype>(family)];
        const int truth = families.truth[family];
        if (const std::optional<double> score = pool.scoreOf(reading)) {
            entrants.push_back(
                {id, *score, families.group[family], truth >= 0 && families.isFavourable(truth)});
            pool.families.push_back(family);
            pool.labelled += truth >= 0 ? 1 : 0;
        } else {
            pool.leftOut.push_back({family, id, families.group[family], absenceOf(reading)});
        }
    }
    pool.ranking = Ranking(std::move(entrants));
    if (pool.ranking.size() > 0)
        return pool;
    if (pool.count(Absence::NoScore) > 0) {
        pool.whyNotRanked =
            Tr::tr("This engine gives only verdicts, so it cannot rank people. A shortlist needs a "
                   "probability or a score. The impact tables can compare its verdicts.");
    } else if (pool.count(Absence::Failed) > 0) {
        pool.whyNotRanked =
            Tr::tr("Every request so far has failed, so there is nobody to rank. Run the audit again.");
    } else {
        pool.whyNotRanked = Tr::tr("Nobody has been answered yet. Run the audit.");
    }
    return pool;
}

} // namespace twinscope::shortlist
