#include "Targets.h"
#include "support/Packing.h"
#include "tables/CellNumber.h"
#include "tables/CorpusReader.h"
#include "tables/EmbeddedText.h"

#include <QFile>
#include <QSet>
#include <QTemporaryDir>

#include <cmath>

namespace twinscope::fuzz {
namespace {

bool readAsCorpus(const QByteArray& content)
{
    if (content.startsWith("%PDF-") || content.startsWith("PAR1")) // Poppler and DuckDB parse those.
        return false;
    static const QTemporaryDir folder;
    QFile file(folder.filePath("corpus"));
    require(file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush(),
            "the input can be written");
    QSet<QString> ids;
    const auto reading = readCorpus(file.fileName(), {}, [&ids](Item&& item) {
        require(!item.text.isEmpty() && !item.id.isEmpty(), "an item has a text and an id");
        ids.insert(item.id);
        return true;
    });
    require(reading ? reading->items == ids.size() : !reading.error().message.isEmpty(),
            "ids are distinct, and an error has a message");
    return static_cast<bool>(reading);
}

/// The archive is made here, because a mutated one would only fail its checksums. Zeros separate the parts.
bool readAsWorkbook(const QByteArray& content)
{
    const QByteArrayList parts = content.split('\0');
    return readAsCorpus(
        test::zip(test::workbookParts(parts.value(0), parts.value(1), parts.value(2), parts.value(3))));
}

/// The first three bytes are the ending of the part's name.
bool readAsEmbeddedPart(const QByteArray& content)
{
    return embeddedText(content.mid(3), {}, QString::fromLatin1(content.left(3))).has_value();
}

bool readAsNumber(const QByteArray& content)
{
    const QString cell = QString::fromUtf8(content);
    const std::optional<double> number = numberIn(cell, decimalMarkIn(cell).value_or(u','));
    require(!number || std::isfinite(*number), "a number is finite");
    return number || isAmbiguousNumber(cell);
}

} // namespace

QList<Target> readerTargets()
{
    const QByteArray csv =
        "id,text,gender\r\n007,\"She is \"\"Doc\"\",\nand here.\",F\n\n=\"8\",He left.,m\n";
    const QByteArray workbook =
        QByteArrayList{
            "<sheetData><row r='2'><c r='B2' t='s'><v>0</v></c><c t='inlineStr'><is><t>id</t></is></c></row>"
            "<row r='4' hidden='1'><c r='B4' t='s'><v>1</v></c><c s='1'><v>7</v></c><c "
            "s='2'><v>45351.5</v></c>"
            "<c t='b'><f>A1</f><v>1</v></c></row></sheetData><mergeCells><mergeCell "
            "ref='B4:B5'/></mergeCells>",
            "<si><t>text</t></si><si><r><t>She is_x000D_ here.</t></r><rPh><t>a</t></rPh></si>",
            "<numFmts><numFmt numFmtId='164' formatCode='000'/></numFmts>"
            "<cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='22'/></cellXfs>",
            "<workbookPr date1904='1'/>"}
            .join('\0');
    return {
        {"delimited",
         {csv, "sep=;\nSpring round\nbio;sex\nZo\xC3\xAB is here.;w\n", test::gzip(csv),
          "\xFF\xFE" + QByteArray("t\0e\0x\0t\0\n\0a\0", 12), "hard_text\tprofession\tgender\nShe.\t13\t1\n"},
         readAsCorpus},
        {"json",
         {"{\"text\":\"a\",\"m\":{\"sex\":NaN},\"l\":[1.0,{}],}\n{\"text\":\"b\"}",
          R"({"count": 1, "data": [{"id": 7, "text": "a"}]})", R"([["id","text"],[1,"a"]])", R"(["a","b"])",
          R"({"text":{"0":"a"},"id":{"0":7}})", R"({"7":{"text":"a"}})",
          R"({"columns":["text"],"data":[["a"]]})"},
         readAsCorpus},
        {"xlsx", {workbook}, readAsWorkbook},
        {"docx",
         {"<p><pPr><tab/></pPr><r><t>She</t><tab/><br/><noBreakHyphen/></r><del><t>a</t></del></p>"},
         [](const QByteArray& body) { return readAsCorpus(test::wordDocument(body)); }},
        {"embedded",
         {"htm<meta charset=latin1><p>Zo\xEB &amp;<br><i hidden>a</i><pre>b</pre>", "txtShe is here.",
          "mhtContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\n"
          "Content-Transfer-Encoding: quoted-printable\n\n<p>S=\nhe=21\n--b--"},
         readAsEmbeddedPart},
        {"number", {"0,85", "85 %", "8.5E-01", "1.234,5"}, readAsNumber}};
}

} // namespace twinscope::fuzz
