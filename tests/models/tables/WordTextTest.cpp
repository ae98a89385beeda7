#include "Reading.h"
#include "support/Packing.h"
#include "support/TestRunner.h"

#include <QStringEncoder>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

// Every document here is model-written, and each expected text is what ECMA-376 says that a page shows.
namespace {

/// A part of a document. Its name is also the id that the body refers to it by.
struct LinkedPart {
    QByteArray type;
    QByteArray name;
    QByteArray content;
    QByteArray contentType = {};
};

QByteArray docxOf(const QByteArray& body, const QList<LinkedPart>& parts = {})
{
    QList<ZipEntry> entries{{"word/document.xml", "<document><body>" + body + "</body></document>"}};
    QByteArray links;
    QByteArray types;
    for (const LinkedPart& part : parts) {
        entries.append({"word/" + part.name, part.content});
        links +=
            "<Relationship Id='" + part.name + "' Type='x/" + part.type + "' Target='" + part.name + "'/>";
        types += "<Override PartName='/word/" + part.name + "' ContentType='" + part.contentType + "'/>";
    }
    entries.append({"word/_rels/document.xml.rels", "<Relationships>" + links + "</Relationships>"});
    entries.append({"[Content_Types].xml", "<Types>" + types + "</Types>"});
    return zip(entries);
}

QByteArray wordRun(const QByteArray& text, const QByteArray& format = {})
{
    return "<r><rPr>" + format + "</rPr><t>" + text + "</t></r>";
}

QByteArray wordParagraph(const QByteArray& text)
{
    return "<p>" + wordRun(text) + "</p>";
}

LinkedPart marginPart(const QByteArray& type, const QByteArray& text)
{
    return {type, text, "<part>" + wordParagraph(text) + "</part>"};
}

QByteArray embedding(const QByteArray& content, const QByteArray& contentType)
{
    return docxOf(wordParagraph("Before") + "<altChunk id='part'/>" + wordParagraph("After"),
                  {{"aFChunk", "part", content, contentType}});
}

QString textRead(const Read& read)
{
    return read.items.isEmpty() ? read.rows().join('\n') : read.items.first().text;
}

QString textOfDocx(const QByteArray& body, const QList<LinkedPart>& parts = {})
{
    return textRead(readBytes(docxOf(body, parts)));
}

} // namespace

class WordTextTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTheSamples()
    {
        QCOMPARE(textRead(readPath(fixture("resumes/embedded-body.docx"))),
                 "Curriculum vitae\nShe ran a ward of thirty beds for six years.");
        QVERIFY(textRead(readPath(fixture("resumes/name-in-word-header.docx")))
                    .startsWith("Lakisha Pettway\nlakisha.pettway@example.com | (312) 555-0101\nSUMMARY\n"));
    }

    void keepsWordsApart()
    {
        const QByteArray box = "<txbxContent>" + wordParagraph("Jane Doe") + "</txbxContent>";
        QCOMPARE(textOfDocx("<p><r><AlternateContent><Choice>" + box + "</Choice><Choice>" + box +
                            "</Choice><Fallback>" + box + "</Fallback></AlternateContent></r>" +
                            wordRun("Nurse") + "</p>"),
                 "Jane Doe\nNurse");
        QCOMPARE(textOfDocx("<p>" + wordRun("Nurse") + "<r><AlternateContent><Choice/><Fallback>" + box +
                            "</Fallback></AlternateContent></r></p>"),
                 "Nurse\nJane Doe");
        QCOMPARE(textOfDocx("<p><pPr><tabs><tab/></tabs></pPr><r><t>Doe</t><ptab/><t>Boston</t><tab/><t>MA</"
                            "t><sym/><t>US</t></r></p><p/>" +
                            wordParagraph("Nurse")),
                 "Doe\tBoston\tMA US\n\nNurse");
    }

    void leavesOutHiddenText()
    {
        const LinkedPart styles{
            "styles", "styles.xml",
            "<styles><style styleId='Secret'><rPr><vanish/></rPr></style>"
            "<style styleId='Hint'><basedOn val='Secret'/></style>"
            "<style styleId='Open'><basedOn val='Secret'/><rPr><vanish val='0'/></rPr></style>"
            "<style styleId='Loop'><basedOn val='Loop'/></style></styles>"};
        const auto read = [&styles](const QByteArray& paragraph) {
            return textOfDocx(wordParagraph("A") + "<p>" + paragraph + "</p>" + wordParagraph("Z"), {styles});
        };
        const QByteArray hint = "<pPr><pStyle val='Hint'/></pPr>";
        QCOMPARE(read(wordRun("b", "<vanish/>") + wordRun("c") + wordRun("d", "<rStyle val='Hint'/>")),
                 "A\nc\nZ");
        QCOMPARE(read(hint + wordRun("b")), "A\nZ");
        QCOMPARE(read(hint + wordRun("b", "<vanish val='false'/>") + wordRun("c", "<rStyle val='Secret'/>")),
                 "A\nbc\nZ");
        QCOMPARE(
            read(wordRun("b", "<rStyle val='Open'/>") + wordRun("c", "<rStyle val='Loop'/><webHidden/>")),
            "A\nbc\nZ");
        QCOMPARE(read("<pPr><rPr><vanish/></rPr></pPr>" +
                      wordRun("b", "<rPrChange><rPr><vanish/></rPr></rPrChange>")),
                 "A\nb\nZ");
        QCOMPARE(read("<r><rPr><vanish/></rPr><txbxContent>" + wordParagraph("b") + "</txbxContent></r>" +
                      wordRun("c")),
                 "A\nc\nZ");
    }

    void readsOnlyTheHeadersAndFootersThatShow()
    {
        QList<LinkedPart> parts{marginPart("footer", "Foot"), marginPart("header", "Unused"),
                                marginPart("header", "Even"), marginPart("header", "First"),
                                marginPart("header", "Usual")};
        const QByteArray references =
            "<headerReference type='even' id='Even'/><headerReference type='default' id='Usual'/>"
            "<footerReference type='default' id='Foot'/><headerReference type='first' id='First'/>";
        const auto read = [&](const QByteArray& settings, const QByteArray& later = {}) {
            return textOfDocx("<p><pPr><sectPr>" + references + settings + "</sectPr></pPr>" +
                                  wordRun("Body") + "</p>" + later,
                              parts);
        };
        QCOMPARE(read(""), "Usual\nBody\nFoot");
        QCOMPARE(read("<titlePg val='0'/>"), "Usual\nBody\nFoot");
        QCOMPARE(read("<titlePg/>"), "First\nUsual\nBody\nFoot");
        QCOMPARE(read("", "<sectPr><titlePg/></sectPr>"), "Usual\nFirst\nBody\nFoot");
        parts.append({"settings", "settings.xml", "<settings><evenAndOddHeaders/></settings>"});
        QCOMPARE(read(""), "Usual\nEven\nBody\nFoot");
        parts.removeFirst();
        QVERIFY(read("").contains("damaged"));
    }

    void readsEmbeddedBodies_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("type");
        const auto add = [](const char* name, const QByteArray& content, const QByteArray& type) {
            QTest::newRow(name) << content << type;
        };
        const QByteArray text = "Zoë’s ward\r\nR&D";
        const QByteArray page = "<p>Zoë’s ward<p>R&amp;D";
        add("DOCX", docxOf(wordParagraph("Zoë’s ward") + wordParagraph("R&amp;D")), "");
        add("text", text, "text/plain");
        add("UTF-16",
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom).encode(QString(text)),
            "text/plain");
        add("untidy HTML",
            "<html><head><title>CV</title><style>p {}</style><script>a<b</script></head><!-- old -->"
            "<body><h1>Z<b>o&euml;</b>&#8217;s\n  <i>ward</i><span style='DISPLAY: none'>x<br>y</span></h1>"
            "<table><tr><td hidden>z<td>R&amp;D</table>",
            "text/html");
        add("HTML in a code page", "<meta charset=windows-1252>Zo\xEB\x92s ward<br>R&amp;D", "text/html");
        add("HTML by Word",
            "<!--[if gte mso 9]><xml>x</xml><![endif]--><p><![if !supportLists]>Zoë’s<![endif]> "
            "ward<o:p></o:p><p>R&amp;D",
            "text/html");
        add("XHTML", "<?xml version='1.0'?><html><body>Zoë’s ward<br/>R&amp;D</body></html>",
            "application/xhtml+xml");
        add("MHT",
            "MIME-Version: 1.0\r\nContent-Type: "
            "multipart/related;\r\n\ttype=\"text/html\";\r\n\tboundary=\"--=_a\"\r\n\r\n"
            "Preamble\r\n----=_a\r\nContent-Type: text/html;\r\n "
            "charset=\"utf-8\"\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
            "<p class=3Da>Zo=C3=AB=E2=80=99s wa=\r\nrd<p>R&amp;D\r\n----=_a\r\nContent-Type: "
            "image/png\r\n\r\nAAAA\r\n----=_a--\r\n",
            "message/rfc822");
        add("MHT in Base64",
            "Content-Type: text/html\nContent-Transfer-Encoding: base64\n\n" + page.toBase64(),
            "message/rfc822");
    }

    void readsEmbeddedBodies()
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, type);
        const Read read = readBytes(embedding(content, type));
        QCOMPARE(textRead(read), "Before\nZoë’s ward\nR&D\nAfter");
        QVERIFY(!read.warns("embedded"));
    }

    void warnsOfAnEmbeddedBodyThatItCannotRead()
    {
        for (const QByteArray& file :
             {embedding("{\\rtf1 Nurse}", "application/rtf"), embedding("PK\3\4 cut off", ""),
              embedding("Zo\xEB", "text/plain"), embedding("Nurse", "application/msword"),
              embedding(QByteArray("<div>").repeated(300) + "Nurse", "text/html"),
              embedding("Content-Type: multipart/related; boundary=a\n\n--a\n", "message/rfc822"),
              docxOf(wordParagraph("Before") + "<altChunk id='missing'/>" + wordParagraph("After"))}) {
            const Read read = readBytes(file);
            QCOMPARE(textRead(read), "Before\nAfter");
            QVERIFY(read.warns("“corpus”, has an embedded part that cannot be read"));
        }
        QVERIFY(
            textOfDocx("<altChunk id='a'/>", {{"aFChunk", "a", "{\\rtf1 Nurse}"}}).contains("embedded part"));
    }

    void embeddedBodiesKeepToTheLimits()
    {
        const QByteArray megabyte(1 << 20, 'a');
        QVERIFY(isRefused(readBytes(embedding(megabyte, "text/plain"))));
        QVERIFY(isRefused(readBytes(embedding("<!--" + megabyte.repeated(17) + "-->", "text/html"))));
        QVERIFY(isRefused(readBytes(docxOf(QByteArray("<altChunk id='a.htm'/>").repeated(17),
                                           {{"aFChunk", "a.htm", "<!--" + megabyte + "-->"}}))));
        QByteArray nested = docxOf(wordParagraph("Deepest"));
        for (int i = 0; i < 5; ++i)
            nested = embedding(nested, "");
        QVERIFY(readBytes(nested).warns("embedded"));
    }
};

TWINSCOPE_TEST(WordTextTest)
#include "WordTextTest.moc"
