#include "onnx/Safetensors.h"

#include "../laya/LayaFixtures.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

class SafetensorsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAPartOfALargeTensor_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QByteArray>("numbers"); // 1, -2 and 0.5.
        QTest::newRow("single") << "F32" << QByteArray::fromHex("0000803f 000000c0 0000003f");
        QTest::newRow("half") << "F16" << QByteArray::fromHex("003c 00c0 0038");
        QTest::newRow("brain") << "BF16" << QByteArray::fromHex("803f 00c0 003f");
    }

    void readsAPartOfALargeTensor()
    {
        QFETCH(QString, type);
        QFETCH(QByteArray, numbers);
        constexpr int columns = 150'000;
        const QByteArray row = numbers.repeated(columns / 3);
        const QByteArray data = QByteArray(row.size(), 0) + row;
        const Json header{
            {"w", {{"dtype", type}, {"shape", {2, columns}}, {"data_offsets", {0, data.size()}}}}};
        const Scratch scratch;
        Safetensors file(scratch.write("model.safetensors", safetensorsFile(header, data)));
        std::vector<float> expected;
        while (expected.size() < columns)
            expected.insert(expected.end(), {1, -2, 0.5});
        QVERIFY(file.floats("w", {2, columns}, 1, 2) == expected);
    }
};

TWINSCOPE_TEST(SafetensorsTest)
#include "SafetensorsTest.moc"
