#include "ImpactFixtures.h"
#include "core/Random.h"
#include "present/impact/ImpactJson.h"
#include "support/TestRunner.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace twinscope;
using namespace twinscope::impact;
using namespace twinscope::test;

namespace {

ImpactInputs counted(const QByteArray& table, const QString& column, RowKind kind = RowKind::Unstated)
{
    ImpactInputs inputs = inputsOf(table);
    inputs.setup.countColumn = column;
    inputs.setup.rowKind = kind;
    return inputs;
}

} // namespace

class CountsTest : public QObject
{
    Q_OBJECT

private slots:
    void countsAreNeverReadAsPeopleWithoutAsking()
    {
        const QList<past::Count> counts{{"F", 10, 100}, {"M", 40, 100}};
        for (const QString name :
             {"count", "Anzahl", "Number of applicants", "N", "effectif", "Candidate ID"}) {
            ImpactInputs inputs = inputsOf(past::countTable("sex,hired," + name, counts));
            QCOMPARE(anyDoubt(inputs).value().kind, InputDoubt::Counts);
            QCOMPARE(anyDoubt(inputs).value().column, name);
            inputs.setup.countColumn = name;
            QCOMPARE(countsOf(tableOf(inputs)), "Female 10/100; Male 40/100; unknown 0");
            inputs.setup.rowKind = RowKind::Person;
            QCOMPARE(countsOf(tableOf(inputs)), "Female 1/2; Male 1/2; unknown 0");
        }
        QVERIFY(anyDoubt(inputsOf("job,sex,bewerber,hired\nA,F,9,0\nA,M,7,1\nB,F,8,1\nB,M,5,0\n")));
    }

    void peopleWithNumbersAreNotAskedAbout()
    {
        QVERIFY(!anyDoubt(inputsOf("sex,hired,priors_count\nF,yes,3\nF,yes,0\nM,no,7\nF,no,2\nM,yes,5\n")));
        QVERIFY(!anyDoubt(inputsOf("n,sex,hired\n1,F,yes\n2,F,no\n3,M,yes\n4,M,no\n")));
        QVERIFY(!anyDoubt(inputsOf("id,sex,hired,total\n7,F,yes,30\n8,F,no,12\n9,M,yes,4\n10,M,no,9\n")));
    }

    void countsGiveWhatTheirPeopleWould()
    {
        Random random(18);
        QByteArray people = "group,job,score,qualified\n";
        QByteArray counts = "group,job,score,qualified,count\n";
        for (int row = 0; row < 60; ++row) {
            const QByteArray cells = QString("G%1,J%2,%3,%4")
                                         .arg(row % 3)
                                         .arg(row % 2)
                                         .arg(random.below(7))
                                         .arg(random.below(2))
                                         .toUtf8();
            const int count = static_cast<int>(random.below(9));
            people += (cells + '\n').repeated(count);
            counts += cells + ',' + QByteArray::number(count) + '\n';
        }
        for (const Selection selection : {Selection::AboveMedian, Selection::Top, Selection::PassMark}) {
            const auto tables = [selection](ImpactInputs inputs) {
                inputs.setup.selection = selection;
                inputs.setup.outcomeColumn = "score";
                inputs.setup.truthColumn = "qualified";
                inputs.setup.top = 40;
                inputs.setup.passMark = 4;
                return dumpJson(impactJson(computeImpact(inputs)).at("tables"));
            };
            QCOMPARE(tables(counted(counts, "count")), tables(inputsOf(people)));
        }
    }

    void thousandsAreNoDecimals()
    {
        QCOMPARE(countsOf(tableOf(counted("sex;n;hired\nF;1.835;557\nM;2.691;1.198\n", "n"))),
                 "Female 557/1835; Male 1198/2691; unknown 0");
        QCOMPARE(countsOf(tableOf(counted("sex;n;hired\nF;20,000,000;5.0\nM;1,000;12.0\n", "n"))),
                 "Female 5/20000000; Male 12/1000; unknown 0");
    }

    void totalsAreNoPeople()
    {
        for (const QByteArray all : {"All", "Both sexes", ""}) {
            const QByteArray table = "job,sex,n,hired\nA,F,10,2\nA,M,20,8\nA," + all +
                                     ",30,10\nB,F,5,1\nB,M,5,3\nB," + all +
                                     ",10,4\nAll,F,15,3\nAll,M,25,11\nAll," + all + ",40,14\n";
            const ImpactInputs inputs = counted(table, "n");
            QCOMPARE(countsOf(tableOf(inputs)), "Female 3/15; Male 11/25; unknown 0");
            QCOMPARE(countsOf(readApplicants(inputs).outcomeRows), "counted 4, skipped 5");
        }
        ImpactInputs inputs = counted("group,n,hired\nP,10,2\nQ,20,8\nHepsi,30,10\n", "n");
        QCOMPARE(anyDoubt(inputs).value().kind, InputDoubt::Total);
        inputs.setup.categories["group"]["hepsi"] = "Hepsi";
        QCOMPARE(tableOf(inputs).groups.size(), 3);
    }

    void aPivotsLabelsHoldForTheirBlocks()
    {
        ImpactInputs pivot = counted("job,sex,n,hired\nA,F,10,2\n,M,20,8\nB,F,5,\n,M,7,3\n", "n",
                                     RowKind::ApplicantsAndSelected);
        QCOMPARE(anyDoubt(pivot).value().kind, InputDoubt::EmptyCounts);
        pivot.setup.emptyIsZero = true;
        QCOMPARE(countsOf(computeImpact(pivot).pools.at(2).tables.first()),
                 "Female 0/5; Male 3/7; unknown 0");
        const QByteArray nested =
            "job,sex,hired,n\nA,F,yes,1\n,,no,2\n,M,yes,3\n,,no,4\nB,F,yes,5\n,,no,7\n,M,yes,9\n,,no,8\n";
        QCOMPARE(countsOf(computeImpact(counted(nested, "n")).pools.at(1).tables.first()),
                 "Female 1/3; Male 3/7; unknown 0");
        QCOMPARE(
            countsOf(tableOf(counted("sex,hired,n\nF,yes,1\nM,yes,3\n,yes,7\nF,no,2\nM,no,4\n,no,9\n", "n"))),
            "Female 1/3; Male 3/7; unknown 16");
    }

    void badNumbersNameTheirLine()
    {
        const auto problem = [](const QByteArray& rows) {
            return anyDoubt(counted("sex,n,hired\nF,10,2\n" + rows, "n", RowKind::ApplicantsAndSelected))
                .value()
                .text;
        };
        QVERIFY(problem("M,<5,1\n").contains("“<5” (line 3)"));
        QVERIFY(problem("M,2.5,1\n").contains("“2.5” (line 3)"));
        QVERIFY(problem("M,4,7\n").contains("On line 3, “hired” is 7, which is more than the 4"));
        QVERIFY(problem("M,4,\n").contains("no number on line 3"));
        QCOMPARE(anyDoubt(counted("sex,n,rejected\nF,9,2\nM,9,5\n", "n")).value().kind,
                 InputDoubt::CountedOutcomes);
    }
};

TWINSCOPE_TEST(CountsTest)
#include "CountsTest.moc"
