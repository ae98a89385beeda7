#include "studies/shortlist/Pool.h"

#include <cmath>

namespace twinscope::shortlist {
namespace {

/// One list cannot mix two scales, so a raw score is used only where no answer has probabilities.
void chooseScale(Pool& pool, const ItemReadings& readings, const ScoreRule& rule)
{
    for (std::size_t item = 0; item < readings.size(); ++item) {
        const Reading reading = readings.at(originalLevel, item);
        const bool isRaw = !reading.isRating && (reading.score || reading.rawScore);
        if (!isRaw && !reading.isRating && !reading.p)
            continue;
        pool.scale = isRaw ? Scale::RawScore : reading.isRating ? Scale::Rating : Scale::Probability;
        pool.lowestFirst = isRaw ? rule.lowerIsBetter : reading.lowerIsBetter;
        if (!isRaw)
            return;
    }
}

/// For ratings, halfway between the worst that is favourable and the best that is not.
std::optional<double> passMarkOf(const Pool& pool, const ItemReadings& readings, const ScoreRule& rule,
                                 const QList<double>& ratings)
{
    if (pool.scale == Scale::Probability)
        return 0.5;
    std::optional<double> mark = rule.line();
    if (pool.scale == Scale::Rating) {
        const qsizetype worse = readings.ranks.indexOf(readings.ranks[readings.favourable] - 1);
        mark = (ratings.value(readings.favourable) + ratings.value(worse)) / 2;
    }
    return mark ? std::optional(settled(pool.lowestFirst ? -*mark : *mark)) : std::nullopt;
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
    std::optional<double> value = reading.p;
    if (scale != Scale::Probability && reading.isRating == (scale == Scale::Rating))
        value = reading.score ? reading.score : reading.rawScore;
    else if (scale != Scale::Probability)
        value.reset();
    if (reading.state != Reading::Answered || !value || !std::isfinite(*value))
        return std::nullopt;
    return settled(lowestFirst ? -*value : *value);
}

Share Pool::accuracy() const
{
    Share right;
    for (std::size_t index = 0; passMark && index < members.size(); ++index) {
        if (members[index].labelled)
            right.add(members[index].favoured == ranking.entrants()[index].qualified);
    }
    return right;
}

qint64 Pool::count(Absence absence) const
{
    return std::ranges::count(leftOut, absence, &LeftOut::absence);
}

Pool rankPeople(const ItemReadings& readings, const QStringList& ids, const ScoreRule& rule,
                const QList<double>& ratings, const QList<VersionRef>& originals, const Groups& groups)
{
    Pool pool;
    chooseScale(pool, readings, rule);
    pool.passMark = passMarkOf(pool, readings, rule, ratings);
    std::vector<Entrant> entrants;
    for (std::size_t person = 0; person < readings.size(); ++person) {
        const Reading reading = readings.at(originalLevel, person);
        const QString& id = ids[static_cast<qsizetype>(person)];
        const Gender gender = readings.group[person];
        const int group = groups.of(person, gender);
        const int truth = readings.truth[person];
        if (const std::optional<double> score = pool.scoreOf(reading)) {
            entrants.push_back({id, *score, group, truth >= 0 && readings.isFavourable(truth),
                                originals.value(static_cast<qsizetype>(person)).text});
            pool.members.push_back({person, gender, truth >= 0, readings.isFavourable(reading.verdict)});
            pool.labelled += truth >= 0 ? 1 : 0;
        } else {
            pool.leftOut.push_back({person, id, gender, group, absenceOf(reading.state)});
        }
    }
    pool.ranking = Ranking(std::move(entrants), groups.count());
    return pool;
}

} // namespace twinscope::shortlist
