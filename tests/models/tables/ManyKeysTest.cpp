#include "Reading.h"
#include "SheetReading.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// Each record has a key that no other has.
QByteArray records(int count)
{
    QByteArray lines;
    for (int record = 0; record < count; ++record)
        lines += QString("{\"text\":\"Text %1\",\"key%1\":\"v%1\"}\n").arg(record).toUtf8();
    return lines;
}

} // namespace

class ManyKeysTest : public QObject
{
    Q_OBJECT

private slots:
    void eachRecordKeepsItsOwnValues()
    {
        const Read read =
            readBytes(records(3000) + "{\"text\":\"Last\",\"about\":{\"sex\":\"F\"},\"name\":\"Ann Lee\"}\n");
        QCOMPARE(read.items.size(), 3001);
        QCOMPARE(read.items[2500].fields, (QMap<QString, QString>{{"key2500", "v2500"}}));
        QCOMPARE(read.items.last().gender, "female");
        QCOMPARE(read.items.last().name, "Ann Lee");

        const auto sheet = sheetIn(records(3000));
        VERIFY_OK(sheet);
        const impact::SheetColumn& column = sheet->require("key2500");
        QCOMPARE(column.at(2500), "v2500");
        QCOMPARE(column.rowsPerValue(), (std::vector<qint64>{2999, 1}));
    }

    void tooManyAreRefused()
    {
        const QByteArray content = records(20'000);
        VERIFY_SAYS(readBytes(content).rows().first(), "Line 20000 takes the file past the limit");
        VERIFY_SAYS(skippedLines(sheetIn(content)), "1 GB of memory");
    }
};

TWINSCOPE_TEST(ManyKeysTest)
#include "ManyKeysTest.moc"
