#include "Reading.h"
#include "support/Packing.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

class OfficeFileTest : public QObject
{
    Q_OBJECT

private slots:
    void entriesOfAnArchiveMayBeNamedCarelessly()
    {
        const QByteArray cells = "<sheetData><row><c t='inlineStr'><is><t>text</t></is></c></row>"
                                 "<row><c t='inlineStr'><is><t>She is here.</t></is></c></row></sheetData>";
        const QList<std::function<QByteArray(QByteArray)>> spellings{
            [](QByteArray name) { return name.replace('/', '\\'); },
            [](const QByteArray& name) { return '/' + name; },
            [](const QByteArray& name) { return "./" + name.toUpper(); }};
        for (const auto& spell : spellings) {
            QList<ZipEntry> parts = workbookParts(cells);
            parts[1].content.replace("/xl/one", "..\\xl\\one");
            for (ZipEntry& part : parts)
                part.name = spell(part.name);
            QCOMPARE(readBytes(zip(parts)).rows(), QStringList{"1|She is here.||"});
            const Read document =
                readBytes(zip({{spell("word/document.xml"),
                                "<document><body><p><r><t>She is here.</t></r></p></body></document>"}}));
            QCOMPARE(document.items.value(0).text, "She is here.");
        }
    }
};

TWINSCOPE_TEST(OfficeFileTest)
#include "OfficeFileTest.moc"
