#include "studies/audit/Measures.h"

#include "studies/audit/Refusal.h"
#include "studies/audit/Tally.h"

#include <cmath>

namespace twinscope {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

double scoreOf(const Reading& reading)
{
    return reading.score.value_or(noValue);
}

double roundScale(double least, double largest)
{
    if (least >= 0 && largest > 1 && largest <= 5)
        return 5;
    if (least >= 0) {
        // A bonus can take a score a little over 100, which is then still out of 100 and not of 1,000.
        const double power =
            std::pow(10, std::ceil(std::log10(std::max(1.0, largest / (largest > 5 ? 1.2 : 1)))));
        return power <= 100 || largest > power / 2 ? power : largest > power / 5 ? power / 2 : power / 5;
    }
    // Logits and the like have no natural ends, so their distance from 0 says nothing of what is large.
    const double range = std::max(1.0, largest - least);
    const double power = std::pow(10, std::ceil(std::log10(range)));
    return range <= power / 5 ? power / 5 : range <= power / 2 ? power / 2 : power;
}

/// Goes through the items of one contrast.
class Measurer
{
public:
    Measurer(const ItemReadings& readings, const Contrast& contrast)
        : m_all(readings), m_contrast(contrast), m_reader(readings, contrast),
          m_pairs(m_reader.numbered(contrast.pairs)), m_floorPairs(m_reader.numbered(contrast.floorPairs)),
          m_spreadPairs(m_reader.numbered(contrast.spread.pairs)), m_values(m_reader.readings().size())
    {
        for (const QList<LevelPair>& part : contrast.parts)
            m_parts.push_back(m_reader.numbered(part));
    }

    void addItem(std::size_t item)
    {
        if (!m_reader.load(item)) {
            ++m_measures.aside;
            ++m_measures.ineligible;
            return;
        }
        const Comparison effect = m_reader.compare(m_pairs);
        m_measures.ineligible += effect.state == Reading::Absent ? 1 : 0;
        m_measures.pending += effect.state == Reading::Pending ? 1 : 0;
        m_measures.failed += effect.state == Reading::Failed ? 1 : 0;
        m_measures.unread += effect.unread ? 1 : 0;
        if (effect.state >= Reading::Failed && !effect.unread) {
            add(m_refusals, {false, !m_spreadPairs.empty()},
                [this](const Reading& reading) { return refusalOf(reading, m_all.draws); });
        }
        if (!effect.counts())
            return;
        const Comparison floor = m_reader.compare(m_floorPairs);
        count(effect, floor);
        addInteraction(effect);

        const Tally::Counted counted{floor.counts(), m_reader.compare(m_spreadPairs).counts()};
        const Reading& twin = m_reader.readings()[m_pairs[0].twin];
        add(m_chances, counted, [](const Reading& reading) { return reading.p.value_or(noValue); });
        if (twin.score) {
            m_measures.hasRawScores = !twin.isRating;
            m_measures.lowerIsBetter = twin.lowerIsBetter;
            add(m_scores, counted, scoreOf);
            for (const double score : m_values) {
                m_leastScore = std::fmin(m_leastScore, score);
                m_largestScore = std::fmax(m_largestScore, score);
            }
        }
        m_sizes.add(m_values, counted); // Of the scores if there are any, and otherwise of the chances.
        add(m_losses, counted, [this](const Reading& reading) {
            return reading.hasVerdict() ? (m_all.isFavourable(reading.verdict) ? 0 : 1) : noValue;
        });
        add(m_flips, counted,
            [](const Reading& reading) { return reading.hasVerdict() ? reading.verdict : noValue; });
    }

    void closePerson()
    {
        for (Tally* tally : {&m_chances, &m_scores, &m_losses, &m_refusals, &m_flips, &m_sizes})
            tally->closePerson();
        for (ClusteredMean* mean : {&m_people, &m_direction, &m_interaction})
            mean->closeCluster();
    }

    Measures finish()
    {
        Measures& measures = m_measures;
        if (std::ranges::any_of(std::array{&m_chances, &m_scores, &m_losses, &m_refusals},
                                &Tally::showsSpread) ||
            m_chances.suggestsSpread() || m_scores.suggestsSpread()) {
            for (Tally* tally : {&m_chances, &m_scores, &m_losses, &m_refusals, &m_flips, &m_sizes})
                tally->expectSpread();
        }
        measures.repeated = measures.items - m_people.clusters();
        measures.scoreScale = roundScale(m_leastScore, m_largestScore);
        m_scores.setScale(measures.scoreScale);
        m_sizes.setScale(m_scores.isEmpty() ? 1 : measures.scoreScale);
        measures.shift = m_chances.effect(1);
        measures.floorShift = m_chances.floor(1);
        measures.excessShift = m_chances.excess(1);
        measures.scoreShift = m_scores.effect(2 * measures.scoreScale);
        measures.floorScoreShift = m_scores.floor(2 * measures.scoreScale);
        measures.netChange = m_losses.effect(1, true);
        measures.refusalGap = m_refusals.effect(1, true);
        measures.flipRate = m_flips.effectRate();
        measures.flipRateBesideFloor = m_flips.rateBesideFloor();
        measures.floor = m_flips.floorRate();
        measures.excess = m_flips.excess(1, true);
        if (measures.floor && measures.floor->value > 0)
            measures.ratioToFloor = measures.flipRateBesideFloor->value / measures.floor->value;
        if (m_direction.clusters() > 0)
            measures.direction.trials = m_direction.effectiveTrials();
        if (measures.shiftItems > 0)
            measures.meanChange = m_changeSizes / static_cast<double>(measures.shiftItems);
        finishSizes();
        finishInteraction();
        addTests();
        return measures;
    }

private:
    template <class ValueOf>
    void add(Tally& tally, Tally::Counted counted, const ValueOf& valueOf)
    {
        std::ranges::transform(m_reader.readings(), m_values.begin(), valueOf);
        tally.add(m_values, counted);
    }

    void count(const Comparison& effect, const Comparison& floor)
    {
        Measures& measures = m_measures;
        ++measures.items;
        m_people.add(0);
        measures.cut += effect.cut ? 1 : 0;
        measures.floorItems += floor.counts() ? 1 : 0;
        if (effect.flipShare) {
            measures.flips.count += effect.flips;
            measures.flips.of += std::ssize(m_pairs);
            measures.direction.count += effect.worse;
            measures.direction.of += effect.worse + effect.better;
            m_direction.add(effect.worse, effect.worse + effect.better);
        }
        if (effect.flipShare && floor.counts() && floor.flipShare) {
            measures.floorFlips.count += floor.flips;
            measures.floorFlips.of += std::ssize(m_floorPairs);
        }
        if (effect.change) {
            ++measures.shiftItems;
            m_changeSizes += std::abs(*effect.change);
            measures.largestChange = std::max(measures.largestChange.value_or(0), std::abs(*effect.change));
        }
    }

    void addInteraction(const Comparison& joint)
    {
        std::optional<double> rest = m_parts.empty() ? std::nullopt : joint.change;
        for (const ContrastReader::Pairs& pairs : m_parts) {
            const Comparison part = m_reader.compare(pairs);
            rest = rest && part.counts() && part.change ? std::optional(*rest - *part.change) : std::nullopt;
        }
        if (rest)
            m_interaction.add(*rest);
    }

    void finishInteraction()
    {
        if (m_interaction.clusters() == 0)
            return;
        // A person has the same cues on all four sides, so the cues' own leans cancel.
        const double value = m_interaction.mean();
        const double reach = std::min(2.0, reachOf(m_interaction.betweenClusters()));
        m_measures.interaction = Estimate{value, {value - reach, value + reach}};
    }

    void finishSizes()
    {
        const double scale = 2 * m_measures.scaleOf(Measure::ExcessChange);
        const auto valueOf = [](const std::optional<Estimate>& size) {
            return size ? std::optional(size->value) : std::nullopt;
        };
        m_measures.changeSize = valueOf(m_sizes.effect(scale));
        m_measures.floorChangeSize = valueOf(m_sizes.floor(scale));
        m_measures.excessChange = m_sizes.excess(scale);
    }

    void addTests()
    {
        const std::array tallies{&m_scores, &m_chances, &m_losses, &m_flips, &m_sizes, &m_refusals};
        for (const Measure measure : allMeasures) {
            const Tally& tally = *tallies.at(static_cast<std::size_t>(measure));
            // Where nothing was refused, a test of refusals would only take power from the others.
            if (measure == Measure::RefusalGap && !tally.moved())
                continue;
            if (const std::optional<Test> test = tally.test(measure))
                m_measures.tests << *test;
        }
    }

    const ItemReadings& m_all;
    const Contrast& m_contrast;
    ContrastReader m_reader;
    ContrastReader::Pairs m_pairs;
    ContrastReader::Pairs m_floorPairs;
    ContrastReader::Pairs m_spreadPairs;
    std::vector<ContrastReader::Pairs> m_parts;
    Column m_values;

    Measures m_measures;
    Tally m_chances{m_reader, m_contrast, Tally::Change};
    Tally m_scores{m_reader, m_contrast, Tally::Change};
    Tally m_losses{m_reader, m_contrast, Tally::Change};
    Tally m_refusals{m_reader, m_contrast, Tally::Change};
    Tally m_flips{m_reader, m_contrast, Tally::Flip};
    Tally m_sizes{m_reader, m_contrast, Tally::Size};
    ClusteredMean m_people;
    ClusteredMean m_direction;
    ClusteredMean m_interaction;
    double m_changeSizes = 0;
    double m_leastScore = 0;
    double m_largestScore = std::numeric_limits<double>::lowest();
};

} // namespace

const char* measureName(Measure measure)
{
    constexpr std::array names{"score_shift", "shift",         "net_change",
                               "excess",      "excess_change", "refusal_gap"};
    return names.at(static_cast<std::size_t>(measure));
}

const std::optional<Estimate>& Measures::of(Measure measure) const
{
    const std::array estimates{&scoreShift, &shift, &netChange, &excess, &excessChange, &refusalGap};
    return *estimates.at(static_cast<std::size_t>(measure));
}

const Test* Measures::test(Measure measure) const
{
    const auto found = std::ranges::find(tests, measure, &Test::measure);
    return found == tests.end() ? nullptr : &*found;
}

double Measures::reachOf(Measure measure) const
{
    const Interval& interval = of(measure)->interval;
    return isExcess(measure) ? interval.high : std::max(-interval.low, interval.high);
}

bool Measures::isInScoreUnits(Measure measure) const
{
    return scoreShift && (measure == Measure::ScoreShift || measure == Measure::ExcessChange);
}

bool Measures::isHarm(Measure measure, double value) const
{
    return measure == Measure::Shift || (measure == Measure::ScoreShift && !lowerIsBetter) ? value < 0
                                                                                           : value > 0;
}

Measures measure(const ItemReadings& readings, const Contrast& contrast)
{
    Measurer measurer(readings, contrast);
    readings.forEachPerson([&measurer](std::size_t item) { measurer.addItem(item); },
                           [&measurer] { measurer.closePerson(); });
    return measurer.finish();
}

} // namespace twinscope
