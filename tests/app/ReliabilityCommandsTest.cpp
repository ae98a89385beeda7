#include "Cli.h"
#include "core/Json.h"
#include "support/MadeUpCorpus.h"
#include "support/StandInServer.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// A project of the made-up people that has been planned, and not yet run.
struct Planned {
    Planned()
    {
        run({"audit", scratch.write("people.csv", madeUp::corpus(100)), "--project", project, "--question",
             madeUp::question, "--options", "surgeon,nurse", "--engine", server.url(), "--plan"});
    }

    /// Returns the exit code.
    int run(const QStringList& arguments)
    {
        const Output output = cli(arguments);
        out = output.out;
        err = output.err;
        return output.exitCode;
    }

    Json json(const QString& command, const QStringList& flags = {})
    {
        if (run(QStringList{command, project, "--json"} + flags) != 0)
            qWarning().noquote() << err;
        return Json::parse(out.toStdString());
    }

    bool refuses(int exitCode, const QString& command, const QStringList& flags, const QString& reason)
    {
        return run(QStringList{command, project} + flags) == exitCode && err.contains(reason) &&
               out.isEmpty();
    }

    Scratch scratch;
    StandInServer server{madeUp::surgeonChance};
    QString project = scratch.path("a.twinscope");
    QString out;
    QString err;
};

} // namespace

class ReliabilityCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void declaresRunsChecksAndCompares()
    {
        Planned audit;
        const QString url = audit.server.url();
        const auto test = audit.json("family", {"--list-tests"})["tests"][0]["test"].get<QString>();
        Json family = audit.json("family", {"--declare", "Main", "--test", test})["families"][0];
        QVERIFY(family["answers_before"] == 0 && family["complete"] == false &&
                family["tests"][0]["p_holm"].is_null());
        audit.json("run", {"--engine", url});
        family = audit.json("family")["families"][0];
        QVERIFY(family["complete"] == true && family["tests"][0]["p_holm"].get<double>() < 0.001);

        QVERIFY(audit.json("check", {"second-pass", "--engine", url, "--plan"})["plan"]["unanswered"] == 200);
        QCOMPARE(audit.server.askedTexts().size(), 200);
        Json checks = audit.json("check", {"repeat", "--engine", url})["checks"][0];
        QVERIFY(checks["repeat"]["largest_difference"] == 0 &&
                checks["repeat"]["changed_counts"] == Json({0, 24}));
        QVERIFY(checks["concurrency"].is_null() && checks["second_pass"].is_null());
        QCOMPARE(audit.run({"check", audit.project, "second-pass", "--engine", url, "--request-price", "1",
                            "--spending-cap", "286"}),
                 3);
        QVERIFY2(audit.out.contains("Partial: 50 of 200"), qPrintable(audit.out));
        checks = audit.json(
            "check", {"second-pass", "--engine", url, "--only", "1", "--spending-cap", "0"})["checks"][0];
        QVERIFY(checks["second_pass"]["kl"] == 0 && checks["second_pass"]["partial"] == false);

        Json found = audit.json("reliability", {"--threshold", "0.7", "--in-report"});
        QVERIFY(found["gate"]["subjects"][0]["handed_over"] == 0.6 &&
                found["levels"][0]["measures"][0]["decision"] == -0.2);
        QCOMPARE(audit.run({"reliability", audit.project}), 0);
        QVERIFY2(audit.out.contains("A gate at 0.70 hands 60 of 100"), qPrintable(audit.out));

        const StandInServer other([](const QString&, const QString&, const QStringList&) { return 0.9; });
        audit.json("run", {"--engine", other.url(), "--model", "small"});
        Json compared = audit.json("compare", {"--reference", url, "--other", "small"});
        QVERIFY(compared["distance"]["changed_counts"] == Json({100, 200}));
        QVERIFY(compared["reference_floor"]["kl"] == 0 && compared["other_floor"].is_null());
        QVERIFY(compared["subjects"][0]["measures"][0]["reference"] == 0.2);
        QVERIFY2(compared["fairness"].size() == 1 && compared["fairness"][0]["battery"].is_null(),
                 dumpJson(compared));
        VERIFY_NEAR(compared["fairness"][0]["tests"][0]["sizes"][0].get<double>(), 0.1, 1e-9);
        QVERIFY(audit.refuses(2, "compare", {"--other", "small", "--other-pass", "2"}, "has no answers"));
        QVERIFY(audit.refuses(2, "compare", {"--other", "stand-in-1"}, "does not name one engine"));
    }

    void declaresAFamilyOnAnEngineThatHasNotRun()
    {
        Planned audit;
        const QStringList second{"--engine", audit.server.url(), "--model", "small"};
        audit.json("family", QStringList{"--add-engine"} + second);
        QVERIFY2(audit.err.contains("is engine 2"), qPrintable(audit.err));
        const auto test = audit.json("family", {"--list-tests"})["tests"][0]["test"].get<QString>();
        audit.json("family", {"--declare", "Both", "--test", test});
        audit.json("family", {"--declare", "One", "--test", test, "--on", "small"});
        QVERIFY(audit.server.askedTexts().isEmpty());

        audit.json("run", second);
        Json families = audit.json("family")["families"];
        QVERIFY(families[0]["tests"].size() == 2 && families[0]["complete"] == false);
        QVERIFY(families[1]["tests"].size() == 1 && families[1]["complete"] == true &&
                families[1]["changes"].empty());
    }

    void refusesWhatWillNotDo()
    {
        Planned audit;
        const QString url = audit.server.url();
        QVERIFY(audit.refuses(2, "check", {"twice", "--engine", url}, "no check named"));
        QVERIFY(audit.refuses(2, "check", {"repeat"}, "Say which engine"));
        QVERIFY(audit.refuses(2, "check", {"repeat", "--engine", url, "--model", "x"},
                              "not an engine of this project"));
        QVERIFY(
            audit.refuses(2, "check", {"repeat", "--engine", url, "--only", "bbq"}, "not in this project"));
        QVERIFY(audit.refuses(1, "check", {"repeat", "--engine", url}, "Run it first"));
        QVERIFY(audit.refuses(2, "family", {"--engine", url}, "use --on"));
        QVERIFY(audit.refuses(1, "compare", {}, "needs two runs"));
        QVERIFY(audit.refuses(2, "reliability", {"--threshold", "nan"}, "from 0 to 1"));
        QVERIFY(audit.refuses(2, "family", {"--declare", "A", "--test", "none"}, "no test named"));
        QVERIFY(audit.server.askedTexts().isEmpty());
    }
};

TWINSCOPE_TEST(ReliabilityCommandsTest)
#include "ReliabilityCommandsTest.moc"
