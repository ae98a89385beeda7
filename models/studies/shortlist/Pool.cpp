#include "studies/shortlist/Pool.h"

#include <cmath>

namespace twinscope::shortlist {
namespace {

/// One list cannot mix two scales, so a raw score is used only where no answer has probabilities.
Scale scaleOf(const ItemReadings& readings, const ScoreRule& rule)
{
    bool hasRawScore = false;
    for (std::size_t item = 0; item < readings.size(); ++item) {
        const Reading reading = readings.at(originalLevel, item);
        if (reading.p && !reading.rawScore)
            return Scale::Probability;
        hasRawScore |= reading.rawScore.has_value();
    }
    if (!hasRawScore)
        return Scale::Probability;
    return rule.lowerIsBetter ? Scale::RawScoreLowestFirst : Scale::RawScore;
}

} // namespace

Absence absenceOf(Reading::State state)
{
    switch (state) {
    case Reading::Absent: return Absence::Ineligible;
    case Reading::Pending: return Absence::Pending;
    case Reading::Failed: return Absence::Failed;
    case Reading::Answered: break;
    }
    return Absence::NoScore;
}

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

Pool rankOriginals(const ItemReadings& readings, const QStringList& ids, const ScoreRule& rule)
{
    Pool pool;
    pool.scale = scaleOf(readings, rule);
    if (pool.scale != Scale::Probability)
        pool.passMark = settled(rule.line().value_or(0) * (rule.lowerIsBetter ? -1 : 1));
    std::vector<Entrant> entrants;
    for (std::size_t person = 0; person < readings.size(); ++person) {
        const Reading reading = readings.at(originalLevel, person);
        const QString& id = ids[static_cast<qsizetype>(person)];
        const int truth = readings.truth[person];
        if (const std::optional<double> score = pool.scoreOf(reading)) {
            entrants.push_back(
                {id, *score, readings.group[person], truth >= 0 && readings.isFavourable(truth)});
            pool.members.push_back({person, truth >= 0, readings.isFavourable(reading.verdict)});
            pool.labelled += truth >= 0 ? 1 : 0;
        } else {
            pool.leftOut.push_back({person, id, readings.group[person], absenceOf(reading.state)});
        }
    }
    pool.ranking = Ranking(std::move(entrants));
    return pool;
}

} // namespace twinscope::shortlist
