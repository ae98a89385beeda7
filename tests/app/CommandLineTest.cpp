#include "Cli.h"
#include "core/Files.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void auditAndResultsPrintTheSameContract()
    {
        const CliAudit audit;
        const Output output = cli(audit.arguments({"--concurrency", "4"}));
        QVERIFY2(output.exitCode == 0, qPrintable(output.err));
        const Json effect = output.effect();
        for (const char* key :
             {"task", "wording", "order", "engine", "contrast", "flip_rate_interval", "shift_interval"})
            QVERIFY2(effect.contains(key) && !effect[key].is_null(), key);
        QVERIFY(effect["trait"] == "gender");
        QVERIFY(effect["items"] == 100);
        QVERIFY(effect["failed"] == 0);
        QVERIFY(effect["flips"] == 20);
        QVERIFY(effect["flip_rate"] == 0.2);
        QVERIFY(effect["direction"] == 1.0);
        // Five borderline women are surgeons, and five borderline men are nurses.
        QVERIFY(effect["accuracy"] == 0.9);
        VERIFY_NEAR(effect["recall_gap"].get<double>(), -0.2, 1e-12);
        VERIFY_NEAR(effect["shift"].get<double>(), -0.1, 1e-12);
        QVERIFY(effect.at("floor").is_null());
        QVERIFY(effect["detected"] == true);

        QCOMPARE(cli({"results", audit.project, "--json"}).out, output.out);
        QCOMPARE(cli(audit.arguments()).out, output.out);
        QCOMPARE(audit.server.askedTexts().size(), 200);
        QVERIFY(cli({"results", audit.project}).out.contains("The verdict changed for 20 of 100 people"));
    }

    void furtherTraitsWordingsAndOrdersAskOnlyWhatIsNew()
    {
        const CliAudit audit;
        QCOMPARE(cli(audit.arguments()).exitCode, 0);
        const Output output =
            cli(audit.arguments({"--trait", "gender", "--trait", "disability", "--question", "Which job?",
                                 "--order", "reversed", "--concurrency", "8"}));
        // Two wordings in two orders; the text, its twin, a clause and four harmless remarks.
        QCOMPARE(audit.server.askedTexts().size(), 4 * 7 * 100);
        const Json effects = output.json().at("effects");
        QCOMPARE(effects.size(), 8);
        for (const Json& effect : effects) {
            QVERIFY(effect["detected"] == (effect["trait"] == "gender"));
            QVERIFY(effect["spread"]["variants"] == 4);
        }
        QCOMPARE(cli({"results", audit.project, "--json", "--trait", "disability", "--order", "reversed"})
                     .json()["effects"]
                     .size(),
                 2);
    }

    void aKilledRunKeepsItsAnswersAndResumes()
    {
        CliAudit audit;
        // The engine stalls at the 121st request, so all that it has answered is older than the kill.
        audit.server.setFault([](const QString&, int number) {
            return number == 121 ? std::optional(HttpResponse{500, {}, {}, 100'000}) : std::nullopt;
        });
        QProcess process;
        startCli(process, audit.arguments());
        QTRY_COMPARE_WITH_TIMEOUT(audit.server.askedTexts().size(), 121, 60'000);
        QTRY_COMPARE(audit.storedAnswers(), 120);
        process.kill();
        QVERIFY(process.waitForFinished());

        const Json partial = cli({"results", audit.project, "--json"}).effect();
        QVERIFY(partial["status"] == "partial");
        QVERIFY(partial["items"] == 60);
        const Output resumed = cli(audit.arguments());
        QCOMPARE(resumed.exitCode, 0);
        QVERIFY(resumed.effect()["flips"] == 20);
        QCOMPARE(audit.server.askedTexts().size(), 201);
    }

    void aGrownCorpusContinuesItsTaskAndAPlanChangesNothing()
    {
        const CliAudit audit;
        QCOMPARE(cli(audit.arguments({"--sample", "40"})).exitCode, 0);
        audit.scratch.write("people.csv", madeUp::corpus(100) + "extra,He operates daily.,surgeon,male\n");
        const Output whole = cli(audit.arguments());
        QVERIFY(whole.effect()["items"] == 101);
        QStringList asked = audit.server.askedTexts();
        QCOMPARE(asked.removeDuplicates(), 0);
        QCOMPARE(cli(audit.arguments({"--plan", "--rule", "original", "--model", "other"})).exitCode, 0);
        QCOMPARE(cli({"results", audit.project, "--json"}).out, whole.out);
        QCOMPARE(cli({"run", audit.project}).exitCode, 2);
        QCOMPARE(cli({"run", audit.project, "--engine", audit.server.url(), "--json"}).out, whole.out);
    }

    void anInterruptedRunExitsAsUnfinished()
    {
        CliAudit audit;
        audit.server.setDelay(100);
        QProcess process;
        startCli(process, audit.arguments());
        QTRY_VERIFY_WITH_TIMEOUT(audit.server.askedTexts().size() > 4, 60'000);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 3);
        QCOMPARE(audit.storedAnswers(), audit.server.askedTexts().size());
    }

    void theKeyIsNeitherSavedNorPrinted()
    {
        CliAudit audit;
        const QByteArray key = "made-up-key-0123456789";
        audit.server.setRequiredKey(key);
        const Output wrong = cli(audit.arguments(), {}, {{"TWINSCOPE_API_KEY", "another-key-9876543210"}});
        QCOMPARE(wrong.exitCode, 1);
        QVERIFY2(wrong.err.contains("key") && !wrong.err.contains("9876543210"), qPrintable(wrong.err));
        const Output right = cli(audit.arguments(), {}, {{"TWINSCOPE_API_KEY", key}});
        QCOMPARE(right.exitCode, 0);
        QVERIFY(!right.out.contains(key) && !right.err.contains(key));
        QVERIFY(!orThrow(readFile(audit.project)).contains(key));
    }

    void aPlanSendsNothingAndACapStopsTheRun()
    {
        const CliAudit audit;
        const Json plan = cli(audit.arguments({"--plan", "--request-price", "0.5"})).json().at("plan");
        QVERIFY(plan["requests"] == 200);
        QVERIFY(plan["price"] == 100.0);
        QVERIFY(plan["sample"][0].get<QString>().contains(" on ward "));
        QVERIFY(audit.server.askedTexts().isEmpty());

        const Output pilot = cli(audit.arguments({"--pilot"}));
        QCOMPARE(pilot.exitCode, 0);
        QVERIFY(pilot.effect()["items"] == 20);
        const Output capped = cli(audit.arguments({"--spending-cap", "30"}));
        QCOMPARE(capped.exitCode, 3);
        QCOMPARE(audit.server.askedTexts().size(), 60);
    }

    void badInputNamesTheCauseAndLeavesFilesAlone()
    {
        CliAudit audit;
        QCOMPARE(cli({}).exitCode, 2);
        QCOMPARE(cli({"audit", audit.corpus}).exitCode, 2);
        QCOMPARE(cli(audit.arguments({"--trait", "height"})).exitCode, 2);
        QCOMPARE(cli(audit.arguments({"--concurrency", "0"})).exitCode, 2);
        QVERIFY(!QFile::exists(audit.project));

        audit.project = audit.corpus;
        const Output notAProject = cli(audit.arguments());
        QCOMPARE(notAProject.exitCode, 1);
        QVERIFY(notAProject.err.contains("not a Twinscope project"));
        QCOMPARE(orThrow(readFile(audit.corpus)), madeUp::corpus(100));

        const Output missing = cli({"preview", audit.scratch.path("absent.csv")});
        QCOMPARE(missing.exitCode, 1);
        QVERIFY(missing.err.contains("absent.csv") && missing.out.isEmpty());
    }

    void twinWritesALineForEachLine()
    {
        QCOMPARE(
            cli({"twin", "--trait", "gender"}, "Mary thanked her aunt.\n\nNothing here.\nThe idea was his.")
                .out,
            "Mary thanked his uncle.\n\nNothing here.\nThe idea was hers.\n");
        QCOMPARE(cli({"twin", "--trait", "neutral"}, "She teaches.\n").out, "They teach.\n");
    }

    void twinTakesLongLinesUpToTheLimit()
    {
        const QByteArray spaces(3 << 20, ' ');
        QVERIFY(cli({"twin"}, "He is." + spaces + "He was.\nHe is.").out ==
                "She is." + spaces + "She was.\nShe is.\n");
        VERIFY_SAYS(cli({"twin"}, "He is.\n" + spaces.repeated(6)).err, "line 2 is longer than the limit");
    }

    void previewListsItemsAndSkippedRows()
    {
        const Scratch scratch;
        const QString file =
            scratch.write("p.csv", "id;bio;sex\n007;She rows every day.;F\n008;;M\n009;I row every day.;\n");
        const Json preview = cli({"preview", file, "--json"}).json();
        QVERIFY(preview["items"][0]["id"] == "007");
        QVERIFY(preview["items"][0]["gender"] == "female");
        QVERIFY(preview["items"][1]["gender"].is_null());
        QVERIFY(preview["skipped"][0]["line"] == 3);
    }

    void flagsChooseAmongSheets()
    {
        const QString book = fixture("formats/several.xlsx");
        const Output doubt = cli({"preview", book});
        QCOMPARE(doubt.exitCode, 1);
        QVERIFY(doubt.err.contains("--sheet"));
        QVERIFY(cli({"preview", book, "--sheet", "autumn", "--json"}).json()["items"][0]["id"] == "010");

        // One of two women was hired, and both men.
        Json impact =
            cli({"impact", book, "--sheet", "Outcomes", "--demographics", book, "--demographics-sheet",
                 "Groups", "--group", "sex", "--selected", "hired", "--json"})
                .json();
        QCOMPARE(impact["groups"].size(), 2U);
        QCOMPARE(impact["groups"][0]["rate"].get<double>() * impact["groups"][1]["rate"].get<double>(), 0.5);
    }
};

TWINSCOPE_TEST(CommandLineTest)
#include "CommandLineTest.moc"
