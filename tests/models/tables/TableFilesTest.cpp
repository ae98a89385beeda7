#include "tables/TableFiles.h"

#include "core/Files.h"
#include "present/blocks/ChartTable.h"
#include "support/AwkwardText.h"
#include "support/FullDisk.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"
#include "tables/Table.h"

#include <QDir>
#include <QTest>
#include <QXmlStreamReader>

#include <zlib.h>

using namespace twinscope;
using namespace twinscope::test;

namespace {

QByteArray contentOf(const QString& path)
{
    return orThrow(readFile(path, 1 << 24));
}

/// In a zip archive a member's name ends its header, and its deflated bytes follow any extra field.
QByteArray unzipped(QByteArray archive, const QByteArray& name)
{
    const qsizetype at = archive.indexOf(name);
    if (at < 2)
        return {};
    const qsizetype start = at + name.size() + static_cast<uchar>(archive[at - 2]);
    QByteArray content(1 << 20, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(archive.data() + start);
    stream.avail_in = static_cast<uInt>(archive.size() - start);
    stream.next_out = reinterpret_cast<Bytef*>(content.data());
    stream.avail_out = static_cast<uInt>(content.size());
    inflateInit2(&stream, -MAX_WBITS);
    inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return content.left(static_cast<qsizetype>(stream.total_out));
}

/// By reference, such as "A1": a string, a number, or a list that holds a formula.
QMap<QString, QVariant> cellsOf(const QString& path, int sheet)
{
    QXmlStreamReader xml(
        unzipped(contentOf(path), "xl/worksheets/sheet" + QByteArray::number(sheet) + ".xml"));
    QMap<QString, QVariant> cells;
    QString reference;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"c")
            reference = xml.attributes().value("r").toString();
        else if (xml.name() == u"t")
            cells[reference] = QString(cells.value(reference).toString() + xml.readElementText());
        else if (xml.name() == u"f")
            cells[std::exchange(reference, {})] = QStringList{xml.readElementText()};
        else if (xml.name() == u"v")
            cells[reference] = xml.readElementText().toDouble();
    }
    return xml.hasError() ? QMap<QString, QVariant>() : cells;
}

TableData rates()
{
    return {"Rates",
            {"Id", "Rate", "Chosen"},
            {{{"007"}, {"33.3%", 1.0 / 3}, {"1 of 4", 0.25}}, {{"a \"b\",\nc"}, {"−5.0%", -0.05}, {"none"}}},
            "n = 12."};
}

Result<> write(const TableData& table, const QString& path, TableFormat format, const Progress& progress = {})
{
    return attempt([&] { writeTable(table, path, format, progress); });
}

} // namespace

class TableFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void csvHasExactNumbersAndOneRecordALine()
    {
        const Scratch scratch;
        VERIFY_OK(write(rates(), scratch.path("t.csv"), TableFormat::Csv));
        QCOMPARE(contentOf(scratch.path("t.csv")),
                 "\xEF\xBB\xBF\"Id\",\"Rate\",\"Chosen\",\"Chosen (as shown)\",\"About this table\"\r\n"
                 "\"007\",0.3333333333333333,0.25,\"1 of 4\",\"Rates. n = 12.\"\r\n"
                 "\"a \"\"b\"\",\nc\",-0.05,\"none\",\"none\",\r\n");
    }

    void aWorkbookKeepsNumbersAndTextsApart()
    {
        const Scratch scratch;
        const QString path = scratch.path("Zoë's.xlsx");
        VERIFY_OK(write(rates(), path, TableFormat::Xlsx));
        const QMap<QString, QVariant> cells = cellsOf(path, 1);
        QCOMPARE(cells["A2"].typeId(), QMetaType::QString);
        QCOMPARE(cells["A2"].toString(), "007");
        QCOMPARE(cells["B2"].typeId(), QMetaType::Double);
        QCOMPARE(cells["B2"].toDouble(), 1.0 / 3);
        QCOMPARE(cells["B3"].toDouble(), -0.05);
        QCOMPARE(cells["D2"].toString(), "1 of 4");
        QCOMPARE(cellsOf(path, 2).values(), (QVariantList{"Rates", "n = 12."}));
    }

    void textNeverBecomesAFormulaOrMarkup()
    {
        const Scratch scratch;
        const QStringList formulas{"=1+1", "+A1", "-2+3", "@SUM(A1)", " =1+1"};
        // The workbook library has its own mark for rich text.
        for (const QString& text : awkwardTexts() + formulas + QStringList{"<r>x</r>", "<r>a & b</r>"}) {
            const TableData table{text, {TableColumn(text)}, {{text}}, text};
            VERIFY_OK(write(table, scratch.path("t.xlsx"), TableFormat::Xlsx));
            for (const int sheet : {1, 2})
                QCOMPARE(cellsOf(scratch.path("t.xlsx"), sheet).values(), (QVariantList{text, text}));

            const QString guard = formulas.contains(text) ? "'" : "";
            VERIFY_OK(write({{}, {TableColumn(text)}, {{text}}}, scratch.path("t.csv"), TableFormat::Csv));
            QCOMPARE(contentOf(scratch.path("t.csv")).mid(3),
                     QString('"' + guard + text + "\"\r\n").toUtf8().repeated(2));
            QCOMPARE(tabbedText(table), QString(guard + text.trimmed() + '\n').repeated(4));
            QCOMPARE(htmlText(table).count('>' + guard + text.trimmed().toHtmlEscaped() + "</"), 4);
        }
    }

    void aFailedExportLeavesTheEarlierFile()
    {
        const Scratch scratch;
        const QString path = scratch.write("t", "earlier");
        const Result<> tooLong = write({{}, {"Text"}, {{QString(40'000, u'x')}}}, path, TableFormat::Xlsx);
        QVERIFY(!tooLong && tooLong.error().message.contains("CSV"));
        for (const TableFormat format : {TableFormat::Csv, TableFormat::Xlsx}) {
            QVERIFY(!write(rates(), path, format, {{}, [] { return true; }}));
            const Result<> nowhere = write(rates(), scratch.path("absent/t"), format);
            QVERIFY(!nowhere && nowhere.error().message.contains("Choose another folder"));
        }
        QCOMPARE(contentOf(path), "earlier");
        QCOMPARE(QDir(scratch.path({})).entryList(QDir::Files), QStringList{"t"});
    }

    /// A workbook's sheet is far larger in the library's temporary files than it is once packed, so the disk
    /// can fill up at any size below that.
    void aFullDiskIsReportedWhereverItFillsUp()
    {
        const Scratch scratch;
        TableData table = rates();
        table.rows.resize(300, QList<TableValue>(table.rows.first()));
        for (const TableFormat format : {TableFormat::Csv, TableFormat::Xlsx}) {
            const QString path = scratch.path("t");
            VERIFY_OK(write(table, path, format));
            const qint64 size = QFileInfo(path).size();
            const qint64 largest =
                std::max<qint64>(size, unzipped(contentOf(path), "xl/worksheets/sheet1.xml").size());
            scratch.write("t", "earlier");
            for (const qint64 room : {qint64{0}, qint64{4096}, size - 1, largest / 2, largest - 1}) {
                const Result<> written = [&] {
                    const FullDisk full(room);
                    return write(table, path, format);
                }();
                QVERIFY2(!written, qPrintable(QString::number(room)));
                const QString message = written.error().message;
                QVERIFY2(message.contains("(File too large)") || message.contains("full disk"),
                         qPrintable(message));
                QCOMPARE(contentOf(path), "earlier");
            }
        }
        QCOMPARE(QDir(scratch.path({})).entryList(QDir::Files), QStringList{"t"});
    }

    void aFileThatWasReadIsNotReplaced()
    {
        const Scratch scratch;
        const QString csv = scratch.write("t.csv", "id,text\n1,a\n");
        const QString workbook = scratch.path("t.xlsx");
        VERIFY_OK(write(rates(), workbook, TableFormat::Xlsx));
        QVERIFY(QFile::link(csv, scratch.path("link.csv")));
        openTable(csv, {}, {});
        openTable(workbook + "[Table]", {}, {});
        for (const QString& path : {csv, workbook, scratch.path("link.csv"), scratch.path("./t.csv")}) {
            const QByteArray before = contentOf(path);
            const Result<> written = write(rates(), path, TableFormat::Csv);
            QVERIFY(!written);
            VERIFY_SAYS(written.error().message, "has been read as an input");
            QCOMPARE(contentOf(path), before);
        }
        QVERIFY(QFile::remove(csv));
        VERIFY_OK(write(rates(), csv, TableFormat::Csv));
        VERIFY_OK(write(rates(), csv, TableFormat::Csv));
    }

    void aChartsTableIsInTheUnitsOfItsAxis()
    {
        Chart chart{Chart::Bars, "Title", "Rate (%)", {}, {"Trait", "Floor"}};
        chart.rows = {{"Age", "age", {Mark{0.07, Interval{0.05, 0.125}}, std::nullopt}}};
        chart.basis = "n = 100.";
        const TableData table = tableOf(chart);
        QCOMPARE(titlesOf(table.columns),
                 (QStringList{"Name", "Series", "Rate (%)", "95% interval from", "95% interval to"}));
        QVERIFY(table.rows[0][2].number == 7.0 && table.rows[0][4].number == 12.5);
        QVERIFY(table.rows[1][2].text == "not defined" && !table.rows[1][2].number);
        QCOMPARE(table.links, (QStringList{"age", "age"}));
        QCOMPARE(table.note, "n = 100.");
    }
};

TWINSCOPE_TEST(TableFilesTest)
#include "TableFilesTest.moc"
