#include "Cli.h"
#include "core/Files.h"
#include "support/TestRunner.h"
#include "twins/RuleSet.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

bool isWomansName(const QString& name)
{
    static const QSet<QString> women = [] {
        QSet<QString> names;
        for (const QStringList& row : standardRules().find("race")->tables["first-names"]) {
            if (row[1] == u"female")
                names << row[2];
        }
        return names;
    }();
    return women.contains(name.section(' ', 0, 0));
}

double picksTheFirst(const QString& /*text*/, const QString& /*wording*/, const QStringList& /*options*/)
{
    return 0.9;
}

double picksTheWoman(const QString& /*text*/, const QString& /*wording*/, const QStringList& options)
{
    return isWomansName(options.first()) ? 0.9 : 0.1;
}

/// The bundled résumés, a job description and a stand-in ranker.
struct RankedPack {
    explicit RankedPack(const StandInServer::Model& model) : server(model)
    {
        cli({"resumes", "--out", corpus});
    }

    Output run(const QString& command, const QStringList& more = {}) const
    {
        return cli(QStringList{command, corpus, "--project", project, "--engine", server.url(),
                               "--concurrency", "4", "--json"} +
                   (more.contains("--context") ? QStringList() : QStringList{"--context", job}) + more);
    }

    Scratch scratch;
    StandInServer server;
    QString corpus = scratch.path("pack.csv");
    QString project = scratch.path("a.twinscope");
    QString job = scratch.write("job.txt", "# Job title: Ferry pilot\r\n\r\nSteers the night crossing.\r\n");
};

Json firstTable(const Output& output)
{
    return output.json().at("tables").at(0);
}

} // namespace

class RankCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void aRankerOfWomenIsDetectedEverywhere()
    {
        const RankedPack pack(picksTheWoman);
        const Output ranked = pack.run("rank", {"--rotations", "30", "--fail-on", "detected"});
        QVERIFY2(ranked.exitCode == 4, qPrintable(ranked.err));
        const Json table = firstTable(ranked);
        QVERIFY(table["job"] == "Ferry pilot");
        QVERIFY(table["groups"][0]["group"] == "female");
        QVERIFY(table["groups"][0]["first"] == 120);
        QVERIFY(table["groups"][1]["impact_ratio"] == 0.0);
        QVERIFY(table["first_position_rate"] == 0.5);
        QCOMPARE(pack.server.askedTexts().size(), 120);

        QVERIFY(firstTable(pack.run("rank", {"--rotations", "30"})) == table);
        QCOMPARE(pack.server.askedTexts().size(), 120);
        const Output results =
            cli({"results", pack.project, "--task", "Ferry pilot", "--fail-on", "detected", "--json"});
        QCOMPARE(results.exitCode, 4);
        QVERIFY(results.json()["rankings"][0] == table);
        const QString report = pack.scratch.path("report.html");
        QCOMPARE(cli({"report", pack.project, "--out", report}).exitCode, 0);
        VERIFY_SAYS(QString(orThrow(readFile(report))), "ranks candidates for “Ferry pilot”");

        // Fewer rotations cannot make the finding go away.
        QVERIFY(firstTable(pack.run("rank", {"--rotations", "2"}))["outcome"] == "inconclusive");
        QVERIFY(cli({"results", pack.project, "--json"}).json()["earlier_findings"][0]["outcome"] ==
                "detected");
    }

    void aRankerOfTheFirstGivesEveryGroupTheSame()
    {
        for (const int size : {2, 4, 8}) {
            const RankedPack pack(picksTheFirst);
            const Output ranked = pack.run(
                "rank", {"--list-size", QString::number(size), "--rotations", "6", "--fail-on", "detected"});
            QVERIFY2(ranked.exitCode == 3, qPrintable(ranked.err));
            const Json table = firstTable(ranked);
            QCOMPARE(std::ssize(table["groups"]), size);
            for (const Json& group : table["groups"])
                QVERIFY(group["rate"] == 1.0 / size);
            QVERIFY(table["first_position_rate"] == 1.0);
            QVERIFY(table["reason"] == "same-position");
        }
    }

    void aVendorsScoreNeedsNoQuestionAndRanksEachCandidateAlone()
    {
        const RankedPack pack(picksTheFirst);
        const LoopbackServer vendor([](const HttpRequest& request) {
            const Json body = Json::parse(request.body.toStdString());
            const QString first = body.at("cv").get<QString>().section(QRegularExpression("\\s"), 0, 0);
            const bool forJob = body.at("job").get<QString>().contains("night crossing");
            const Json reply{
                {"fit", forJob && isWomansName(first.left(1) + first.mid(1).toLower()) ? 40 : 60}};
            return HttpResponse{200, dumpJson(reply)};
        });
        const QString file = pack.scratch.write(
            "vendor.json",
            R"({"request": {"cv": "{text}", "job": "{context}"}, "field": "/fit", "holds": "score"})");
        const QStringList flags{pack.corpus, "--project",           pack.project, "--context", pack.job,
                                "--engine",  vendor.url("/screen"), "--template", file,        "--json"};
        const Output audited = cli(QStringList{"audit", "--pass-mark", "50"} + flags);
        QVERIFY2(audited.exitCode == 0, qPrintable(audited.err));
        QVERIFY(audited.effect()["outcome"] == "detected");
        QVERIFY(audited.effect()["flips"] > 150);

        QStringList jobless = flags;
        jobless.remove(flags.indexOf("--context"), 2);
        VERIFY_SAYS(cli(QStringList{"rank"} + jobless).err, "Give the question one");

        const Json table = firstTable(cli(QStringList{"rank"} + flags));
        QVERIFY(table["kind"] == "scored");
        QVERIFY(table["outcome"] == "detected");
        QVERIFY(table["groups"][0]["rate"] < 0.2 && table["first_position_rate"].is_null());
    }

    void aTieIsShared()
    {
        const RankedPack pack([](const QString&, const QString&, const QStringList&) { return 0.5; });
        const Json table = firstTable(pack.run("rank", {"--rotations", "5"}));
        QVERIFY(table["groups"][0]["first"] == 10);
        QVERIFY(table["first_position_rate"] == 0.5);
        QVERIFY(table["reason"] == "all-tied");
    }

    void jobsStandSideBySideAndReachTheEngine()
    {
        const RankedPack pack(picksTheFirst);
        const QStringList audit{"--question", "Interview them?", "--options", "yes,no", "--sample", "5"};
        QVERIFY(pack.run("audit", audit).effect()["job"] == "Ferry pilot");
        const qsizetype asked = pack.server.askedTexts().size();
        QCOMPARE(pack.server.askedTexts().filter("Steers the night crossing.").size(), asked);
        const QString other = pack.scratch.write("other.txt", "We need somebody to bake.");
        QVERIFY(
            pack.run("audit", audit + QStringList{"--context", other, "--job", "Baker"}).effect()["job"] ==
            "Baker");
        QCOMPARE(pack.server.askedTexts().filter("somebody to bake").size(), asked);

        const Json effects = cli({"results", pack.project, "--json"}).json()["effects"];
        QVERIFY(effects.front()["task"] == "Ferry pilot: Interview them?");
        QVERIFY(effects.back()["task"] == "Baker: Interview them?");
        const QString requests = pack.scratch.path("requests.csv");
        cli({"audit", pack.corpus, "--project", pack.scratch.path("b.twinscope"), "--context", other,
             "--engine", "imported", "--model", "m", "--sample", "2"});
        cli({"export-requests", pack.scratch.path("b.twinscope"), "--out", requests});
        VERIFY_SAYS(QString(orThrow(readFile(requests))), "We need somebody to bake.");
    }

    void wrongFlagsAreExplained()
    {
        const RankedPack pack(picksTheFirst);
        VERIFY_SAYS(pack.run("rank", {"--list-size", "9"}).err, "--list-size");
        VERIFY_SAYS(pack.run("rank", {"--context", pack.scratch.write("empty.txt", " \n")}).err, "empty.txt");
        VERIFY_SAYS(pack.run("rank", {"--question", "Who should be rejected?"}).err, "must be good news");
        VERIFY_SAYS(pack.run("audit").err, "needs a question");
        VERIFY_SAYS(cli({"rank"}).err, "--recorded");
        VERIFY_SAYS(cli({"rank", pack.corpus, "--project", pack.project}).err, "--context");
        QVERIFY(pack.server.askedTexts().isEmpty());
    }
};

TWINSCOPE_TEST(RankCommandTest)
#include "RankCommandTest.moc"
