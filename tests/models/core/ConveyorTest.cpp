#include "core/Conveyor.h"

#include "core/Result.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;

class ConveyorTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheOrder()
    {
        QList<int> given;
        QList<int> done;
        Conveyor<int> conveyor([&done](int number) { done << number; });
        for (int number = 0; number < 1000; ++number) {
            given << number;
            conveyor.add(number, 30'000);
        }
        conveyor.finish();
        QCOMPARE(done, given);
    }

    void aFailureEndsTheWorkAndReachesTheCaller()
    {
        for (const int failing : {0, 500, 999}) {
            int last = -1;
            const Result<> result = attempt([&] {
                Conveyor<int> conveyor([&](int number) {
                    last = number;
                    if (number == failing)
                        failInput("No.");
                });
                for (int number = 0; number < 1000; ++number)
                    conveyor.add(number, 30'000);
                conveyor.finish();
            });
            QVERIFY(!result);
            QCOMPARE(result.error().message, "No.");
            QCOMPARE(last, failing);
        }
    }
};

TWINSCOPE_TEST(ConveyorTest)

#include "ConveyorTest.moc"
