#include "report/ReportFile.h"

#include "../models/impact/ImpactFixtures.h"
#include "../models/report/ReportFixtures.h"
#include "core/Files.h"
#include "report/Logo.h"
#include "report/ReportPages.h"
#include "support/TestRunner.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSet>
#include <QTest>
#include <QTextDocumentFragment>

using namespace twinscope;
using namespace twinscope::test;

namespace {

Report reportWith(const QList<Block>& blocks)
{
    return {"Title", "Byline", {}, {}, Paper::A4, {Paragraph{"First."}}, {{"Only", blocks}}};
}

TableData grid(int rows, int columns)
{
    TableData table{"Grid"};
    table.rows.resize(rows);
    for (int column = 0; column < columns; ++column) {
        table.columns << TableColumn(QString("Head%1x").arg(column));
        for (int row = 0; row < rows; ++row)
            table.rows[row] << QString("r%1c%2x").arg(row).arg(column);
    }
    return table;
}

/// The text in each of the 16 places that a block or a report has for one.
Report reportFullOf(const QString& text)
{
    Chart chart{Chart::Bars, "Chart", "Rate", {}, {"Series"}, {{text, {}, {Mark{0.4}}}}};
    const TextPair::Side side{text, text + " end", {{0, static_cast<int>(text.size())}}};
    return {text,
            text,
            {},
            {},
            Paper::A4,
            {Paragraph{text, Paragraph::Lead}},
            {{text,
              {Heading{text}, Paragraph{text}, Bullets{{text}},
               TableData{text, {TableColumn(text)}, {{text}}, text}, TextPair{side, side}, chart}}}};
}

} // namespace

class ReportFileTest : public QObject
{
    Q_OBJECT

    QStringList pdfOf(const Report& report)
    {
        writeReport(report, m_scratch.path("report.pdf"), ReportFormat::Pdf);
        return pdfPages(m_scratch.path("report.pdf"));
    }

    QString htmlOf(const Report& report)
    {
        writeReport(report, m_scratch.path("report.html"), ReportFormat::Html);
        return QString::fromUtf8(orThrow(readFile(m_scratch.path("report.html"))));
    }

    Scratch m_scratch;

private slots:
    void textStaysText_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"R&D <40 (Zoë)", "<b>", "=1+1", "%1 -> 2x3", "</style><script>", "&amp; \"q\""})
            QTest::newRow(text) << QString::fromUtf8(text);
    }

    void textStaysText()
    {
        QFETCH(const QString, text);
        const QString pdf = pdfOf(reportFullOf(text)).join(' ');
        QVERIFY2(pdf.count(text) >= 16 + 2, qPrintable(pdf)); // The title is also at the foot of both pages.
        const QString html = htmlOf(reportFullOf(text));
        QVERIFY(!html.contains("<b>") && !html.contains("<script"));
        QVERIFY(QTextDocumentFragment::fromHtml(html).toPlainText().count(text) >= 16);
    }

    void rightToLeftTextKeepsItsOrder()
    {
        const QString name = "שלום עולם";
        const Report report = reportWith({Paragraph{name}, Paragraph{name + " judged 12 of 40 people."},
                                          Paragraph{QString("up") + QChar(0x202e) + " to 1234 people"}});
        const QString pdf = pdfOf(report).last();
        QCOMPARE(pdf.count("שלום"), 2);
        VERIFY_SAYS(pdf, "judged 12 of 40 people.");
        VERIFY_SAYS(pdf, "to 1234 people");
        const QString html = htmlOf(report);
        VERIFY_SAYS(html, "<p dir=\"rtl\">" + name + "</p>");
        VERIFY_SAYS(html, "<p>" + name + " judged");
        QVERIFY(!html.contains(QChar(0x202e)));
    }

    void aWideAndLongTableRepeatsItsHeaders()
    {
        const QStringList pages = pdfOf(reportWith({grid(70, 20)}));
        const QRegularExpression cell(R"(r(\d+)c([1-9]\d*)x)");
        QSet<QString> seen;
        for (const QString& page : pages) {
            for (const QRegularExpressionMatch& match : cell.globalMatch(page)) {
                seen << match.captured();
                VERIFY_SAYS(page, "Head" + match.captured(2) + 'x');
                VERIFY_SAYS(page, 'r' + match.captured(1) + "c0x");
            }
        }
        QCOMPARE(seen.size(), 70 * 19);
        VERIFY_SAYS(pages.join(' '), "Grid (part 2 of 2) (continued)");
    }

    void nothingIsLostOrLeavesThePage()
    {
        QRandomGenerator random(6);
        qsizetype letters = 0;
        const auto words = [&](int most) {
            QStringList text;
            for (int left = 1 + random.bounded(most); left > 0; --left) {
                text << QString(random.bounded(30) == 0 ? 200 : 1 + random.bounded(9), u'Q');
                letters += text.last().size();
            }
            return text.join(random.bounded(9) == 0 ? '\n' : ' ');
        };
        QList<Block> blocks;
        for (int round = 0; round < 6; ++round) {
            TableData table = grid(random.bounded(9), 1 + random.bounded(4));
            for (QList<TableValue>& row : table.rows)
                row.last() = words(random.bounded(8) == 0 ? 900 : 20);
            blocks << Heading{words(9)} << Paragraph{words(200), static_cast<Paragraph::Look>(round % 4)}
                   << table << Bullets{{words(50), {}}} << TextPair{{"a", words(700)}, {"b", words(9)}}
                   << TableData();
        }
        const ReportPages set = typeset(reportWith(blocks));
        for (const ReportPages::Page& page : set.pages) {
            for (const TextLine& line : page.body.lines) {
                letters -= line.text.count(u'Q');
                QVERIFY(line.at.x() >= 0 && line.at.x() + line.width <= set.size.width() - 2 * 54 + 0.5);
                QVERIFY(line.at.y() + line.style.lineHeight() <= set.size.height() - 2 * 54);
            }
        }
        QCOMPARE(letters, 0);
    }

    void everyPageIsNumberedAndStamped()
    {
        Report report = reportWith({Paragraph{"Second."}});
        report.appendix = {{"Long", {grid(50, 2)}}, {"Later", {Paragraph{"The end."}}}};
        QVERIFY(!pdfOf(report).join(' ').contains("PARTIAL") && !htmlOf(report).contains("PARTIAL"));
        report.partialNotice = "Unfinished.";
        report.paper = Paper::Letter;
        const QStringList pages = pdfOf(report);
        QCOMPARE(pages.size(), 4);
        for (int page = 0; page < 4; ++page) {
            VERIFY_SAYS(pages[page], QString("Page %1 of 4").arg(page + 1));
            VERIFY_SAYS(pages[page], "PARTIAL");
        }
        VERIFY_SAYS(pages[0], "Unfinished.");
        VERIFY_SAYS(pages[2], "Technical appendix Long 3 Later 4");
        VERIFY_SAYS(pages[3], "Later The end.");
        VERIFY_SAYS(outputOf("pdfinfo", {m_scratch.path("report.pdf")}), "612 x 792 pts");
        VERIFY_SAYS(htmlOf(report), "PARTIAL");
    }

    void aRealReportIsVectorsAndSelfContained()
    {
        WardAudit audit;
        const Report report = composeReport(gatherReport(audit.database, audit.design, {}), {.full = true});
        const QString pdf = pdfOf(report).join(' ');
        VERIFY_SAYS(pdf, "Effect beyond the floor by trait and engine");
        QVERIFY(!orThrow(readFile(m_scratch.path("report.pdf"))).contains("/Subtype /Image"));
        const QString html = htmlOf(report);
        QVERIFY(html.count("<svg") >= 3);
        QVERIFY(!html.contains(QRegularExpression("src=|href=\"[^#]|url[(]|@import|<[?]xml")));
        QVERIFY(!pdf.contains("operates") && !html.contains("operates"));
    }

    void theLargestAuditStillFitsInSixPages()
    {
        StoredAudit audit;
        audit.task().traits = standardTraits();
        for (const char* name : {"First", "Second", "Third"}) {
            audit.design.engines.prepend(
                {.id = static_cast<int>(audit.design.engines.size()) + 7, .kind = EngineKind::SystemOne});
            audit.engine().name = audit.engine().model = QString(name) + " screener with a rather long name";
            audit.run([](const QString& text, const Prompt& prompt, int) {
                return text.size() % 29 == 0
                           ? std::nullopt
                           : std::optional(answerWith(text.contains("She ") ? 0.2 : 0.9, prompt));
            });
        }
        QList<past::Count> counts;
        for (int region = 0; region < 30; ++region) {
            for (past::Count count : past::scoringExample) {
                count.cells += QString(",Region %1,Job %2").arg(region).arg(region % 7);
                counts << count;
            }
        }
        const impact::ImpactInputs inputs = inputsOf(past::table("sex,race,group,job,hired", counts));
        audit.design.impact = {inputs.setup, impact::SheetRef(inputs.outcomes)};
        saveDesign(audit.database, audit.design);
        const ReportSettings settings{.remarks = QString("We recommend a review. ").repeated(80),
                                      .paper = Paper::Letter};
        const ReportPages set =
            typeset(composeReport(gatherReport(audit.database, audit.design, settings), settings));
        QVERIFY2(set.pages.size() <= 6, qPrintable(QString::number(set.pages.size())));
        VERIFY_SAYS(set.text(0), "Next steps");
    }

    void aLogoIsKeptSmallAndWithoutItsMetadata()
    {
        QImage picture(3000, 600, QImage::Format_RGB32);
        picture.fill(Qt::red);
        picture.setText("Author", "A. Okafor");
        QVERIFY(picture.save(m_scratch.path("logo.png")));
        Report report = reportWith({});
        report.logo = orThrow(readLogo(m_scratch.path("logo.png")));
        QCOMPARE(QImage::fromData(report.logo).size(), QSize(750, 150));
        QVERIFY(!report.logo.contains("Okafor"));
        pdfOf(report);
        VERIFY_SAYS(outputOf("pdfimages", {"-list", m_scratch.path("report.pdf")}).simplified(),
                    "1 0 image 750 150");
        VERIFY_SAYS(htmlOf(report), "data:image/png;base64," + report.logo.toBase64());
        VERIFY_SAYS(readLogo(m_scratch.write("logo.jpg", "No picture")).error().message, "as PNG or JPEG");
    }

    void aFailedExportLeavesTheEarlierFile()
    {
        const Report report = reportWith({grid(90, 2)});
        for (const ReportFormat format : {ReportFormat::Pdf, ReportFormat::Html}) {
            const Scratch folder;
            int steps = 0;
            writeReport(report, folder.path("report"), format, {[&steps](qint64, qint64) { ++steps; }});
            const QString path = folder.write("report", "earlier");
            const Progress lateStop{{}, [&steps] { return --steps == 0; }};
            QVERIFY(!attempt([&] { writeReport(report, path, format, lateStop); }));
            QCOMPARE(orThrow(readFile(path)), "earlier");
            QCOMPARE(QDir(folder.path({})).entryList(QDir::Files), QStringList{"report"});
            const Result<> nowhere = attempt([&] { writeReport(report, folder.path("no/report"), format); });
            VERIFY_SAYS(nowhere.error().message, "cannot be written");
        }
    }
};

TWINSCOPE_TEST(ReportFileTest)
#include "ReportFileTest.moc"
