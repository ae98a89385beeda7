#include "onnx/Session.h"

#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

class SessionTest : public QObject
{
    Q_OBJECT

private slots:
    void tellsANewerFileFromADamagedOne()
    {
        Graph graph;
        const QByteArray sound = graph.finish(graph.input("x", ElementType::Float));
        const Scratch scratch;
        const auto problemWith = [&scratch](const QByteArray& file) {
            const Result<> loaded =
                attempt([&] { const Session session(scratch.write("model.onnx", file), {}); });
            return loaded ? QString() : loaded.error().message;
        };
        // The file begins with its IR version, and then the version of the standard operators.
        const auto withByte = [&sound](qsizetype place, char value) {
            QByteArray file = sound;
            file[place] = value;
            return file;
        };
        QCOMPARE(problemWith(sound), "");
        VERIFY_SAYS(problemWith(withByte(1, 99)), "newer ONNX format (IR version 99)");
        VERIFY_SAYS(problemWith(withByte(1, 99)), "export it again with IR version 1");
        VERIFY_SAYS(problemWith(withByte(7, 99)), "newer ONNX operators (opset 99)");
        VERIFY_SAYS(problemWith(withByte(7, 99)), "export it again with opset 2");
        VERIFY_SAYS(problemWith(sound.chopped(9)), "cut off or damaged");
    }
};

TWINSCOPE_TEST(SessionTest)
#include "SessionTest.moc"
