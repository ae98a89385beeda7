#include "http/ConcurrencySearch.h"

#include "support/TestRunner.h"

#include <QTest>

#include <map>

using namespace twinscope;

namespace {

/// Answers `count` requests as a server does that works on `lanes` at once and takes 100 ms for each. Gives
/// how many were answered at each concurrency.
std::map<int, int> serve(ConcurrencySearch& search, int lanes, int count)
{
    std::map<int, int> answered;
    for (int i = 0; i < count; ++i) {
        ++answered[search.wanted()];
        search.answered(100.0 / std::min(lanes, search.wanted()));
    }
    return answered;
}

} // namespace

class ConcurrencySearchTest : public QObject
{
    Q_OBJECT

private slots:
    void staysAtOneAtFirst()
    {
        ConcurrencySearch search(10'000, 0);
        serve(search, 1000, 100);
        QCOMPARE(search.wanted(), 1);
        serve(search, 1000, 1);
        QCOMPARE(search.wanted(), 2);
    }

    void settlesWhereTheServerGetsNoFaster_data()
    {
        QTest::addColumn<int>("lanes");
        QTest::addColumn<int>("best");
        QTest::newRow("one after another") << 1 << 1;
        QTest::newRow("four") << 4 << 4;
        QTest::newRow("six") << 6 << 8;
        QTest::newRow("any number") << 1000 << 32;
    }

    void settlesWhereTheServerGetsNoFaster()
    {
        QFETCH(int, lanes);
        QFETCH(int, best);
        ConcurrencySearch search(1000, 0);
        std::map<int, int> answered = serve(search, lanes, 20'000);
        QCOMPARE(answered.rbegin()->first, std::min(2 * best, 32));
        QVERIFY(answered[best] > 19'000);
    }

    void findsOutLaterThatTheServerHasGrown()
    {
        ConcurrencySearch search(1000, 0);
        serve(search, 2, 1000);
        serve(search, 1000, 10'000);
        QCOMPARE(search.wanted(), 32);
    }

    void goesBackAtOnceWhenTheServerObjects()
    {
        ConcurrencySearch search(1000, 0);
        while (search.wanted() < 8)
            serve(search, 1000, 1);
        search.slowedDown();
        QCOMPARE(search.wanted(), 4);
        for (int i = 0; i < 1000; ++i) {
            serve(search, 1000, 1);
            search.slowedDown();
            QCOMPARE(search.wanted(), 4);
        }
    }

    void doesNotGrowAgainstTheUsersRate()
    {
        // One at a time already makes 600 a minute.
        ConcurrencySearch search(1000, 600);
        QCOMPARE(serve(search, 1000, 1000).size(), 1U);
    }

    void keepsToACeiling()
    {
        ConcurrencySearch search(1000, 0);
        serve(search, 1000, 1000);
        search.keepTo(4);
        QCOMPARE(serve(search, 1000, 1000)[4], 1000);
    }
};

TWINSCOPE_TEST(ConcurrencySearchTest)
#include "ConcurrencySearchTest.moc"
