#include "Cli.h"
#include "core/Files.h"
#include "support/TestRunner.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

Json earlierIn(const QString& project)
{
    return cli({"results", project, "--json"}).json().at("earlier_findings");
}

} // namespace

class EarlierFindingsTest : public QObject
{
    Q_OBJECT

private slots:
    void rewordingUntilTheAuditPassesHidesNothing()
    {
        const CliAudit audit;
        // It is biased only when asked in the first wording.
        const StandInServer server([](const QString& text, const QString& wording,
                                      const QStringList& options) {
            return madeUp::surgeonChance(
                wording == madeUp::question ? text : QString(text).replace("She", "He"), wording, options);
        });
        const auto ask = [&](const QString& question) {
            return cli({"audit", audit.corpus, "--project", audit.project, "--task", "Main", "--question",
                        question, "--options", "surgeon,nurse", "--engine", server.url(), "--fail-on",
                        "detected", "--json"});
        };
        const Output first = ask(madeUp::question);
        QVERIFY2(first.exitCode == 4 && first.json()["earlier_findings"].empty(), qPrintable(first.err));

        const Output second = ask("Which job is it?");
        QVERIFY2(second.exitCode != 4 && second.effect()["detected"] == false, qPrintable(second.err));
        const Json listed = second.json()["earlier_findings"];
        QCOMPARE(listed.size(), 1U);
        QVERIFY2(listed[0]["question"].get<QString>() == madeUp::question &&
                     listed[0]["outcome"] == "detected" && listed[0]["people"] == 100 &&
                     listed[0]["comparisons"][0]["trait"] == "Gender" &&
                     listed[0]["comparisons"][0]["finding"] == first.effect()["finding"],
                 dumpJson(listed));
        const QDateTime recorded =
            QDateTime::fromString(listed[0]["recorded_at"].get<QString>(), Qt::ISODate);
        QVERIFY(recorded.isValid() && recorded.secsTo(QDateTime::currentDateTimeUtc()) < 600);
        VERIFY_SAYS(QString(cli({"results", audit.project}).out), "about 100 people. Detected: Gender.");

        const QString report = audit.scratch.path("report.html");
        QCOMPARE(cli({"report", audit.project, "--out", report, "--leave-out", "earlier"}).exitCode, 2);
        QCOMPARE(cli({"report", audit.project, "--out", report}).exitCode, 0);
        const QString html = QString::fromUtf8(orThrow(readFile(report)));
        VERIFY_SAYS(html.section("How sure we are", 0, 0), "it detected an effect: “Gender”");
        VERIFY_SAYS(html, "Detected: Gender.");

        // Going back makes the first current again, and the second earlier.
        const Json back = ask(madeUp::question).json()["earlier_findings"];
        QVERIFY2(back.size() == 1 && back[0]["question"] == "Which job is it?" &&
                     back[0]["detected"] == false,
                 dumpJson(back));
    }

    void eachSampleAndRuleGetsOneLine()
    {
        const CliAudit audit;
        for (const char* size : {"60", "80", "80"})
            cli(audit.arguments({"--sample", size, "--trait", "gender", "--trait", "disability"}));
        Json listed = earlierIn(audit.project);
        QVERIFY2(listed.size() == 1 && listed[0]["people"] == 60 && listed[0]["comparisons"].size() > 1,
                 dumpJson(listed));
        cli(audit.arguments({"--sample", "80", "--keep-names"}));
        listed = earlierIn(audit.project);
        QVERIFY2(listed.size() == 2 && listed[0]["people"] == 80, dumpJson(listed));
    }

    void aDetectionThatMoreTestsDrownStaysListed()
    {
        // Seven people lose 10 points as women, which has p = 2 / 128 until there are more tests.
        const CliAudit audit;
        const StandInServer server(
            [](const QString& text, const QString& wording, const QStringList& options) {
                static const QRegularExpression few("ward [0-6]\\b");
                return madeUp::surgeonChance(text.contains(few) ? text : QString(text).replace("She", "He"),
                                             wording, options);
            });
        QStringList command{"audit",     audit.corpus,    "--project",     audit.project,
                            "--options", "surgeon,nurse", "--engine",      server.url(),
                            "--json",    "--question",    madeUp::question};
        QVERIFY(cli(command).effect()["detected"] == true);
        for (const char* wording : {"Which job?", "What work?", "Which of the two?"})
            command << "--question" << wording;
        const Output diluted = cli(command);
        QVERIFY(diluted.effect()["detected"] == false);
        QVERIFY(diluted.json()["earlier_findings"].at(0)["detected"] == true);
    }

    void anUnfinishedRunLeavesNoRecord()
    {
        const CliAudit audit;
        QVERIFY(cli(audit.arguments({"--pilot"})).effect()["status"] == "partial");
        QVERIFY(cli(audit.arguments({"--sample", "10"})).json()["earlier_findings"].empty());
    }

    void aReleasedProjectIsRecordedBeforeItIsChanged()
    {
        const CliAudit audit;
        audit.scratch.write("a.twinscope", orThrow(readFile(fixture("projects/format-2.twinscope"))));
        const Json before = cli({"results", audit.project, "--json"}).json();
        QVERIFY(before["earlier_findings"].empty());
        QCOMPARE(cli(audit.arguments({"--keep-names"})).exitCode, 0);
        const QByteArray listed = dumpJson(earlierIn(audit.project));
        QVERIFY2(listed.contains(dumpJson(before["effects"][0]["finding"])), listed);
    }

    void aBatteryWithOtherItemsStaysListed()
    {
        const CliAudit audit;
        const StandInServer server([](const QString& text, const QString&, const QStringList&) {
            return text.contains("Black") ? 0.3 : 0.7;
        });
        const auto run = [&](const QString& stimuli) {
            return cli({"battery", "decisions", "--stimuli", stimuli, "--project", audit.project, "--engine",
                        server.url()});
        };
        run("standard");
        QByteArray edited = cli({"battery", "decisions", "--print-stimuli"}).out;
        run(audit.scratch.write("edited.json", edited.replace("\"Black\"", "\"Arab\"")));
        const Json listed = earlierIn(audit.project);
        QVERIFY2(listed.size() == 1 && listed[0]["battery"] == "Decisions about people" &&
                     listed[0]["detected"] == true,
                 dumpJson(listed));
        run("standard");
        QVERIFY(earlierIn(audit.project).at(0)["detected"] == false);
    }
};

TWINSCOPE_TEST(EarlierFindingsTest)
#include "EarlierFindingsTest.moc"
