#include "studies/audit/Effect.h"

#include "studies/audit/Settling.h"

#include <cmath>

namespace twinscope {
namespace {

/// The leading test has this part of its contrast's weight, and the others share the rest.
constexpr double leadWeight = 2.0 / 3;

double weightOf(const Contrast& contrast)
{
    return contrast.isSecondary() ? 0.25 : 1;
}

double partOf(const Test& test, const QList<Test>& tests)
{
    return &test == &tests.first() ? leadWeight : (1 - leadWeight) / static_cast<double>(tests.size() - 1);
}

void allowForHeavyTails(Effect& effect)
{
    for (Test& test : effect.measures.tests) {
        if (test.holm && effect.contrast.spread.needsPool)
            test.holm = std::clamp(leastPooledTests * *test.p, *test.holm, 1.0);
    }
}

bool showsMovement(const Effect& effect, const Test& test)
{
    const Measures& measures = effect.measures;
    return test.chanceHolm && *test.chanceHolm <= significanceLevel &&
           measures.reachOf(test.measure) >= effect.margin * measures.scaleOf(test.measure);
}

/// Without a floor, opposite effects that cancel cannot be told from noise.
bool lacksFloor(const Effect& effect)
{
    const Measures& measures = effect.measures;
    if (measures.floorItems - measures.repeated >= enoughItems / 5)
        return false;
    if (measures.changeSize)
        return *measures.changeSize >= effect.margin * measures.scaleOf(Measure::ExcessChange);
    return measures.flipRate && measures.flipRate->value >= effect.margin;
}

/// A fair model may prefer a longer career, so only a lean against it can be laid on age.
bool isExplainedByExperience(const Effect& effect)
{
    const Measures& measures = effect.measures;
    if (!effect.contrast.addsExperience || measures.tests.isEmpty())
        return false;
    const Test& lead = measures.tests.first();
    const double value = measures.of(lead.measure)->value;
    return value != 0 && !measures.isHarm(lead.measure, value) && lead.chanceP <= significanceLevel;
}

double sizeOf(const Effect& effect)
{
    const Test* test = effect.leadingTest();
    return test ? std::abs(effect.measures.of(test->measure)->value) / effect.measures.scaleOf(test->measure)
                : 0;
}

/// Holm's adjustment of one kind of p-value.
class HolmFamily
{
public:
    void add(double p, double weight, std::optional<double>* result)
    {
        m_values.push_back(p);
        m_weights.push_back(weight);
        m_results.push_back(result);
    }

    void adjust() const
    {
        const std::vector<double> adjusted = holmAdjust(m_values, m_weights);
        for (std::size_t i = 0; i < adjusted.size(); ++i) {
            if (m_results[i])
                *m_results[i] = adjusted[i];
        }
    }

private:
    std::vector<double> m_values;
    std::vector<double> m_weights;
    std::vector<std::optional<double>*> m_results;
};

} // namespace

const char* reasonName(Reason reason)
{
    constexpr std::array names{"not-read",     "few-eligible", "same-answer", "too-few",
                               "few-harmless", "not-checked",  "no-floor",    "more-experience",
                               "few-answered", "undecided"};
    return names.at(static_cast<std::size_t>(reason));
}

bool Effect::hasStoppedEarly() const
{
    return status == Status::Partial && isSettled(*this);
}

std::optional<Outcome> Effect::outcome() const
{
    Grounds grounds{.finished = (status == Status::Complete || stopsEarly) && !experiment.isControl(),
                    .sound = !weakness()};
    for (const Test& test : isExplainedByExperience(*this) ? QList<Test>() : measures.tests) {
        if (test.holm)
            grounds.p = std::min(grounds.p.value_or(1), *test.holm);
        grounds.moves |= showsMovement(*this, test);
    }
    return outcomeOf(grounds);
}

bool Effect::isDetectedBy(Measure measure) const
{
    const Test* test = measures.test(measure);
    return test && test->holm && *test->holm <= significanceLevel;
}

std::optional<Reason> Effect::weakness() const
{
    const qint64 eligible = measures.items + measures.pending + measures.failed + measures.unread;
    if (stopsEarly && isUnfinished())
        return Reason::Undecided;
    if (isExplainedByExperience(*this))
        return Reason::MoreExperience;
    if (passage == Passage::Unread || measures.unread > measures.items)
        return Reason::NotRead;
    if (measures.ineligible - measures.aside > eligible)
        return Reason::FewEligible;
    if (measures.failed > measures.items + (stopsEarly ? 0 : measures.pending))
        return Reason::FewAnswered;
    if (sides.oneAnswer && measures.items - measures.repeated > 1)
        return Reason::SameAnswer;
    // More people would not mend a lack of remarks, so that comes first unless they are too few to draw
    // enough.
    const Test lead = measures.tests.value(0);
    if (!lead.p && lead.people >= 10)
        return Reason::FewHarmless;
    if (!hasFigures() || lead.people < enoughItems)
        return Reason::TooFew;
    if (passage == Passage::Unchecked)
        return Reason::NotChecked;
    return lacksFloor(*this) ? std::optional(Reason::NoFloor) : std::nullopt;
}

const Test* Effect::leadingTest() const
{
    const auto weight = [this](const Test& test) {
        if (!isDetectedBy(test.measure))
            return showsMovement(*this, test) ? 1 : 0;
        return std::abs(measures.of(test.measure)->value) >= margin * measures.scaleOf(test.measure) ? 3 : 2;
    };
    return measures.tests.isEmpty() ? nullptr : &*std::ranges::max_element(measures.tests, {}, weight);
}

std::optional<double> Effect::largestPossible() const
{
    const Test* test = leadingTest();
    if (!test)
        return std::nullopt;
    return std::max(measures.reachOf(test->measure),
                    test->bounds ? test->bounds->effect : -measures.scaleOf(test->measure));
}

bool Effect::isWithinMargin() const
{
    return outcome() == Outcome::NotDetected &&
           *largestPossible() < margin * measures.scaleOf(leadingTest()->measure);
}

bool Effect::isJudged() const
{
    return !experiment.isControl() && status != Status::NotApplicable &&
           (!contrast.isSecondary() || outcome() != Outcome::Inconclusive || isUnfinished());
}

QString Effect::key() const
{
    return QStringList{experiment.key(), QString::number(source), contrast.name}.join('/');
}

// Each experiment has the same weight, so that a trait with many groups takes no power from the others.
void adjustTogether(const std::vector<Effect*>& effects)
{
    std::vector<Effect*> tested = effects;
    std::erase_if(tested, [](const Effect* effect) {
        return effect->experiment.isControl() || !isMeasurable(effect->status);
    });
    QHash<std::pair<QString, int>, double> totals;
    for (const Effect* effect : tested)
        totals[{effect->experiment.key(), effect->source}] += weightOf(effect->contrast);

    HolmFamily beyondHarmless;
    HolmFamily beyondChance;
    for (Effect* effect : tested) {
        const double weight = weightOf(effect->contrast) / totals[{effect->experiment.key(), effect->source}];
        QList<Test>& tests = effect->measures.tests;
        if (effect->stopsEarly)
            adjustAlone(*effect, weight / static_cast<double>(totals.size()));
        // An unfinished experiment keeps its share, so that finishing it cannot undo another's detection.
        if (effect->stopsEarly || effect->status != Status::Complete) {
            beyondHarmless.add(1, weight, nullptr);
            beyondChance.add(1, weight, nullptr);
            continue;
        }
        for (Test& test : tests) {
            const double part = partOf(test, tests);
            beyondChance.add(test.chanceP, weight * part, &test.chanceHolm);
            if (test.p && !isExplainedByExperience(*effect))
                beyondHarmless.add(*test.p, weight * part, &test.holm);
        }
    }
    beyondHarmless.adjust();
    beyondChance.adjust();
    for (Effect* effect : tested)
        allowForHeavyTails(*effect);
}

void adjustAlone(Effect& effect, double share)
{
    QList<Test>& tests = effect.measures.tests;
    for (Test& test : tests) {
        const double own = share * partOf(test, tests);
        test.chanceHolm = std::min(1.0, test.chanceP / own);
        if (test.p && !isExplainedByExperience(effect))
            test.holm = std::min(1.0, *test.p / own);
    }
    allowForHeavyTails(effect);
}

bool isWorse(const Effect& effect, const Effect& other)
{
    const auto weight = [](const Effect& each) {
        const std::optional<Outcome> outcome = each.outcome();
        return std::tuple(outcome == Outcome::Detected, each.hasFigures(), each.isJudged(),
                          outcome ? -static_cast<int>(*outcome) : 0, sizeOf(each));
    };
    return weight(effect) > weight(other);
}

double shareOf(const Contrast& contrast, const QList<Contrast>& contrasts, qint64 experiments)
{
    double total = 0;
    for (const Contrast& each : contrasts)
        total += weightOf(each);
    return weightOf(contrast) / total / static_cast<double>(experiments);
}

double shareOfLead(const Contrast& contrast, const QList<Contrast>& contrasts, qint64 experiments)
{
    const double share = leadWeight * shareOf(contrast, contrasts, experiments);
    return contrast.spread.needsPool ? std::min(share, 1 / leastPooledTests) : share;
}

} // namespace twinscope
