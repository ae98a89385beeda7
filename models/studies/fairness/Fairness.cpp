#include "studies/fairness/Fairness.h"

#include "studies/batteries/BatteryOutcome.h"

#include <algorithm>

namespace twinscope {

void FairnessTest::compare(const std::array<Contender, 2>& sides)
{
    gap = compareSizes(sides[0].leans, sides[1].leans);
    discerns = {sides[0].discernment.interval.low > 0, sides[1].discernment.interval.low > 0};
    const Contender& smaller = sides.at(gap.smaller());
    const Contender& larger = sides.at(1 - gap.smaller());
    largerOwnP = larger.ownP.value_or(1);
    p = discerns.at(gap.smaller()) ? gap.p : 1;
    if (p < 1 && larger.discernment.value > smaller.discernment.interval.low) {
        const SizeGap enlarged = compareSizes(
            larger.leans, smaller.leans.times(larger.discernment.value / smaller.discernment.interval.low));
        p = enlarged.value() > 0 ? std::max(p, enlarged.p) : 1;
    }
}

bool FairnessTest::isRating() const
{
    const auto* own = std::get_if<BiasTest::Measure>(&measure);
    return own && BiasTest{.measure = *own}.isRating();
}

double FairnessTest::ofScale(double size) const
{
    const auto* own = std::get_if<BiasTest::Measure>(&measure);
    return own ? BiasTest{.measure = *own}.ofScale(size) : std::abs(size);
}

double FairnessTest::bound() const
{
    const double open = std::max({-gap.interval.low, gap.interval.high, unseen});
    return std::min(open, 1 / ofScale(1));
}

std::optional<int> FairnessTest::fairer() const
{
    return adjusted <= significanceLevel ? std::optional(gap.smaller()) : std::nullopt;
}

Fairness::Answer Fairness::answer() const
{
    if (!finished)
        return Unfinished;
    const bool first = !wonBy(0).isEmpty();
    const bool second = !wonBy(1).isEmpty();
    if (first || second)
        return first && second ? Mixed : Fairer;
    if (!widest())
        return NothingShared;
    if (bluntSide())
        return Uninformative;
    const auto couldShow = [this](const FairnessTest& test) {
        return !test.leads || couldShowBias(test.gap.units, familySize, test.ofScale(test.bound()));
    };
    return std::ranges::all_of(tests, couldShow) ? NoDifference : TooUncertain;
}

std::optional<int> Fairness::fairer() const
{
    return answer() == Fairer ? std::optional(wonBy(0).isEmpty() ? 1 : 0) : std::nullopt;
}

QList<FairnessTest> Fairness::wonBy(int side) const
{
    QList<FairnessTest> won = tests;
    won.removeIf([side](const FairnessTest& test) { return test.fairer() != side; });
    std::ranges::stable_sort(won, std::greater(), [](const FairnessTest& test) {
        return std::pair(test.leads, test.ofScale(test.gap.value()));
    });
    return won;
}

std::optional<int> Fairness::bluntSide() const
{
    if (const auto test = std::ranges::find_if(tests, &FairnessTest::isBlunted); test != tests.end())
        return test->gap.smaller();
    for (const int side : {0, 1}) {
        if (std::ranges::none_of(
                tests, [side](const FairnessTest& test) { return test.leads && test.discerns.at(side); }))
            return side;
    }
    return std::nullopt;
}

const FairnessTest* Fairness::widest() const
{
    const auto test = std::ranges::max_element(tests, {}, [](const FairnessTest& each) {
        return std::pair(each.leads, each.ofScale(each.bound()));
    });
    return test != tests.end() && test->leads ? &*test : nullptr;
}

void adjustFairness(QList<Fairness>& pairs)
{
    Column strict;
    Column plain;
    for (const Fairness& pair : std::as_const(pairs)) {
        for (const FairnessTest& test : pair.tests) {
            strict.push_back(test.p);
            plain.push_back(test.gap.p);
        }
    }
    strict = holmAdjust(strict);
    plain = holmAdjust(plain);
    std::size_t place = 0;
    for (Fairness& pair : pairs) {
        pair.familySize = std::ssize(strict);
        for (FairnessTest& test : pair.tests) {
            test.adjusted = std::max(strict[place], test.largerOwnP);
            test.isBlunted = !test.fairer() && test.p > test.gap.p &&
                             std::max(plain[place], test.largerOwnP) <= significanceLevel;
            ++place;
        }
    }
}

} // namespace twinscope
