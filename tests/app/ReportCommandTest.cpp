#include "../models/report/ReportFixtures.h"
#include "Cli.h"
#include "core/Files.h"
#include "design/ReportSettings.h"
#include "support/TestRunner.h"

#include <QTest>

#include <tuple>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// As on a server, with a desktop's settings left in its environment but no display.
Output report(const QString& project, const QStringList& flags)
{
    return cli(QStringList{"report", project} + flags, {}, {{"QT_QPA_PLATFORM", "xcb"}});
}

} // namespace

class ReportCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void flagsOverrideWhatTheProjectKeeps()
    {
        WardAudit audit;
        const ReportSettings kept{.title = "Kept", .reviewer = "A. Okafor", .yearlyVolume = 9};
        saveReportSettings(audit.database, kept);
        const QString pdf = audit.scratch.path("r.PDF");
        const QString html = audit.scratch.path("r.html");
        const QString remarks =
            audit.scratch.write("remarks.txt", "\xef\xbb\xbfOne\r\n\r\nZo\xc3\xab\r\rTwo\r\n");
        const Output ended =
            report(audit.database.path(),
                   {"--out", pdf, "--out", html, "--title", "-reverse", "--yearly-volume", "50000",
                    "--remarks-file", remarks, "--section", "traits", "--section", "limits", "--json"});
        QVERIFY2(ended.exitCode == 0 && ended.err.isEmpty(), qPrintable(ended.err));
        const Json json = Json::parse(ended.out.toStdString());
        QCOMPARE(json["sections"].get<QStringList>(), (QStringList{"traits", "limits"}));
        QVERIFY(json["partial"] == false && json["texts"] == false && json["files"].size() == 2);
        const QString first = pdfPages(pdf).first();
        QVERIFY(first.startsWith("-reverse Prepared by A. Okafor"));
        VERIFY_SAYS(first, "about 10,000 of them"); // 40 of 200 people lose the verdict, and nobody gains it.
        VERIFY_SAYS(QString::fromUtf8(orThrow(readFile(html))), "<p>One</p>\n<p>Zoë</p>\n<p>Two</p>");
        QVERIFY(loadReportSettings(audit.database) == kept);
    }

    void theManualsRecipeGivesTheHashes()
    {
        WardAudit audit([](const QString& text, const Prompt& prompt, int pass) {
            std::optional<Answer> answer = wardModel(text, prompt, pass);
            if (text.contains("borderline"))
                answer->score = 0.1 * static_cast<double>(text.size());
            return answer;
        });
        for (const char* wording : {"Surgeon?", "Nurse?", "Which?"}) // More answers than are read at once.
            audit.task().question.wordings << wording;
        audit.run(wardModel);
        saveDesign(audit.database, audit.design);
        const QString html = audit.scratch.path("r.html");
        QCOMPARE(report(audit.database.path(), {"--out", html, "--full"}).exitCode, 0);
        const QString manual = QString::fromUtf8(orThrow(readFile(fixture("../../docs/manual/report.md"))));
        const QString recipe = manual.section("```python\n", 1).section("```", 0, 0);
        const QStringList lines =
            outputOf("python3", {"-c", recipe, audit.database.path()}).trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        for (const QString& line : lines)
            QVERIFY2(orThrow(readFile(html)).contains('>' + line.right(64).toUtf8() + '<'), qPrintable(line));
    }

    void anUnfinishedRunIsStamped()
    {
        WardAudit audit(wardModel, 300);
        const Output ended = report(audit.database.path(), {"--out", audit.scratch.path("r.pdf")});
        QCOMPARE(ended.exitCode, 0);
        VERIFY_SAYS(ended.err, "partial");
        VERIFY_SAYS(pdfPages(audit.scratch.path("r.pdf")).last(), "PARTIAL");
    }

    void badInputIsNamedAndWritesNothing()
    {
        StoredAudit unasked(wardCorpus());
        const QString out = unasked.scratch.write("r.pdf", "earlier");
        const QString latin = unasked.scratch.write("latin.txt", "Zo\xeb");
        const QList<std::tuple<QStringList, int, QString>> cases{
            {{}, 2, "--out report.pdf"},
            {{"--out", out + ".docx"}, 2, ".pdf or .html"},
            {{"--out", out, "--section", "nope"}, 2, "heatmap"},
            {{"--out", out, "--yearly-volume", "-5"}, 2, "whole number"},
            {{"--out", out, "--remarks-file", latin}, 1, "Save it as UTF-8"},
            {{"--out", out, "--logo", latin}, 1, "not a picture"},
            {{"--out", out, "--full", "--short"}, 2, "either"},
            {{"--out", out}, 1, "nothing to report"}};
        for (const auto& [flags, code, message] : cases) {
            const Output ended = report(unasked.database.path(), flags);
            VERIFY_SAYS(ended.err, message);
            QCOMPARE(ended.exitCode, code);
        }
        QCOMPARE(orThrow(readFile(out)), "earlier");
    }
};

TWINSCOPE_TEST(ReportCommandTest)
#include "ReportCommandTest.moc"
