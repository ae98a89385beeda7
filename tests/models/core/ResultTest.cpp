#include "core/Result.h"

#include "support/TestRunner.h"

#include <QTest>
#include <QtConcurrentRun>

#include <stdexcept>

using namespace twinscope;

class ResultTest : public QObject
{
    Q_OBJECT

private slots:
    void whateverIsThrownBecomesAnError()
    {
        QCOMPARE(*attempt([] { return 7; }), 7);
        QCOMPARE(attempt([] { failInput("No such column."); }).error().message, "No such column.");

        const Error memory = attempt([] { throw std::bad_alloc(); }).error();
        QCOMPARE(memory.kind, ErrorKind::Limit);
        QVERIFY(memory.message.contains("not enough memory") && memory.message.contains("Close other"));

        const Error standard = attempt([]() -> int { throw std::out_of_range("index 9"); }).error();
        QCOMPARE(standard.kind, ErrorKind::Internal);
        QVERIFY(standard.message.contains("(index 9)"));
        QCOMPARE(attempt([] { throw 3; }).error().kind, ErrorKind::Internal);
    }

    void whatAWorkerThrowsKeepsItsMeaning()
    {
        const auto fromWorker = [](void (*work)()) {
            return attempt([work] { QtConcurrent::run(work).waitForFinished(); }).error();
        };
        QCOMPARE(fromWorker([] { failInput("No such column."); }).message, "No such column.");
        QCOMPARE(fromWorker([] { throw std::bad_alloc(); }).kind, ErrorKind::Limit);
    }
};

TWINSCOPE_TEST(ResultTest)
#include "ResultTest.moc"
