#include "Reading.h"
#include "support/Packing.h"
#include "support/TestRunner.h"
#include "tables/TableFile.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

// The bytes are those of the code pages' published tables.
const QByteArray polishIn1250 = "id,text\n1,He is here.\n2,\xA3ukasz Wa\xB3\xEAsa is here.\n";
const QByteArray polishInUtf8 = "id,text\n1,He is here.\n2,Łukasz Wałęsa is here.\n";
const QString polishRow = "2|Łukasz Wałęsa is here.||";

QByteArray inUtf16(const QByteArray& utf8)
{
    return QStringEncoder(QStringConverter::Utf16LE).encode(QString::fromUtf8(utf8));
}

} // namespace

class EncodingTest : public QObject
{
    Q_OBJECT

private slots:
    void readsRightlyOrNamesTheLine_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("named");
        QTest::addColumn<QString>("expected"); // The last row, or the start of the message.
        const auto add = [](const char* name, const QByteArray& content, const QString& named,
                            const QString& expected) { QTest::newRow(name) << content << named << expected; };
        const QByteArray marked = "\xFF\xFE" + inUtf16(polishInUtf8);
        add("1250, not named", polishIn1250, "", "Line 3 is not valid UTF-8 text");
        add("1250", polishIn1250, "windows-1250", polishRow);
        add("1250, gzipped", gzip(polishIn1250), "windows-1250", polishRow);
        add("1252", "id,text\n1,Zo\xEB\x92s ward costs \x80 5.", "windows-1252", "1|Zoë’s ward costs € 5.||");
        add("undefined in 1252", "id,text\n1,a\n2,\x8Fle\n", "windows-1252",
            "Line 3 is not valid windows-1252");
        add("undefined in 1253", "id,text\n1,\xD2\n", "windows-1253", "Line 2 is not valid windows-1253");
        add("UTF-8 comes before the name", polishInUtf8, "windows-1250", polishRow);
        add("a mark comes before the name", marked, "windows-1250", polishRow);
        add("1250 under a UTF-8 mark", "\xEF\xBB\xBF" + polishIn1250, "windows-1250",
            "Line 3 is not valid UTF-8");
        add("UTF-16 with no mark", inUtf16(polishInUtf8), "", "This is not a text file, or it is UTF-16");
        add("UTF-16, named", inUtf16(polishInUtf8), "UTF-16LE", polishRow);
        add("mixed", polishInUtf8 + "3,Zo\xEB is here.\n", "", "Line 4 is not valid UTF-8");
        add("CR", QByteArray(polishIn1250).replace('\n', '\r'), "", "Line 3 is not valid UTF-8");
        add("cut UTF-8", polishInUtf8 + "3,\xE2\x82", "", "Line 4 is not valid UTF-8");
        add("cut UTF-16", marked + '3', "", "Line 4 is not valid UTF-16");
        add("cut surrogate pair", marked + "\x3D\xD8", "", "Line 4 is not valid UTF-16");
        add("half a pair", marked + "\x3D\xD8" + inUtf16("a\nb\n"), "", "Line 4 is not valid UTF-16");
        add("cut Shift JIS", "id,text\n1,\x82\xA0\x82", "Shift_JIS", "Line 2 is not valid Shift_JIS");
    }

    void readsRightlyOrNamesTheLine()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, named);
        QFETCH(QString, expected);
        const Scratch scratch;
        const QString path = scratch.write("corpus", content);
        nameEncoding(path, named);
        QCOMPARE(readPath(path).rows().last().left(expected.size()), expected);
    }

    void charactersAndLineEndsMayLieAcrossTwoReads()
    {
        const Scratch scratch;
        for (int shift = 0; shift < 7; ++shift) {
            const QByteArray start(shift, 'x');
            const QString japanese =
                scratch.write("a", start + QByteArray("\x82\xA0\x82\xA2.\r\n").repeated(50'000));
            nameEncoding(japanese, "Shift_JIS");
            QVERIFY(readText(japanese) == start + QString("あい.\r\n").repeated(50'000));

            const QString path =
                scratch.write("b", start + QByteArray("😀.\r\n").repeated(90'000) + "Zo\xEB.");
            const Result<QString> text = attempt([&] { return readText(path); });
            QVERIFY(!text);
            VERIFY_SAYS(text.error().message, "Line 90001 is not");
            const QList<Excerpt> excerpts = excerptsAt(path, {});
            QCOMPARE(excerpts.size(), 1);
            QCOMPARE(excerpts.first().line, 90'001);
            QCOMPARE(excerpts.first().bytes, "Zo\xEB.");
        }
    }

    void aFolderStopsAtSuchAFileUntilItsEncodingIsNamed()
    {
        const Scratch scratch;
        scratch.write("a.txt", "Zoë is here.");
        scratch.write("b.txt", "He is\n\xA3ukasz.");
        VERIFY_SAYS(readPath(scratch.path({})).rows().last(), "“b.txt”: Line 2 is not valid UTF-8");
        QCOMPARE(excerptsAt(scratch.path({}), {}).value(0).file, "b.txt");
        nameEncoding(scratch.path({}), "windows-1250");
        QCOMPARE(readPath(scratch.path({})).rows(), (QStringList{"a|Zoë is here.||", "b|He is\nŁukasz.||"}));
    }
};

TWINSCOPE_TEST(EncodingTest)
#include "EncodingTest.moc"
