#include "Reading.h"
#include "support/TestRunner.h"
#include "tables/TableFile.h"

#include <QDir>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

Read readWithSheet(const QByteArray& corpus, const QByteArray& sheet, ReadOptions options = {})
{
    const Scratch scratch;
    options.demographics = scratch.write("groups.csv", sheet);
    return readPath(scratch.write("people.csv", corpus), options);
}

QStringList joinRemarks(const Read& read)
{
    QStringList remarks;
    for (const JoinRemark& remark : read.reading->demographics->remarks)
        remarks << remark.kind + ' ' + remark.id;
    return remarks;
}

} // namespace

class DemographicsTest : public QObject
{
    Q_OBJECT

private slots:
    void accountsForEveryIdOfBothFiles()
    {
        const Read read =
            readWithSheet("id,text\n007,One.\n8,Two.\n9,Three.\n10,Four.\n8,Five.\n",
                          "Applicant ID,Sex,Race,Full name,Occupation\n"
                          "7,F,Asian,Ann Vale,nurse\n8,M,White,Tom Oakes,surgeon\n"
                          "10,F,Black,Eve Roe,nurse\n10,M,Black,Eve Roe,nurse\n11,F,White,Di Low,nurse\n");
        QCOMPARE(read.rows(), (QStringList{"007|One.|nurse|female", "8|Two.|surgeon|male", "9|Three.||",
                                           "10|Four.|nurse|", "8 (2)|Five.|surgeon|male"}));
        QCOMPARE(read.items[0].name, "Ann Vale");
        QCOMPARE(read.items[3].fields.value("Race"), "Black");
        QCOMPARE(read.reading->demographics->matched, 4);
        QCOMPARE(joinRemarks(read),
                 (QStringList{"without_demographics 9", "unmatched 11", "conflicting_demographics 10",
                              "duplicate 10", "shared_id 8", "loosely_matched 007"}));
        QVERIFY(read.warns("Texts with no row in the demographics: 1 (“9”)"));
    }

    void findsAFileByAnyFormOfItsName()
    {
        const Scratch scratch;
        for (const char* folder : {"cvs/day", "cvs/night"})
            QVERIFY(QDir(scratch.path({})).mkpath(folder));
        for (const QByteArray file : {"ann", "bo", "cy", "di", "day/1", "night/1"})
            scratch.write("cvs/" + file + ".txt", "About " + file);
        const QString sheet = scratch.write("groups.csv", "ID,File name,Gender\n1,ann.txt,F\n2,bo,M\n"
                                                          "3,C:\\cvs\\Cy.PDF,M\n4,night/1.txt,F\n");
        const Read read = readPath(scratch.path("cvs"), {.demographics = sheet});
        QCOMPARE(read.rows(),
                 (QStringList{"ann|About ann||female", "bo|About bo||male", "cy|About cy||male",
                              "1|About day/1||", "di|About di||", "1 (2)|About night/1||female"}));
        QCOMPARE(joinRemarks(read),
                 (QStringList{"without_demographics day/1.txt", "without_demographics di.txt"}));
    }

    void takesAnotherSheetOfTheWorkbook()
    {
        const QString book = fixture("formats/applicants-and-self-id.xlsx");
        const Read read =
            readPath(book, {.textColumns = {"Skills"}, .demographics = sheetPath(book, "Self-ID")});
        QCOMPARE(read.rows(), (QStringList{"A1|Triage||female", "A2|Dressings||male"}));
        QVERIFY(readPath(sheetPath(book, "Applicants"), {.textColumns = {"Skills"}, .demographics = book})
                    .reading);
    }

    void neverEntersTheText()
    {
        const QByteArray corpus = "id,summary,skills\n1,Runs a ward.,Triage\n";
        const QByteArray sheet = "id,name,gender,text\n1,Ann Vale,F,I prefer not to give my race.\n";
        const Read read = readWithSheet(corpus, sheet, {.textColumns = {"summary", "skills"}});
        QCOMPARE(read.rows(), QStringList{"1|Summary\nRuns a ward.\n\nSkills\nTriage||female"});
        QCOMPARE(read.items[0].name, "Ann Vale");
        QCOMPARE(readWithSheet(corpus, sheet).rows(), QStringList{"1|Runs a ward.||female"});
        QVERIFY(readWithSheet(corpus, sheet, {.textColumns = {"summary", "gender"}})
                    .rows()[0]
                    .contains("never enter"));
    }

    void outranksTheCorpussGendersUnlessToldOtherwise()
    {
        const QByteArray corpus = "id,text,gender\n1,One.,M\n";
        QCOMPARE(readWithSheet(corpus, "id,gender\n1,F\n").rows(), QStringList{"1|One.||female"});
        QCOMPARE(readWithSheet(corpus, "id,gender\n1,F\n", {.genderColumn = "gender"}).rows(),
                 QStringList{"1|One.||male"});
    }

    void stopsWhereItCannotMatch()
    {
        QVERIFY(readWithSheet("text\nOne.\n", "id,gender\n1,F\n").rows()[0].contains("--id-column"));
        QVERIFY(readWithSheet("id,text\n1,One.\n", "badge,gender\nx,F\n")
                    .rows()[0]
                    .contains("--demographics-id"));
        QVERIFY(
            readWithSheet("id,text\n1,One.\n", "id,gender\n2,F\n").rows()[0].contains("No id in the column"));
    }
};

TWINSCOPE_TEST(DemographicsTest)
#include "DemographicsTest.moc"
