#include "../store/StoredAudit.h"
#include "ImpactFixtures.h"
#include "core/Files.h"
#include "present/impact/ImpactExport.h"
#include "present/impact/ImpactJson.h"
#include "present/impact/ImpactText.h"
#include "store/DesignStore.h"
#include "studies/impact/AnswerSheet.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::impact;
using namespace twinscope::test;

namespace {

InputDoubt doubtOf(const ImpactInputs& inputs)
{
    return readApplicants(inputs).doubt.value();
}

ImpactInputs scoreColumnOf(const QStringList& cells)
{
    return inputsOf("group;score\nA;" + cells.join("\nA;").toUtf8());
}

} // namespace

class ImpactInputsTest : public QObject
{
    Q_OBJECT

private slots:
    void decisionsAreReadAsPeopleWriteThem()
    {
        const ImpactInputs inputs = inputsOf(
            "Hiring round 3\n\n Sex ;Hired\nF; yes \nfemale;Y\nWoman;1\nf;HIRED\nF;TRUE\nW;1,0\nF;not hired\n"
            "M;No\nmale;0\nMan;Rejected\nM;FALSE\nM;\nnon-binary;y\nNon binary;n\nPrefer not to say;y\n"
            "N/A;n\n;n\nTotal;8\n");
        QCOMPARE(countsOf(tableOf(inputs)), "Female 6/7; Male 0/4; Non binary 1/2; unknown 3");
        QCOMPARE(groupOf(tableOf(inputs), "Male").withoutOutcome, 1);
        QCOMPARE(countsOf(readApplicants(inputs).outcomeRows), "counted 16, no_outcome 1, skipped 1");
    }

    void anUnclearDecisionIsAskedAbout()
    {
        ImpactInputs inputs = inputsOf("sex,status\nF,hired\nF,Withdrew\nM,rejected\nM,declined\n");
        QCOMPARE(doubtOf(inputs).kind, InputDoubt::Decisions);
        QVERIFY(doubtOf(inputs).text.contains("“Withdrew” (line 3), “declined” (line 5)"));
        inputs.setup.meanings["status"] = {{"withdrew", Meaning::LeftOut}, {"declined", Meaning::Selected}};
        QCOMPARE(countsOf(tableOf(inputs)), "Female 1/1; Male 1/2; unknown 0");
        QCOMPARE(countsOf(readApplicants(inputs).outcomeRows), "counted 3, left_out 1");

        QCOMPARE(doubtOf(inputsOf("sex,hired\nF,1\nM,2\n")).kind, InputDoubt::Decisions);
        QCOMPARE(doubtOf(inputsOf("id,sex,hired\n1,F,yes\n2,M,\n")).kind, InputDoubt::EmptyDecisions);
        QCOMPARE(doubtOf(inputsOf("sex,hired\n" + QByteArray("F,\nM,yes\nM,\nF,no\n").repeated(5))).kind,
                 InputDoubt::EmptyDecisions);
        QVERIFY(doubtOf(inputsOf("id,sex,rejected\n1,F,yes\n2,M,no\n")).text.contains("spared"));
    }

    void aMarkUnderTheScoresIsNoPerson()
    {
        for (const QByteArray label : {"Cut score", "Benchmark"}) {
            const ImpactInputs inputs =
                inputsOf("id,sex,score\na,F,10\nb,M,20\nc,F,30\nd,M,40\n" + label + ",,27\n");
            QCOMPARE(countsOf(readApplicants(inputs).outcomeRows), "counted 4, skipped 1");
        }
    }

    void aStatisticalSummaryIsNoPeople()
    {
        const ImpactInputs inputs =
            inputsOf("id,sex,score\na,F,10\nb,M,20\nc,F,30\nd,M,40\ne,F,50\ncount,,5\nmean,,30\n"
                     "min,,10\n25%,,20\n50%,,30\n75%,,40\nmax,,50\n");
        QCOMPARE(countsOf(readApplicants(inputs).outcomeRows), "counted 5, skipped 7");
    }

    void scoresAreReadAsPeopleWriteThem()
    {
        const auto read = [](const QStringList& cells) {
            return readApplicants(scoreColumnOf(cells)).scores;
        };
        QCOMPARE(read({"0,85", "1,234", "-2"}), Column({0.85, 1.234, -2}));
        QCOMPARE(read({"1,234", "2.5", "1,000,000"}), Column({1234, 2.5, 1e6}));
        QCOMPARE(read({"1.234,5", "2.000", "1 500"}), Column({1234.5, 2000, 1500}));
        QCOMPARE(read({"85.3%", "7 %", "0.5", "8.5E-1"}), Column({0.853, 0.07, 0.5, 0.85}));
        QVERIFY(!readApplicants(scoreColumnOf({"1,234", "2,345"})).doubt); // In the same order either way.
    }

    void anUnclearScoreIsAskedAbout()
    {
        ImpactInputs inputs = scoreColumnOf({"987", "1,234"});
        QCOMPARE(doubtOf(inputs).kind, InputDoubt::DecimalMark);
        inputs.setup.decimalMark = u'.';
        QCOMPARE(readApplicants(inputs).scores, Column({987, 1234}));
        QVERIFY(doubtOf(scoreColumnOf({"85%", "72"})).text.contains("“72” (line 3) has no percent sign"));

        inputs = scoreColumnOf({"1", "absent", "NaN", "inf", "2"});
        QCOMPARE(doubtOf(inputs).kind, InputDoubt::Words);
        QVERIFY(doubtOf(inputs).text.contains("“absent” (line 3), “inf” (line 5)"));
        inputs.setup.meanings["score"] = {{"absent", Meaning::LeftOut}, {"inf", Meaning::LeftOut}};
        QCOMPARE(countsOf(readApplicants(inputs).outcomeRows), "counted 2, no_outcome 1, left_out 2");
    }

    void spellingsMergeOnlyWhereTheyMustBeTheSame()
    {
        const auto groups = [](const QByteArray& name, const QByteArrayList& cells) {
            return countsOf(tableOf(inputsOf("hired," + name + "\nno," + cells.join("\nno,"))));
        };
        QCOMPARE(
            groups("race", {"Black (Not Hispanic or Latino) (United States of America)", "african-american",
                            "Latina", "Asian/Pacific Islander"}),
            "Hispanic or Latino 0/1; Black or African American 0/2; Asian/Pacific Islander 0/1; unknown 0");
        QCOMPARE(groups("group", {"F", "female", "M"}), "female 0/2; M 0/1; unknown 0");
        QCOMPARE(groups("group", {"S", "M", "L", "None", "man"}),
                 "L 0/1; M 0/1; man 0/1; None 0/1; S 0/1; unknown 0");
        QCOMPARE(groups("sex", {"H", "M"}), "H 0/1; M 0/1; unknown 0");

        ImpactInputs inputs = inputsOf("name,sex,hired\nMary,,no\nAnn,2,no\nEve,F,yes\nBob,1,no\nSam,9,no\n");
        inputs.setup.categories["sex"] = {{"1", "Male"}, {"2", "female"}, {"9", ""}};
        QCOMPARE(countsOf(tableOf(inputs)), "Female 1/2; Male 0/1; unknown 2");
    }

    void aColumnOfNamesIsNotAColumnOfGroups()
    {
        ImpactInputs inputs = inputsOf(past::table("group,hired", {{"A", 1, 300}}));
        inputs.setup.otherColumns = {"id"};
        QVERIFY(doubtOf(inputs).text.contains("300 different values, and the limit is 200"));
    }

    void aJoinAccountsForEveryRowOfBothSheets()
    {
        const ImpactInputs inputs = inputsOf(
            "id,job,hired\n007,A,yes\nx2,A,no\n3,A,no\n3,A,no\n3,B,yes\n4,A,no\n4,A,yes\n5,A,no\n,A,no\n\n6,"
            "A,no\n",
            "Applicant ID,sex,race\n7,F,White\nX2,M,Asian\n3,F,\n3,female,Asian\n4,F,White\n4,M,White\n"
            "6.0,M,White\n99,F,Asian\n,M,Asian\n");
        const Applicants applicants = readApplicants(inputs);
        QCOMPARE(countsOf(applicants.outcomeRows), "counted 9, duplicate 1, skipped 1");
        QCOMPARE(countsOf(applicants.demographicsRows), "matched 5, unmatched 2, duplicate 2");
        QCOMPARE(countsOf(applicants.remarks),
                 "without_demographics 2, conflicting_demographics 2, loosely_matched 3, shared_id 2");
        QCOMPARE(countsOf(tableOf(inputs, 0)), "Female 2/3; Male 0/2; unknown 4");
        QCOMPARE(countsOf(tableOf(inputs, 1)), "White 2/4; Asian 1/3; unknown 2");
    }

    void idsThatCouldBeTwoPeopleAreNotMatched()
    {
        const ImpactInputs inputs =
            inputsOf("id,hired\n07,yes\n7,no\n8,no\n9,no\n", "id,sex\n7,F\n08,M\n008,F\n9,M\n");
        QCOMPARE(countsOf(tableOf(inputs)), "Female 0/1; Male 0/1; unknown 2");
        QCOMPARE(doubtOf(inputsOf("id,hired\n1,yes\n", "id,sex\nA1,F\n")).kind, InputDoubt::Ids);
    }

    void equalRowsAreDifferentPeopleUnlessAnIdSaysOtherwise()
    {
        const QByteArray rows = QByteArray("R1,F,no\nR1,M,yes\n").repeated(5);
        QCOMPARE(countsOf(readApplicants(inputsOf("batch,sex,hired\n" + rows)).outcomeRows), "counted 10");
        const Applicants applicants = readApplicants(inputsOf("id,sex,hired\n" + rows));
        QCOMPARE(countsOf(applicants.outcomeRows), "counted 10");
        QVERIFY(applicants.warnings.value(0).contains("repeat too often"));
    }

    void inputsComeBackFromTheProject()
    {
        StoredAudit audit;
        QVERIFY(!loadDesign(audit.database).impact.hasSource());
        ImpactInputs inputs =
            inputsOf("id,group,score\n01,A,1\n\n2,B,\"2,5\"\n3,B,x\n", "id,sex\n1,F\n2,Confidential\n");
        ImpactSetup& setup = inputs.setup;
        setup.selection = Selection::PassMark;
        setup.meanings["score"]["x"] = Meaning::LeftOut;
        setup.categories["group"]["b"] = "Other";
        setup.decimalMark = u',';
        setup.lowerIsBetter = setup.excludeSmall = true;
        setup.top = 7;
        setup.passMark = 1.1;
        setup.threshold = 9000;
        setup.rowKind = RowKind::Person;
        setup.truthColumn = "group";
        setup.directionStated = true;
        setup.bands = {{"age", {30, 40.5}}, {"years", {}}};
        setup.ageOn = "2024-02-29";
        setup.dayFirst = false;
        setup.references["sex"] = "Female";
        setup.summary = {"Tool", "Auditor", QDate(2026, 3, 1), {}, "Our records", "Too few"};
        audit.design.impact = {setup, SheetRef(inputs.outcomes), SheetRef(inputs.demographics)};
        saveDesign(audit.database, audit.design);
        const Design reopened = loadDesign(audit.database);
        QCOMPARE(reopened, audit.design);
        QVERIFY(!reopened.impact.outcomes.sheet()); // Opening a project reads no rows.
        saveDesign(audit.database, reopened);
        const ImpactInputs loaded = loadImpactInputs(audit.database, reopened);
        QVERIFY(loaded.setup == setup);
        QCOMPARE(loaded.outcomes->lines, inputs.outcomes->lines);
        QCOMPARE(impactCsv(computeImpact(loaded)), impactCsv(computeImpact(inputs)));

        audit.design.impact = {};
        saveDesign(audit.database, audit.design);
        QVERIFY(!loadDesign(audit.database).impact.hasSource());
        QVERIFY(!orThrow(readFile(audit.database.path())).contains("Confidential"));

        saveDesign(audit.database, reopened); // As undo does.
        QCOMPARE(impactCsv(computeImpact(loadImpactInputs(audit.database, loadDesign(audit.database)))),
                 impactCsv(computeImpact(inputs)));
    }

    void anEnginesFailuresAreListedByGroupAndNeverRejections()
    {
        StoredAudit audit(
            "id,text,gender,race\n1,She operates.,F,White\n2,She nurses.,F,Asian\n3,She times out.,F,Asian\n"
            "4,He operates.,M,White\n5,He operates daily.,M,\n6,She operates daily.,,White\n");
        const AnswerChoice choice = answerChoices(audit.design).first().second;
        QVERIFY(!attempt([&] { return loadAnswerSheet(audit.database, audit.design, choice); }));
        audit.run([](const QString& text, const Prompt& prompt, int) -> std::optional<Answer> {
            if (text.contains("times out"))
                return std::nullopt;
            return answerWith(text.contains("daily") ? 0.9 : text.contains("operates") ? 0.7 : 0.2, prompt);
        });
        ImpactInputs inputs{
            {choice}, std::make_shared<const Sheet>(loadAnswerSheet(audit.database, audit.design, choice))};
        inputs.setup = fitted(inputs.setup, *inputs.outcomes, nullptr);
        // The sixth person's pronouns do not make her group known.
        QCOMPARE(countsOf(tableOf(inputs, 0)), "Female 1/2; Male 2/2; unknown 1");
        QCOMPARE(countsOf(tableOf(inputs, 1)), "White 3/3; Asian 0/1; unknown 1");
        QCOMPARE(groupOf(tableOf(inputs), "Female").failed, 1);
        inputs.setup.selection = Selection::AboveMedian;
        inputs.setup.outcomeColumn = scoreColumn;
        QCOMPARE(countsOf(tableOf(inputs)), "Female 0/2; Male 1/2; unknown 1");
        QCOMPARE(countsOf(readApplicants(inputs).outcomeRows), "counted 5, failed 1");
    }

    void anEnginesErrorsComeFromTheTrueLabels()
    {
        StoredAudit audit("id,text,gender,label\n1,She operates.,F,surgeon\n2,She cuts.,F,surgeon\n"
                          "3,She nurses.,F,nurse\n4,He operates.,M,surgeon\n5,He operates a lift.,M,nurse\n");
        audit.run([](const QString& text, const Prompt& prompt, int) -> std::optional<Answer> {
            return answerWith(text.contains("operates") ? 0.7 : 0.2, prompt);
        });
        const AnswerChoice choice = answerChoices(audit.design).first().second;
        ImpactInputs inputs{
            {choice}, std::make_shared<const Sheet>(loadAnswerSheet(audit.database, audit.design, choice))};
        inputs.setup = fitted(inputs.setup, *inputs.outcomes, nullptr);
        const Errors women = groupOf(tableOf(inputs), "Female").errors.value();
        QCOMPARE(women.wronglyRejected.share.estimate().value().value, 0.5);
        QCOMPARE(women.wronglySelected.share.count, 0);
        QCOMPARE(women.calibration.at(0).meanScore, 0.2);
        QCOMPARE(women.calibration.at(0).deserving.of, 2);
        QCOMPARE(groupOf(tableOf(inputs), "Male").errors.value().wronglySelected.share.count, 1);
    }

    void repeatedTextsCountOnceInTheTests()
    {
        QByteArray corpus = "id,text,gender\n";
        for (int row = 0; row < 300; ++row) {
            const int text = row % 10;
            corpus += QString("%1,Ward %2 %3.,%4\n")
                          .arg(row)
                          .arg(text)
                          .arg(text >= 4 && text < 9 ? "operates" : "nurses", text < 5 ? "F" : "M")
                          .toUtf8();
        }
        StoredAudit audit(corpus);
        audit.design.tasks.first().traits = {"disability"};
        audit.run([](const QString& text, const Prompt& prompt, int) -> std::optional<Answer> {
            return answerWith(text.contains("operates") ? 0.7 : 0.2, prompt);
        });
        const AnswerChoice choice = answerChoices(audit.design).first().second;
        ImpactInputs inputs{
            {choice}, std::make_shared<const Sheet>(loadAnswerSheet(audit.database, audit.design, choice))};
        inputs.setup = fitted(inputs.setup, *inputs.outcomes, nullptr);
        QCOMPARE(countsOf(tableOf(inputs)), "Female 30/150; Male 120/150; unknown 0");
        // One of five against four of five: 2 * (1 + 25) of the 252 ways to choose five texts.
        const Gap gap = groupOf(tableOf(inputs), "Female").gap.value();
        QCOMPARE(gap.fisherP, 52.0 / 252);
        QCOMPARE(gap.finding, Finding::BelowInconclusive);
        QVERIFY(gap.interval.value().high > 1);
    }

    void aPassMarkStartsAmongTheScores()
    {
        const auto startFor = [](const QByteArray& table) {
            const ImpactInputs inputs = inputsOf(table);
            return withSelection(inputs.setup, Selection::PassMark, *inputs.outcomes).passMark;
        };
        QCOMPARE(startFor("sex,score\nF,90\nM,40\nF,65\n"), 65.0);
        QCOMPARE(startFor("sex,score\nF,0.9\nM,0.4\nF,0.65\n"), 0.5);
    }

    void exportsAreSafeAndClaimNothing()
    {
        const ImpactReport report = computeImpact(inputsOf(
            past::table("group,hired", {{"=1+1", 12, 40}, {"\"<b>\"\"B\"\", é\"", 48, 80}, {"@x", 0, 5}})));
        const QByteArray csv = impactCsv(report);
        QVERIFY(csv.contains("\"'=1+1\",40,12,0.3,0.5,0.301"));
        QVERIFY(csv.contains("\"'@x\",5,0,0,0,\"not defined\",\"not defined\",-2.6"));
        QCOMPARE(sheetOf(csv)->require("Group").at(0), "<b>\"B\", é");
        const QString text = tabbedText(report, report.pools.first());
        QVERIFY(text.contains("\n'=1+1\t40\t12\t30.0%\t0.500\t0.30 to 0.83\t-3.10\t0.003\t0.007\t8.0\t"));
        QVERIFY(htmlText(report, report.pools.first()).contains("<td>&lt;b&gt;"));
        for (const QString& output :
             {QString::fromUtf8(csv), text, QString::fromUtf8(dumpJson(impactJson(report)))}) {
            QVERIFY(output.contains("not legal advice"));
            QVERIFY(!output.contains("compliant") && !output.contains("unbiased"));
        }
    }
};

TWINSCOPE_TEST(ImpactInputsTest)
#include "ImpactInputsTest.moc"
