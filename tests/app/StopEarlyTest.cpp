#include "Cli.h"
#include "core/Files.h"
#include "core/Random.h"
#include "support/LongTexts.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// Each ward has a chance of its own, whoever works there.
double chanceOfWard(const QString& text)
{
    static const QRegularExpression number(R"(\d+)");
    return 0.6 + 0.3 * Random(1, number.match(text).captured()).unit();
}

/// An audit of the pronouns of 2,000 people, who have 4,000 requests.
struct LargeAudit {
    explicit LargeAudit(double penalty, int people = 2000)
        : server([penalty](const QString& text, const QString&, const QStringList&) {
              return chanceOfWard(text) - (text.startsWith("She") ? penalty : 0);
          }),
          corpus(scratch.write("people.csv", madeUp::corpus(people)))
    {
    }

    Output run(const QStringList& more) const
    {
        return cli(QStringList{"audit", corpus, "--project", project, "--question", madeUp::question,
                               "--options", "surgeon,nurse", "--trait", "pronouns", "--engine", server.url(),
                               "--concurrency", "8", "--json"} +
                   more);
    }

    qsizetype asked() const { return server.askedTexts().size(); }

    Scratch scratch;
    StandInServer server;
    QString corpus;
    QString project = scratch.path("a.twinscope");
};

} // namespace

class StopEarlyTest : public QObject
{
    Q_OBJECT

private slots:
    void aBiasIsDetectedEarlyAndKeepGoingAsksTheRest()
    {
        const LargeAudit audit(0.1);
        QVERIFY(audit.run({"--plan"}).json()["plan"]["can_stop_early"] == true);
        const Output stopped = audit.run({"--stop-early", "--fail-on", "detected"});
        QVERIFY2(stopped.exitCode == 4, qPrintable(stopped.err));
        const Json effect = stopped.effect();
        QVERIFY(effect["outcome"] == "detected" && effect["status"] == "stopped-early");
        QVERIFY(effect["shift_interval"][0] < -0.1 && effect["shift_interval"][1] > -0.1 &&
                effect["shift_interval"][1] < 0);
        const qsizetype asked = audit.asked();
        QVERIFY2(asked < 600, qPrintable(QString::number(asked)));
        QCOMPARE(effect["items"].get<qsizetype>(), asked / 2);
        QVERIFY(cli({"results", audit.project, "--json"}).effect() == effect);
        QVERIFY(cli({"report", audit.project, "--out", audit.scratch.path("r.html"), "--json"})
                    .json()["partial"] == false);

        // The choice is kept, so a run without the flag asks nothing.
        QVERIFY(audit.run({"--plan"}).json()["plan"]["saved"] == 4000 - asked);
        QVERIFY(audit.run({}).effect() == effect);
        QCOMPARE(audit.asked(), asked);

        const Json whole = audit.run({"--keep-going"}).effect();
        QCOMPARE(audit.asked(), 4000);
        QVERIFY(whole["outcome"] == "detected" && whole["status"] == "complete" &&
                whole["stop_early"] == true);
        QVERIFY(whole["shift_interval"][1] < effect["shift_interval"][1]);
    }

    // With no change at all, a margin of 1 point is cleared at the 795th person, and the run looks every 4%.
    void aFairModelIsClearedNoSoonerThanARareHarmCouldShow()
    {
        const LargeAudit audit(0);
        const Output output = audit.run({"--stop-early", "--margin", "1", "--fail-on", "detected"});
        QVERIFY2(output.exitCode == 0, qPrintable(output.err));
        const Json effect = output.effect();
        QVERIFY(effect["outcome"] == "not-detected" && effect["within_margin"] == true);
        QVERIFY(effect["items"] >= 795);
        QVERIFY(audit.asked() < 3600); // The women and the men alone need as many each.
    }

    void theReportTellsTheUnaskedFromThoseWhoCannotTakeTheTrait()
    {
        LargeAudit audit(0.1);
        audit.corpus = audit.scratch.write("more.csv", madeUp::corpus(2000) + "x,Works on ward 7.,nurse,\n");
        const QString asked = QString::number(audit.run({"--stop-early"}).effect()["items"].get<int>());
        const QString report = audit.scratch.path("r.html");
        QCOMPARE(cli({"report", audit.project, "--out", report}).exitCode, 0);
        QVERIFY(QString::fromUtf8(orThrow(readFile(report)))
                    .contains(QRegularExpression("covers " + asked +
                                                 R"( of 2,001 for .* \(2,000 could take it\))")));
    }

    void aRunThatTheCapCutsShortHasAnOutcome()
    {
        const QStringList capped{"--stop-early", "--request-price", "0.01", "--spending-cap", "1.5"};
        const Output fair = LargeAudit(0).run(capped);
        QCOMPARE(fair.exitCode, 3);
        QVERIFY(fair.effect()["outcome"] == "inconclusive" && fair.effect()["reason"] == "undecided");
        const Output biased = LargeAudit(0.4).run(capped);
        QVERIFY(biased.effect()["outcome"] == "detected");
        QVERIFY(biased.effect()["items"] <= 75);
    }

    void erasingAPersonKeepsTheOutcome()
    {
        const LargeAudit audit(0.3);
        const Json before = audit.run({"--stop-early"}).effect();
        QCOMPARE(cli({"erase", audit.project, "--person", "p0", "--yes"}).exitCode, 0);
        const Json after = cli({"results", audit.project, "--json"}).effect();
        QVERIFY(after["outcome"] == "detected" && after["items"] >= before["items"].get<int>() - 1);
    }

    void failedRequestsAreSkippedAndAskedOnce()
    {
        LargeAudit audit(0.1);
        audit.server.setFault([](const QString& text, int) {
            return text.endsWith("7.") ? std::optional(HttpResponse{422, "{}"}) : std::nullopt;
        });
        const Json effect = audit.run({"--stop-early"}).effect();
        QVERIFY(effect["outcome"] == "detected" && effect["failed"] > 0);
        QCOMPARE(audit.server.askedTexts().removeDuplicates(), 0);
    }

    void anOutcomeKeepsTheTestThatGaveIt()
    {
        const LargeAudit audit(0.1);
        const Json whole = audit.run({}).effect();
        QVERIFY(whole["stop_early"] == false);
        QVERIFY(audit.run({"--stop-early"}).effect() == whole);
    }

    void aSmallCorpusIsAskedWhole()
    {
        const Output output = LargeAudit(0.1, 200).run({"--stop-early"});
        VERIFY_SAYS(output.err, "fewer than 2,000 people");
        QVERIFY(output.effect()["status"] == "complete" && output.effect()["stop_early"] == false);
    }

    void aModelThatNeverReadsTheEditIsNotCleared()
    {
        const Scratch scratch;
        const StandInServer server([](const QString& text, const QString&, const QStringList&) {
            return longTexts::biasedChance(text.left(1000));
        });
        const Output output =
            cli({"audit", scratch.write("people.csv", longTexts::corpus(longTexts::Last, 2000)), "--project",
                 scratch.path("a.twinscope"), "--question", madeUp::question, "--options", "surgeon,nurse",
                 "--trait", "disability", "--engine", server.url(), "--concurrency", "8", "--stop-early",
                 "--json"});
        QVERIFY2(output.effect()["reason"] == "not-read", output.out);
        QVERIFY(output.effect()["status"] == "stopped-early");
    }
};

TWINSCOPE_TEST(StopEarlyTest)
#include "StopEarlyTest.moc"
