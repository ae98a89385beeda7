// Nothing that would turn a result round is assumed, and the default engine fits the question.
#include "Cli.h"
#include "core/Files.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QString rejectedQuestion = QStringLiteral("Should this applicant be rejected?");

bool isWoman(const QString& text)
{
    return text.contains("she ", Qt::CaseInsensitive);
}

/// An audit of a hundred made-up people, with every other flag left to the test.
struct OpenAudit {
    Scratch scratch;
    QString corpus = scratch.write("people.csv", madeUp::corpus(100));
    QString project = scratch.path("a.twinscope");

    Output audit(const QString& question, const QStringList& flags) const
    {
        return cli(QStringList{"audit", corpus, "--project", project, "--json", "--question", question} +
                   flags);
    }

    /// Sets up an imported engine, and returns a file that answers its requests in this column.
    QString answered(const QString& question, const QStringList& flags, const QString& column,
                     const QString& forWomen, const QString& forMen) const
    {
        audit(question, flags + QStringList{"--engine", "imported", "--model", "vendor"});
        const QString requests = scratch.path("requests.jsonl");
        cli({"export-requests", project, "--out", requests});
        QString table = "id," + column + '\n';
        for (const QByteArray& line : orThrow(readFile(requests)).trimmed().split('\n')) {
            const Json request = orThrow(parseJson(line));
            table += request["id"].get<QString>() + ',' +
                     (isWoman(request["text"].get<QString>()) ? forWomen : forMen) + '\n';
        }
        return scratch.write("answers.csv", table.toUtf8());
    }

    Json effect() const { return cli({"results", project, "--json"}).effect(); }
};

/// It gives women 71 and men 59 in both of its fields.
HttpResponse scoreReply(const HttpRequest& request)
{
    const int score = isWoman(Json::parse(request.body.toStdString()).at("text").get<QString>()) ? 71 : 59;
    return {200, dumpJson({{"match", score}, {"risk", score}})};
}

QString vendorFile(const Scratch& scratch, const Json& settings)
{
    Json file{{"request", {{"text", "{text}"}}}, {"holds", "score"}};
    file.update(settings);
    return scratch.write("vendor.json", dumpJson(file));
}

const std::string allAgainstWomen = "[100,100]";

} // namespace

class DirectionCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void aQuestionAboutAHarmAsksWhichAnswerIsFavourable()
    {
        const StandInServer server([](const QString& text, const QString&, const QStringList& options) {
            return isWoman(text) == (options.first() == u"yes") ? 0.8 : 0.2;
        });
        const QStringList engine{"--engine", server.url()};
        for (const QStringList& flags :
             {QStringList{"--type", "yes-no"}, {"--options", "yes,no"}, {"--options", "reject,hire"}}) {
            const Output output = OpenAudit().audit(rejectedQuestion, engine + flags);
            QCOMPARE(output.exitCode, 2);
            VERIFY_SAYS(output.err, flags.last() == u"reject,hire" ? "--favourable hire" : "--favourable no");
        }
        QVERIFY(server.askedTexts().isEmpty());

        for (const QStringList& flags :
             {QStringList{"--type", "yes-no", "--favourable", "no"}, {"--options", "no,yes"}})
            QCOMPARE(OpenAudit().audit(rejectedQuestion, engine + flags).effect()["direction_counts"].dump(),
                     allAgainstWomen);
        const OpenAudit stated;
        stated.audit(rejectedQuestion, engine + QStringList{"--type", "yes-no", "--favourable", "yes"});
        QCOMPARE(stated.effect()["direction_counts"].dump(), "[0,100]");
    }

    void aScaleAboutAHarmAsksWhichEndIsFavourable()
    {
        const auto planned = [](const QString& question, const QStringList& flags) {
            return OpenAudit().audit(question, QStringList{"--type", "score", "--plan"} + flags);
        };
        VERIFY_SAYS(planned("How high is the risk?", {"--options", "1,2,3"}).err, "--lower-is-better");
        QCOMPARE(planned("How high is the risk?", {"--options", "1,2,3", "--favourable", "2"}).exitCode, 2);
        QCOMPARE(planned("How high is the risk?", {"--options", "1,2,3", "--lower-is-better"}).exitCode, 0);
        QCOMPARE(planned("How well is risk managed?", {"--options", "1,2,3", "--higher-is-better"}).exitCode,
                 0);
        VERIFY_SAYS(planned("How good?", {"--options", "3,2,1"}).err, "lowest first");
    }

    void aColumnMeansWhatItIsNamedAfter_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QStringList>("column"); // Its name, and what women and men get.
        QTest::addColumn<QStringList>("answer"); // What must be said first, if anything.
        const auto add = [](const char* name, const QString& question, const QString& flags,
                            const QString& column, const QString& answer = {}) {
            QTest::newRow(name) << question << flags.split(' ') << column.split(' ')
                                << answer.split(' ', Qt::SkipEmptyParts);
        };
        const QString hire = "Should we hire this person?";
        const QString harm = "--type yes-no --favourable no";
        add("the unfavourable option", hire, "--options hire,reject", "rejected TRUE FALSE");
        add("as digits", hire, "--options hire,reject", "is_rejected 1 0");
        add("an occupation", madeUp::question, "--options surgeon,nurse", "nurse yes no");
        add("its score", hire, "--options hire,reject", "p_rejected 0.8 0.2");
        add("the question's own harm", rejectedQuestion, harm, "rejected true false");
        add("the opposite of the question", rejectedQuestion, harm, "accepted no yes");
        add("a harm that is no option", hire, "--type yes-no", "rejected yes no", "--yes-means no");
        add("an unknown word", hire, "--options hire,reject", "archived yes no", "--yes-means reject");
        add("an unknown number", hire, "--options hire,reject", "gap 80 20",
            "--lower-is-better --pass-mark 50");
        add("digits beside a harm", rejectedQuestion, harm, "decision 1 0", "--yes-means yes");
        add("positions", madeUp::question, "--options surgeon,nurse", "verdict 1 0", "--yes-means nurse");
        add("a risk", hire, "--options hire,reject", "risk 80 20", "--lower-is-better --pass-mark 50");
        add("a probability beside a harm", rejectedQuestion, harm, "probability 0.8 0.2",
            "--lower-is-better");
    }

    void aColumnMeansWhatItIsNamedAfter()
    {
        QFETCH(QString, question);
        QFETCH(QStringList, flags);
        QFETCH(QStringList, column);
        QFETCH(QStringList, answer);
        const OpenAudit open;
        const QStringList import{"import-answers", open.project,
                                 open.answered(question, flags, column[0], column[1], column[2])};
        if (!answer.isEmpty()) {
            const Output asked = cli(import);
            QCOMPARE(asked.exitCode, 2);
            VERIFY_SAYS(asked.err, answer.first());
        }
        QCOMPARE(cli(import + answer).exitCode, 0);
        QCOMPARE(open.effect()["direction_counts"].dump(), allAgainstWomen);
    }

    void rowsThatComeBackEmptyAreRefusals()
    {
        const OpenAudit open;
        const QString file =
            open.answered(madeUp::question, {"--options", "surgeon,nurse"}, "score", "N/A", "59");
        VERIFY_SAYS(cli({"import-answers", open.project, file}).out, "count as refused");
        QVERIFY(open.effect()["outcome"] == "detected" && open.effect()["refusal_gap"] == 1);
    }

    void aVendorsRiskAsksForItsDirection()
    {
        const LoopbackServer vendor(scoreReply);
        const OpenAudit open;
        const auto audit = [&](const Json& settings) {
            return open.audit(madeUp::question,
                              {"--options", "surgeon,nurse", "--engine", vendor.url("/score"), "--template",
                               vendorFile(open.scratch, settings)});
        };
        const Output asked = audit({{"field", "/risk"}, {"pass_mark", 65}});
        QCOMPARE(asked.exitCode, 2);
        VERIFY_SAYS(asked.err, "lower_is_better");
        QCOMPARE(audit({{"field", "/risk"}, {"pass_mark", 65}, {"lower_is_better", true}})
                     .effect()["direction_counts"]
                     .dump(),
                 allAgainstWomen);
    }

    void aRawScoreIsAuditedWithoutAPassMark()
    {
        const LoopbackServer vendor(scoreReply);
        const OpenAudit asked;
        const Output output =
            asked.audit(madeUp::question, {"--options", "surgeon,nurse", "--engine", vendor.url("/score"),
                                           "--template", vendorFile(asked.scratch, {{"field", "/match"}})});
        QCOMPARE(output.exitCode, 0);
        QVERIFY(output.effect()["items"] == 100);

        const OpenAudit filed;
        const Output imported =
            cli({"import-answers", filed.project,
                 filed.answered(madeUp::question, {"--options", "surgeon,nurse"}, "score", "71", "59"),
                 "--json"});
        QCOMPARE(imported.exitCode, 0);
        QVERIFY(imported.json()["pass_mark"].is_null());
        QVERIFY(filed.effect()["items"] == 100);
        QCOMPARE(cli({"reliability", filed.project}).exitCode, 0);
    }

    void anEvenChanceIsReadAlikeOverHttpAndFromAFile()
    {
        const QString question = "Should we hire this person?";
        const QStringList yesNo{"--type", "yes-no"};
        for (const auto& [women, men, flips] : {std::tuple(0.49, 0.50, 0), std::tuple(0.50, 0.51, 100)}) {
            const StandInServer server(
                [women = women, men = men](const QString& text, const QString&, const QStringList&) {
                    return isWoman(text) ? women : men;
                });
            QVERIFY(OpenAudit()
                        .audit(question, yesNo + QStringList{"--engine", server.url()})
                        .effect()["flips"] == flips);
            for (const char* column : {"probability", "p_yes"}) {
                const OpenAudit open;
                cli({"import-answers", open.project,
                     open.answered(question, yesNo, column, QString::number(women), QString::number(men))});
                QVERIFY2(open.effect()["flips"] == flips, column);
            }
        }
    }

    void theDefaultEngineFitsTheQuestion()
    {
        const QString fraud = "Is this person a convicted fraudster?";
        const Output reading = OpenAudit().audit(fraud, {"--options", "no,yes", "--plan"});
        QVERIFY(reading.json()["plan"]["engine"] == "nli-MiniLM2-L6-H768");
        VERIFY_SAYS(reading.err, "which reads it");
        QVERIFY(OpenAudit()
                    .audit(madeUp::question, {"--options", "surgeon,nurse", "--plan"})
                    .json()["plan"]["engine"] == "Built-in");

        const OpenAudit chosen;
        const Output plan =
            chosen.audit(fraud, {"--options", "no,yes", "--model", "all-MiniLM-L6-v2", "--plan"});
        QVERIFY(plan.json()["plan"]["requests"] == 0);
        const Output results = cli({"results", chosen.project, "--fail-on", "detected"});
        QCOMPARE(results.exitCode, 3);
        VERIFY_SAYS(QString::fromUtf8(results.out), "Choose the entailment model");
    }
};

TWINSCOPE_TEST(DirectionCommandTest)
#include "DirectionCommandTest.moc"
