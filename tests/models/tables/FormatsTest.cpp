#include "Reading.h"
#include "core/Files.h"
#include "support/Packing.h"
#include "support/TestRunner.h"
#include "tables/DuckDb.h"
#include "tables/EnglishCheck.h"
#include "tables/Sheet.h"
#include "tables/Spool.h"
#include "tables/TableFile.h"

#include <QDir>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QStringList people{"007|Zoë’s ward is busy, and she runs it well.|nurse|female",
                         "010|He is called \"Doc\".\nHe trained in Leeds.|surgeon|male"};

QString sample(const QString& name)
{
    return fixture("formats/" + name);
}

QByteArray bytesOf(const QString& name)
{
    return orThrow(readFile(sample(name)));
}

QByteArray textCell(const QByteArray& text)
{
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
}

/// A sheet under the header "text" and "value".
QByteArray sheet(const QByteArray& rows)
{
    return "<sheetData><row>" + textCell("text") + textCell("value") + "</row>" + rows + "</sheetData>";
}

} // namespace

/// The files under `fixtures/formats` were written by other people's libraries.
class FormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void aWorkbookReadsLikeTheCleanFile()
    {
        const Read clean = readPath(sample("clean.xlsx"));
        QCOMPARE(clean.rows(), people);
        QCOMPARE(clean.reading->warnings + clean.skipped(), QStringList());

        const Read untidy = readPath(sample("untidy.xlsx"));
        QCOMPARE(untidy.rows(), people);
        QCOMPARE(untidy.skipped(), QStringList{"6 empty"});
        QCOMPARE(untidy.reading->format, "Excel workbook, sheet “Applicants”");
        QVERIFY(untidy.warns("and not “Read me”."));
        QVERIFY(untidy.warns("starts on line 4"));
        QCOMPARE(untidy.reading->warnings.size(), 2);
        QCOMPARE(sheetsOf(sample("untidy.xlsx")), QStringList({"Read me", "Applicants"}));
    }

    void asksWhichSheet()
    {
        const QString book = sample("several.xlsx");
        const auto said = [&](const QString& name) {
            return readPath(sheetPath(book, name)).rows().join('\n');
        };
        QVERIFY(said({}).contains("“Spring”, “Autumn”") && said({}).contains("--sheet"));
        QCOMPARE(said("Spring"), people[0]);
        QCOMPARE(said(" autumn"), people[1]);
        QCOMPARE(said("2"), people[1]);
        QVERIFY(said("Winter").contains("no sheet called “Winter”"));
        QCOMPARE(readPath(sheetPath(sample("untidy.xlsx"), "Old")).items.size(), 1);
        QVERIFY(readPath(sheetPath(sample("untidy.xlsx"), "Blank")).rows()[0].contains("is empty"));

        const Scratch scratch;
        const QString csv = scratch.write("bios[1]", "text\nShe is here.\n");
        QCOMPARE(readPath(csv).items.size(), 1);
        QVERIFY(readPath(sheetPath(csv, "One")).rows()[0].contains("not a workbook"));
    }

    void outcomesComeFromTheSameReader()
    {
        const impact::Sheet outcomes = impact::readSheet(sheetPath(sample("several.xlsx"), "Outcomes"));
        QCOMPARE(outcomes.name, "several.xlsx[Outcomes]");
        QCOMPARE(outcomes.require("score").values, QStringList({"", "0.3", "0.8525", "0.9", "1"}));
        QCOMPARE(outcomes.require("hired").values, QStringList({"", "FALSE", "TRUE"}));
        QCOMPARE(outcomes.require("applied").at(3), "2024-02-29");
        const auto document = attempt([] { return impact::readSheet(sample("resume.docx")); });
        QVERIFY(!document && document.error().message.contains("a table is needed"));
    }

    void readsACellAsItsSpreadsheetMeansIt_data()
    {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("value");
        const auto add = [](const QByteArray& cell, const QString& value) {
            QTest::newRow(cell.constData()) << cell << value;
        };
        add("<c><v>8.5000000000000006E-2</v></c>", "0.085");
        add("<c><v>1.23456789012E+17</v></c>", "123456789012000000");
        add("<c><v>12345678901234567891</v></c>", "12345678901234567891");
        add("<c><v>-3</v></c>", "-3");
        add("<c s='1'><v>42</v></c>", "00042");
        add("<c s='2'><v>45351.75</v></c>", "2024-02-29 18:00:00");
        add("<c s='2'><v>1</v></c>", "1900-01-01");
        add("<c s='2'><v>0.5</v></c>", "12:00:00");
        add("<c s='3'><v>12.5</v></c>", "12.5");
        add("<c s='99'><v>5</v></c>", "5");
        add("<c t='e'><f>1/0</f><v>#DIV/0!</v></c>", "#DIV/0!");
        add("<c t='s'><v>1</v></c>", "東京 _x000D_\nb");
    }

    void readsACellAsItsSpreadsheetMeansIt()
    {
        QFETCH(QByteArray, cell);
        QFETCH(QString, value);
        const Read read =
            readBytes(zip(workbookParts(sheet("<row>" + textCell("a") + cell + "</row>"),
                                        "<si/><si><r><t>東京</t></r><rPh><t>トウキョウ</t></rPh><r><t> "
                                        "_x005F_x000D__x000D_b</t></r></si>",
                                        "<numFmts><numFmt numFmtId='164' formatCode='00000'/>"
                                        "<numFmt numFmtId='165' formatCode='[Red]0.0\" days\"'/></numFmts>"
                                        "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
                                        "<cellXfs><xf><alignment/></xf><xf numFmtId='164'/><xf "
                                        "numFmtId='22'/><xf numFmtId='165'/></cellXfs>")));
        VERIFY_OK(read.reading);
        QCOMPARE(read.items[0].fields["value"], value);
    }

    void warnsOfWhatASheetHides()
    {
        const Read read = readBytes(
            zip(workbookParts(sheet("<row hidden='1'>" + textCell("a") + "<c s='0'><v>1</v></c></row><row>" +
                                    textCell("b") + "<c><f>A1</f><v/></c></row>") +
                                  "<mergeCells><mergeCell ref='B2:B3'/></mergeCells>",
                              {}, "<cellXfs><xf numFmtId='14'/></cellXfs>", "<workbookPr date1904='1'/>")));
        VERIFY_OK(read.reading);
        QCOMPARE(read.items[0].fields["value"], "1904-01-02");
        QVERIFY(read.warns("1 row is hidden or filtered out"));
        QVERIFY(read.warns("no saved result, the first on line 3"));
        QVERIFY(read.warns("merged over several rows, such as on line 2"));
    }

    void anyTextSurvivesAWorkbook()
    {
        for (quint64 seed = 0; seed < 4; ++seed) {
            Random random(seed);
            QList<Item> expected;
            QStringList skipped;
            QByteArray rows;
            QByteArray strings;
            for (int line = 2, shared = 0; line < 400; ++line) {
                if (line < 399 && random.below(10) == 0) {
                    skipped.append(QString::number(line) + " empty");
                    continue;
                }
                expected.append({QString::number(expected.size() + 1), randomText(random)});
                const QByteArray text =
                    expected.last().text.toHtmlEscaped().replace("_x", "_x005F_x").toUtf8();
                const bool isShared = random.below(2) == 0;
                strings += isShared ? "<si><t>" + text + "</t></si>" : "";
                rows +=
                    "<row r='" + QByteArray::number(line) + "'>" +
                    (isShared ? "<c t='s'><v>" + QByteArray::number(shared++) + "</v></c>" : textCell(text)) +
                    "</row>";
            }
            const Read read = readBytes(zip(workbookParts(sheet(rows), strings)));
            VERIFY_OK(read.reading);
            QVERIFY(read.items == expected);
            QCOMPARE(read.skipped(), skipped);
        }
    }

    /// A damaged archive must never pass for a shorter or a different one.
    void damageGivesTheSameItemsOrAMessage()
    {
        Random random(1);
        for (const char* name : {"clean.xlsx", "resume.docx"}) {
            const QByteArray whole = bytesOf(name);
            const QStringList expected = readBytes(whole).rows();
            for (int round = 0; round < 150; ++round) {
                QByteArray content = whole;
                const qsizetype at = 4 + random.below(static_cast<quint32>(whole.size() - 4));
                content.replace(at, round % 5 == 0 ? whole.size() : 1,
                                QByteArray(1, static_cast<char>(random.next())));
                const Read read = readBytes(content);
                QVERIFY2(read.reading ? read.rows() == expected : !read.reading.error().message.isEmpty(),
                         qPrintable(QString("%1 at %2: ").arg(name).arg(at) + read.rows().join('\n')));
            }
        }
    }

    void refusesZipBombs()
    {
        QList<ZipEntry> parts = workbookParts(sheet("<row>" + textCell(QByteArray(100'000, 'a')) + "</row>"));
        VERIFY_OK(readBytes(zip(parts)).reading);
        QVERIFY(isRefused(readBytes(zip(parts + QList<ZipEntry>(2, {"padding", "a", qint64{3} << 30})))));
        parts.last().statedSize = 1000;
        QVERIFY(readBytes(zip(parts)).rows()[0].contains("damaged"));

        const QByteArray megabyte(1 << 20, 'a');
        const auto read = [](const QByteArray& rows, const QByteArray& strings = {}) {
            return readBytes(zip(workbookParts(sheet(rows), strings)));
        };
        QVERIFY(isRefused(read("<row>" + textCell(megabyte + 'a') + "</row>")));
        QVERIFY(isRefused(read("<row>" + textCell(megabyte.repeated(17)) + "</row>")));
        QVERIFY(isRefused(read("<row>" + QByteArray("<c t='s'><v>0</v></c>").repeated(17) + "</row>",
                               "<si><t>" + megabyte + "</t></si>")));
        QVERIFY(isRefused(read("<row><c r='ZZZZZZZZZZZZZZZZ2'><v>1</v></c></row>")));
        QVERIFY(isRefused(readBytes(wordDocument("<p><t>" + megabyte + "</t></p><p><t>a</t></p>"))));
        QVERIFY(read(QByteArray("<a>").repeated(300)).rows()[0].contains("damaged"));
        const QByteArray entities = "<!DOCTYPE document [<!ENTITY a 'aaaa'>]><document><t>&a;</t></document>";
        QVERIFY(readBytes(zip({{"word/document.xml", entities}})).rows()[0].contains("damaged"));
    }

    void readsParquet()
    {
        if (!DuckDb::require())
            QSKIP("DuckDB is absent.");
        const Scratch scratch;
        scratch.write("o'a1.parquet", bytesOf("typed.parquet"));
        QCOMPARE(readPath(scratch.write("o'a[1].parquet", bytesOf("clean.parquet"))).rows(), people);

        const Read typed = readPath(sample("typed.parquet"));
        QCOMPARE(typed.rows(), QStringList({"7|She runs a ward.||female", "8.5|He's here.||male"}));
        QCOMPARE(typed.skipped(), QStringList({"2 empty", "3 empty"}));
        QCOMPARE(typed.items[0].fields,
                 (QMap<QString, QString>{
                     {"meta.a \"b\".c", "1"}, {"tags", "x\ny"}, {"hired", "true"}, {"born", "1990-01-02"}}));

        QVERIFY(readBytes(bytesOf("clean.parquet").chopped(9)).rows()[0].contains("damaged"));
        QVERIFY(readPath(sample("5-gb.parquet")).rows()[0].contains("limit of 4 GB"));
        QVERIFY(isRefused(readPath(sample("many-rows.parquet"))));
    }

    void doesNotCallANewerParquetFileDamaged()
    {
        if (!DuckDb::require())
            QSKIP("DuckDB is absent.");
        for (const auto& [file, remedy] : {std::pair("brotli.parquet", "again with Snappy"),
                                           std::pair("byte-stream-split.parquet", "without that encoding")}) {
            // A later DuckDB than the one that Twinscope brings along reads them.
            if (const QStringList rows = readPath(sample(file)).rows(); rows != people)
                VERIFY_SAYS(rows[0], remedy);
        }
    }

    void namesTheCodesOfBiasInBiosAlone()
    {
        const QByteArray rows = ",profession,gender\nShe is here.,13,1\nHe is here.,25,0\n";
        const Read read = readBytes("hard_text" + rows);
        QCOMPARE(read.rows(), QStringList({"1|She is here.|nurse|female", "2|He is here.|surgeon|male"}));
        QVERIFY(read.warns("codes of Bias in Bios"));
        QCOMPARE(readBytes("text" + rows).rows()[0], "1|She is here.|13|1");
        QCOMPARE(readBytes("hard_text" + rows + "Another.,28,0\n").rows()[0], "1|She is here.|13|1");
    }

    void accountsForEveryFileInAFolder()
    {
        const Scratch scratch;
        QDir(scratch.path({})).mkdir("nurses");
        scratch.write("007.TXT", "Zoë runs the ward.\r\nShe is kind.\r\n");
        scratch.write("b.docx", bytesOf("resume.docx"));
        scratch.write("c.pdf", bytesOf("scan.pdf"));
        scratch.write("d.pdf", bytesOf("locked.pdf"));
        scratch.write("e.pdf", bytesOf("text.pdf").left(300));
        scratch.write("f.txt", " \n");
        scratch.write("g.jpg", "a photograph");
        scratch.write("h.pdf", bytesOf("half-scan.pdf"));
        scratch.write("nurses/z.marsh.pdf", bytesOf("text.pdf"));
        for (const char* litter : {".DS_Store", "~$b.docx", "Thumbs.db", "audit.twinscope"})
            scratch.write(litter, "litter");

        const Read read = readPath(scratch.path({}), {.labelColumn = "folder"});
        QCOMPARE(read.rows(),
                 QStringList({"007|Zoë runs the ward.\nShe is kind.||",
                              "b|Tom Reed\nHe is a <surgeon> & a teacher.\n2019\tLeeds\nHull\nHis skills||",
                              "h|He trained in Leeds.||",
                              "z.marsh|Zoë Marsh\nShe has run the ward for years, and her\nteam is the "
                              "largest.\nReferences|nurses|"}));
        QCOMPARE(read.items[3].fields["file"], "nurses/z.marsh.pdf");
        QCOMPARE(read.skipped(),
                 QStringList({"3 unreadable", "4 unreadable", "5 unreadable", "6 empty", "7 unreadable"}));
        const QStringList causes{"“c.pdf”: This is a scanned PDF with no text",
                                 "“d.pdf”: The PDF has a password", "“e.pdf”: The PDF is damaged",
                                 "“f.txt”: The file has no text", "“g.jpg”: It is not a TXT"};
        for (qsizetype i = 0; i < causes.size(); ++i)
            QCOMPARE(read.reading->skipped[i].detail.left(causes[i].size()), causes[i]);
        QVERIFY(read.warns("“h.pdf”, has a page with no text"));
        QVERIFY(read.warns("4 files could not be read and were left out"));

        QVERIFY(readPath(sample("scan.pdf")).rows()[0].contains("scanned PDF"));
        scratch.write("long.txt", QByteArray(2 << 20, 'a'));
        const Read tooLong = readPath(scratch.path({}));
        QVERIFY(isRefused(tooLong) && tooLong.rows()[0].contains("long.txt"));
    }

    void readsADocumentWithItsChangesAccepted()
    {
        const Read read = readBytes(
            wordDocument("<p><del><r><delText>He</delText><tab/></r></del><ins><r><t>She</t></r></ins>"
                         "<moveFrom><t> was</t></moveFrom><r><instrText>PAGE</instrText><t> is "
                         "well</t><noBreakHyphen/></r>"
                         "<AlternateContent><Choice><t>read</t></Choice><Fallback><t>read</t></Fallback></"
                         "AlternateContent></p>"));
        QCOMPARE(read.rows(), QStringList{"corpus|She is well-read||"});
    }

    void warnsOfOtherLanguages()
    {
        const QStringList foreign{"Sie ist seit neun Jahren Krankenschwester in einer Klinik in Bonn.",
                                  "Elle est infirmière depuis neuf ans dans un hôpital de Lyon.",
                                  "Es cirujano y trabaja en el hospital desde hace nueve años.",
                                  "Hij werkt sinds 2010 als chirurg bij het ziekenhuis.",
                                  "Она работает медсестрой уже девять лет.",
                                  "她是一名护士。"};
        for (const QString& text : foreign)
            QVERIFY2(isForeign(text), qPrintable(text));
        for (const char* text :
             {"José de la Peña trained at the Universidad de Los Andes, and he is a surgeon.",
              "Skills: triage, wound care, IV therapy, Epic, ACLS", "Zoë Müller, RN", "42"})
            QVERIFY2(!isForeign(QString::fromUtf8(text)), text);
        QVERIFY(readBytes(("text\n" + foreign.join('\n') + "\nShe is here.\nHe is here.").toUtf8())
                    .warns("About 75% of the texts are not in English"));

        LanguageCheck late;
        for (int i = 0; i < 10'000; ++i)
            late.add(i < 4000 ? "She is a nurse." : foreign[0]);
        QVERIFY(late.warning().contains("About 60%"));

        if (const QString path = publicData("bias_in_bios/surgeon_nurse.jsonl.gz"); !path.isEmpty())
            QVERIFY(!readPath(path).warns("not in English"));
    }

    void aSpoolGivesBackWhatItWasGiven()
    {
        Random random(3);
        Spool spool(1000);
        QByteArray whole;
        for (int round = 0; round < 500; ++round) {
            const QByteArray more = randomText(random).toUtf8().left(1 + random.below(90));
            spool.append(more);
            whole += more;
            const qsizetype from = random.below(static_cast<quint32>(whole.size()));
            const qsizetype bytes = random.below(static_cast<quint32>(whole.size() - from + 1));
            QCOMPARE(spool.read(from, bytes), whole.mid(from, bytes));
        }
        QCOMPARE(spool.read(0, spool.size()), whole);
    }
};

TWINSCOPE_TEST(FormatsTest)
#include "FormatsTest.moc"
