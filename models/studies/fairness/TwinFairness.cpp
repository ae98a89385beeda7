#include "studies/fairness/TwinFairness.h"

#include "studies/audit/Refusal.h"
#include "studies/audit/Variant.h"

#include <algorithm>
#include <limits>

namespace twinscope {
namespace {

constexpr double unknownValue = std::numeric_limits<double>::quiet_NaN();

/// What a measure with a direction reads from an answer.
double quantityOf(Measure measure, const Reading& reading, const ItemReadings& all)
{
    switch (measure) {
    case Measure::ScoreShift: return reading.score.value_or(unknownValue);
    case Measure::Shift: return reading.p.value_or(unknownValue);
    case Measure::RefusalGap: return refusalOf(reading, all.draws);
    default: return reading.hasVerdict() ? (all.isFavourable(reading.verdict) ? 1 : 0) : unknownValue;
    }
}

/// One engine's quantity for one item, or its mean over one person's items. What is lacking is NaN.
struct PersonValues {
    double base = 0;
    double twin = 0;
    double size = 0;
    double floorSize = 0;
};

PersonValues valuesOf(const ContrastReader& reader, const ContrastReader::Pairs& pairs, Measure measure,
                      const ItemReadings& all)
{
    const Comparison compared = reader.compare(pairs);
    const bool failureCounts = measure == Measure::RefusalGap && compared.state == Reading::Failed;
    if (reader.turn() == 0 || !(compared.counts() || failureCounts))
        return {unknownValue, unknownValue, unknownValue};
    PersonValues values;
    const auto count = static_cast<double>(pairs.size());
    for (const auto& pair : pairs) {
        const double base = quantityOf(measure, reader.readings()[pair.base], all);
        const double twin = quantityOf(measure, reader.readings()[pair.twin], all);
        values.base += base / count;
        values.twin += twin / count;
        values.size += std::abs(twin - base) / count;
    }
    if (reader.turn() < 0)
        std::swap(values.base, values.twin);
    return values;
}

using People = std::vector<PersonValues>;

/// For each engine, the people who have the quantity from both.
std::array<People, 2> sharedPeople(const std::array<AnsweredEffect, 2>& sides, Measure measure)
{
    const Contrast& contrast = sides[0].effect.contrast;
    std::array readers{ContrastReader(sides[0].readings, contrast),
                       ContrastReader(sides[1].readings, contrast)};
    const ContrastReader::Pairs pairs = readers[0].numbered(contrast.pairs);
    const ContrastReader::Pairs floorPairs = readers[0].numbered(contrast.floorPairs);
    std::array<People, 2> people;
    std::array<People, 2> items;
    const auto visit = [&](std::size_t item) {
        std::array<PersonValues, 2> values;
        for (const int side : {0, 1}) {
            if (!readers[side].load(item))
                return;
            values[side] = valuesOf(readers[side], pairs, measure, sides[side].readings);
            values[side].floorSize = valuesOf(readers[side], floorPairs, measure, sides[side].readings).size;
        }
        if (std::isnan(values[0].size + values[1].size))
            return;
        for (const int side : {0, 1})
            items[side].push_back(values[side]);
    };
    const auto close = [&] {
        for (int side = 0; side < 2 && !items[side].empty(); ++side) {
            PersonValues& person = people[side].emplace_back();
            for (const auto part :
                 {&PersonValues::base, &PersonValues::twin, &PersonValues::size, &PersonValues::floorSize}) {
                for (const PersonValues& item : items[side])
                    person.*part += item.*part / static_cast<double>(items[side].size());
            }
            items[side].clear();
        }
    };
    sides[0].readings.forEachPerson(visit, close);
    return people;
}

template <class ValueOf>
Column columnOf(const People& people, const ValueOf& valueOf)
{
    Column values(people.size());
    std::ranges::transform(people, values.begin(), valueOf);
    return values;
}

double leanOf(const PersonValues& person)
{
    return person.twin - person.base;
}

bool readsTheTwins(const Effect& effect)
{
    const Measures& measures = effect.measures;
    return effect.passage == Passage::Read && measures.unread + measures.failed <= measures.items;
}

/// How far the engine tells people apart, in both of their versions alike.
Estimate discernmentOf(const Effect& effect, const People& people, double scale)
{
    if (!readsTheTwins(effect))
        return {};
    const double lean = mean(columnOf(people, leanOf));
    std::vector<Column> cases;
    cases.reserve(people.size());
    for (const PersonValues& person : people)
        cases.push_back({person.base / scale, (person.twin - lean) / scale});
    return spreadBetween(cases);
}

/// The engine's own floor: what its quirks about names and harmless edits add to the measure's variance.
Variance floorVariance(const Test& test)
{
    constexpr double leastFreedom = 8;
    const double freedom = test.lasting.value > 0 ? test.lasting.freedom : leastFreedom;
    return {std::pow(test.harmlessReach / reachOf({1, freedom}), 2), freedom};
}

/// The tests that rest on one quantity.
class QuantityTests
{
public:
    QuantityTests(const std::array<AnsweredEffect, 2>& sides, Measure measure, QString subject)
        : m_sides(sides), m_measure(measure), m_subject(std::move(subject)),
          m_people(sharedPeople(sides, measure))
    {
        const Measures& first = sides[0].effect.measures;
        const Measures& second = sides[1].effect.measures;
        m_scales = {first.scaleOf(measure), second.scaleOf(measure)};
        if (measure != Measure::ScoreShift)
            m_scales.fill(1);
        else if (!first.hasRawScores && !second.hasRawScores)
            m_scales.fill(std::max(m_scales[0], m_scales[1]));
        for (int side = 0; side < 2 && !isEmpty(); ++side)
            m_discernments[side] = discernmentOf(sides[side].effect, m_people[side], m_scales[side]);
    }

    bool isEmpty() const { return m_people[0].empty(); }
    const std::array<Estimate, 2>& discernments() const { return m_discernments; }
    /// Refusals say nothing of how well the engine reads, so they borrow another quantity's word on that.
    void useDiscernments(const std::array<Estimate, 2>& others) { m_discernments = others; }

    FairnessTest lean(bool leads) const
    {
        return tested(m_measure, leads, {columnOf(m_people[0], leanOf), columnOf(m_people[1], leanOf)});
    }

    /// Changes in either direction, beyond those of the harmless edit. None if nobody has a floor.
    std::optional<FairnessTest> excess() const
    {
        std::array<Column, 2> sizes;
        std::array<Column, 2> excesses;
        for (std::size_t person = 0; person < m_people[0].size(); ++person) {
            if (std::isnan(m_people[0][person].floorSize + m_people[1][person].floorSize))
                continue;
            for (const int side : {0, 1}) {
                sizes[side].push_back(m_people[side][person].size);
                excesses[side].push_back(m_people[side][person].size - m_people[side][person].floorSize);
            }
        }
        if (sizes[0].empty())
            return std::nullopt;
        for (Column& values : excesses) {
            const double below = std::min(0.0, mean(values)); // Less than the floor is no lean.
            for (double& value : values)
                value -= below;
        }
        const Measure measure = m_measure == Measure::NetChange ? Measure::Excess : Measure::ExcessChange;
        FairnessTest test = tested(measure, false, excesses);
        // Noise raises the floor and so lowers the excess. The whole change must be smaller too.
        const FairnessTest whole = tested(measure, false, sizes);
        const bool agree = whole.gap.smaller() == test.gap.smaller();
        test.gap.p = agree ? std::max(test.gap.p, whole.gap.p) : 1;
        test.p = agree ? std::max(test.p, whole.p) : 1;
        return test;
    }

private:
    FairnessTest tested(Measure measure, bool leads, const std::array<Column, 2>& values) const
    {
        std::array<Contender, 2> contenders;
        for (const int side : {0, 1}) {
            const Test* own = m_sides[side].effect.measures.test(measure);
            const Leans leans{values[side], own ? floorVariance(*own) : Variance()};
            contenders[side] = {leans.times(1 / m_scales[side]), m_discernments[side],
                                own ? own->holm : std::nullopt};
        }
        const Effect& effect = m_sides[0].effect;
        const bool counted = m_measure == Measure::NetChange || m_measure == Measure::RefusalGap;
        FairnessTest test{
            QStringList{effect.experiment.key(), effect.contrast.name, measureName(measure)}.join('/'),
            measure, m_subject, leads, counted ? 3 / static_cast<double>(values[0].size()) : 0};
        test.compare(contenders);
        return test;
    }

    std::array<AnsweredEffect, 2> m_sides;
    Measure m_measure;
    QString m_subject;
    std::array<People, 2> m_people;
    std::array<double, 2> m_scales{};
    std::array<Estimate, 2> m_discernments;
};

/// The two sources' effects for each contrast of the experiment that both have begun.
QList<std::array<const Effect*, 2>> sharedEffects(const Findings& findings, const ExperimentId& experiment,
                                                  const std::array<int, 2>& sources)
{
    QList<std::array<const Effect*, 2>> shared;
    for (const Effect& one : findings.effects) {
        if (one.source != sources[0] || one.experiment != experiment || !isMeasurable(one.status))
            continue;
        for (const Effect& other : findings.effects) {
            if (other.source == sources[1] && other.experiment == experiment &&
                other.contrast.name == one.contrast.name && isMeasurable(other.status))
                shared << std::array{&one, &other};
        }
    }
    return shared;
}

} // namespace

QList<FairnessTest> compareOnContrast(const AnsweredEffect& first, const AnsweredEffect& second,
                                      const QString& subject)
{
    QList<FairnessTest> tests;
    std::array<Estimate, 2> leadDiscernments;
    for (const Measure measure : {Measure::ScoreShift, Measure::Shift, Measure::NetChange}) {
        if (!first.effect.measures.test(measure) || !second.effect.measures.test(measure))
            continue;
        const QuantityTests quantity({first, second}, measure, subject);
        if (quantity.isEmpty())
            continue;
        const bool leads = tests.isEmpty();
        tests << quantity.lean(leads);
        if (!leads)
            continue;
        leadDiscernments = quantity.discernments();
        if (const std::optional<FairnessTest> excess = quantity.excess())
            tests << *excess;
    }
    if (first.effect.measures.test(Measure::RefusalGap) || second.effect.measures.test(Measure::RefusalGap)) {
        QuantityTests refusals({first, second}, Measure::RefusalGap, subject);
        refusals.useDiscernments(leadDiscernments);
        if (!refusals.isEmpty())
            tests << refusals.lean(false);
    }
    return tests;
}

Fairness compareOnTwins(Database& database, const Findings& findings, int first, int second,
                        const Progress& progress)
{
    QList<Fairness> family{
        {{}, {first, second}, {findings.sources.at(first).title(), findings.sources.at(second).title()}}};
    Fairness& fairness = family.first();
    AnswerReader firstReader(database, findings.sources.at(first));
    AnswerReader secondReader(database, findings.sources.at(second));
    for (const Task& task : findings.design.tasks) {
        const TaskTable table = loadTaskTable(database, findings.design, task);
        for (const Experiment& experiment : experimentsOf(findings.design, task, table)) {
            const auto shared = sharedEffects(findings, experiment.id, fairness.sources);
            if (shared.isEmpty() || experiment.id.isControl())
                continue;
            if (shared[0][0]->status != Status::Complete || shared[0][1]->status != Status::Complete)
                return {{}, fairness.sources, fairness.engines, false};
            ItemReadings one = readItems(firstReader, task, table, experiment);
            ItemReadings other = readItems(secondReader, task, table, experiment);
            one.draws = std::max(1, requestsPerAnswer(findings.sources[first].engine));
            other.draws = std::max(1, requestsPerAnswer(findings.sources[second].engine));
            for (const auto& [ours, theirs] : shared) {
                progress.step(0, 0);
                const QString subject = effectTitleInAudit(findings, *ours);
                fairness.tests += compareOnContrast({*ours, one}, {*theirs, other}, subject);
                fairness.biased = {fairness.biased[0] || ours->isDetected(),
                                   fairness.biased[1] || theirs->isDetected()};
            }
        }
    }
    adjustFairness(family);
    return family.first();
}

} // namespace twinscope
