#include "tables/SummaryRows.h"

#include "SheetReading.h"
#include "core/Random.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QByteArray scoreHeader = "name;sex;score\n";
/// On lines 2 to 5. The sum is 100, and the mean and the median are 25.
const QByteArray scoreRows = "Ann;F;10\nBo;M;20\nCy;M;30\nDi;F;40\n";
const QByteArray scoreTable = scoreHeader + scoreRows;
const QByteArray employers = "employer;sex;score\nShell;F;10\nBP;M;20\nShell;M;30\nEni;F;40\n";
const QByteArray ids = "id;sex;score\n101;F;10\n102;M;20\n103;M;30\n104;F;40\n";
const QByteArray twoColumns = "sex;score\nF;10\nM;20\nM;30\nF;40\n";

QByteArray departments(const QByteArray& sales, const QByteArray& care, const QByteArray& all)
{
    return "unit;name;sex;score\nSales;Ann;F;10\nSales;Bo;M;20\n" + sales +
           ";;30\nCare;Cy;M;30\nCare;Di;F;40\n" + care + ";;70\n" + all + ";;100\n";
}

void expect(const char* name, const QByteArray& content, const QString& lines = {})
{
    QTest::newRow(name) << content << lines;
}

} // namespace

class SummaryRowsTest : public QObject
{
    Q_OBJECT

private slots:
    void skipsSummariesAndNobodyElse_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("lines");
        expect("two totals", scoreTable + "Summe;;100\nGesamtergebnis;;100\n", "6 7");
        expect("a remark in the label", scoreTable + "Total (n=4):;;100\n", "6");
        expect("a stale total", scoreTable + "Total;;95\n", "6");
        expect("statistics",
               scoreTable + "Average;;25\nMin;;10\nMax;;40\nMedian;;25\nCount;;4\nStd. Dev.;;12,91\n",
               "6 7 8 9 10 11");
        expect("lowest and highest", scoreTable + "Min;;10\nMax;;40\n", "6 7");
        expect("the column in the label", scoreTable + "Mean score;;25\n", "6");
        expect("further words", scoreTable + "Average of the applicants;;25\n", "6");
        expect("a label among the sexes", scoreTable + ";Mittelwert;25\n", "6");
        expect("a label in the last column", "score;sex;note\n10;F;\n20;M;\n30;M;\n20;;Average\n", "5");
        expect("no label", scoreTable + ";;100\n", "6");
        expect("a mean with no label", scoreTable + ";;25\n", "6");
        expect("dashes", scoreTable + "Total;-;100\n", "6");
        expect("all", scoreTable + "Total;All;100\n", "6");
        expect("another language", scoreTable + "Yhteensä;;100\n", "6");
        expect("several in another language",
               scoreTable + "Keskiarvo;;25\nYhteensä;;100\nMediaani;;25\nSuurin;;40\n", "6 7 8 9");
        expect("a rounded mean", scoreHeader + "Ann;F;10\nBo;M;20\nCy;M;40\nKeskiarvo;;23,3\n", "5");
        expect("a mean after an empty row", scoreTable + ";;\nKeskiarvo;;25\n", "6 7");
        expect("a word among ids", ids + "Keskiarvo;;25\n", "6");
        expect("a numbered total", "id;job;sex;score\n1;A;F;10\n2;B;M;20\n3;A;M;30\n4;Total;;60\n", "5");
        expect("two columns", twoColumns + "Average;25\n", "6");
        expect("two columns, another language", twoColumns + "Yhteensä;100\n", "6");
        expect("thousands", scoreHeader + "Ann;F;400\nBo;M;500\nCy;M;600\nYhteensä;;1.500\n", "5");
        expect("money", scoreHeader + "Ann;F;$10.50\nBo;M;$20.25\nCy;M;$30.00\n;;$60.75\n", "5");
        expect("decisions as numbers", "name;sex;hired\nAnn;F;1\nBo;M;0\nCy;M;1\n;;2\n", "5");
        expect("a count under words", "name;sex;hired\nAnn;F;yes\nBo;M;no\nCy;M;yes\nYhteensä;;2\n", "5");
        expect("under the header", scoreHeader + "Total;;100\n" + scoreRows, "2");
        expect("under the header, no label", scoreHeader + ";;100\n" + scoreRows, "2");
        expect("at both ends", "employer;sex;score\nTotal;;100\n" + scoreRows + "Total;;100\n", "2 7");
        expect("subtotals", departments("Sales Total;", "Care Total;", "Grand Total;"), "4 7 8");
        expect("German subtotals", departments("Sales Ergebnis;", "Care Ergebnis;", "Gesamtergebnis;"),
               "4 7 8");
        expect("subtotals beside the unit", departments("Sales;Total", "Care;Total", ";Total"), "4 7 8");
        expect("Finnish subtotals", departments("Sales yhteensä;", "Care yhteensä;", "Kaikki;"), "4 7 8");
        expect("subtotals with no label", departments(";", ";", ";"), "4 7 8");
        expect("subtotals above",
               "name;sex;score\nSales;;30\nAnn;F;10\nBo;M;20\nCare;;70\nCy;M;30\nDi;F;40\n", "2 5");
        expect("totals by sex", scoreTable + "Total;F;50\nTotal;M;50\n", "6 7");
        expect("means by sex", scoreTable + "Average;F;25\nAverage;M;25\n", "6 7");
        expect("a group in the label", scoreTable + "Total women;;50\nAverage men;;25\n", "6 7");
        expect("a sign", scoreTable + "Ø;;25\n", "6");
        expect("a formula", scoreTable + "Total;;=SUM(C2:C5)\n", "6");
        expect("a label in every cell", scoreTable + "Toplam;Toplam;100\n", "6");
        expect("negative scores", scoreHeader + "Ann;F;-10\nBo;M;20\nCy;M;-35\n;;-25\n", "5");
        expect("one subtotal", scoreTable + ";;100\nEd;M;7\n", "6");
        expect("means of blocks", scoreHeader + "Ann;F;10\nBo;M;20\n;;15\nCy;M;30\nDi;F;40\n;;35\n", "4 7");
        expect("a count under the ids",
               "id;name;job;sex;score\n71;Ann;A;F;10\n85;Bo;B;M;20\n92;Cy;A;M;45\n3;;;;75\n", "5");
        expect("notes", scoreTable + "\nSource: HR system\n* provisional;;\nExported by Workday\n",
               "6 7 8 9");
        expect("a total and a note", scoreTable + "Yhteensä;;100\nAll scores are from the second round.\n",
               "6 7");
        expect("a total of counts", "sex;applicants;selected\nF;100;10\nM;100;40\nTotal;200;50\n", "4");

        expect(
            "a job",
            "job;sex;score\nNurse;F;10\nTotal Rewards Analyst;M;20\nNurse;M;30\nTotal Rewards Analyst;;20\n");
        expect("an employer", employers + "Total;F;25\nTotal;M;125\n");
        expect("an employer once", employers + "Total;M;100\n");
        expect("an employer, sex unknown", employers + "Total;;17\nBP;F;12\n");
        expect("an employer and the total", employers + "Total;F;15\nTotal;;115\n", "7");
        expect("a rating", "rating;sex;score\nGood;F;30\nAverage;M;20\nPoor;M;10\nAverage;;20\n");
        expect("a rating once", "rating;sex;score\nGood;F;30\nPoor;M;10\nGood;M;20\nAverage;;20\n");
        expect("a rating alone", "rating;hired\nGood;yes\nAverage;no\nPoor;no\nAverage;yes\n");
        expect("a rating among numbers", scoreTable + "Ed;M;Average\n");
        expect("the mean by chance", scoreTable + "Ed;;25\n");
        expect("the mean by chance, first", scoreHeader + "Ed;;25\n" + scoreRows);
        expect("the mean by chance, with an id", ids + "105;;25\n");
        expect("the mean by chance, with no name", twoColumns + ";25\n");
        expect("half a point", scoreHeader + "Ann;F;1\nBo;M;2\nCy;M;3\nDi;F;4\nEd;;2.5\n");
        expect("the mean by chance, above the total", scoreTable + "Ed;;25\nTotal;;125\n", "7");
        expect("nought above the total", scoreTable + "Ed;;0\nTotal;;100\n", "7");
        expect("the sum so far by chance", scoreHeader + "Ann;F;10\nBo;M;20\nEd;;30\nDi;F;40\n");
        expect("the sum by chance, with a sex", scoreTable + "Ed;M;100\n");
        expect("Max", scoreTable + "Max;M;40\nMin;F;10\nMax;;17\n");
        expect("names that begin like labels", scoreTable + "Total Rewards Analyst;;17\nCount Basie;;4\n");
        expect("no outcome", scoreTable + "Ed Smith;;\n");
        expect("counts that add up", "group;applicants;selected\nA;10;2\nB;20;4\nC;30;6\nD;60;12\n");
        expect("counts at their mean", "group;applicants;selected\nA;10;2\nB;30;6\nC;20;4\n");
        expect("counts for all", "sex;applicants;selected\nF;100;10\nM;100;40\nAll;200;50\n");
        expect("frequencies", "Gender;Dept;Admit;Freq\nF;A;yes;10\nF;A;no;20\nM;A;yes;30\nM;A;no;60\n");
    }

    void skipsSummariesAndNobodyElse()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, lines);
        QCOMPARE(skippedLines(sheetIn(content)), lines);
    }

    void aSkippedRowLeavesNoValueBehind()
    {
        const auto sheet = sheetIn(scoreHeader + "Summe;;100\n" + scoreRows);
        VERIFY_OK(sheet);
        QCOMPARE(sheet->require("score").values, QStringList({"", "10", "20", "30", "40"}));
        QCOMPARE(sheet->require("name").at(0), "Ann");
        QCOMPARE(sheet->lines, (std::vector<qint64>{3, 4, 5, 6}));
        VERIFY_SAYS(sheet->skipped.first().detail, "total");
    }

    void saysWhatIsInDoubt()
    {
        VERIFY_SAYS(sheetIn(scoreTable + "Ed;;25\n")->warnings.join(' '),
                    "Line 6 (“Ed”, “25”) could be a total");
        const QString stop = skippedLines(sheetIn(employers + "Total;;17\n"));
        VERIFY_SAYS(stop, "Line 6 of “people” (“Total”, “17”)");
        VERIFY_SAYS(stop, "fill its empty cells");
    }

    /// Small marks and many gaps make sums and means meet by chance all the time.
    void chanceDropsNobody()
    {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            QByteArray content = round % 2 == 0 ? "name;sex;score\n" : "sex;score\n";
            for (auto row = 8 + random.below(30); row > 0; --row) {
                content += (round % 2 == 0 ? "P" + QByteArray::number(row) + ';' : QByteArray()) +
                           QByteArrayList{"F", "M", "F", "M", ""}[random.below(5)] + ';' +
                           QByteArray::number(round % 3 == 0 ? random.below(2) : 1 + random.below(5)) + '\n';
            }
            QVERIFY2(skippedLines(sheetIn(content)).isEmpty(), content);
        }
    }

    void namesOnlyTotals()
    {
        for (const char* label : {"Total", "grand total:", "Summe", "Gesamtergebnis", "Total (n=40)", "Sum"})
            QVERIFY2(namesSummary(label), label);
        for (const char* value : {"", "Average", "Total Rewards Analyst", "Max", "All"})
            QVERIFY2(!namesSummary(value), value);
    }
};

TWINSCOPE_TEST(SummaryRowsTest)
#include "SummaryRowsTest.moc"
