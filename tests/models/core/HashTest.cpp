#include "core/Hash.h"

#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;

class HashTest : public QObject
{
    Q_OBJECT

private slots:
    /// Projects and exported files are matched by these, so they must never change.
    void isSha256()
    {
        QCOMPARE(fingerprint("abc"), "ba7816bf8f01cfea414140de5dae2223");
        QCOMPARE(fingerprint({}), "e3b0c44298fc1c149afbf4c8996fb924");
        FieldHash hash;
        hash.add("twelve bytes");
        hash.add({}, "n");
        // Of "12:twelve bytesn0:".
        QCOMPARE(hash.result(), "388584c780d56c94e3ccd7874738091f1661e34d51f9d70f04f7becb2afd5af7");
    }
};

TWINSCOPE_TEST(HashTest)

#include "HashTest.moc"
