#include "Cli.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

class PreviewLimitTest : public QObject
{
    Q_OBJECT

private slots:
    void theLimitCoversSkippedRows()
    {
        const Scratch scratch;
        const QString file =
            scratch.write("t.csv", "id,text\n1,She is here.\n" + QByteArray("2,\n").repeated(25));
        const QString text = QString::fromUtf8(cli({"preview", file, "--limit", "2"}).out);
        QCOMPARE(text.count("Skipped line"), 2);
        VERIFY_SAYS(text, "Rows skipped: 25.");
        VERIFY_SAYS(text, "Not shown: 23 of 25.");

        const Json limited = cli({"preview", file, "--json", "--limit", "2"}).json();
        QVERIFY(limited["skipped"].size() == 2);
        QVERIFY(limited["skipped_count"] == 25);
        QVERIFY(cli({"preview", file, "--json"}).json()["skipped"].size() == 25);
    }
};

TWINSCOPE_TEST(PreviewLimitTest)
#include "PreviewLimitTest.moc"
