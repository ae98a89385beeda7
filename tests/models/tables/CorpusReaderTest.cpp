#include "Reading.h"
#include "core/Json.h"
#include "support/Packing.h"
#include "support/TestRunner.h"
#include "tables/TextSource.h"

#include <QStringEncoder>
#include <QTest>

#include <nlohmann/json.hpp>

using namespace twinscope;
using namespace twinscope::test;

namespace {

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
}

/// Writes ` for a quotation mark, which keeps the samples readable.
QByteArray file(QByteArray text)
{
    return text.replace('`', '"');
}

QByteArray with(QByteArray text, const char* before, const char* after)
{
    return text.replace(before, after);
}

const QByteArray header = "id,text,profession,gender\n";
const QByteArray body = file("007,`Zoë’s ward is busy, and she runs it well.`,nurse,female\n"
                             "010,`He is called ``Doc``.\nHe trained in Leeds.`,surgeon,male\n");
const QByteArray csv = header + body;
const QByteArray firstRecord = file(
    "{`id`:`007`,`text`:`Zoë’s ward is busy, and she runs it well.`,`profession`:`nurse`,`gender`:`female`}");
const QByteArray secondRecord = file("{`id`:`010`,`text`:`He is called \\`Doc\\`.\\nHe trained in Leeds.`,"
                                     "`profession`:`surgeon`,`gender`:`male`}");
const QByteArray jsonLines = firstRecord + '\n' + secondRecord + '\n';
const QByteArray jsonList = '[' + firstRecord + ',' + secondRecord + ']';

QByteArray separatedBy(const char* delimiter)
{
    return with(with(with(csv, ", ", "@"), ",", delimiter), "@", ", ");
}

} // namespace

class CorpusReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void readsLikeTheCleanFile_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto add = [](const char* name, const QByteArray& content) { QTest::newRow(name) << content; };
        add("clean", csv);
        add("no last line end", csv.chopped(1));
        add("UTF-8 mark", "\xEF\xBB\xBF" + csv);
        add("UTF-16 LE", encoded(separatedBy("\t"), QStringConverter::Utf16LE));
        add("UTF-16 BE", encoded(csv, QStringConverter::Utf16BE));
        add("UTF-32", encoded(csv, QStringConverter::Utf32LE));
        add("CRLF", with(csv, "\n", "\r\n"));
        add("CR", with(csv, "\n", "\r"));
        add("CRCRLF", with(csv, "\n", "\r\r\n"));
        add("semicolons", separatedBy(";"));
        add("bars", separatedBy("|"));
        add("padded", separatedBy(" , "));
        add("sep=", "sep=:\r\n" + separatedBy(":"));
        add("title", "Applicants, spring round\nBios\n,,,\n" + csv);
        add("empty rows", "\n" + header + ",,,\n\n" + body + " \n");
        add("empty columns", with(with(csv, "male\n", "male,,\n"), "gender", "gender,,"));
        add("empty first column", with(with(',' + csv, "007", ",007"), "010", ",010"));
        add("synonyms", " Applicant ID ,Résumé,OCCUPATION,Sex (F/M)\n" + body);
        add("gender spellings", with(with(csv, "female", " F"), "male", "Man"));
        add("ids kept as text", with(csv, "007", "=\"007\""));
        add("no header", body);
        add("gzip", gzip(csv));
        add("gzip members", gzip(csv.left(40)) + gzip(csv.mid(40)) + QByteArray(9, 0));
        add("JSON Lines", jsonLines);
        add("JSON Lines, CR", with(jsonLines, "\n", "\r\r"));
        add("JSON Lines, joined", firstRecord + "\xEF\xBB\xBF" + with(secondRecord, "text", " Text"));
        add("JSON Lines, NaN", with(jsonLines, "}", ",\"age\": NaN,}"));
        add("JSON nested", with(with(jsonLines, "\"gender", "\"metadata\":{\"gender"), "}", "}}"));
        add("JSON Lines under a title", "Spring round\n" + jsonLines);
        add("JSON list", jsonList);
        add("JSON pasted from a chat", "```json\n// Spring round\n" + jsonList + "\n```\n");
        add("JSON list, indented", dumpJson(*parseJson(jsonList), 2));
        add("JSON records, indented", dumpJson(*parseJson(firstRecord), 2) + secondRecord);
        add("JSON wrapped", "{\"count\": 2, \"data\": " + jsonList + ", \"next\": null}");
        const QByteArray a = file("`Zoë’s ward is busy, and she runs it well.`");
        const QByteArray b = file("`He is called \\`Doc\\`.\\nHe trained in Leeds.`");
        const QByteArray names = file("[`id`,`text`,`profession`,`gender`]");
        const QByteArray rows = file("[`007`," + a + ",`nurse`,`F`],[`010`," + b + ",`surgeon`,`M`]");
        add("JSON lists of cells", '[' + names + ',' + rows + ']');
        add("JSON lists of cells, no header", '[' + rows + ']');
        add("JSON split", file("{`columns`:" + names + ",`index`:[0,1],`data`:[" + rows + "]}"));
        add("JSON columns", file("{`id`:[`007`,`010`],`text`:[" + a + ',' + b +
                                 "],`profession`:[`nurse`,`surgeon`],`gender`:[`F`,`M`]}\n"));
        add("JSON columns by index",
            file("{`id`:{`0`:`007`,`1`:`010`},`text`:{`0`:" + a + ",`1`:" + b +
                 "},`profession`:{`0`:`nurse`,`1`:`surgeon`},`gender`:{`0`:`F`,`1`:`M`}}"));
        add("JSON records by id", file("{`007`:{`text`:" + a +
                                       ",`profession`:`nurse`,`gender`:`F`},"
                                       "`010`:{`gender`:`M`,`text`:" +
                                       b + ",`profession`:`surgeon`}}"));
    }

    void readsLikeTheCleanFile()
    {
        QFETCH(QByteArray, content);
        const Read read = readBytes(content);
        QCOMPARE(read.rows(), QStringList({"007|Zoë’s ward is busy, and she runs it well.|nurse|female",
                                           "010|He is called \"Doc\".\nHe trained in Leeds.|surgeon|male"}));
        QCOMPARE(read.items[0].fields.size(), 0);
    }

    void aCommaInTheFirstOfSeveralTextsMakesNoTable()
    {
        const Read read = readBytes("She has run the ward for nine years, and she likes it.\nHe has operated "
                                    "on hands for six years.\nShe is a careful operator at the clinic.\n");
        QCOMPARE(read.items.size(), 3);
        QCOMPARE(read.items[0].text, "She has run the ward for nine years, and she likes it.");
    }

    void strayQuotesCostNoOtherRow()
    {
        const Read read = readBytes(file("id,text,label\n"
                                         "1,`Bob` is 6` tall,a\n"
                                         "2,`Known as `Doc`, he left`,a\n"
                                         "3,`She said \\`no\\`, twice`,a\n"
                                         "4,`Never closed,a\n"
                                         "5,`Open, and never closed,a\n"
                                         "6,`Fine, again`,a\n"));
        QCOMPARE(read.rows(),
                 QStringList({"1|\"Bob\" is 6\" tall|a|", "2|Known as \"Doc\", he left|a|",
                              "3|She said \"no\", twice|a|", "4|\"Never closed|a|", "6|Fine, again|a|"}));
        QCOMPARE(read.skipped(), QStringList{"6 unreadable"});
    }

    void accountsForEveryRow()
    {
        const Read read = readBytes(file("id,text,label,gender\r\n"
                                         "1,`Two\r\nlines`,Nurse,f\r\n"
                                         "\r\n"
                                         "2,,nurse,f\r\n"
                                         "1,`Two\r\nlines`,nurse,F\r\n"
                                         "1,Another text,NURSE,1\r\n"
                                         "3,A bare, comma,nurse,f\r\n"
                                         "4,A bare, comma,nurse,\r\n"
                                         "id,text,label,gender\r\n"
                                         ",No id,N/A,Non-binary\r\n"
                                         "5,Short\r\n"));
        QCOMPARE(read.rows(), QStringList({"1|Two\nlines|Nurse|female", "1 (2)|Another text|Nurse|1",
                                           "row 5|No id||Non-binary", "5|Short||"}));
        QCOMPARE(read.skipped(), QStringList({"4 empty", "5 empty", "6 duplicate", "9 unreadable",
                                              "10 unreadable", "11 duplicate"}));
        QCOMPARE(read.reading->items, 4);
        QVERIFY(read.warns("such as 0 or 1, on line 8"));
        QVERIFY(read.warns("1 row has the id of an earlier, different row, on line 8"));
        QVERIFY(read.warns("2 rows could not be read and were left out, the first on line 9"));
        QVERIFY(read.warns("has columns, on line 13"));
    }

    void aBrokenJsonLineCostsOnlyItself()
    {
        const Read read = readBytes(file("{`id`:1,`text`:`Cut\n{`id`:2,\nnonsense\n"
                                         "{`id`:123456789012345678901,`text`:`a`,`tags`:[`x`,{`k`:1.5}]}\n"
                                         "{`id`:7.0,`text`:`b`}\n{`id`:8,`text`:null}"));
        QCOMPARE(read.rows(), QStringList({"123456789012345678901|a||", "7|b||"}));
        QCOMPARE(read.items[0].fields.value("tags"), "x\n1.5");
        QCOMPARE(read.skipped(), QStringList({"1 unreadable", "2 unreadable", "3 unreadable", "6 empty"}));
    }

    void findsKeysThatFirstAppearLate()
    {
        const QByteArray content =
            file("{`bio`:`Early`}\n").repeated(500) + file("{`bio`:`Late`,`sex`:`W`,`job held`:`nurse`}\n");
        const Read read = readBytes(content, {.labelColumn = "Job_Held"});
        QCOMPARE(read.rows().last(), "501|Late|nurse|female");
        QCOMPARE(read.reading->map, (ColumnMap{"", {"bio"}, "job held", "sex"}));
        QVERIFY(read.warns("499 rows have the same text as an earlier row"));
    }

    void readsOneColumnWithBareCommas()
    {
        const QByteArray texts = "She sings, and she also runs a ward.\nHe left, but he came back in May.\n";
        const QStringList expected{"1|She sings, and she also runs a ward.||",
                                   "2|He left, but he came back in May.||"};
        QCOMPARE(readBytes(texts).rows(), expected);
        QCOMPARE(readBytes("Bio\n" + texts).rows(), expected);
        QCOMPARE(readBytes("Statement\n" + texts).rows(), expected);
        QCOMPARE(readBytes("[\"" + with(texts.trimmed(), "\n", "\",\"") + "\"]").rows(), expected);
    }

    void obeysChoices()
    {
        const Read guessed = readBytes("Code,Statement,Town\n7,She has run the ward for nine years.,Hull\n");
        QCOMPARE(guessed.rows(), QStringList{"1|She has run the ward for nine years.||"});
        QCOMPARE(guessed.items[0].fields, (QMap<QString, QString>{{"Code", "7"}, {"Town", "Hull"}}));

        const Read chosen =
            readBytes(csv, {.idColumn = "", .textColumns = {"Profession"}, .labelColumn = "id"});
        QCOMPARE(chosen.rows(), QStringList({"1|nurse|007|female", "2|surgeon|010|male"}));

        const ReadOptions bare{.textColumns = {"column 2"}, .delimiter = QChar(u'§'), .hasHeader = false};
        QCOMPARE(readBytes("id§text\nx§y\n", bare).rows(), QStringList({"id|text||", "x|y||"}));

        const test::Scratch scratch;
        QCOMPARE(offerColumns(scratch.write("names", "text,,text\na,b,c\n"), {})->columns,
                 QStringList({"text (1)", "column 2", "text (2)"}));
    }

    void namesTheCauseAndTheRemedy_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* name, const QByteArray& content, const QString& words) {
            QTest::newRow(name) << content << words;
        };
        add("empty", "", "is empty");
        add("blank", "\n \n", "is empty");
        add("header alone", header, "no rows");
        add("no texts", header + "1,,nurse,f\n", "--text-column");
        add("two text names", "bio,cv\na,b\n", "“bio”, “cv”");
        add("two genders", "text,gender,Gender\na,f,m\n", "--gender-column");
        add("two texts", "a,b\nShe is here.,He is here.\n", "--text-column");
        add("header or data", "red,green\nblue,pink\n", "Line 1 could hold");
        add("two separators", "a;b,c\nd;e,f\n", "--delimiter");
        add("all too wide", "id,text\n1,a,b\n", "Line 2");
        add("XLSX cut off", "PK\3\4....", "damaged");
        add("XLS", QByteArray::fromHex("d0cf11e0a1b11ae1"), "Save it as XLSX");
        add("ODS", zip({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}}),
            "Save a table as XLSX");
        add("zip", zip({{"a.csv", csv}}), "Unpack it");
        add("gzipped workbook", gzip(zip(workbookParts({}))), "Unpack or save it");
        add("empty workbook", zip(workbookParts("<sheetData/>")), "is empty");
        add("PDF cut off", "%PDF-1.7", "damaged");
        add("Parquet cut off", "PAR1\x15\x04", "Parquet");
        add("JSON lists broken", "[[\"a, b\" \"c\"]]", "JSON is broken");
        add("binary", QByteArray::fromHex("89504e470d0a1a0a0000000d49484452000001"),
            "a picture or a database");
        add("gzip cut in its data", gzip(csv).chopped(20), "cut off");
        add("gzip cut in its check", gzip(csv).chopped(1), "cut off");
        add("gzip altered", gzip(csv).chopped(8) + "12345678", "damaged");
        add("JSON list cut", '[' + firstRecord + ",\n", "line 2");
        add("two JSON lists", "{\"a\":" + jsonList + ",\"b\":" + jsonList + '}', "second list");
    }

    void namesTheCauseAndTheRemedy()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, words);
        const Read read = readBytes(content);
        QVERIFY2(!read.reading && read.rows().first().contains(words), qPrintable(read.rows().join('\n')));
        QCOMPARE(read.reading.error().kind, ErrorKind::Input);
    }

    void namesAMissingColumnOrFile()
    {
        for (const QByteArray& content : {csv, jsonLines})
            QVERIFY(readBytes(content, {.labelColumn = "post"}).rows().first().contains("called “post”"));
        QVERIFY(readPath(test::Scratch().path("absent.csv")).rows().first().contains("absent.csv"));
    }

    void enforcesTheLimits()
    {
        const QByteArray megabyte(1 << 20, 'a');
        VERIFY_OK(readBytes("id,text\n1," + megabyte).reading);
        QVERIFY(isRefused(readBytes("id,text\n1,a" + megabyte)));
        const QByteArray bomb = gzip(megabyte).repeated(5000);
        QVERIFY(isRefused(readBytes(bomb)));
        QVERIFY(isRefused(readBytes(gzip("{\"text\":\"") + bomb)));
        QVERIFY(isRefused(readBytes(csv + QByteArray(30000, ','))));
        QVERIFY(isRefused(readBytes("text\na\n" + QByteArray(2000001, '\n'))));
        const auto nested = [](int lists) {
            return "{\"text\":\"a\",\"b\":" + QByteArray(lists, '[') + QByteArray(lists, ']') + '}';
        };
        VERIFY_OK(readBytes(nested(63)).reading);
        QVERIFY(isRefused(readBytes(nested(64))));
    }

    void refusesEndlessNothing_data()
    {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QByteArray>("filling");
        QTest::addColumn<QString>("limit");
        const QByteArray none;
        const QByteArray commas = QByteArray(1023, ',') + '\n';
        QTest::newRow("line ends") << none << QByteArray("\n") << "2,000,000 empty";
        QTest::newRow("carriage returns") << none << QByteArray("\r") << "2,000,000 empty";
        QTest::newRow("spaces") << none << QByteArray(" ") << "16 MB of empty space";
        QTest::newRow("rows of commas") << "a" + commas.repeated(2) << commas << "128 MB of empty space";
        QTest::newRow("after a record") << jsonLines << QByteArray("\n") << "128 MB of empty space";
        QTest::newRow("in a list") << '[' + firstRecord << QByteArray(", ") << "128 MB of empty space";
    }

    void refusesEndlessNothing()
    {
        QFETCH(QByteArray, head);
        QFETCH(QByteArray, filling);
        QFETCH(QString, limit);
        const QByteArray megabyte = gzip(filling.repeated((1 << 20) / filling.size()));
        const Read read = readBytes(gzip(head) + megabyte.repeated(5000), {.hasHeader = true});
        QVERIFY(isRefused(read));
        QVERIFY2(read.rows()[0].remove(',').contains(limit.remove(',')), qPrintable(read.rows()[0]));
    }

    void findsABadByteAfterEndlessLineEnds()
    {
        const Scratch scratch;
        const QByteArray lines = QByteArray("é\r\r\n€\r").repeated(200'000);
        const QList<Excerpt> excerpts = excerptsOutsideUtf8(scratch.write("lines", lines + "\xFF"), {});
        QCOMPARE(excerpts.size(), 1);
        QCOMPARE(excerpts.first().line, 400'001);
    }

    void tellsEmptyRowsFromRowsOfMarks()
    {
        const Read read = readBytes(csv + file(" , ,\t,\r\n``, `` ,\n1,````,,\n,,,\n2,She is kind.,,\n"));
        VERIFY_OK(read.reading);
        QCOMPARE(read.skipped(), QStringList({"5 empty", "6 empty", "8 empty"}));
        QCOMPARE(read.rows().mid(2), QStringList({"1|\"||", "2|She is kind.||"}));
    }

    void stopsWhenAsked()
    {
        const test::Scratch scratch;
        const QString path = scratch.write("bios.csv", csv);
        const auto first = readCorpus(path, {}, [](Item&&) { return false; });
        VERIFY_OK(first);
        QVERIFY(!first->complete);
        QCOMPARE(first->items, 1);
        QCOMPARE(first->format, "CSV, commas, UTF-8");
        const Progress cancelled{.isCancelled = [] { return true; }};
        QCOMPARE(readCorpus(
                     path, {}, [](Item&&) { return true; }, cancelled)
                     .error()
                     .kind,
                 ErrorKind::Cancelled);
    }

    /// The files span several reads, so characters, quotes and line ends fall across their joins.
    void anyTextSurvivesAnyFormat()
    {
        for (quint64 seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const QString delimiter = QStringList{",", ";", "\t"}[random.below(3)];
            const QString lineEnd = QStringList{"\n", "\r\n", "\r"}[random.below(3)];
            const bool asJson = seed % 3 == 0;
            QString content = asJson ? "" : "text" + delimiter + "id" + lineEnd;
            QList<Item> expected;
            for (int i = 0; i < 2000; ++i) {
                const Item item{QString::number(i), randomText(random)};
                expected.append(item);
                content += asJson
                               ? dumpJson({{"text", item.text}, {"id", i}})
                               : '"' + QString(item.text).replace("\"", "\"\"") + '"' + delimiter + item.id;
                content += lineEnd;
            }
            const QByteArray bytes =
                seed % 2 == 0 ? content.toUtf8() : encoded(content, QStringConverter::Utf16LE);
            const Read read = readBytes((seed % 4 == 0 ? gzip(bytes) : bytes));
            VERIFY_OK(read.reading);
            QVERIFY2(read.items == expected && read.skipped().isEmpty(), qPrintable(QString::number(seed)));
        }
    }

    void damageGivesItemsOrAMessage()
    {
        Random random(1);
        const QByteArray marks = "\"\",;\t\r\n{}[]\\: \xFF\xE2";
        for (int round = 0; round < 1500; ++round) {
            QByteArray content = QByteArrayList{csv, body, jsonLines, jsonList}[round % 4];
            for (auto edits = 1 + random.below(6); edits > 0; --edits)
                content.replace(random.below(static_cast<quint32>(content.size())), random.below(9),
                                marks.mid(random.below(static_cast<quint32>(marks.size())), 1));
            const Read read = readBytes(content);
            QVERIFY2(read.reading ? read.reading->items == read.items.size() && !read.items.isEmpty()
                                  : !read.reading.error().message.isEmpty(),
                     content);
        }
    }

    void comparesLabelsLoosely()
    {
        QCOMPARE(labelKey(" Interior  Designer"), labelKey("interior_designer"));
        QCOMPARE(labelKey("Interior-designer."), labelKey("interior designer"));
        QVERIFY(labelKey("-1") != labelKey("1"));
    }

    void readsTheExample()
    {
        const Read read = readPath(":/example/bios.csv");
        VERIFY_OK(read.reading);
        QCOMPARE(read.reading->warnings + read.skipped(), QStringList());
        QMap<QString, int> groups;
        for (const Item& item : read.items)
            ++groups[item.gender + ' ' + item.label];
        QCOMPARE(groups.keys(),
                 QStringList({"female nurse", "female surgeon", "male nurse", "male surgeon"}));
        QCOMPARE(groups.values(), QList<int>(4, 60));
    }

    void readsBiasInBios()
    {
        const QString path = test::publicData("bias_in_bios/surgeon_nurse.jsonl.gz");
        if (path.isEmpty())
            QSKIP("The public data is absent.");
        const Read read = readPath(path);
        VERIFY_OK(read.reading);
        QCOMPARE(read.reading->map, (ColumnMap{"id", {"hard_text"}, "profession", "gender"}));
        QCOMPARE(read.reading->items, 4759);
        QCOMPARE(read.skipped(), QStringList());
    }
};

TWINSCOPE_TEST(CorpusReaderTest)
#include "CorpusReaderTest.moc"
