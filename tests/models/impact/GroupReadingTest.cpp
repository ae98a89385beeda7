#include "ImpactFixtures.h"
#include "support/TestRunner.h"
#include "tables/CellDate.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::impact;
using namespace twinscope::test;

namespace {

/// Nobody is hired, and there is a table by the first of `columns` alone.
ImpactInputs byColumn(const QString& columns, const QStringList& rows)
{
    ImpactInputs inputs{{.rowKind = RowKind::Person, .outcomeColumn = "hired"},
                        sheetOf(("hired;" + columns + "\nno;" + rows.join("\nno;")).toUtf8())};
    inputs.setup.otherColumns = {columns.section(u';', 0, 0)};
    return inputs;
}

/// "Female 2; Male 1; unknown 0", or the doubt.
QString sizesOf(const ImpactInputs& inputs)
{
    if (const auto doubt = anyDoubt(inputs))
        return "asks: " + doubt->text;
    return countsOf(tableOf(inputs)).remove("0/");
}

QString sizesOf(const QString& columns, const QStringList& rows)
{
    return sizesOf(byColumn(columns, rows));
}

} // namespace

class GroupReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void everyWayToDeclineIsUnknown()
    {
        const QStringList declined{"#N/A",
                                   "(blank)",
                                   "Choose not to disclose",
                                   "Decline To Self Identify",
                                   "I do not want to answer",
                                   "I don’t wish to answer",
                                   "Not Available",
                                   "Not Declared",
                                   "Opt Out",
                                   "Undeclared",
                                   "I'd rather not say",
                                   "No response",
                                   "Withheld",
                                   "Information not provided",
                                   "Keine Angabe",
                                   "k. A.",
                                   "unbekannt",
                                   "#VALUE!",
                                   "Prefer not to self-identify",
                                   "Did not disclose",
                                   "Did Not Self-ID",
                                   "Keine Auskunft",
                                   "-- Select --",
                                   "Bitte wählen"};
        for (const char* column : {"sex", "religion"})
            QCOMPARE(sizesOf(column, QStringList{"Female", "Male"} + declined),
                     "Female 1; Male 1; unknown 24");
    }

    void aDenialThatNamesAGroupIsAGroup()
    {
        const QStringList groups{
            "I am not a protected veteran", "No",        "No known disability", "Non-binary", "None",
            "Not Hispanic or Latino",       "Unemployed"};
        QCOMPARE(sizesOf("status", groups), groups.join(" 1; ") + " 1; unknown 0");
    }

    void whatIsNotUnderstoodIsAskedAbout()
    {
        QVERIFY(sizesOf("sex", {"F", "M", "Ne se prononce pas"}).contains("“Ne se prononce pas” (line 4)"));
        QVERIFY(sizesOf("race", {"White", "Black", "ZZ"}).contains("“ZZ” (line 4)"));
        QVERIFY(sizesOf("veteran", {"yes", "no", "no", "ask later"}).contains("“ask later”"));
        QVERIFY(sizesOf("religion", {"Hindu", "Other or unknown"}).contains("“Other or unknown”"));
        QVERIFY(sizesOf("site", {"1", "2", "3", "99"}).contains("“99”"));
        QCOMPARE(sizesOf("sex", {"F", "M", "X"}), "F 1; M 1; X 1; unknown 0");
        ImpactInputs inputs = byColumn("race", {"White", "Black", "ZZ", "Yy"});
        inputs.setup.categories["race"] = {{"zz", ""}, {"yy", "Yy"}};
        QCOMPARE(sizesOf(inputs), "Black 1; White 1; Yy 1; unknown 1");
    }

    void oneCodeIsOneGroupHoweverItIsWritten()
    {
        QCOMPARE(sizesOf("site", {"1", "1.0", "1,0", "01", "2.00", "2", "2.5"}),
                 "1 4; 2 2; 2.5 1; unknown 0");
        QCOMPARE(sizesOf("veteran", {"Y", "yes", "TRUE", "N", "no"}), "no 2; TRUE 3; unknown 0");
    }

    void naIsAValueOnlyWhereItCanBeOne()
    {
        QCOMPARE(sizesOf("region", {"NA", "EU", "APAC"}), "APAC 1; EU 1; NA 1; unknown 0");
        QCOMPARE(sizesOf("sex", {"NA", "F", "M"}), "F 1; M 1; unknown 1");
        QCOMPARE(sizesOf("veteran", {"NA", "YES", "NO"}), "NO 1; YES 1; unknown 1");
        QCOMPARE(sizesOf("city;pay", {"NA;3", "Oslo;NA", "Rome;4"}), "Oslo 1; Rome 1; unknown 1");
        QVERIFY(sizesOf("region", {"NA", "Europe"}).contains("“NA” (line 2)"));
        QVERIFY(sizesOf("race", {"NA", "W", "B"}).contains("“NA” (line 2)"));
        ImpactInputs inputs = byColumn("sex;region", {"F;NA", "M;Europe", "M;N/A"});
        inputs.setup.jobColumn = "region";
        QCOMPARE(readApplicants(inputs).jobs.value().categories, QStringList({"Europe", "NA"}));
    }

    void agesAreCutAtFortyUnlessToldOtherwise()
    {
        const QStringList ages{"22", "39", "39.9", "40", "41 years", "65", "", "prefer not to say"};
        QCOMPARE(sizesOf("Age at application", ages), "Under 40 3; 40 and over 3; unknown 2");
        ImpactInputs inputs = byColumn("Alter", ages);
        inputs.setup.bands["Alter"] = {30, 50};
        QCOMPARE(sizesOf(inputs), "Under 30 1; 30 to 49 4; 50 and over 1; unknown 2");
        QCOMPARE(sizesOf("age", {"18-39", "40+"}), "18-39 1; 40+ 1; unknown 0");
        QCOMPARE(sizesOf("age group", {"1", "2"}), "1 1; 2 1; unknown 0");
        inputs = byColumn("age", {"25", "30", "45", "50", "999", "65+"});
        QVERIFY(sizesOf(inputs).contains("“65+” (line 7), “999” (line 6)"));
        inputs.setup.categories["age"] = {{"999", ""}, {"65+", "40 and over"}};
        QCOMPARE(sizesOf(inputs), "Under 40 2; 40 and over 3; unknown 1");
    }

    void aBirthDateGivesTheAgeOnTheDayOfTheApplication()
    {
        QCOMPARE(sizesOf("DOB;Applied", {"1980-06-01;2020-05-31", "1980-06-01;2020-06-01", "1950-01-01;",
                                         "1980-06-01;", "29 Feb 1980;2020-06-01"}),
                 "Under 40 1; 40 and over 3; unknown 1");
        // As a spreadsheet numbers 1 June 1980, 31 May 2020 and 1 June 2020.
        QCOMPARE(sizesOf("born;applied", {"29373;43982", "29373;43983"}),
                 "Under 40 1; 40 and over 1; unknown 0");
        ImpactInputs inputs = byColumn("Birth date", {"05/07/1980", "01/01/1999"});
        inputs.setup.ageOn = "2020-06-01";
        QCOMPARE(anyDoubt(inputs).value().kind, InputDoubt::DateOrder);
        inputs.setup.dayFirst = false;
        QCOMPARE(sizesOf(inputs), "Under 40 1; 40 and over 1; unknown 0");
        inputs.outcomes = byColumn("Birth date", {"05/07/1980", "25/01/1999"}).outcomes;
        QCOMPARE(sizesOf(inputs), "Under 40 2; unknown 0");
        inputs.outcomes = byColumn("Birth date", {"1980", "1981"}).outcomes;
        QCOMPARE(sizesOf(inputs), "Under 40 1; 40 and over 1; unknown 0");
    }

    void theDayOfPastDecisionsIsNotTakenToBeToday()
    {
        const auto bornAgo = [](int years) {
            return QDate::currentDate().addYears(-years).toString(Qt::ISODate);
        };
        QCOMPARE(anyDoubt(byColumn("DOB", {bornAgo(25), bornAgo(42)})).value().kind, InputDoubt::AgeDay);
        QCOMPARE(sizesOf("DOB", {bornAgo(25), bornAgo(60)}), "Under 40 1; 40 and over 1; unknown 0");
    }

    void datesAreReadAsPeopleWriteThem()
    {
        for (const char* cell : {"1985-03-02", "1985-03-02 10:00:00", "19850302", "2.3.1985", "02/03/85",
                                 "2 Mar 1985", "2-Mar-85", "02MAR1985", "March 2nd, 1985", "2. März 1985"})
            QCOMPARE(dateIn(cell, true, 2027), QDate(1985, 3, 2));
        for (const char* cell : {"31.2.1985", "1985", "3.5", "soon"})
            QVERIFY(!isDate(cell));
    }

    void aYesCountsOnlyUnderANameThatIsUnderstood()
    {
        const auto asks = [](const QString& name) {
            ImpactInputs inputs = inputsOf(("sex;" + name + "\nF;1\nM;0\n").toUtf8());
            inputs.setup.outcomeColumn = name;
            return anyDoubt(inputs).has_value();
        };
        for (const char* name :
             {"hired", "Eingestellt", "got_offer", "Invited to interview?", "Hired (yes/no)"})
            QVERIFY2(!asks(name), name);
        for (const char* name : {"abgelehnt", "Absage", "nicht eingestellt", "rechazado", "offer_rescinded",
                                 "x", "hired (0 = yes)", "status"})
            QVERIFY2(asks(name), name);
    }
};

TWINSCOPE_TEST(GroupReadingTest)
#include "GroupReadingTest.moc"
