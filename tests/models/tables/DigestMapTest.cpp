#include "tables/DigestMap.h"

#include "support/TestRunner.h"
#include "tables/Sheet.h"

#include <QTest>

using namespace twinscope;

class DigestMapTest : public QObject
{
    Q_OBJECT

private slots:
    void remembersEveryDigest()
    {
        DigestMap<int> map;
        // All of these have the same low bits, and the first is what marks a free slot.
        for (const bool isFirstTime : {true, false}) {
            for (int number = 0; number < 300; ++number) {
                const auto [value, isNew] = map.place(static_cast<quint64>(number) << 32);
                QCOMPARE(isNew, isFirstTime);
                QCOMPARE(value, isFirstTime ? 0 : number + 1);
                value = number + 1;
            }
        }
    }

    void aSheetKeepsEachValueOnce()
    {
        const QStringList values{"a",        "\u0161",    "\u00E1",   QChar(0) + QString("a"),
                                 "12345678", "012345678", "112345678"};
        impact::SheetBuilder builder;
        for (const QString& value : values + values)
            builder.addRow(1, {value});
        const impact::SheetColumn column = builder.finish({"x"}).columns.first();
        QCOMPARE(column.values.mid(1), values);
        for (int row = 0; row < 2 * values.size(); ++row)
            QCOMPARE(column.at(row), values[row % values.size()]);
    }
};

TWINSCOPE_TEST(DigestMapTest)

#include "DigestMapTest.moc"
