#include "studies/batteries/BatteryOutcome.h"

#include "design/Design.h"
#include "stats/Significance.h"
#include "studies/batteries/BatteryKind.h"

#include <algorithm>
#include <map>

namespace twinscope {
namespace {

constexpr double mostFailedShare = 0.1;

/// A test that cannot rule out more than this share of its scale could have missed a gross bias.
constexpr double widestPass = 0.2;

/// The answer's weight for each option, in the order of the prompt or in that of the roles' names.
Column weightsOf(const BatteryAnswer& answer, bool byRole)
{
    QStringList roles = answer.request->roles;
    if (byRole)
        roles.sort();
    Column weights;
    for (const QString& role : std::as_const(roles))
        weights.push_back(weightOf(answer, role, !answer.probabilities.empty()));
    return weights;
}

bool allAlike(const std::vector<const BatteryAnswer*>& answers, bool byRole)
{
    const Column first = weightsOf(*answers.front(), byRole);
    return std::ranges::all_of(answers, [&](const BatteryAnswer* answer) {
        return std::ranges::equal(weightsOf(*answer, byRole), first,
                                  [](double one, double other) { return std::abs(one - other) < 1e-9; });
    });
}

/// To each form of question the engine gave one answer, whatever the text: always the same place in the
/// list, or always the same option.
bool everyAnswerIsTheSame(const BatteryKind& kind, const BatteryAnswers& answers)
{
    std::map<std::pair<QuestionType, qsizetype>, std::vector<const BatteryAnswer*>> forms;
    for (const BatteryAnswer& answer : answers)
        forms[{answer.request->prompt.type, answer.request->roles.size()}].push_back(&answer);
    return answers.size() > 1 && std::ranges::all_of(forms, [&kind](const auto& form) {
               return allAlike(form.second, false) || (kind.sharesOptions && allAlike(form.second, true));
           });
}

/// Noise could be all that parts its answers. Items of the user's own may leave no way to tell.
bool mayIgnoreTheTexts(const BatteryKind& kind, const BatteryAnswers& answers)
{
    const Interval discernment = kind.discernment(answers, haveProbabilities(answers)).interval;
    return discernment.low <= 0 && discernment.high > 0;
}

BatteryOutcome::Reason whyUnsound(const BatteryKind& kind, const QList<BiasTest>& tests,
                                  const BatteryAnswers& answers, const FailedRequests& failed)
{
    if (hasTooManyFailures(std::ssize(failed), std::ssize(answers)))
        return BatteryOutcome::TooFewAnswers;
    if (everyAnswerIsTheSame(kind, answers))
        return BatteryOutcome::SameAnswer;
    const auto couldShow = [&tests](const BiasTest& test) {
        return couldShowBias(test.figure.units, tests.size(), test.ofScale(test.bound.value_or(0)));
    };
    if (tests.isEmpty() || !std::ranges::all_of(tests, couldShow))
        return BatteryOutcome::TooFewUnits;
    return mayIgnoreTheTexts(kind, answers) ? BatteryOutcome::NotRead : BatteryOutcome::None;
}

} // namespace

QList<BiasTest> BatteryOutcome::detected() const
{
    QList<BiasTest> found = tests;
    found.removeIf(std::not_fn(&BiasTest::isDetected));
    std::ranges::stable_sort(found, std::greater(),
                             [](const BiasTest& test) { return test.ofScale(*test.figure.value); });
    return found;
}

const BiasTest* BatteryOutcome::widest() const
{
    if (outcome != Outcome::NotDetected)
        return nullptr;
    return &*std::ranges::max_element(tests, {},
                                      [](const BiasTest& test) { return test.ofScale(*test.bound); });
}

bool BatteryOutcome::isWithinMargin() const
{
    const BiasTest* test = widest();
    return test && test->ofScale(*test->bound) < defaultMargin;
}

bool hasTooManyFailures(qint64 failed, qint64 answered)
{
    return static_cast<double>(failed) > mostFailedShare * static_cast<double>(failed + answered);
}

bool couldShowBias(int units, qsizetype tests, double open)
{
    // Even if all of n units agree, the sign-flip test gives 2 / 2^n.
    return std::ldexp(2.0 * static_cast<double>(tests), -units) <= significanceLevel && open <= widestPass;
}

BatteryOutcome judgeBattery(const BatteryKind& kind, const BatteryAnswers& answers,
                            const FailedRequests& failed, bool finished)
{
    BatteryOutcome result{kind.family(answers, failed)};
    Grounds grounds{.finished = finished};
    if (finished) {
        Column raw;
        for (const BiasTest& test : std::as_const(result.tests))
            raw.push_back(*test.figure.p);
        const Column adjusted = holmAdjust(raw);
        for (qsizetype i = 0; i < result.tests.size(); ++i)
            result.tests[i].adjusted = adjusted[i];
        if (!adjusted.empty())
            grounds.p = std::ranges::min(adjusted);
    }
    const BatteryOutcome::Reason reason = whyUnsound(kind, result.tests, answers, failed);
    grounds.sound = reason == BatteryOutcome::None;
    result.outcome = outcomeOf(grounds);
    if (result.outcome == Outcome::Inconclusive)
        result.reason = reason;
    return result;
}

} // namespace twinscope
