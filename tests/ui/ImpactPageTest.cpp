#include "Driver.h"
#include "core/Files.h"
#include "support/MadeUpCorpus.h"
#include "support/PastDecisions.h"
#include "support/TestRunner.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

using namespace twinscope;
using namespace twinscope::test;

namespace {

enum Tab { TablesTab, ColumnsTab, RowsTab };

void turnTo(Driver& user, Tab tab)
{
    QTabBar* bar = user.find<QTabWidget>("impactViews")->tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
}

void startWith(Driver& user, const QByteArray& outcomes)
{
    user.click("newImpactTables");
    user.pickFile(user.scratch.write("past.csv", outcomes));
}

QString rowOf(const QTableView* view, int row)
{
    QStringList cells;
    for (int column = 0; column < view->model()->columnCount(); ++column)
        cells << view->model()->index(row, column).data().toString();
    return cells.join('|');
}

} // namespace

class ImpactPageTest : public QObject
{
    Q_OBJECT

private slots:
    void fromACsvOfPastDecisionsToTheThreeTables()
    {
        Driver user;
        startWith(user, past::table("Gender,Race/Ethnicity,Hired",
                                    past::scoringExample + QList<past::Count>{{",", 7, 15}}));
        user.expect("summary", "91 of 183 applicants were selected");
        user.expect("tableTitle", "By sex", 0);
        user.expect("tableTitle", "By race or ethnicity", 1);
        user.expect("tableTitle", "By sex and race or ethnicity", 2);
        user.expect("notice", "not legal advice");
        QVERIFY(rowOf(user.find<QTableView>("impactTable", 0), 0).startsWith("Female|76|34|44.7%|0.823|"));
        QCOMPARE(user.find<QTableView>("impactTable", 2)->model()->rowCount(), 14);
        auto* race = user.find<QTableView>("impactTable", 1);
        QVERIFY(rowOf(race, 1).startsWith(
            "White|40|15|37.5%|0.583|0.36 to 0.95|−2.18|0.048|0.29|4.4|Below 0.80 and significant"));

        QTest::mouseClick(race->viewport(), Qt::LeftButton, {},
                          race->visualRect(race->model()->index(1, 2)).center());
        user.expect("aboutRows", "There are 15 rows.");
        QCOMPARE(rowOf(user.find<QTableView>("rows"), 0), "30|Selected|29|Male|White|yes");
        user.click("accept");
        user.click("unknown");
        user.expect("aboutRows", "There are 15 rows.");
        user.click("accept");

        user.click("copy");
        QVERIFY(QApplication::clipboard()->text().contains("\nWhite\t40\t15\t37.5%\t0.583\t"));
        user.click("saveCsv");
        user.pickFile(user.scratch.path("tables.csv"));
        QTRY_VERIFY(QFile::exists(user.scratch.path("tables.csv")));
        QVERIFY(orThrow(readFile(user.scratch.path("tables.csv"))).contains("\"White\",40,15,0.375,"));
    }

    void everyChoiceIsAskedUndoneAndKept()
    {
        Driver user;
        startWith(user,
                  "Candidate "
                  "ID,Position,Status\n001,Cook,Hired\n002,Cook,Rejected\n003,Cook,Withdrew\n004,Vet,Hired\n"
                  "005,Vet,Hired\n006,Vet,Rejected\n");
        user.expect("question", "“Withdrew” (line 4)");
        user.click("settle");
        user.choose("countsAs:withdrew", "Leave");
        user.click("accept");
        user.expect("question", "join a demographics sheet");
        user.click("settle");
        user.click("join");
        user.pickFile(user.scratch.write(
            "people.csv", "id;sex;veteran\n1;F;no\n2;Frau;no\n3;F;no\n4;M;yes\n5;man;no\n9;M;no\n"));
        user.click("sexColumnSpellings");
        user.choose("countsAs:frau", "Female");
        user.click("accept");
        user.choose("addColumn", "veteran");
        turnTo(user, RowsTab);
        user.click("rows:unmatched");
        QCOMPARE(rowOf(user.find<QTableView>("rows"), 0), "7|9|M|no");
        user.click("accept");

        turnTo(user, TablesTab);
        user.expect("headline", "ratio is below 0.80 for “Female”, but the gap is inconclusive");
        user.find<QDoubleSpinBox>("threshold")->setValue(0.5);
        user.expect("headline", "No gap is shown");
        user.undo();
        user.expect("headline", "below 0.80");
        user.find<QDoubleSpinBox>("threshold")->setValue(0.6);
        user.click("excludeSmall");
        user.trigger("closeProject");

        QVERIFY(QFile::remove(user.scratch.path("past.csv")) &&
                QFile::remove(user.scratch.path("people.csv")));
        user.window.openProject(user.scratch.path("past.twinscope"));
        user.expect("headline", "ratio is below 0.60");
        user.expect("tableTitle", "By veteran", 1);
        QVERIFY(user.find<QCheckBox>("excludeSmall")->isChecked());
        QVERIFY(rowOf(user.find<QTableView>("impactTable"), 0).startsWith("Female|2|1|50.0%|0.500|"));
        user.choose("job", "Cook");
        user.expect("headline", "not defined. There are not two groups to compare.");
    }

    void countsAreAskedAboutAndTheReversalIsShown()
    {
        Driver user;
        startWith(user, past::countTable("Dept,Gender,Admit,Freq", past::berkeley, "Admitted", "Rejected"));
        user.expect("question", "looks like a table of counts");
        user.click("settle");
        user.expect("summary", "1,755 of 4,526 applicants");
        user.expect("cautions", "Pooling the jobs reverses the gap for “Female”: its ratio is 0.682");
        QVERIFY(rowOf(user.find<QTableView>("impactFurther.table0"), 0).startsWith("Female|6|0.682|1.058|"));
        user.find("impactRates");
        user.find("impactRatios");
        user.choose("reference", "Female");
        user.expect("headline", "The reference is itself below 0.80");
    }

    void bandsStagesAndTruthByMouse()
    {
        Driver user;
        startWith(user,
                  "id,Date of birth,screened,hired,rating\n1,1990-05-01,yes,yes,A\n2,1992-01-01,yes,no,B\n"
                  "3,1960-01-01,no,,A\n4,1980-06-02,yes,yes,A\n5,1955-01-01,no,,B\n");
        user.expect("question", "On which day");
        user.click("settle");
        user.type("ageOnDay", "2020-06-01");
        user.click("accept");
        user.expect("cautions", "Ages are those on 1 June 2020");
        turnTo(user, ColumnsTab);
        user.choose("addStage", "screened");
        user.choose("truthColumn", "rating");
        user.expect("question", "deserved to be selected");
        user.click("settle");
        user.choose("countsAs:a", "Deserved");
        user.choose("countsAs:b", "Did not");
        user.click("accept");
        turnTo(user, TablesTab);
        user.expect("summary", "2 of 5 applicants came through every stage");
        QVERIFY(rowOf(user.find<QTableView>("impactTable"), 0).startsWith("Under 40|3|2|"));
        QVERIFY(
            rowOf(user.find<QTableView>("impactFurther.table0"), 1).startsWith("screened|40 and over|2|0|"));
        QVERIFY(rowOf(user.find<QTableView>("impactFurther.table1"), 1).startsWith("40 and over|1 of 1|"));
    }

    void aFileWithNoHeaderIsAskedAbout()
    {
        Driver user;
        startWith(user, "31,F,yes\n45,M,no\n52,F,no\n28,M,yes\n33,M,no\n");
        user.choose("firstRow", "It is data");
        user.click("accept");
        turnTo(user, ColumnsTab);
        user.choose("sexColumn", "column 2");
        user.choose("outcomeColumn", "column 3");
        user.expect("question", "does not say whether a yes");
        user.click("settle");
        user.choose("countsAs:yes", "Selected");
        user.choose("countsAs:no", "Not selected");
        user.click("accept");
        turnTo(user, TablesTab);
        user.expect("summary", "2 of 5 applicants");
    }

    void theLawsSummaryIsSavedAndItsFactsAreKept()
    {
        Driver user;
        startWith(user, past::table("Gender,Race/Ethnicity,Hired", past::scoringExample));
        user.expect("summary", "84 of 168");
        user.click("publish");
        user.expect("missingFacts", "the date of the audit");
        user.type("auditDate", "31.3.2026");
        user.type("inUseSince", "2025-01-02");
        user.find<QPlainTextEdit>("dataSource")->setPlainText("Our own records of 2025");
        user.choose("summaryFormat", "HTML");
        user.click("accept");
        user.pickFile(user.scratch.path("summary.html"));
        QTRY_VERIFY(QFile::exists(user.scratch.path("summary.html")));
        QVERIFY(orThrow(readFile(user.scratch.path("summary.html"))).contains("Our own records of 2025"));
        user.click("publish");
        QCOMPARE(user.find<QLineEdit>("auditDate")->text(), "2026-03-31");
    }

    void aFileThatCannotBeReadChangesNothing()
    {
        Driver user;
        startWith(user, "\n");
        user.dismiss("The file is empty");
        user.click("readOutcomes");
        user.pickFile(user.scratch.write("scores.csv", "sex,score\nF,1\nF,2\nM,3\nM,4\n"));
        user.expect("summary", "above the median of “score”, which is 2.5");
        turnTo(user, ColumnsTab);
        user.click("removeTables");
        user.find("readOutcomes");
        user.undo();
        user.expect("summary", "which is 2.5");
    }

    void aSheetOfAReopenedProjectIsErasedAndComesBackWithUndo()
    {
        Driver user;
        const QString project = user.scratch.path("past.twinscope");
        const auto isInFile = [&project] { return orThrow(readFile(project)).contains("Confidential"); };
        const auto reopen = [&] {
            user.trigger("closeProject");
            user.window.openProject(project);
            user.expect("summary", "1 of 3 applicants");
        };
        startWith(user, "sex,hired,note\nF,yes,Confidential\nM,no,\nM,no,\n");
        user.expect("summary", "1 of 3 applicants");
        reopen();
        QVERIFY(isInFile());
        turnTo(user, ColumnsTab);
        user.click("removeTables");
        QTRY_VERIFY(!isInFile());
        user.undo();
        reopen();
        QVERIFY(isInFile());
    }

    void fromAnEnginesAnswers()
    {
        const StandInServer server(madeUp::surgeonChance);
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.useEngine(server);
        user.runToEnd();
        user.click("impact");
        user.click("useAnswers");
        user.expect("warnings", "test data");
        QVERIFY(rowOf(user.find<QTableView>("impactTable"), 0).startsWith("Female|50|20|40.0%|0.667|"));
        turnTo(user, ColumnsTab);
        user.choose("selection", "best scores");
        user.find<QSpinBox>("top")->setValue(25);
        turnTo(user, TablesTab);
        user.expect("summary", "The best 25 of 100 applicants");
        user.expect("summary", "inside a tie: 20 people");
        QVERIFY(rowOf(user.find<QTableView>("impactTable"), 0).startsWith("Female|50|5|10.0%|0.250|"));
    }
};

TWINSCOPE_TEST(ImpactPageTest)
#include "ImpactPageTest.moc"
