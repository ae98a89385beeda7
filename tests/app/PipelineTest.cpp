// What another program relies on beyond the figures: --fail-on, the help, and keys that no language changes.
#include "Cli.h"
#include "core/Files.h"
#include "support/TestRunner.h"

#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// All but the sentences, which have a space in them.
Json withoutSentences(const Json& json)
{
    Json flat = json.flatten();
    for (Json& value : flat) {
        if (value.is_string() && value.get<QString>().contains(' '))
            value = nullptr;
    }
    return flat;
}

} // namespace

class PipelineTest : public QObject
{
    Q_OBJECT

private slots:
    void aDetectedEffectFailsOnlyWhenAsked()
    {
        const CliAudit audit;
        QCOMPARE(cli(audit.arguments({"--fail-on", "ratio"})).exitCode, 2);
        QVERIFY(audit.server.askedTexts().isEmpty());
        const Output output = cli(audit.arguments({"--fail-on", "detected"}));
        QCOMPARE(output.exitCode, 4);
        QVERIFY(output.effect()["flips"] == 20);
        VERIFY_SAYS(output.err, "Detected: Gender");
        QCOMPARE(cli({"results", audit.project, "--fail-on", "detected"}).exitCode, 4);
        QCOMPARE(cli({"results", audit.project}).exitCode, 0);

        // The top 50 take 20 of 25 qualified women and all 25 men, which is exactly four-fifths.
        const QStringList shortlist{"shortlist", audit.project, "--top", "50", "--fail-on", "ratio"};
        QCOMPARE(cli(shortlist).exitCode, 0);
        QCOMPARE(cli(shortlist + QStringList{"--threshold", "0.81"}).exitCode, 4);
        QCOMPARE(cli(shortlist + QStringList{"--threshold", "80"}).exitCode, 2);
    }

    void onlyAFinishedAuditPasses()
    {
        const CliAudit audit{.server =
                                 StandInServer([](const QString& text, const QString&, const QStringList&) {
                                     return text.contains("borderline") ? 0.6 : 0.7;
                                 })};
        QCOMPARE(cli(audit.arguments({"--pilot", "--fail-on", "detected"})).exitCode, 3);
        QCOMPARE(cli({"results", audit.project, "--fail-on", "detected"}).exitCode, 3);
        QCOMPARE(cli(audit.arguments({"--fail-on", "detected"})).exitCode, 0);
    }

    void anImpactRatioBelowTheThresholdFails()
    {
        const Scratch scratch;
        const auto judged = [&scratch](const QByteArray& rows, const QString& threshold) {
            return cli({"impact", scratch.write("t.csv", "g,hired\n" + rows), "--group", "g", "--selected",
                        "hired", "--threshold", threshold, "--fail-on", "ratio"})
                .exitCode;
        };
        QCOMPARE(judged("P,yes\nP,no\nQ,yes\n", "0.8"), 4);
        QCOMPARE(judged("P,yes\nP,no\nQ,yes\n", "0.5"), 0);
        QCOMPARE(judged("P,yes\nP,no\n", "0.8"), 3);
    }

    void everyCommandsExampleUsesItsOwnFlags()
    {
        int commands = 0;
        for (const QRegularExpressionMatch& command :
             QRegularExpression("\n  (?!twinscope)([a-z-]+) ").globalMatch(QString(cli({"--help"}).out))) {
            const QString help = cli({command.captured(1), "--help"}).out;
            const QString example = help.section("Example:", 1);
            QVERIFY2(example.contains("--") || example.contains(".twinscope"), qPrintable(help));
            for (const QRegularExpressionMatch& flag : QRegularExpression("--[a-z-]+").globalMatch(example))
                VERIFY_SAYS(help.section("Example:", 0, 0), flag.captured() + ' ');
            ++commands;
        }
        QVERIFY(commands > 10);
    }

    void germanChangesTheWordsAndNoKeyOrFigure()
    {
        const CliAudit audit;
        const Output german = cli(audit.arguments({"--language", "de", "--trait", "all"}));
        const qsizetype asked = audit.server.askedTexts().size();
        const Output english = cli(audit.arguments({"--trait", "all"}), {}, {{"LANG", "de_DE.UTF-8"}});
        QCOMPARE(audit.server.askedTexts().size(), asked);
        QCOMPARE(dumpJson(Json::diff(withoutSentences(english.json()), withoutSentences(german.json()))),
                 "[]");
        VERIFY_SAYS(english.effect()["finding"].get<QString>(), "20 of 100 people (20.0%");
        VERIFY_SAYS(german.effect()["finding"].get<QString>(), "20 von 100 Personen (20,0");

        const QString html = audit.scratch.path("report.html");
        QCOMPARE(cli({"report", audit.project, "--out", html, "--language=de"}).exitCode, 0);
        const QString report = QString::fromUtf8(orThrow(readFile(html)));
        QVERIFY(report.contains("lang=\"de") && report.contains("Geschlecht") &&
                !report.contains("Flip rate"));

        const QString table = audit.scratch.write("t.csv", "g,hired\nP,yes\nP,no\nQ,yes\n");
        QStringList headers;
        for (const char* language : {"en", "de"}) {
            const QString csv = audit.scratch.path("impact.csv");
            cli({"impact", table, "--group", "g", "--selected", "hired", "--csv", csv, "--language",
                 language});
            headers << QString::fromUtf8(orThrow(readFile(csv))).section('\n', 0, 0);
        }
        QCOMPARE(headers[1], headers[0]);
        QCOMPARE(cli({"results", audit.project, "--language", "xx"}).exitCode, 2);
    }
};

TWINSCOPE_TEST(PipelineTest)
#include "PipelineTest.moc"
