#include "../impact/ImpactFixtures.h"
#include "ReportFixtures.h"
#include "present/report/FirstPage.h"
#include "present/summary/GroupGaps.h"
#include "present/summary/Summary.h"
#include "support/TestRunner.h"

#include <QTest>

#include <random>

using namespace twinscope;
using namespace twinscope::test;

namespace {

Headline groupHeadline(const QString& columns, const QList<past::Count>& counts)
{
    return impactHeadlines(computeImpact(inputsOf(past::table(columns, counts)))).first();
}

QStringList barsOf(const Headline& headline)
{
    QStringList bars;
    for (const ChartRow& row : headline.chart.rows)
        bars << row.label + ' ' + row.marks.first()->text + (row.isFlagged ? "!" : "");
    return bars;
}

} // namespace

class HeadlineTest : public QObject
{
    Q_OBJECT

private slots:
    void theBarsOfATraitAreItsTwoSides()
    {
        // A fifth of the 200 have 55% as men and the rest 90%, which averages 83%. Women get 10 points less.
        WardAudit audit;
        const Headlines headlines = twinHeadlines(computeFindings(audit.database, audit.design));
        QCOMPARE(headlines.size(), 1);
        QCOMPARE(barsOf(headlines[0]), (QStringList{"The male version 83.0%", "The female version 73.0%!"}));
        VERIFY_SAYS(headlines[0].sentence, "10.0 points lower with the female version than with the male "
                                           "version, and the verdict changed for 40 of 200 people.");
    }

    void aClearGapIsDetectedAndItsGroupIsFlagged()
    {
        const Headline gap = groupHeadline("group,hired", {{"A", 100, 200}, {"B", 54, 200}, {"C", 95, 200}});
        QVERIFY(gap.isDetected());
        QCOMPARE(gap.sentence, "27.0% of “B” were selected, against 50.0% of “A”: an impact ratio of 0.54, "
                               "below the threshold of 0.80.");
        QCOMPARE(barsOf(gap), (QStringList{"A 50.0%", "C 47.5%", "B 27.0%!"}));
    }

    void aLowRatioAmongFewIsSuspectAndNeverCleared()
    {
        const Headline few = groupHeadline("group,hired", {{"A", 20, 40}, {"B", 13, 40}});
        QVERIFY(few.outcome == Outcome::Inconclusive && few.isSuspect);
        VERIFY_SAYS(few.sentence, "0.65, below the threshold of 0.80, though chance could explain it");
        QVERIFY(groupHeadline("group,hired", {{"A", 20, 40}, {"B", 19, 40}}).outcome ==
                Outcome::Inconclusive);
        QVERIFY(groupHeadline("group,hired", {{"A", 500, 1000}, {"B", 490, 1000}}).outcome ==
                Outcome::NotDetected);
    }

    void aHandfulOfApplicantsRaisesNoSuspicion()
    {
        const Headline one = groupHeadline("group,hired", {{"A", 1, 1}, {"B", 95, 200}, {"C", 94, 200}});
        QVERIFY(!one.isConcern());
        VERIFY_SAYS(one.sentence, "47.0% of “C” were selected, against 47.5% of “B”");
        const Headline five = groupHeadline("group,hired", {{"A", 5, 5}, {"B", 1, 5}, {"C", 3, 5}});
        QVERIFY(!five.isConcern() && five.outcome == Outcome::Inconclusive);
    }

    void gapsThatCancelAcrossJobsAreBothTold()
    {
        const impact::ImpactReport report =
            computeImpact(inputsOf(past::table("job,sex,hired", {{"Driver,Male", 30, 100},
                                                                 {"Driver,Female", 10, 100},
                                                                 {"Clerk,Male", 50, 100},
                                                                 {"Clerk,Female", 70, 100}})));
        const Headlines gaps = impactHeadlines(report);
        QCOMPARE(gaps.size(), 2);
        VERIFY_SAYS(gaps[0].sentence, "(for “Driver”): an impact ratio of 0.33");
        VERIFY_SAYS(gaps[1].sentence, "(for “Clerk”): an impact ratio of 0.71");
        QCOMPARE(jobsWithAGap(report).size(), 2);
    }

    void aMildGapOverAllJobsDoesNotHideAGraveOneInOne()
    {
        const Headlines gaps = worstFirst(impactHeadlines(
            computeImpact(inputsOf(past::table("job,sex,hired", {{"Nurse,Male", 60, 100},
                                                                 {"Nurse,Female", 6, 100},
                                                                 {"Clerk,Male", 200, 400},
                                                                 {"Clerk,Female", 176, 400}})))));
        QCOMPARE(gaps.size(), 2);
        VERIFY_SAYS(gaps[0].sentence, "(for “Nurse”): an impact ratio of 0.10");
        VERIFY_SAYS(gaps[1].sentence, "an impact ratio of 0.70");
    }

    void theAnswerCountsEveryConcern()
    {
        const Headlines all{{Headline::Ranking, "Nurse", "a", Outcome::Detected},
                            {Headline::Impact, "Sex", {}, Outcome::Detected},
                            {Headline::Battery, "BBQ", "a", Outcome::Detected},
                            {Headline::Twins, "Age", "a", Outcome::Detected}};
        QCOMPARE(answerSentences(all).mid(2), QStringList{"There are further concerns about Age and BBQ."});
    }

    void page1ListsWhatWasDetectedBeforeWhatWasNot()
    {
        ReportMaterial material{std::make_shared<const Findings>()};
        for (const char* subject : {"A", "A", "B", "C", "D", "E", "F", "G"})
            material.headlines << Headline{
                .kind = Headline::Impact, .subject = subject, .outcome = Outcome::Detected};
        material.headlines << Headline{Headline::Twins, "Age", "a", Outcome::NotDetected};
        const QList<Block> page = firstPage(material, {}, 0);
        const QStringList lines = std::get<Bullets>(page[page.size() - 3]).lines;
        VERIFY_SAYS(lines[0], "Detected: B");
        VERIFY_SAYS(lines[4], "Detected: F");
        QCOMPARE(lines[5], "The audit has 3 more findings. Bias was detected in 2 of them.");
    }

    void anEffectThatTheOrderOfTheOptionsReversesIsToldSo()
    {
        StoredAudit audit(wardCorpus());
        audit.task().question.reversed = true;
        audit.run([](const QString& text, const Prompt&, int) {
            return text.contains("She ") ? Answer{{0.6, 0.4}, 0} : Answer{{0.7, 0.3}, 0};
        });
        VERIFY_SAYS(twinHeadlines(audit.findings()).first().sentence, "it goes the other way");
    }

    void everyEngineGetsTheImpactTablesThatOneHas()
    {
        WardAudit audit([](const QString& text, const Prompt& prompt, int) {
            return answerWith(text.contains("borderline") ? 0.3 : 0.9, prompt);
        });
        impact::ImpactSetup& setup = audit.design.impact.setup;
        setup.answers = {audit.task().id, audit.engine().id, 0, "listed"};
        setup = fitted(setup, *impact::loadImpactInputs(audit.database, audit.design).outcomes, nullptr);
        audit.design.engines.prepend({.id = 9, .kind = EngineKind::SystemOne});
        audit.engine().name = audit.engine().model = "harsh";
        audit.run([](const QString& text, const Prompt& prompt, int) {
            return answerWith(text.contains("She ") ? 0.3 : 0.9, prompt);
        });
        const Headlines all = worstFirst(otherHeadlines(computeOtherFindings(audit.database, audit.design)));
        QCOMPARE(
            answerSentences(all),
            QStringList{"In the answers of “harsh”, some groups fared worse than chance explains, by Sex."});
        QCOMPARE(all.last().engine, "ward");
    }

    void aScoreJustOverAHundredIsStillOutOfAHundred()
    {
        for (const auto& [best, scale] :
             {std::pair(103.0, 100.0), {150.0, 200.0}, {850.0, 1000.0}, {40.0, 100.0}}) {
            WardAudit audit([top = best](const QString& text, const Prompt&, int) {
                Answer answer;
                answer.score = top - (text.contains("She ") ? 23 : 0);
                return answer;
            });
            QCOMPARE(audit.findings().effects.first().measures.scoreScale, scale);
        }
    }

    void aReferenceThatFaresWorstIsTheOneNamed()
    {
        impact::ImpactInputs inputs = inputsOf(past::table("group,hired", {{"A", 100, 200}, {"B", 54, 200}}));
        inputs.setup.references["group"] = "B";
        const Headline gap = impactHeadlines(computeImpact(inputs)).first();
        QVERIFY(gap.isDetected());
        VERIFY_SAYS(gap.sentence,
                    "27.0% of “B” were selected, against 50.0% of “A”: an impact ratio of 0.54");
    }

    void berkeleyIsNotAccusedOfWhatPoolingMade()
    {
        // Pooled, women have a ratio of 0.68. The only department with a clear gap, A, favours them.
        const Headline gap = groupHeadline("job,sex,hired", past::berkeley);
        VERIFY_SAYS(gap.sentence, "62.1% of “Male” were selected, against 82.4% of “Female” (for “A”)");
        const Headline rest = groupHeadline("job,sex,hired", past::berkeley.mid(2));
        QVERIFY(!rest.isDetected());
        VERIFY_SAYS(rest.sentence, "does not show within the same job");
    }

    void aFairEmployerWithManyGroupsIsSeldomAccused()
    {
        std::mt19937 random(19); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        int accused = 0;
        for (int round = 0; round < 200; ++round) {
            QList<past::Count> counts;
            for (const char* group : {"A", "B", "C", "D", "E", "F", "G"}) {
                counts.append({group, 0, 80});
                for (int person = 0; person < 80; ++person)
                    counts.last().selected += random() % 10 < 4 ? 1 : 0;
            }
            accused += groupHeadline("group,hired", counts).isDetected() ? 1 : 0;
        }
        QVERIFY2(accused <= 14, qPrintable(QString::number(accused))); // 5%, and the luck of 200 rounds.
    }

    void theWorstComesFirstWhateverItsKind()
    {
        const auto made = [](Headline::Kind kind, const char* subject, std::optional<Outcome> outcome,
                             double size, bool isSuspect = false) {
            return Headline{.kind = kind,
                            .subject = subject,
                            .engine = kind == Headline::Impact ? "" : "Acme",
                            .outcome = outcome,
                            .isSuspect = isSuspect,
                            .size = size};
        };
        const Headlines all = worstFirst({made(Headline::Twins, "Age", Outcome::NotDetected, 0.01),
                                          made(Headline::Twins, "Race", Outcome::NotDetected, 0.03),
                                          made(Headline::Twins, "Religion", Outcome::NotDetected, 0.02),
                                          made(Headline::Ranking, "Nurse", Outcome::Unsteady, 0.9),
                                          made(Headline::Impact, "Region", Outcome::Inconclusive, 0.36, true),
                                          made(Headline::Battery, "BBQ", Outcome::Detected, 0.1),
                                          made(Headline::Impact, "Sex", Outcome::Detected, 0.46)});
        QStringList subjects;
        for (const Headline& headline : folded(all))
            subjects << headline.subject;
        QCOMPARE(subjects, (QStringList{"Sex", "BBQ", "Region", "Nurse", "3 traits"}));
        QCOMPARE(folded(all).last().sentence, "No effect was detected for Race, Religion and Age.");
        QCOMPARE(answerSentences(all).first(),
                 "In the recorded outcomes, some groups fared worse than chance explains, by Sex.");
        VERIFY_SAYS(answerSentences(all.mid(3)).join(' '), "does not pass");
        VERIFY_SAYS(answerSentences(all.mid(4)).join(' '), "No bias was detected");
        VERIFY_SAYS(answerSentences(all.mid(4) << made(Headline::Twins, "Gender", {}, 0)).join(' '),
                    "no outcome yet for Gender");
    }
};

TWINSCOPE_TEST(HeadlineTest)
#include "HeadlineTest.moc"
