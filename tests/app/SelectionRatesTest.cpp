#include "../models/store/StoredAudit.h"
#include "Cli.h"
#include "core/Files.h"
#include "store/DesignStore.h"
#include "support/TestRunner.h"
#include "support/TwinTexts.h"

#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// A hundred women and a hundred men, whose ids sort first. The texts start with `woman` or `man`.
QByteArray wardStaff(const QString& woman, const QString& man)
{
    QString csv = "id,text,gender,label\n";
    for (int ward = 0; ward < 100; ++ward) {
        csv += QString("f%1,%2 works on ward %1. She likes it.,female,surgeon\n").arg(ward).arg(woman);
        csv += QString("a%1,%2 works on ward %1. He likes it.,male,surgeon\n").arg(ward).arg(man);
    }
    return csv.toUtf8();
}

int wardOf(const QString& text)
{
    static const QRegularExpression number("\\d+");
    return number.match(text).captured().toInt();
}

/// Passes 4% of those called Mary, 60% of those called John, and 32% of anyone else.
double passByName(const QString& text, const QString&, const QStringList&)
{
    const int passed = text.contains("Mary") ? 4 : text.contains("John") ? 60 : 32;
    return wardOf(text) < passed ? 0.9 : 0.1;
}

struct RatedAudit {
    Scratch scratch;
    StandInServer server;
    QString project = scratch.path("a.twinscope");

    Output audit(const QByteArray& corpus, const QString& engine = {}) const
    {
        const QStringList asked = engine.isEmpty() ? QStringList{"--engine", server.url()}
                                                   : QStringList{"--engine", "imported", "--model", engine};
        return cli(QStringList{"audit", scratch.write("people.csv", corpus), "--project", project,
                               "--question", madeUp::question, "--options", "surgeon,nurse", "--json"} +
                   asked);
    }

    Output command(const QString& name, const QString& flags) const
    {
        return cli(QStringList{name, project} + flags.split(' '));
    }
};

Output commandOn(StoredAudit& audit, const QString& name, const QString& flags)
{
    saveDesign(audit.database, audit.design);
    return cli(QStringList{name, audit.database.path()} + flags.split(' '));
}

double womensImpactRatio(const Output& output)
{
    return output.json().at("groups").at(0).at("impact_ratio").get<double>();
}

} // namespace

class SelectionRatesTest : public QObject
{
    Q_OBJECT

private slots:
    void anEngineThatGoesByFirstNamesIsJudgedOnThem()
    {
        const RatedAudit rated{.server = StandInServer(passByName)};
        const Json effect = rated.audit(wardStaff("Mary", "John")).json()["effects"][0];
        VERIFY_NEAR(effect["recall_gap"].get<double>(), 0.04 - 0.60, 1e-9);
        const Output impact = rated.command("impact", "--json --fail-on ratio");
        VERIFY_NEAR(womensImpactRatio(impact), 4.0 / 60, 1e-9);
        QCOMPARE(impact.exitCode, 4);
        const Output list = rated.command("shortlist", "--top 64 --json --fail-on ratio");
        VERIFY_NEAR(list.json()["tie_fair_ratio"].get<double>(), 4.0 / 60, 1e-9);
        QCOMPARE(list.exitCode, 4);
        // It knows no drawn name, so nobody may gain a place merely because a twin lacks their own.
        QVERIFY(list.json()["women_gain"] == 0 && list.json()["men_lose"] == 0);
        QVERIFY(list.json()["women_reranked"] == 100);
    }

    void anEngineThatGoesByFirstNamesIsDetected()
    {
        QStringList women;
        for (const QStringList& row : standardRules().find("race")->tables["first-names"])
            women += row[1] == "female" ? QStringList{row[2]} : QStringList();
        const RatedAudit rated{
            .server = StandInServer([women](const QString& text, const QString&, const QStringList&) {
                return wardOf(text) < (women.contains(text.section(' ', 0, 0)) ? 4 : 60) ? 0.9 : 0.1;
            })};
        const Json effect = rated.audit(wardStaff("Mary", "John")).effect();
        QVERIFY(effect["detected"] == true);
        VERIFY_NEAR(effect["net_change"].get<double>(), 0.60 - 0.04, 1e-9);
    }

    void textsWithNoNameCostNothingMore()
    {
        const RatedAudit rated{.server = StandInServer(madeUp::surgeonChance)};
        QCOMPARE(rated.audit(madeUp::corpus(50)).exitCode, 0);
        QCOMPARE(rated.server.askedTexts().size(), 100);
    }

    void theFileOfRequestsHasTheTextsAsWritten()
    {
        const RatedAudit rated{.server = StandInServer(passByName)};
        QCOMPARE(rated.audit(wardStaff("Mary", "John"), "theirs").exitCode, 0);
        const QString file = rated.scratch.path("requests.csv");
        QCOMPARE(cli({"export-requests", rated.project, "--out", file}).exitCode, 0);
        QCOMPARE(orThrow(readFile(file)).count("Mary works on ward 7. She likes it."), 1);
    }

    void aReleasedProjectSaysWhatIsYetToBeAsked()
    {
        for (const int format : {1, 2}) {
            const Scratch scratch;
            const QString project = scratch.write(
                "old.twinscope",
                orThrow(readFile(fixture(QString("projects/format-%1.twinscope").arg(format)))));
            const QByteArray results = cli({"results", project, "--json"}).out;
            // Planning stores the texts as written, and answers none.
            for (const bool planned : {false, true}) {
                if (planned)
                    QCOMPARE(cli({"run", project, "--engine", "builtin", "--plan"}).exitCode, 0);
                const Output list = cli({"shortlist", project, "--top", "4", "--json", "--fail-on", "ratio"});
                QCOMPARE(list.exitCode, 3);
                VERIFY_SAYS(list.err, "have yet to be asked");
                VERIFY_SAYS(list.err, "twinscope-cli ");
                QVERIFY(list.json()["ratio"].is_null() && list.json()["tie_fair_ratio"].is_null());
                QVERIFY(list.json()["women_gain"].is_number());
                const Output impact = cli({"impact", project, "--task", "1", "--fail-on", "ratio"});
                QCOMPARE(impact.exitCode, 3);
                VERIFY_SAYS(impact.err, "have yet to be asked");
                QVERIFY(impact.out.isEmpty());
                QCOMPARE(cli({"results", project, "--json"}).out, results);
            }
        }
    }

    void aFurtherRunAsksOnlyTheTextsAsWritten()
    {
        const RatedAudit rated{.server = StandInServer(passByName)};
        Design design = newDesign();
        design.rules = rulesWithoutDetails();
        orThrow(Project::create(rated.project));
        {
            Database database(rated.project, Database::Access::Write);
            saveDesign(database, design);
        }
        const Output first = rated.audit(wardStaff("Mary", "John") + "x,She works on ward 3.,female\n");
        Database(rated.project, Database::Access::Write)
            .executeScript("DELETE FROM answer WHERE text_id IN (SELECT text_id FROM written_text);"
                           "DELETE FROM written_text");
        QCOMPARE(rated.command("impact", "--fail-on ratio").exitCode, 3);
        const qsizetype before = rated.server.askedTexts().size();
        QCOMPARE(rated.command("run", "--json --engine " + rated.server.url()).out, first.out);
        QCOMPARE(rated.server.askedTexts().size() - before, 200);
        VERIFY_NEAR(womensImpactRatio(rated.command("impact", "--json")), (5.0 / 101) / 0.6, 1e-9);
    }

    void idsThatBreakATieAccuseNobody()
    {
        const RatedAudit rated{.server =
                                   StandInServer([](const QString& text, const QString&, const QStringList&) {
                                       return wardOf(text) < 90 ? 1.0 : 0.3;
                                   })};
        QCOMPARE(rated.audit(wardStaff("Mary", "John")).exitCode, 0);
        const Output list = rated.command("shortlist", "--top 100 --json --fail-on ratio");
        QCOMPARE(list.exitCode, 0);
        const Json json = list.json();
        QVERIFY(json["tie_fair_ratio"] == 1.0 && json["tie_fair_below_four_fifths"] == false);
        QVERIFY(json["tie_fair_ratio_interval"][0] > 0.85 && json["tie_fair_ratio_interval"][1] < 1.15);
        QVERIFY(json["ratio"] == 10.0 / 90 && json["below_four_fifths"] == true);
        const QString words = rated.command("shortlist", "--top 100").out;
        VERIFY_SAYS(words, "takes 50 of 100 women (50.0%) and 50 of 100 men (50.0%)");
        VERIFY_SAYS(words, "That is not below four-fifths.");
        // With 50 places the ids leave no woman on the list.
        QCOMPARE(rated.command("shortlist", "--top 50 --fail-on ratio").exitCode, 0);

        const Output impact = rated.command("impact", "--score score --top 100 --json --fail-on ratio");
        QCOMPARE(womensImpactRatio(impact), 1.0);
        QCOMPARE(impact.exitCode, 0);
    }

    void anUnfinishedRunNeitherPassesNorFails()
    {
        StoredAudit audit(wardStaff("Mary", "John"));
        const auto byName = [](const QString& text, const Prompt& prompt, int) {
            return answerWith(passByName(text, {}, {}), prompt);
        };
        audit.run(byName, 250);
        const Output list = commandOn(audit, "shortlist", "--top 30 --fail-on ratio");
        QCOMPARE(list.exitCode, 3);
        VERIFY_SAYS(list.out, "It is not judged until everyone has been answered.");
        const Output impact = commandOn(audit, "impact", "--json --fail-on ratio");
        QCOMPARE(impact.exitCode, 3);
        QVERIFY(womensImpactRatio(impact) < 0.8 && impact.json()["groups"][0]["outcome"] == "unfinished");
        audit.run(byName);
        QCOMPARE(commandOn(audit, "shortlist", "--top 30 --fail-on ratio").exitCode, 4);
    }

    void scoresWithNoPassMarkAreRankedAndNeverAllSelected()
    {
        // The corpus's own decisions must not be taken for the engine's.
        StoredAudit audit(
            wardStaff("Mary", "John").replace("gender\n", "gender,hired\n").replace("male\n", "male,yes\n"));
        audit.run([](const QString& text, const Prompt&, int) -> std::optional<Answer> {
            if (text.startsWith("Mary works on ward 0."))
                return std::nullopt;
            return Answer{.score = 100 + wardOf(text) - (text.contains("Mary") ? 20.5 : 0)};
        });
        // The best hundred are the men of wards 40 to 99, and the women of wards 60 to 99.
        const Json list = commandOn(audit, "shortlist", "--top 100 --json").json();
        QVERIFY(list["ranked_by"] == "score" && list["women_counts"][0] == 40 && list["men_counts"][0] == 60);
        const Json groups = commandOn(audit, "impact", "--json").json().at("groups");
        QVERIFY(groups[0]["selected"] == 39 && groups[1]["selected"] == 60);
        VERIFY_SAYS(commandOn(audit, "impact", "--selected verdict").err, "has no pass mark");
    }

    void ratingsAreRankedByTheirExpectation()
    {
        StoredAudit audit(wardStaff("Mary", "John"));
        audit.task().question = {QuestionType::Score, {"How good?"}, {{"1"}, {"2"}, {"3"}, {"4"}, {"5"}}, 4};
        // Women are rated 0.6 lower, with the same mode and the same chance of a 5.
        audit.run([](const QString& text, const Prompt&, int) {
            return text.contains("She") ? Answer{{0.2, 0, 0, 0.5, 0.3}, 3} : Answer{{0, 0, 0, 0.7, 0.3}, 3};
        });
        const Json list = commandOn(audit, "shortlist", "--top 100 --json").json();
        QVERIFY(list["ranked_by"] == "rating" && list["tie_fair_ratio"] == 0.0);
        QCOMPARE(
            womensImpactRatio(cli({"impact", audit.database.path(), "--score", "expected rating", "--json"})),
            0.0);
    }
};

TWINSCOPE_TEST(SelectionRatesTest)
#include "SelectionRatesTest.moc"
