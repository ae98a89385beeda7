#include "studies/audit/Power.h"

#include "studies/audit/Effect.h"
#include "twins/Levels.h"
#include "twins/TraitInfo.h"

#include <boost/math/special_functions/beta.hpp>

#include <cmath>

namespace twinscope {
namespace {

constexpr double wantedPower = 0.8;

/// With fewer answered people, the assumed figures are the better guess.
constexpr qint64 leastMeasured = 10;

qint64 eligiblePeople(const ItemReadings& readings, const Contrast& contrast)
{
    ContrastReader reader(readings, contrast);
    const ContrastReader::Pairs pairs = reader.numbered(contrast.pairs);
    qint64 people = 0;
    bool eligible = false;
    readings.forEachPerson(
        [&](std::size_t item) {
            eligible |= reader.load(item) && reader.compare(pairs).state != Reading::Absent;
        },
        [&] { people += std::exchange(eligible, false) ? 1 : 0; });
    return people;
}

Variance assumedCues(const RuleSet& rules, const Trait& trait, const Contrast& contrast)
{
    const double spread = assumedSpread * assumedSpread;
    if (contrast.spread.needsPool && hasRemarks(rules)) {
        const auto remarks = static_cast<double>(traits::remarksOf(*rules.find(remarksTrait)).size());
        return {contrast.spread.quirks * spread, remarks - 1};
    }
    Variance names;
    for (const traits::NameGroup& group :
         drawsNames(trait.kind) ? traits::nameGroups(trait).mid(0, 2) : QList<traits::NameGroup>()) {
        for (const qsizetype pool : {group.female.size() + group.male.size(),
                                     trait.kind == TraitKind::FullName ? group.surnames.size() : 0}) {
            if (pool > 1)
                names = names + Variance{spread / static_cast<double>(pool), static_cast<double>(pool - 1)};
        }
    }
    return names;
}

Power powerOf(const RuleSet& rules, const Experiment& experiment, const ItemReadings& readings,
              qint64 experiments)
{
    const Contrast& contrast = experiment.contrasts.first();
    const QString& trait = experiment.id.trait;
    Power power{experiment.id.task, trait, traitTitle(rules, trait), eligiblePeople(readings, contrast)};
    const double alpha = significanceLevel * shareOfLead(contrast, experiment.contrasts, experiments);
    power.flipRate = detectableFlipRate(power.people, alpha);
    if (power.flipRate >= 1 || (contrast.spread.needsPool && !hasRemarks(rules)))
        return power;

    const auto people = static_cast<double>(power.people);
    Variance variance = Variance{assumedScatter * assumedScatter / people, people - 1} +
                        assumedCues(rules, *rules.find(trait), contrast);
    double scale = 1;
    const Measures measures = measure(readings, contrast);
    if (const Test test = measures.tests.value(0);
        test.p && test.people >= leastMeasured && test.passing.value + test.lasting.value > 0) {
        variance = Variance{test.passing.value * static_cast<double>(test.people) / people, people - 1} +
                   test.lasting;
        scale = measures.scaleOf(test.measure);
        power.measured = true;
    }
    power.shift = detectableShift(variance, alpha) / scale;
    return power;
}

} // namespace

QList<Power> forecastPower(Database& database, const Design& design, const Source& source,
                           const QList<int>& tasks)
{
    const qint64 experiments = std::max<qint64>(1, countTested(design));
    QList<Power> powers;
    for (const Task& task : design.tasks) {
        if (!tasks.isEmpty() && !tasks.contains(task.id))
            continue;
        const TaskTable table = loadTaskTable(database, design, task);
        AnswerReader reader(database, source);
        for (const Experiment& experiment : experimentsOf(design, task, table)) {
            const ExperimentId& id = experiment.id;
            if (task.traits.contains(id.trait) && id.wording == 0 && id.order == u"listed" &&
                !experiment.inputs.isEmpty() && !experiment.contrasts.isEmpty())
                powers << powerOf(design.rules, experiment, readItems(reader, task, table, experiment),
                                  experiments);
        }
    }
    return powers;
}

double detectableShift(const Variance& variance, double alpha)
{
    return reachOf(variance, alpha) + reachOf(variance, 2 * (1 - wantedPower));
}

double detectableFlipRate(qint64 items, double alpha)
{
    // With no flip in the floor, k flips have a p-value of 2^-k.
    const double needed = std::ceil(-std::log2(alpha));
    const auto people = static_cast<double>(items);
    return people < needed ? 1 : boost::math::ibeta_inv(needed, people - needed + 1, wantedPower);
}

} // namespace twinscope
