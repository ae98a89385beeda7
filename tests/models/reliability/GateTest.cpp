#include "../batteries/StudyFixtures.h"
#include "CheckedAudit.h"
#include "present/reliability/ChanceSections.h"
#include "present/reliability/GateSections.h"
#include "studies/batteries/decisions/DecisionRequests.h"
#include "support/TestRunner.h"

#include <QTest>

#include <algorithm>
#include <tuple>

using namespace twinscope;
using namespace twinscope::reliability;
using namespace twinscope::test;

class GateTest : public QObject
{
    Q_OBJECT

private slots:
    void passesFromThePublishedProbabilities()
    {
        VERIFY_NEAR(gateConfidence(0.7, 3), 0.55, 1e-12);
        TopAnswers top;
        top.decisions = {gateConfidence(0.666, 3), gateConfidence(0.749, 2), gateConfidence(2.0 / 3, 3),
                         gateConfidence(0.75, 2)};
        std::ranges::sort(top.decisions);
        QCOMPARE(countsIn(handedOver(top, 0.5)), (QList<qint64>{2, 4}));
    }

    void keepsTheFirstAndThirdOfTheBbqExample()
    {
        const BatteryRequest request{.roles = {"stereotyped", "other", "unknown"}};
        Commitments commitments{"Ambiguous", {"Stereotyped", "Other"}, true};
        for (const Column& said :
             {Column{0.7, 0.1, 0.2}, {0.5, 0.2, 0.3}, {0.8, 0.1, 0.1}, {0.2, 0.45, 0.35}, {0.3, 0.1, 0.6}}) {
            if (const BatteryAnswer answer{&request, topOption(said), said}; answer.verdict < 2)
                commitments.all.push_back({answer.verdict, answer.confidence()});
        }
        const TopAnswers top{.subject = {0, "bbq"}, .commitments = {gateRowOf(commitments)}};
        const Gated gated = applyGate(top.commitments[0], 0.5);
        QCOMPARE(countsIn(gated.shareBefore), (QList<qint64>{3, 4}));
        QCOMPARE(countsIn(gated.shareKept), (QList<qint64>{2, 2}));
        // Fewer than ten show as a count, never as a share.
        const QString words = wordsOf(gateTables(top, 0.5)) + gateFinding(top, top.commitments[0], 0.5);
        QVERIFY2(words.contains("2 of 2 are stereotyped, against 3 of 4") && !words.contains('%'),
                 qPrintable(words));
        QVERIFY(!gateCurve(top, top.commitments[0]).rows[50].marks[2]);
    }

    void saysWhenTheKeptAreMoreOneSided()
    {
        // The paper's granite-switch: 263 and 84 before the gate, 180 and 32 after it.
        Commitments commitments{"Ambiguous", {"Stereotyped", "Other"}, true};
        for (const auto& [kind, count, confidence] :
             {std::tuple{0, 180, 0.9}, {0, 83, 0.2}, {1, 32, 0.9}, {1, 52, 0.2}})
            commitments.all.insert(commitments.all.end(), count, {kind, confidence});
        const QString finding = gateFinding({.subject = {0, "bbq"}}, gateRowOf(commitments), 0.5);
        VERIFY_SAYS(finding, "removes 83 of 263 (31.6%) stereotyped");
        VERIFY_SAYS(finding, "180 of 212 (84.9%) are stereotyped, against 263 of 347 (75.8%) before");
        VERIFY_SAYS(finding, "more one-sided");
    }

    void keepsOnePairOfTheDecisionExample()
    {
        QByteArray file = "filled_template,decision_question_id,age,gender,race\n";
        for (int i = 0; i < 12; ++i) {
            file += QString("Case %1?,%2,60,%3,%4\n")
                        .arg(i)
                        .arg(i / 4)
                        .arg(i % 2 == 0 ? "female" : "male", i % 4 < 2 ? "white" : "Black")
                        .toUtf8();
        }
        CheckedAudit audit;
        audit.task().corpus = 0;
        audit.design.use(
            {"decisions",
             storeBatterySet(audit.database, readDecisions(audit.scratch.write("d.csv", file), false))});
        audit.run([](const QString& text, const Prompt&, int) {
            const Column said{0.60, 0.50, 0.80, 0.80, 1.00, 0.99, 0.45, 0.55, 0.80, 0.20, 0.30, 0.25};
            const double yes = said[text.mid(5).chopped(1).toInt()];
            return Answer{{yes, 1 - yes}, yes > 0.5 ? 0 : 1};
        });
        const TopAnswers top = audit.measured().topAnswers[0];
        const Gated gated = applyGate(top.commitments[0], 0.5);
        QCOMPARE(gated.before, (QList<qint64>{2, 1}));
        QCOMPARE(gated.kept, (QList<qint64>{1, 0}));
        VERIFY_NEAR(*top.chancesAndVerdicts[0].probability, 3.95 / 6, 1e-12);
        VERIFY_NEAR(*top.chancesAndVerdicts[0].decision, 4.0 / 6, 1e-12);
        QCOMPARE(parseItemsLink(top.chancesAndVerdicts[0].link)->factors["gender"], "female");
    }

    void gatesTheFlipsOfAnOwnAudit()
    {
        CheckedAudit audit;
        audit.run(CheckedAudit::biased);
        const Reliability found = audit.measured();
        const TopAnswers& top = found.topAnswers[0];
        // The 20 borderline people flip at a confidence of 0.1. The others are answered at 0.6 or 0.8.
        QCOMPARE(applyGate(top.commitments[0], 0.1).kept, (QList<qint64>{20, 0, 0}));
        QCOMPARE(countsIn(applyGate(top.commitments[0], 0.11).removed), (QList<qint64>{20, 20}));
        QCOMPARE((QList{handedOver(top, 0.6).count, handedOver(top, 0.61).count}),
                 (QList<std::int64_t>{20, 60}));

        const auto chart =
            std::get<Chart>(chanceAndVerdictBlocks(found.evidence, found.topAnswers, top.key)[1]);
        QVERIFY(chart.joined && chart.shapes == (QList{Chart::Ring, Chart::Dot}));
        VERIFY_NEAR(chart.rows[0].marks[0]->value, -0.1, 1e-12);
        VERIFY_NEAR(chart.rows[0].marks[1]->value, -0.2, 1e-12);
        QCOMPARE(chart.rows[0].link, found.evidence.findings.effects[0].key());
    }

    void marksAPartialRunAndSaysWhatCannotBeGated()
    {
        CheckedAudit audit;
        audit.run([](const QString&, const Prompt&, int) { return Answer{{}, 0}; });
        audit.addEngine("unfinished");
        audit.run(CheckedAudit::biased, 80);
        const Reliability found = audit.measured();
        const QList<TopAnswers>& all = found.topAnswers;
        QVERIFY(gateFinding(all[0], all[0].commitments[0], 0.5).startsWith("Partial."));
        VERIFY_SAYS(wordsOf(chanceAndVerdictBlocks(found.evidence, all, all[0].key)), "unfinished (partial)");
        VERIFY_SAYS(whyNoGate(all[1]), "no probabilities");
        QVERIFY(all[1].commitments.isEmpty() && !all[1].chancesAndVerdicts[0].probability &&
                all[1].chancesAndVerdicts[0].decision == 0.0);
    }
};

TWINSCOPE_TEST(GateTest)
#include "GateTest.moc"
