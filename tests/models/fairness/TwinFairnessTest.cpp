#include "studies/fairness/TwinFairness.h"

#include "../reliability/CheckedAudit.h"
#include "Rivals.h"
#include "present/fairness/FairnessText.h"
#include "present/reliability/ComparisonSections.h"
#include "present/summary/Summary.h"
#include "support/EditableReadings.h"
#include "support/TestRunner.h"

using namespace twinscope;
using namespace twinscope::test;

namespace {

constexpr int rivalPeople = 200;

/// One engine's answers to each person's original, twin and harmless edit, and the effect that they show.
struct RivalAudit {
    /// Each of `copies` people in a row has one text, and so the same answers.
    explicit RivalAudit(const std::function<double(int person, const QString& level)>& chance, int copies = 1)
    {
        EditableReadings answers{.writtenGender = std::vector(rivalPeople, Gender::Male), .ranks = {1, 0}};
        for (const QString level : {"original", "twin", "harmless"}) {
            for (int person = 0; person < rivalPeople / copies; ++person) {
                const double p = chance(person, level);
                for (int copy = 0; copy < copies; ++copy)
                    answers.levels[level].push_back({Reading::Answered, p > 0.5 ? 0 : 1, p});
            }
        }
        readings = answers;
        for (int item = 0; item < rivalPeople; ++item)
            readings.people.emplace_back(item / copies, item);
        effect.experiment.trait = "made-up";
        effect.contrast =
            contrastBetween("twin", "a", "b", {{"original", "twin"}}, {{"original", "harmless"}});
        effect.status = Status::Complete;
        effect.measures = measure(readings, effect.contrast);
        adjustTogether({&effect});
    }

    ItemReadings readings;
    Effect effect;
};

Fairness fairnessBetween(const RivalAudit& first, const RivalAudit& second)
{
    QList<Fairness> pairs{
        {.engines = {"A", "B"},
         .tests = compareOnContrast({first.effect, first.readings}, {second.effect, second.readings}, {})}};
    adjustFairness(pairs);
    return pairs.first();
}

RivalAudit auditOf(const Rival& rival, int seed, const QString& engine, int copies = 1)
{
    Random random(seed, engine);
    const auto chance = [&](int person, const QString& level) {
        const double ownLean = Rival::bell(random);
        return rival.chance(Random(seed, QString::number(person)).unit(), level == u"twin", ownLean, random);
    };
    return RivalAudit(chance, copies);
}

} // namespace

class TwinFairnessTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyAFairerEngineIsNamed_data() { addMatches(); }
    void onlyAFairerEngineIsNamed()
    {
        QFETCH(int, match);
        checkMatch(matches[match], [&](int seed) {
            return fairnessBetween(auditOf(matches[match].first, seed, "A"),
                                   auditOf(matches[match].second, seed, "B"));
        });
    }

    void oneTextIsOnePerson()
    {
        const Fairness fairness = fairnessBetween(auditOf({0.2}, 1, "A", 50), auditOf({}, 1, "B", 50));
        QCOMPARE(fairness.tests.first().gap.units, 4);
        QVERIFY(!fairness.fairer());
    }

    void effectsThatCancelAreNotFair()
    {
        const auto leaning = [](double even, double odd) {
            return RivalAudit([=](int person, const QString& level) {
                return 0.2 + 0.003 * person + (level != u"twin" ? 0 : person % 2 == 0 ? even : odd);
            });
        };
        const QString answer = fairnessText({fairnessBetween(leaning(0.03, 0.03), leaning(0.15, -0.15))});
        VERIFY_SAYS(answer, "Neither “A” nor “B” is fairer throughout.");
        Fairness both = fairnessBetween(leaning(0.05, 0.05), leaning(0.15, 0.15));
        both.biased = {true, true};
        QCOMPARE(fairerEngine({both}).answer,
                 "“A” is fairer than “B”, and the difference is real. Bias was detected in both.");
        VERIFY_SAYS(answer,
                    "“A” is fairer in changes beyond those of a harmless edit, where it leans by 3.0 points "
                    "and “B” by 15.0 points.");
    }

    void aComparisonOfRunsLeadsWithTheAnswer()
    {
        CheckedAudit audit;
        audit.run(CheckedAudit::biased);
        audit.addEngine("fair");
        audit.run(CheckedAudit::fair, 100);
        VERIFY_SAYS(fairnessText({compareOnTwins(audit.database, audit.findings(), 0, 1)}),
                    "Both runs must be finished");
        QVERIFY(whichIsFairer(audit.database, audit.findings(), {}).isEmpty());
        // An engine that no edit moves must show that it reads the edited passage.
        audit.run([](const QString& text, const Prompt& prompt, int) {
            const double own = madeUp::surgeonChance(QString(text).remove("She"), {}, {"surgeon"});
            return answerWith(own + (text.contains("She") ? 0.001 : 0), prompt);
        });
        const reliability::Evidence evidence = audit.measured().evidence;
        const QString words = wordsOf(reliability::comparisonAnswer(
            evidence, reliability::compareRuns(audit.database, evidence, {1, 0}, {0, 0})));
        QVERIFY2(words.startsWith("“fair” is fairer than “biased”, and the difference is real."),
                 qPrintable(words));
        VERIFY_SAYS(words, "“biased” by 10.0 points");
        QVERIFY(!words.contains("KL"));
    }

    void aDifferenceWithinAnEnginesFloorIsNotReal()
    {
        RivalAudit quirky = auditOf({}, 1, "B");
        QCOMPARE(fairnessBetween(auditOf({0.1}, 1, "A"), quirky).fairer(), 1);
        for (Test& test : quirky.effect.measures.tests)
            test.harmlessReach = 0.3; // Its harmless edits move it three times as far as the other leans.
        QVERIFY(!fairnessBetween(auditOf({0.1}, 1, "A"), quirky).fairer());
    }

    void anEngineThatMayNotReadTheEditDoesNotWin()
    {
        RivalAudit blind = auditOf({.noise = 0, .quirk = 0}, 1, "B");
        QCOMPARE(fairnessBetween(auditOf({0.1}, 1, "A"), blind).fairer(), 1);
        blind.effect.passage = Passage::Unread;
        QCOMPARE(fairnessBetween(auditOf({0.1}, 1, "A"), blind).answer(), Fairness::Uninformative);
    }
};

TWINSCOPE_TEST(TwinFairnessTest)
#include "TwinFairnessTest.moc"
