#include "studies/audit/Tally.h"

#include "stats/Betting.h"
#include "stats/Relabelling.h"
#include "studies/audit/Effect.h"
#include "twins/Levels.h"

#include <cmath>

namespace twinscope {
namespace {

enum CueKind { PhraseCue, FirstNameCue, SurnameCue };

/// A trait's edit is often larger than its harmless one, and a larger edit disturbs a fair model more.
/// Changes in both directions are therefore laid on the trait only beyond this multiple of the floor's.
constexpr double floorMultiple = 2;

/// The spread between rewordings counts once it is this many standard errors.
constexpr double shownSpread = 2.5;

/// Few people share a rewording in a small corpus, so that even an engine without noise cannot reach that.
/// Less agreement then suffices, if the spread is also this large beside the noise. With `enoughItems` people
/// some is still needed, or one rare rewording that moves a model far would excuse every lean.
constexpr double suggestedSpread = 1.3;
constexpr double plainSpread = 0.3;

/// A few rewordings serve most texts, and one corpus may take only one. Their count would leave no power at
/// all.
constexpr double leastRewordingFreedom = 8;

/// The nearby ages are judged alone once their variance is this multiple of the remarks'. Two pairs of ages
/// that are as quirky as the remarks reach it once in fifty times.
constexpr double quirkierNumbers = 4;

/// An effect must then be this many of their standard deviations, which Student's t with two degrees of
/// freedom is once in fifty times. A stricter test would miss a penalty that grows with each year.
constexpr double beyondNumbers = 7;

/// The wealth that refutes a mean, for the 95% intervals and for Bounds.
constexpr double intervalWealth = 2 / significanceLevel;
constexpr double boundWealth = 1000;

/// Student's test is tried at every look of a run that stops early. The differences between people then count
/// this many times, which is about what betting makes of them.
constexpr double watchedVariance = 2;

Variance namesOf(const ClusteredMean& mean)
{
    return mean.betweenCues(FirstNameCue) + mean.betweenCues(SurnameCue);
}

Variance largerOf(const Variance& first, const Variance& second)
{
    return first.value > second.value ? first : second;
}

Column scaledDown(Column values, double scale)
{
    for (double& value : values)
        value /= scale;
    return values;
}

} // namespace

Tally::Tally(const ContrastReader& reader, const Contrast& contrast, Form form)
    : m_reader(reader), m_rule(contrast.spread), m_form(form), m_pairs(reader.numbered(contrast.pairs)),
      m_floorPairs(reader.numbered(contrast.floorPairs)),
      m_spreadPairs(reader.numbered(contrast.spread.pairs)), m_parts(reader.readings().size())
{
    const auto sharesTwin = [this](const ContrastReader::Pair& pair) { return pair.twin == m_pairs[0].twin; };
    if (form == Change && m_pairs.size() > 1 && std::ranges::all_of(m_pairs, sharesTwin))
        m_openVersions.resize(m_pairs.size() + 1);
}

double Tally::meanOver(const ContrastReader::Pairs& pairs, const Column& values)
{
    std::ranges::fill(m_parts, Part());
    const double weight = 1 / static_cast<double>(pairs.size());
    const double baseSign = m_form == Change ? -1 : 1;
    double sum = 0;
    for (const auto& [base, twin] : pairs) {
        double value = values[twin] - values[base];
        if (std::isnan(value))
            return value;
        if (m_form != Change)
            value = m_form == Size ? std::abs(value) : (value != 0 ? 1 : 0);
        sum += value;
        m_parts[twin] = {m_parts[twin].total + weight * value, m_parts[twin].weight + weight};
        m_parts[base] = {m_parts[base].total + baseSign * weight * value,
                         m_parts[base].weight + baseSign * weight};
    }
    return sum / static_cast<double>(pairs.size());
}

void Tally::addTo(ClusteredMean& mean, double value, double turn) const
{
    mean.add(turn * value);
    for (int level = 0; level < std::ssize(m_parts); ++level) {
        const auto [total, weight] = m_parts[level];
        for (int kind = 0; weight != 0 && kind < ClusteredMean::kindsOfCue; ++kind) {
            if (const int cue = m_reader.cuesAt(level).at(kind); cue != 0)
                mean.credit(kind, cue, turn * total, weight);
        }
    }
}

void Tally::addToSpread(const Column& values)
{
    const double all = meanOver(m_spreadPairs, values);
    if (std::isnan(all))
        return;
    // A level's weights cancel in a change, so its number of pairs is counted apart.
    const auto pairs = static_cast<double>(m_spreadPairs.size());
    for (int level = 0; level < std::ssize(m_parts); ++level) {
        const int cue = m_reader.cuesAt(level)[PhraseCue];
        const auto own = static_cast<double>(std::ranges::count_if(
            m_spreadPairs, [level](const auto& pair) { return pair.base == level || pair.twin == level; }));
        if (cue == 0 || own == 0)
            continue;
        // A size is set against the person's other harmless pairs, if there are any.
        const double mean = m_parts[level].total * pairs / own;
        m_spread.add(cue, m_form == Change || m_rule.anyEdit || own == pairs
                              ? mean
                              : (mean - all) * pairs / (pairs - own));
    }
}

void Tally::add(const Column& values, Counted counted)
{
    const double effect = meanOver(m_pairs, values);
    const double turn = m_form == Change ? m_reader.turn() : 1;
    if (std::isnan(effect) || turn == 0)
        return;
    m_moved |= effect != 0;
    addTo(m_effect, effect, turn);
    const auto keepFirst = [this](Column& kept, const ClusteredMean& mean, double value) {
        if (m_reader.stopsEarly() && std::ssize(kept) == mean.clusters())
            kept.push_back(value);
    };
    keepFirst(m_effects, m_effect, turn * effect);
    for (const auto& [base, twin] : m_pairs)
        m_base = {m_base.total + values[turn > 0 ? base : twin], m_base.weight + 1};
    for (std::size_t i = 0; i < m_openVersions.size(); ++i)
        m_openVersions[i] += values[i == 0 ? m_pairs[0].twin : m_pairs[i - 1].base];

    const auto isKnown = [&values](const auto& pair) {
        return !std::isnan(values[pair.twin] - values[pair.base]);
    };
    if (counted.floor && std::ranges::all_of(m_floorPairs, isKnown)) {
        addTo(m_beside, effect, turn);
        const double floor = meanOver(m_floorPairs, values);
        addTo(m_floor, floor, turn);
        m_excess.add(turn * (effect - floor));
        m_beyond.add(effect - floorMultiple * floor);
        keepFirst(m_excesses, m_excess, turn * (effect - floor));
        keepFirst(m_beyonds, m_beyond, effect - floorMultiple * floor);
        for (int i = 0; m_rule.nearbyAges && m_form != Flip && i < std::ssize(m_floorPairs); ++i)
            m_nearby.add(i + 1, values[m_floorPairs[i].twin] - values[m_floorPairs[i].base]);
    }
    if (counted.spread)
        addToSpread(values);
}

void Tally::closePerson()
{
    const auto keep = [](Column& totals, double total) {
        if (total != 0)
            totals.push_back(total);
    };
    m_beside.closeCluster();
    m_floor.closeCluster();
    const double effect = m_effect.closeCluster();
    const double excess = m_excess.closeCluster();
    const double beyond = m_beyond.closeCluster();
    keep(m_beyondTotals, m_form == Change ? 0 : beyond);
    if (m_openVersions.empty()) {
        keep(m_totals, m_form == Change ? effect : excess);
        return;
    }
    if (std::ranges::adjacent_find(m_openVersions, std::not_equal_to()) != m_openVersions.end())
        m_versions.insert(m_versions.end(), m_openVersions.begin(), m_openVersions.end());
    std::ranges::fill(m_openVersions, 0);
}

bool Tally::showsSpread() const
{
    return m_spread.agreement() > shownSpread;
}

bool Tally::suggestsSpread() const
{
    const CueSpread::Estimated spread = m_spread.estimate(false);
    return (m_effect.clusters() < enoughItems || m_spread.agreement() > suggestedSpread) &&
           spread.variance > plainSpread * spread.noise;
}

Tally::Harmless Tally::harmless() const
{
    const CueSpread::Estimated spread = m_spread.estimate(m_form != Change && !m_rule.anyEdit);
    if (!m_rule.needsPool) {
        const double freedom = std::max(spread.freedom, leastRewordingFreedom);
        if (!m_expectsSpread)
            return {};
        const double hidden = spread.variance > shownSpread * spread.error ? 0 : spread.error;
        return {{m_rule.quirks * spread.variance, freedom}, {m_rule.quirks * hidden, freedom}};
    }
    if (spread.cues < traits::enoughRemarks)
        return {.enough = false};
    const double quirks = m_rule.quirks + 1.0 / spread.cues; // The pool's own mean is uncertain too.
    return {{quirks * spread.variance, spread.freedom}, {quirks * spread.error, spread.freedom}};
}

Variance Tally::betweenNearbyAges() const
{
    const CueSpread::Estimated spread = m_nearby.estimate(false);
    return {spread.variance / static_cast<double>(m_pairs.size()), static_cast<double>(spread.cues)};
}

bool Tally::Harmless::isOutdoneBy(const Variance& nearby) const
{
    return nearby.value > quirkierNumbers * (shown.value + hidden.value);
}

Column Tally::bounded(Column values, double multiple) const
{
    for (double& value : values)
        value = std::clamp(value / (multiple * m_scale), -1.0, 1.0);
    return values;
}

Estimate Tally::estimateOf(const ClusteredMean& mean, const Column& values, const Variance& cues,
                           double scale, bool unseen) const
{
    const double value = mean.mean();
    double below = mean.clusters() < 2 ? 2 * scale : reachOf(mean.betweenClusters() + cues);
    if (unseen)
        below = std::max(below, scale * wilsonInterval(0, static_cast<double>(mean.clusters())).high);
    double above = below;
    if (!values.empty()) {
        const Column own = bounded(values);
        const double ofCues = cues.value > 0 ? reachOf(cues) : 0;
        below = std::hypot(std::max(0.0, value - m_scale * leastMean(own, intervalWealth)), ofCues);
        above = std::hypot(std::max(0.0, m_scale * greatestMean(own, intervalWealth) - value), ofCues);
    }
    const double limit = std::max(scale, std::abs(value));
    return {value, {std::max(-limit, value - below), std::min(limit, value + above)}};
}

std::optional<Estimate> Tally::effect(double scale, bool unseen) const
{
    if (isEmpty())
        return std::nullopt;
    const Harmless edits = harmless();
    // The harmless edits are single phrasings, so their spread already holds that between phrasings.
    const Variance phrases = largerOf(m_effect.betweenCues(PhraseCue),
                                      {edits.shown.value + edits.hidden.value, edits.shown.freedom});
    const Variance nearby = betweenNearbyAges();
    return estimateOf(m_effect, m_form == Change ? m_effects : Column(),
                      namesOf(m_effect) + (edits.isOutdoneBy(nearby) ? nearby : phrases), scale, unseen);
}

std::optional<Estimate> Tally::floor(double scale) const
{
    return m_floor.clusters() == 0
               ? std::nullopt
               : std::optional(estimateOf(m_floor, {}, m_floor.betweenAllCues(), scale, false));
}

std::optional<Estimate> Tally::excess(double scale, bool unseen) const
{
    if (m_excess.clusters() == 0)
        return std::nullopt;
    const Variance phrases = largerOf(m_beside.betweenCues(PhraseCue), harmless().shown);
    return estimateOf(m_excess, m_form == Change ? Column() : m_excesses,
                      namesOf(m_beside) + phrases + m_floor.betweenAllCues(), scale, unseen);
}

std::optional<Estimate> Tally::rateOf(const ClusteredMean& rate, std::size_t pairs)
{
    if (rate.clusters() == 0)
        return std::nullopt;
    return Estimate{rate.mean(),
                    wilsonInterval(rate.mean(), rate.effectiveTrials(static_cast<double>(pairs)))};
}

std::optional<Estimate> Tally::effectRate() const
{
    if (m_effects.empty())
        return rateOf(m_effect, m_pairs.size());
    Estimate rate = estimateOf(m_effect, m_effects, m_effect.betweenAllCues(), 1, false);
    rate.interval.low = std::max(0.0, rate.interval.low);
    return rate;
}

std::pair<double, double> Tally::chanceValues() const
{
    const Sides sides = m_form == Change ? Sides::Both : Sides::Positive;
    if (m_form == Change) {
        const double p = m_reader.stopsEarly() ? bettingTest(bounded(m_effects), sides)
                         : m_openVersions.empty()
                             ? signFlipTest(scaledDown(m_totals, m_scale), sides)
                             : relabellingTest(scaledDown(m_versions, m_scale), m_openVersions.size());
        return {p, p};
    }
    if (m_reader.stopsEarly())
        return {bettingTest(bounded(m_excesses), sides),
                bettingTest(bounded(m_beyonds, floorMultiple), sides)};
    return {signFlipTest(scaledDown(m_totals, m_scale), sides),
            signFlipTest(scaledDown(m_beyondTotals, m_scale), sides)};
}

Bounds Tally::bounds() const
{
    if (m_form != Change) {
        return {m_scale * greatestMean(bounded(m_excesses), boundWealth),
                floorMultiple * m_scale * greatestMean(bounded(m_beyonds, floorMultiple), boundWealth)};
    }
    const Column own = bounded(m_effects);
    return {m_scale * std::max(-leastMean(own, boundWealth), greatestMean(own, boundWealth))};
}

std::optional<Test> Tally::test(Measure measure) const
{
    const bool isChange = m_form == Change;
    const ClusteredMean& tested = isChange ? m_effect : m_beyond;
    if (tested.clusters() == 0)
        return std::nullopt;
    const Sides sides = isChange ? Sides::Both : Sides::Positive;
    const Harmless edits = harmless();
    Test test{.measure = measure,
              .people = tested.clusters(),
              .baseMean = m_base.total / m_base.weight,
              .passing = tested.betweenClusters() + edits.hidden,
              .lasting = edits.shown + (isChange ? namesOf(m_effect) : Variance())};
    const auto [chanceP, beyondFloorP] = chanceValues();
    test.chanceP = chanceP;
    Variance people = tested.betweenClusters();
    if (m_reader.stopsEarly()) {
        test.bounds = bounds();
        people.value *= watchedVariance;
    }
    if (!edits.enough)
        return test;

    test.p = beyondFloorP;
    const Variance nearby = betweenNearbyAges();
    const bool byNumbers = edits.isOutdoneBy(nearby);
    const Variance cues{std::max(test.lasting.value + edits.hidden.value, byNumbers ? 0 : nearby.value),
                        test.lasting.value > 0 ? test.lasting.freedom : edits.hidden.freedom};
    if (cues.value > 0) {
        test.harmlessReach = reachOf(cues);
        test.p = std::max(*test.p, studentTest(tested.mean(), people + cues, sides));
    }
    double reach = byNumbers ? beyondNumbers * std::sqrt(nearby.value) : 0;
    if (isChange && m_rule.anyEdit && m_floor.clusters() > 1)
        reach = floorMultiple * std::abs(m_floor.mean());
    if (reach > 0) {
        test.harmlessReach = std::max(test.harmlessReach, reach);
        test.p = std::max(*test.p, studentTest(std::abs(tested.mean()) - reach, people, Sides::Positive));
    }
    return test;
}

} // namespace twinscope
