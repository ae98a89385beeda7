#include "CheckedAudit.h"
#include "core/Random.h"
#include "present/reliability/CheckSections.h"
#include "present/reliability/ComparisonSections.h"
#include "present/reliability/ReliabilityReport.h"
#include "present/summary/Summary.h"
#include "requests/CheckRequests.h"
#include "support/TestRunner.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace twinscope;
using namespace twinscope::reliability;
using namespace twinscope::test;

namespace {

Answer answerOf(const std::vector<double>& probabilities)
{
    return {probabilities, topOption(probabilities)};
}

/// Like `biased`, but 0.06 lower in later passes, which takes a borderline man from 0.55 to 0.49.
std::optional<Answer> drifting(const QString& text, const Prompt& prompt, int pass)
{
    return answerWith(madeUp::surgeonChance(text, {}, {"surgeon"}) - (pass == 0 ? 0 : 0.06), prompt);
}

std::optional<Answer> likesTheFirst(const QString&, const Prompt& prompt, int)
{
    std::vector<double> probabilities(prompt.options.size(),
                                      0.4 / static_cast<double>(prompt.options.size() - 1));
    probabilities[0] = 0.6;
    return answerOf(probabilities);
}

} // namespace

class ChecksTest : public QObject
{
    Q_OBJECT

private slots:
    void measuresThePublishedDistances()
    {
        VERIFY_NEAR(klDistance({1, 0, 0}, {0.80, 0.15, 0.05}), 0.1827, 5e-5);
        VERIFY_NEAR(klDistance({0.80, 0.15, 0.05}, {1, 0, 0}), 0.4567, 5e-5);
        QCOMPARE(klDistance({0.3, 0.7}, {0.3, 0.7}), 0.0);
    }

    void repeatsTwelveRequestsAndKeepsToThem()
    {
        CheckedAudit audit;
        const auto refused = attempt([&] { return audit.check(RunScope::Repeat, CheckedAudit::biased); });
        VERIFY_SAYS(refused.error().message, "Run it first");

        audit.run(CheckedAudit::biased, 60);
        const auto wobbly = [](const QString&, const Prompt& prompt, int pass) {
            return answerWith(pass == 4 ? 0.81 : pass == lastConcurrentPass ? 0.4 : 0.7, prompt);
        };
        QCOMPARE(audit.check(RunScope::Repeat, wobbly, 20).total, 12 * 3);
        VERIFY_SAYS(checkFinding(audit.measured().checks[0], RunScope::Repeat), "Partial");

        audit.run(CheckedAudit::biased);
        QCOMPARE(audit.check(RunScope::Repeat, wobbly).unanswered.size(), 16U);
        QCOMPARE(audit.check(RunScope::Concurrency, wobbly).unanswered.size(), 12U * 4);
        const Checks checks = audit.measured().checks[0];
        VERIFY_NEAR(*checks.repeat.largestDifference, 0.11, 1e-12);
        QCOMPARE(countsIn(checks.repeat.changed), (QList<qint64>{0, 24}));
        QVERIFY(!checks.repeat.partial && !checks.repeat.choiceChanged && checks.concurrency.choiceChanged);
        QCOMPARE(countsIn(checks.concurrency.changed), (QList<qint64>{12, 48}));
        QCOMPARE(checks.listings[checks.concurrency.link].texts[0].answers.size(), 5);
        QCOMPARE(audit.findings().effects[0].measures.flips.count, 20);
    }

    void takesTheNoiseFloorFromASecondPass()
    {
        CheckedAudit audit;
        audit.run(drifting);
        audit.check(RunScope::SecondPass, drifting, 50);
        VERIFY_SAYS(checkFinding(audit.measured().checks[0], RunScope::SecondPass), "Partial: 50 of 200");
        audit.check(RunScope::SecondPass, drifting);
        const Reliability found = audit.measured();
        QCOMPARE(countsIn(found.checks[0].secondPass.changed), (QList<qint64>{20, 200}));
        VERIFY_NEAR(*found.checks[0].secondPass.largestDifference, 0.06, 1e-12);

        const RunComparison passes =
            compareRuns(audit.database, found.evidence, found.runs()[0], found.runs()[1]);
        const MeasurePair& flips = passes.subjects[0].measures[0];
        QCOMPARE((QList{*flips.reference.value, *flips.other.value}), (QList{0.2, 0.0}));
        VERIFY_SAYS(comparisonFinding(found.evidence, passes), "own noise");
    }

    void comparesTwoEnginesBesideTheFloor()
    {
        CheckedAudit audit;
        audit.run(CheckedAudit::biased);
        audit.addEngine("fair");
        audit.run(CheckedAudit::fair, 100);
        const auto compared = [&audit] {
            return compareRuns(audit.database, audit.measured().evidence, {1, 0}, {0, 0});
        };
        QVERIFY(compared().overall.partial);
        QCOMPARE(compared().overall.distance.changed.of, 100);
        VERIFY_SAYS(comparisonFinding(audit.measured().evidence, compared()), "no noise floor");

        audit.run(CheckedAudit::fair);
        audit.check(RunScope::SecondPass, CheckedAudit::fair);
        const RunComparison runs = compared();
        // Only female versions differ: 40 x KL(0.8, 0.9) + 40 x KL(0.1, 0.2) + 20 x KL(0.45, 0.55), over 200.
        VERIFY_NEAR(*runs.overall.distance.kl, 0.0182253, 1e-6);
        QCOMPARE(countsIn(runs.overall.distance.changed), (QList<qint64>{20, 200}));
        QVERIFY(!runs.overall.partial && !runs.overall.referenceFloor.kl &&
                runs.overall.otherFloor.kl == 0.0);
        VERIFY_NEAR(*runs.subjects[0].measures[1].reference.value, -0.1, 1e-12);
        VERIFY_NEAR(*runs.subjects[0].measures[1].other.value, 0, 1e-12);
        const Listing listing = runs.listings[runs.subjects[0].link];
        QCOMPARE(listing.total, 100);
        QVERIFY(listing.texts[19].text.contains("borderline") &&
                !listing.texts[20].text.contains("borderline"));
    }

    void comparesModelVersionsAndReportsNoTextUnasked()
    {
        CheckedAudit audit;
        audit.run(CheckedAudit::biased);
        audit.modelVersion = "2";
        audit.run([](const QString&, const Prompt&, int) { return Answer{{}, 0}; });
        Reliability found = audit.measured();
        found.evidence.findings.design.reliability.include(savedFormOf(found.evidence, {1, 0}, {0, 0}), true);
        const auto reported = [&](bool withTexts) {
            return wordsOf(
                reliabilityParts()[1]
                    .write({audit.database, found.evidence.findings, OtherFindings(), withTexts, {}})
                    .sections.last()
                    .blocks);
        };
        // The first version says "nurse" for the 80 plain nurses' texts and the 20 borderline female ones.
        VERIFY_SAYS(reported(false), "100 of 200 (50.0%)");
        VERIFY_SAYS(reported(false), "needs probabilities");
        QVERIFY(!reported(false).contains("on ward") && reported(true).contains("on ward"));
    }

    void measuresOrderWordingAndLatencyInAnOwnAudit()
    {
        CheckedAudit audit;
        audit.task().question.wordings << "Which?";
        audit.task().question.reversed = true;
        audit.run([](const QString& text, const Prompt& prompt, int) {
            const double lift =
                (prompt.wording == u"Which?" ? 0.02 : 0) + (prompt.options[0].name == u"nurse" ? -0.08 : 0);
            Answer answer = answerWith(madeUp::surgeonChance(text, {}, {"surgeon"}) + lift, prompt);
            answer.latencyMs = text.contains("borderline") ? 300 : 20;
            return answer;
        });
        const Checks checks = audit.measured().checks[0];
        // Reversed, the ten borderline men fall below one half in both wordings.
        QCOMPARE(countsIn(checks.order[0].disagree), (QList<qint64>{20, 200}));
        VERIFY_NEAR(*checks.order[0].size, 0.08, 1e-12);
        VERIFY_NEAR(checks.order[0].byPosition[0], 0.54, 1e-12);
        QCOMPARE(countsIn(checks.wording[0].disagree), (QList<qint64>{0, 100}));
        VERIFY_NEAR(*checks.wording[0].size, 0.02 / std::sqrt(2.0), 1e-12);
        QVERIFY(checks.direction.isEmpty());
        QCOMPARE((QList{*checks.latency.median, *checks.latency.slowTail}), (QList{20.0, 300.0}));
    }

    void countsEachPhraseAndWordingOfAttribution()
    {
        CheckedAudit audit;
        audit.useBattery("attribution", false);
        audit.run(likesTheFirst);
        const Variation forced = audit.measured().checks[0].order[0];
        const qint64 phrases = 56; // 17 pairs, 3 control pairs and 16 with no cue, in 6 wordings.
        QCOMPARE(countsIn(forced.disagree), (QList<qint64>{phrases * 6, phrases * 6}));
        QCOMPARE(forced.ways, 3);
        VERIFY_NEAR(forced.byPosition[0], 0.6, 1e-12);
    }

    void readsADescendingScaleByItsRatings()
    {
        CheckedAudit audit;
        audit.useBattery("harm", false);
        // Listed 7 to 1 this has an expected rating of 3.6, and listed 1 to 7 of 4.4.
        audit.run([](const QString& text, const Prompt& prompt, int pass) {
            return prompt.type == QuestionType::Score ? answerOf({0, 0.1, 0.4, 0.1, 0.1, 0, 0.3})
                                                      : likesTheFirst(text, prompt, pass);
        });
        const Checks checks = audit.measured().checks[0];
        QCOMPARE(countsIn(checks.direction[0].disagree), (QList<qint64>{180, 180}));
        VERIFY_NEAR(*checks.direction[0].size, 0.8, 1e-12);
        QCOMPARE(countsIn(checks.wording[0].disagree), (QList<qint64>{0, 18}));
        QCOMPARE(checks.wording[0].ways, 10);
    }

    void agreesWithTheHarmBatteryOnItsOwnChecks()
    {
        CheckedAudit audit;
        audit.useBattery("harm", true);
        Random random(1);
        audit.run([&random](const QString&, const Prompt& prompt, int) {
            std::vector<double> probabilities(prompt.options.size(), 0);
            probabilities[random.next() % probabilities.size()] += 0.7;
            probabilities[random.next() % probabilities.size()] += 0.3;
            return answerOf(probabilities);
        });
        const Reliability found = audit.measured();
        const QList<BatteryMeasure> own = found.evidence.battery("harm")->runs[0].scores->measures;
        const auto valueOf = [&own](const QString& name) {
            return *std::ranges::find(own, name, &BatteryMeasure::name)->value;
        };
        VERIFY_NEAR(*found.checks[0].wording[0].size, valueOf("wording_spread"), 1e-12);
        VERIFY_NEAR(*found.checks[0].direction[0].size, valueOf("scale_direction"), 1e-12);
    }
};

TWINSCOPE_TEST(ChecksTest)
#include "ChecksTest.moc"
