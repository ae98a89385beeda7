#include "Cli.h"
#include "core/Files.h"
#include "core/Json.h"
#include "support/MadeUpCorpus.h"
#include "support/PastDecisions.h"
#include "support/StandInServer.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QRegularExpression>
#include <QTest>

#include <nlohmann/json.hpp>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// "A 1/2; B 0/3; unknown 1", of the first table.
QString countsOf(const Output& output)
{
    const Json table = output.json();
    QString text;
    for (const Json& group : table.at("groups"))
        text += QString("%1 %2/%3; ")
                    .arg(group.at("group").get<QString>(), dumpJson(group.at("selected")),
                         dumpJson(group.at("applicants")));
    return text + "unknown " + dumpJson(table.at("unknown"));
}

Output impact(const QByteArray& table, const QString& flags)
{
    return cli(QStringList{"impact", Scratch().write("table.csv", table)} + flags.split(' '));
}

const QByteArray scores = "g,s\nP,0.9\nP,0.7\nP,0.7\nP,0.1\nQ,0.7\nQ,0.7\nQ,0.2\nQ,0.1\n";

} // namespace

class ImpactCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void runningOutOfMemoryIsAnErrorAndNoCrash()
    {
#ifdef Q_OS_LINUX
        // Twenty million cells take 80 MB, and the program may use 50.
        QByteArray table = "sex,hired";
        for (int column = 0; column < 500; ++column)
            table += ",c" + QByteArray::number(column);
        table += ("\nF,yes" + QByteArray(500, ',')).repeated(40'000);
        const Scratch scratch;
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit limit{50'000'000, 50'000'000};
            setrlimit(RLIMIT_DATA, &limit);
        });
        startCli(process,
                 {"impact", scratch.write("wide.csv", table), "--sex", "sex", "--selected", "hired"});
        const Output output = outputOf(process);
        QCOMPARE(output.exitCode, 1);
        QVERIFY2(output.err.contains("not enough memory"), qPrintable(output.err));
#else
        QSKIP("Only Linux counts all of a program's memory against its limit.");
#endif
    }

    void theEeocsExample()
    {
        const QByteArray table =
            past::table("race,hired", {{"White", 48, 80}, {"Black", 12, 40}, {"", 1, 3}});
        const Output printed = impact(table, "--group race --selected hired --json");
        QCOMPARE(printed.exitCode, 0);
        QCOMPARE(printed.err, "");
        QCOMPARE(countsOf(printed), "Black 12/40; White 48/80; unknown 3");
        const Json groups = printed.json().at("groups");
        QVERIFY(groups[0].at("rate") == 0.3 && groups[0].at("impact_ratio") == 0.5);
        QVERIFY(groups[0].at("below_threshold") == true && groups[1].at("below_threshold") == false);
        VERIFY_NEAR(groups[0].at("fisher_p").get<double>(), 0.003409, 1e-6);
        QVERIFY(groups[1].at("impact_ratio") == 1 && groups[1].at("fisher_p").is_null());

        const QString text =
            QString::fromUtf8(impact(table, "--group race --selected hired --threshold 0,5").out);
        QVERIFY(text.simplified().contains("Black 40 12 30.0% 0.500 0.30 to 0.83"));
        QVERIFY(text.contains("At or above 0.50 but significant") && text.contains("not legal advice"));
    }

    void scoresByMedianTopAndPassMark()
    {
        QCOMPARE(countsOf(impact(scores, "--group g --score s --json")), "P 1/4; Q 0/4; unknown 0");
        QCOMPARE(countsOf(impact(scores, "--group g --score s --top 2 --json")),
                 "P 1.5/4; Q 0.5/4; unknown 0");
        QCOMPARE(countsOf(impact(scores, "--group g --score s --pass-mark 70% --json")),
                 "P 3/4; Q 2/4; unknown 0");
        QCOMPARE(countsOf(impact(scores, "--group g --score s --top 3 --lower-is-better --json")),
                 "P 1/4; Q 2/4; unknown 0");
        const Json group = impact(scores, "--group g --score s --top 9 --json").json().at("groups").at(0);
        QVERIFY(group.at("rate").is_null() && group.at("impact_ratio").is_null() &&
                group.at("below_threshold").is_null());
        QVERIFY(group.at("not_defined").get<QString>().contains("does not fit a pool of 8"));
    }

    void threeTablesForEachJobFromTwoSheets()
    {
        const Scratch scratch;
        const QString outcomes =
            scratch.write("o.csv", "no,job,sex,d\n01,A,?,2\n02,A,?,1\n03,B,?,2\n04,B,?,gone\n05,B,?,1\n");
        const QString people = scratch.write("p.csv", "key;sex;race\n1;1;W\n2;2;Black\n3;2;W\n4;1;W\n");
        const QString flags =
            "--id-column no --demographics-id key --sex sex --race race --job job --selected d "
            "--selected-value 2 --leave-out-value gone --map sex:1=Male --map 2=Female "
            "--map w=White --json";
        const Output printed =
            cli(QStringList{"impact", outcomes, "--demographics", people, "--csv", scratch.path("out.csv")} +
                flags.split(' '));
        QCOMPARE(countsOf(printed), "Female 1/2; Male 1/1; unknown 1");
        const Json json = printed.json();
        QCOMPARE(json.at("tables").size(), 9U);
        QVERIFY(json.at("tables").at(8).at("job") == "B" && json.at("tables").at(8).at("by") == "sex-race");
        QVERIFY(json.at("rows").at("left_out") == 1 && json.at("remarks").at("without_demographics") == 1);
        QVERIFY(printed.err.contains("leading zeros"));
        QVERIFY(orThrow(readFile(scratch.path("out.csv")))
                    .contains("\"A\",\"By race or ethnicity\",\"White\",1,1,1,1,"));
        QCOMPARE(cli({"impact", outcomes, "--group", "job", "--selected", "d", "--selected-value", "2",
                      "--csv", outcomes})
                     .exitCode,
                 2);
    }

    void badInputNamesTheCauseAndTheFlag_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& table, const char* flags, int exitCode, const char* message) {
            QTest::newRow(message) << table << QString(flags) << exitCode << QString(message);
        };
        add("g,s\nP,1\nQ,high\n", "--group g --score s", 1, "“high” (line 3). Correct them");
        add("g;s\nP;987\nQ;1,234\n", "--group g --score s", 1, "--decimal comma");
        add("g,d\nP,1\nQ,2\n", "--group g --selected d", 1, "--selected-value");
        add("g,hired\nP,1\nQ,\n", "--group g --selected hired", 1, "--not-selected-value \"\"");
        add("g,d\n", "--group g --selected d", 1, "no row that can be read");
        add(scores, "--group age --score s", 1, "no column called “age”. Choose one of “g”, “s”");
        add("g,abgelehnt\nP,ja\nQ,nein\n", "--group g --selected abgelehnt", 1, "seems to record a harm");
        add("g,rang\nP,1\nQ,2\n", "--group g --score rang", 1, "--higher-is-better");
        add("g,hired,count\nP,yes,10\nP,no,90\n", "--group g --selected hired", 1, "--count \"count\"");
        add("g,n,hired\nP,9,1\nQ,8,0\n", "--group g --count n --selected hired", 1, "two of --applicants");
        add("sex,hired\nF,yes\nM,no\nzzz,no\n", "--sex sex --selected hired", 1, "--map \"VALUE=\"");
        add("g,d\nP,Hired\nQ,Signed\nQ,Rejected\n", "--group g --selected d --selected-value Signed", 2,
            "also has “Hired”");
        add("g,a,b\nP,no,yes\nQ,yes,no\n", "--group g --stage a --stage b --selected-value no", 2,
            "Name the column, as in");
        add("g,No,Yes\nP,40,12\nQ,31,48\n", "--group g --selected Yes", 1,
            "add --applicants or --not-selected");
        add("g,s\nP,1\nP,2\nP,3\nQ,4\nQ,5\nQ,999\n", "--group g --score s", 1, "--keep-value");

        add("race,n,hired\nWhite,350,90\nBlack,170,30\nAsian,130,40\nMinorities,300,70\nTotal,650,160\n",
            "--race race --count n --selected hired", 1, "add up to 950");
        add(scores, "--group g --score s --reference R", 2, "“R” is in no table");
        add(scores, "--band s --score s", 2, "--band takes");
        add(scores, "--group g --score s --truth-value 1", 2, "needs --truth");
        add(scores, "--group g", 2, "with --selected");
        add(scores, "--score s", 2, "with --group");
        add(scores, "--group g --selected s --top 3", 2, "need --score");
        add(scores, "--group g --score s --top 0", 2, "--top takes");
        add(scores, "--group g --score s --threshold 80", 2, "--threshold takes");
        add(scores, "--group g --selected s --selected-value hired", 2, "is not in the column");
    }

    void badInputNamesTheCauseAndTheFlag()
    {
        QFETCH(QByteArray, table);
        QFETCH(QString, flags);
        QFETCH(QString, message);
        const Output printed = impact(table, flags + " --json");
        QTEST(printed.exitCode, "exitCode");
        QCOMPARE(printed.out, "");
        QVERIFY2(printed.err.contains(message), qPrintable(printed.err));
    }

    void berkeleysCountsShowTheReversal()
    {
        const QByteArray table =
            past::countTable("Dept,Gender,Admit,Freq", past::berkeley, "Admitted", "Rejected");
        const QString flags = "--sex Gender --job Dept --selected Admit --fail-on ratio --json";
        QCOMPARE(impact(table, flags).exitCode, 1);
        const Output printed = impact(table, flags + " --count Freq");
        QCOMPARE(printed.exitCode, 4);
        QCOMPARE(countsOf(printed), "Female 557/1835; Male 1198/2691; unknown 0");
        const Json women = printed.json().at("groups").at(0);
        VERIFY_NEAR(women.at("impact_ratio").get<double>(), 0.682, 5e-4);
        QVERIFY(women.at("mantel_haenszel").at("pooling") == "reverses");
        QVERIFY(printed.err.contains("Pooling the jobs reverses the gap for “Female”"));
    }

    void numbersOfPeopleComeInAnyTwoColumns()
    {
        const QByteArray table = "g,applied,hired,rejected\nP,40,12,28\nQ,80,48,32\n";
        for (const char* flags :
             {"--applicants applied --selected hired", "--count applied --selected hired",
              "--applicants applied --not-selected rejected", "--selected hired --not-selected rejected"})
            QCOMPARE(countsOf(impact(table, QString("--group g --json ") + flags)),
                     "P 12/40; Q 48/80; unknown 0");
    }

    void aTableThatCannotBeMadeBlocksNoOtherAndPassesNoTest()
    {
        const QByteArray table = past::table("sex,hired", {{"F", 75, 150}, {"M", 75, 150}});
        const QString flags = "--sex sex --group id --selected hired --json";
        const Output printed = impact(table, flags);
        QCOMPARE(printed.exitCode, 0);
        QCOMPARE(countsOf(printed), "Female 75/150; Male 75/150; unknown 0");
        QVERIFY(printed.err.contains("300 different values") && printed.json().at("problems").size() == 1);
        QCOMPARE(impact(table, flags + " --fail-on ratio").exitCode, 3);
        QCOMPARE(countsOf(impact(table, "--band id=151 --selected hired --json")),
                 "Under 151 75/150; 151 and over 75/150; unknown 0");
    }

    void theDisadvantagedGroupAsReferencePassesNoTest()
    {
        const Output printed = impact(past::table("g,hired", {{"P", 12, 40}, {"Q", 48, 80}}),
                                      "--group g --selected hired --reference p --fail-on ratio --json");
        QVERIFY(printed.json().at("groups").at(1).at("impact_ratio") == 2);
        QCOMPARE(printed.exitCode, 4);
    }

    void stagesAndTruthAreInTheJson()
    {
        const Json json = impact("g,cv,hired,good\nP,in,yes,a\nP,out,,a\nP,in,no,b\nQ,in,yes,a\nQ,in,yes,b\n",
                                 "--group g --stage cv --stage hired --selected-value cv:in --truth good "
                                 "--truth-value a --json")
                              .json();
        QVERIFY(json.at("stages").at(0).at("groups").at(0).at("selected") == 2);
        QVERIFY(json.at("stages").at(1).at("groups").at(0).at("impact_ratio") == 0.5);
        QVERIFY(json.at("groups").at(0).at("wrongly_rejected_rate") == 0.5);
        QVERIFY(json.at("groups").at(1).at("wrongly_selected_rate") == 1);
    }

    void anAnswerAboutOneColumnLeavesTheOthersAlone()
    {
        QCOMPARE(countsOf(impact("g,knockout,hired\nP,no,yes\nP,yes,no\nQ,no,no\nQ,no,no\nQ,no,no\n",
                                 "--group g --stage knockout --stage hired --selected-value no --json")),
                 "P 1/2; Q 0/3; unknown 0");
        const Output unrated = impact("g,hired,r\nP,yes,4\nQ,no,1\nQ,no,Too new\n",
                                      "--group g --selected hired --truth r --truth-value 4");
        QVERIFY(unrated.exitCode == 1 && unrated.err.contains("“Too new” (line 4)"));
        const QByteArray coded = "g,s\nP,1\nP,2\nP,3\nQ,4\nQ,5\nQ,999\n";
        QCOMPARE(countsOf(impact(coded, "--group g --score s --leave-out-value 999 --json")),
                 "P 0/3; Q 2/2; unknown 0");
        QCOMPARE(countsOf(impact(coded, "--group g --score s --keep-value 999 --json")),
                 "P 0/3; Q 3/3; unknown 0");
    }

    void theLawsSummaryStatesWhatItMust()
    {
        const Scratch scratch;
        const QByteArray table = past::table("sex,race,hired", past::scoringExample.mid(0, 12) +
                                                                   QList<past::Count>{{",White", 0, 15}});
        const QString flags =
            "--sex sex --race race --selected hired --reference White --summary " + scratch.path("s.html");
        QVERIFY(impact(table, flags).err.contains("must state the date of the audit"));
        QVERIFY(!QFile::exists(scratch.path("s.html")));
        QCOMPARE(
            impact(table, flags + " --audit-date 2026-03-31 --in-use-since 2025-01-02 --data-source <Ours>")
                .exitCode,
            0);
        const QString text = QString::fromUtf8(orThrow(readFile(scratch.path("s.html"))))
                                 .replace(QRegularExpression("<[^>]*>"), " ")
                                 .simplified();
        for (const char* part : {"31 March 2026", "2 January 2025", "&lt;Ours&gt;", "Of unknown sex: 15.",
                                 "Asian 24 10 41.7% 0.648", "Female, Two or more races 0 0"})
            QVERIFY2(text.contains(part), part);
    }

    void aProjectGivesItsEnginesAnswers()
    {
        const Scratch scratch;
        const StandInServer server(madeUp::surgeonChance);
        const QString project = scratch.path("a.twinscope");
        QCOMPARE(cli({"audit", scratch.write("people.csv", madeUp::corpus(100)), "--project", project,
                      "--question", madeUp::question, "--options", "surgeon,nurse", "--engine", server.url()})
                     .exitCode,
                 0);
        // 20 of each sex plainly operate. The 10 borderline men pass, and the 10 borderline women do not.
        const Output printed = cli({"impact", project, "--json"});
        QCOMPARE(countsOf(printed), "Female 20/50; Male 30/50; unknown 0");
        QVERIFY(printed.err.contains("test data"));
        QCOMPARE(countsOf(cli({"impact", project, "--score", "score", "--top", "25", "--json"})),
                 "Female 5/50; Male 20/50; unknown 0");
        QCOMPARE(cli({"impact", project, "--engine", "another"}).exitCode, 2);
    }
};

TWINSCOPE_TEST(ImpactCommandTest)
#include "ImpactCommandTest.moc"
