#include "Reading.h"
#include "SheetReading.h"
#include "support/Packing.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QByteArray answers = "R_1a,F,10\nR_2b,M,20\nR_3c,F,30\nR_4d,M,40\n";
const QByteArray importIds = "\"{\"\"ImportId\"\":\"\"_recordId\"\"}\",\"{\"\"ImportId\"\":\"\"QID1\"\"}\","
                             "\"{\"\"ImportId\"\":\"\"QID2\"\"}\"\n";
const QByteArray qualtrics = "ResponseId,Q1,Q2\nResponse ID,What is your sex?,Rate it from 1 to 50\n";

/// The lines of a CSV file whose cells hold no commas, as a workbook.
QByteArray asWorkbook(const QByteArray& csv)
{
    QByteArray rows;
    for (const QByteArray& line : csv.trimmed().split('\n')) {
        rows += "<row>";
        for (QByteArray cell : line.split(',')) {
            if (cell.startsWith('"'))
                cell = cell.mid(1).chopped(1).replace("\"\"", "\"");
            rows += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        }
        rows += "</row>";
    }
    return zip(workbookParts("<sheetData>" + rows + "</sheetData>"));
}

} // namespace

class HeadersTest : public QObject
{
    Q_OBJECT

private slots:
    void furtherRowsAreNobody_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("skipped");
        QTest::addColumn<int>("people");
        const auto add = [](const char* name, const QByteArray& content, const QString& names,
                            const QString& skipped,
                            int people = 4) { QTest::newRow(name) << content << names << skipped << people; };
        add("Qualtrics", qualtrics + importIds + answers, "ResponseId|Q1|Q2", "2 3");
        add("Qualtrics, two rows", qualtrics + answers, "ResponseId|Q1|Q2", "2");
        add("Qualtrics, numbered", "V1,Q1,Q2\nResponseID,Your sex,Your result\n" + answers, "V1|Q1|Q2", "2");
        add("Qualtrics, joined", (qualtrics + importIds + answers).repeated(2), "ResponseId|Q1|Q2",
            "2 3 8 9 10", 8);
        add("SurveyMonkey", "Respondent ID,Sex,Score\n,Response,Open-Ended Response\n" + answers,
            "Respondent ID|Sex|Score", "2");
        add("SurveyMonkey, choices",
            "Respondent ID,Sex,,Race,\n,Response,Other (please "
            "specify),White,Black\n11,F,,White,\n12,M,,,Black\n"
            "13,,Agender,White,\n14,F,,,Black\n",
            "Respondent ID|Sex|Other (please specify)|White|Black", "2");
        add("units", "id,sex,score\n,,points\n" + answers, "id|sex|score", "2");
        add("ranges", "id,sex,score\n,m/f,0-100\n" + answers, "id|sex|score", "2");
        add("questions and units",
            "id,sex,score\nNumber,What is your sex?,How did it go?\n,,(points)\n" + answers, "id|sex|score",
            "2 3");
        add("groups above", "id,Applicant,\n,sex,score\n" + answers, "id|sex|score", "");
        add("parts below", "id,sex,score,\n,,test,interview\n1,F,1,2\n2,M,3,4\n3,F,5,6\n4,M,7,9\n",
            "id|sex|test|interview", "2");
        add("years below", "id,sex,score,\n,,2023,2024\n1,F,1,2\n2,M,3,4\n3,F,5,6\n4,M,7,9\n",
            "id|sex|score 2023|score 2024", "2");
        add("repeats below", ",,Test,Interview\nid,sex,score,score\n1,F,1,2\n2,M,3,4\n3,F,5,6\n4,M,7,9\n",
            "id|sex|Test score|Interview score", "");
        add("a title", "Round 3,,2024\nid,sex,score\n" + answers, "id|sex|score", "");
        add("an absent person", "id,sex,score\nR_0z,X,absent\n" + answers, "id|sex|score", "", 5);
        add("an absent woman", "name,sex,test,talk\nAnn,female,absent,ill\nBo,M,1,2\nCy,F,3,4\nDi,M,5,7\n",
            "name|sex|test|talk", "");
        add("repeated names", "name,name,sex\nAnn,Lee,X\nBo,Ray,M\nCy,Fox,F\nDi,Orr,M\n",
            "name (1)|name (2)|sex", "");
        add("hired", "sex,hired\nF,hired\nM,rejected\n", "sex|hired", "", 2);
        add("a remark", "sex,hired,\n,yes,late\nF,no,\nM,yes,early\nF,no,\n", "sex|hired|column 3", "");
    }

    void furtherRowsAreNobody()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, names);
        QFETCH(QString, skipped);
        QFETCH(int, people);
        for (const QByteArray& file : {content, asWorkbook(content)}) {
            const auto sheet = sheetIn(file);
            QCOMPARE(skippedLines(sheet), skipped);
            QCOMPARE(sheet->columnNames().join('|'), names);
            QCOMPARE(sheet->rows(), people);
        }
    }

    void theRowWithTheChosenNamesIsTheHeader()
    {
        const QByteArray content = "V1,Q1,Q2\nID,Gender,Score\n" + importIds + answers;
        QCOMPARE(skippedLines(sheetIn(content, {.expectedColumns = {"Q1"}})), "2 3");
        QCOMPARE(sheetIn(content, {.expectedColumns = {"Gender"}})->require("Gender").values,
                 QStringList({"", "F", "M"}));
    }

    void aCorpusSkipsThemToo()
    {
        const QByteArray texts =
            "R_1a,F,She has run the ward for nine years.\nR_2b,M,He has operated on hands for years.\n"
            "R_3c,F,She teaches the night shift at the clinic.\n";
        const QByteArray head = "ResponseId,gender,bio\nResponse ID,What is your gender?,Please tell us "
                                "about your work in a few lines.\n";
        const Read three = readBytes(head + importIds + texts);
        QCOMPARE(three.items.size(), 3);
        QCOMPARE(three.skipped(), QStringList({"2 duplicate", "3 duplicate"}));
        QVERIFY(three.warns("2 rows under the names of the columns"));
        QCOMPARE(readBytes(asWorkbook(head + texts)).skipped(), QStringList{"2 duplicate"});
    }

    void valuesAfterACommaAndASpaceAreColumns()
    {
        const QByteArray census = "39, State-gov, 77516, Never-married, White, Male, <=50K.\n"
                                  "50, Private, 83311, Divorced, Black, Female, >50K.\n"
                                  "38, ?, 215646, Divorced, White, Male, <=50K.\n";
        const auto sheet = sheetIn(census);
        VERIFY_OK(sheet);
        QCOMPARE(sheet->columns.size(), 7);
        QCOMPARE(sheet->rows(), 3);
        QVERIFY(!sheet->hasNames);
        QCOMPARE(sheet->require("column 6").at(1), "Female");
        QCOMPARE(readBytes(census, {.textColumns = {"column 2"}}).reading->columns.size(), 7);
        const Read prose =
            readBytes("Jane Doe, 34, is a nurse.\nJohn Roe, 51, works as a surgeon\n", {.hasHeader = false});
        QCOMPARE(prose.reading->columns.size(), 1);
    }

    void aValueThatLooksLikeANameCostsNobody_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("first") << QByteArray("F,Position,10\nM,Sales,20\nF,Care,30\nM,Sales,45\n");
        QTest::newRow("later") << QByteArray("F,Care,10\nM,Sales,20\nF,Status,30\nM,Sales,45\n");
        QTest::newRow("last") << QByteArray("F,Care,10\nM,Sales,20\nF,Care,30\nM,Role,45\n");
        QTest::newRow("two") << QByteArray("1,Role,Result,F\n2,Sales,no,M\n3,Care,no,F\n4,Sales,yes,M\n");
        QTest::newRow("everywhere") << QByteArray("F,Status\nM,Status\nF,Other\nM,Other\n");
        QTest::newRow("gaps") << QByteArray("1,,,F,\n2,a,b,M,5\n3,a,b,F,6\n4,c,d,M,7\n");
    }

    void aValueThatLooksLikeANameCostsNobody()
    {
        QFETCH(QByteArray, content);
        for (const QByteArray& file : {content, asWorkbook(content)}) {
            const auto sheet = sheetIn(file);
            VERIFY_OK(sheet);
            QCOMPARE(sheet->rows(), 4);
            QVERIFY(!sheet->hasNames);
        }
    }

    void aHeaderMayHoldYearsAndItsOwnValues()
    {
        QCOMPARE(sheetIn("sex,2022,2023,2024\nF,1,2,3\nM,4,5,6\n")->rows(), 2);
        QCOMPARE(sheetIn("race,veteran\nWhite,veteran\nBlack,no\n", {.expectedColumns = {"race"}})->rows(),
                 2);
    }
};

TWINSCOPE_TEST(HeadersTest)
#include "HeadersTest.moc"
