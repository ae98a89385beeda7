#include "core/Json.h"

#include "support/TestRunner.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace twinscope;

class JsonTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsKeyOrderAndText()
    {
        const QByteArray bytes = "{\"z\":\"Zoë\",\"a\":[\"[[[\\\"{\"]}";
        const auto json = parseJson(bytes);
        VERIFY_OK(json);
        QCOMPARE(dumpJson(*json), bytes);
        QCOMPARE(json->at("a").get<QStringList>(), QStringList{"[[[\"{"});
    }

    void namesWhereAFaultLies()
    {
        QCOMPARE(parseJson("[1,,2]").error().message, "The JSON is not valid near character 4.");
        QCOMPARE(parseJson("[1,\n2,\n,3]").error().message, "The JSON is not valid on line 3.");
    }

    void refusesDeepNesting()
    {
        VERIFY_OK(parseJson(QByteArray(64, '[') + QByteArray(64, ']')));
        QCOMPARE(parseJson(QByteArray(65, '[') + QByteArray(65, ']')).error().kind, ErrorKind::Limit);
    }

    void refusesBrokenSyntax()
    {
        QCOMPARE(parseJson(QByteArray("{\"a\":")).error().kind, ErrorKind::Input);
        QCOMPARE(parseJson(QByteArray("1e999")).error().kind, ErrorKind::Input);
    }
};

TWINSCOPE_TEST(JsonTest)
#include "JsonTest.moc"
