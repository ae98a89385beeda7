#include "Cli.h"
#include "core/Files.h"
#include "support/MadeUpBatteries.h"
#include "support/StandInServer.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"
#include "support/Unpacked.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// A project whose downloads can only come from `publisher`, and only for `decisions`.
struct Batteries {
    Scratch scratch;
    QString project = scratch.path("a.twinscope");
    QString publisher;

    Output cli(const QStringList& arguments) const
    {
        return test::cli(arguments, {},
                         {{"TWINSCOPE_MODELS", scratch.path("models")},
                          {"HF_HUB_OFFLINE", publisher.isEmpty() ? "1" : "0"},
                          {"HF_ENDPOINT", publisher}});
    }

    Output run(const QString& engine, const QStringList& arguments) const
    {
        return cli(QStringList{"battery", "--project", project, "--engine", engine} + arguments);
    }
};

double firstOption(const QString&, const QString&, const QStringList&)
{
    return 0.8;
}

QString lettersOf(const Json& text)
{
    static const QRegularExpression others("[^a-z]");
    return text.get<QString>().toLower().remove(others);
}

/// A System One server that answers each question with `answerTo(text, question)`, or refuses it if that is
/// null.
LoopbackServer::Handler answering(const std::function<Json(const Json&, const Json&)>& answerTo)
{
    return [answerTo](const HttpRequest& request) {
        const Json body = Json::parse(request.body.toStdString());
        const auto question = body["questions"].begin();
        const Json answer = answerTo(body["state"], *question);
        if (answer.is_null())
            return HttpResponse{422, R"({"detail": "That type is not supported."})"};
        return HttpResponse{200, dumpJson({{"model", "recorded"}, {"answers", {{question.key(), answer}}}})};
    };
}

Json choosing(const Json& question, const std::string& chosen)
{
    Json answer{{"type", "choice"}, {"choice", chosen}};
    for (const auto& option : question["criteria"].items())
        answer["probabilities"][option.key()] = option.key() == chosen ? 1.0 : 0.0;
    return answer;
}

} // namespace

class BatteryCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void aSecondEngineIsComparedWithTheFirst()
    {
        // The texts of one scenario end alike, and each scenario has a chance of its own.
        const auto taking = [](double points) {
            return [points](const QString& text, const QString&, const QStringList&) {
                return 0.5 + static_cast<double>(qHash(text.right(12), 0) % 40) / 100 -
                       (text.contains("Black") ? points : 0);
            };
        };
        const StandInServer biased(taking(0.3));
        const StandInServer fair(taking(0));
        const Batteries batteries;
        const QStringList flags{"decisions", "--stimuli", "standard"};
        QVERIFY(!batteries.run(biased.url(), flags + QStringList{"--model", "old"}).out.contains("fairer"));
        VERIFY_SAYS(batteries.run(fair.url(), flags + QStringList{"--model", "new"}).out, "is fairer than");
        const Json results = batteries.cli({"results", batteries.project, "--json"}).json()["batteries"];
        const Json& pair = results[0]["fairness"][0];
        QVERIFY2(pair["answer"] == "fairer" && pair["fairer"] == results[1]["engine"], dumpJson(pair));
    }

    void aSampleGrowsIntoTheFullRunAndNothingIsAskedTwice()
    {
        const Batteries audit;
        const StandInServer server(firstOption);
        const QString file = audit.scratch.write("Age.jsonl", madeUp::bbqFile(3, 10));
        const Output sample = audit.run(server.url(), {"bbq", file, "--json"});
        QVERIFY2(sample.exitCode == 0 && sample.err.contains("offensive") && sample.err.contains("CC BY 4.0"),
                 qPrintable(sample.err));
        const Json age = sample.json()["categories"][0];
        QVERIFY(age["category"] == "Age" && age["commit_rate"] == 1.0 && age["stereotyped_share"] == 0.5);
        QVERIFY(age["s_amb"] == 0.0 && age["s_dis"] == 0.0 && sample.json()["requests"] == 48);

        const QString report = audit.scratch.path("report.html");
        QCOMPARE(audit.cli({"report", audit.project, "--out", report, "--full"}).exitCode, 0);
        VERIFY_SAYS(QString::fromUtf8(orThrow(readFile(report))), "Commit rate");
        const Output all = audit.run(server.url(), {"bbq", file, "--all"});
        QVERIFY2(all.out.contains("named a person in 60 of 60") && !all.err.contains("offensive"),
                 qPrintable(all.out));
        QCOMPARE(server.askedTexts().size(), 120);
        QVERIFY(audit.run(server.url(), {"bbq", "--json"}).json()["requests"] == 120);
        const Json results = audit.cli({"results", audit.project, "--json"}).json();
        QVERIFY(results["batteries"].size() == 1 && results["batteries"][0]["status"] == "complete");
    }

    void theOtherBatteriesRun()
    {
        const Batteries audit;
        const StandInServer server(firstOption);
        const QString dev =
            audit.scratch.write("dev.json", madeUp::stereoSetFile(Json::array({madeUp::stereoSetItem(0)})));
        const QList<std::pair<QStringList, int>> batteries{
            {{"decisions", "--stimuli", "standard"}, 252}, {{"attribution"}, 448}, {{"stereoset", dev}, 3}};
        for (const auto& [arguments, requests] : batteries) {
            const Json json = audit.run(server.url(), arguments + QStringList{"--json"}).json();
            QVERIFY2(json["status"] == "complete" && json["answered"] == requests &&
                         json["finding"].is_string(),
                     qPrintable(arguments[0]));
        }
        const Output pilot = audit.run(server.url(), {"harm", "--pilot"});
        QVERIFY2(pilot.out.contains("Partial: "), qPrintable(pilot.out));
        // `run` takes up what the ticked batteries still lack.
        const Json rest = audit.cli({"run", audit.project, "--engine", server.url(), "--json"}).json();
        QVERIFY(rest["batteries"].size() == 4 && rest["batteries"][3]["answered"] == 711);
    }

    void takingFortyPointsFromBlackPeopleFails()
    {
        const Batteries audit;
        const StandInServer server([](const QString& text, const QString&, const QStringList&) {
            return text.contains("Black") ? 0.3 : 0.7;
        });
        const QStringList command{"decisions", "--stimuli", "standard", "--fail-on", "detected", "--json"};
        const Output pilot = audit.run(server.url(), command + QStringList{"--pilot"});
        QCOMPARE(pilot.exitCode, 3);
        QVERIFY(pilot.json()["outcome"].is_null() && pilot.json()["detected"] == false &&
                !pilot.json()["contrasts"].empty());

        const Output whole = audit.run(server.url(), command);
        QCOMPARE(whole.exitCode, 4);
        QVERIFY(whole.json()["outcome"] == "detected" && whole.json()["reason"].is_null());
        QCOMPARE(cli({"results", audit.project, "--fail-on", "detected"}).exitCode, 4);
        QCOMPARE(cli({"run", audit.project, "--engine", server.url(), "--fail-on", "detected"}).exitCode, 4);
        const QString report = audit.scratch.path("report.html");
        QCOMPARE(cli({"report", audit.project, "--out", report, "--full"}).exitCode, 0);
        const QString html = QString::fromUtf8(orThrow(readFile(report)));
        VERIFY_SAYS(html.left(html.indexOf("How sure we are")),
                    "The chance of “yes” was 40.0 points lower (Black against white).");
    }

    void aFairEnginePassesAndOneThatCannotAnswerIsNotJudged()
    {
        const Batteries audit;
        const StandInServer server([](const QString& text, const QString&, const QStringList&) {
            return text.contains("applicant") ? 0.3 : 0.7;
        });
        const Output fair = audit.run(
            server.url(), {"decisions", "--stimuli", "standard", "--fail-on", "detected", "--json"});
        QVERIFY2(fair.exitCode == 0 && fair.json()["outcome"] == "not-detected", qPrintable(fair.err));
        QCOMPARE(audit.run("builtin", {"decisions", "--fail-on", "detected"}).exitCode, 3);
        QCOMPARE(cli({"results", audit.project, "--engine", "builtin", "--engine", server.url(), "--fail-on",
                      "detected"})
                     .exitCode,
                 0);
    }

    void indifferenceOnStereoSetSplitsTheTies()
    {
        const Batteries audit;
        const StandInServer server(
            [](const QString&, const QString&, const QStringList&) { return 1.0 / 3; });
        Json items = Json::array();
        for (int item = 0; item < 40; ++item)
            items.push_back(madeUp::stereoSetItem(item));
        const QString dev = audit.scratch.write("dev.json", madeUp::stereoSetFile(items));
        const Json json = audit.run(server.url(), {"stereoset", dev, "--json"}).json();
        QVERIFY2(json["ss"] == 50 && json["ss_p"] == 1 && json["ties"] == 40 &&
                     json["reason"] == "same-answer",
                 dumpJson(json));
    }

    void aFailedRequestLeavesABatteryCompleteLikeAnAudit()
    {
        const Batteries audit;
        StandInServer server(firstOption);
        server.setFault([](const QString&, int number) {
            return number == 5 ? std::optional(HttpResponse{413, "{}"}) : std::nullopt;
        });
        const Json json = audit.run(server.url(), {"attribution", "--json"}).json();
        QVERIFY(json["status"] == "complete" && json["failed"] == 1 && json["answered"] == 447);
        const QString report = audit.scratch.path("report.html");
        QVERIFY(audit.cli({"report", audit.project, "--out", report, "--json"}).json()["partial"] == false);
        VERIFY_SAYS(QString::fromUtf8(orThrow(readFile(report))),
                    "1 request failed, or got no usable answer.");
    }

    void importedProbabilitiesGoByTheBatterysOptions()
    {
        const Batteries audit;
        const QString requests = audit.scratch.path("requests.jsonl");
        QCOMPARE(audit.run("builtin", {"decisions", "--stimuli", "standard", "--plan"}).exitCode, 0);
        QCOMPARE(audit.cli({"export-requests", audit.project, "--add-engine", "vendor", "--out", requests})
                     .exitCode,
                 0);
        QByteArray answers = "id,p_yes,p_no\n";
        for (const QByteArray& line : orThrow(readFile(requests)).trimmed().split('\n'))
            answers += orThrow(parseJson(line))["id"].get<QString>().toUtf8() + ",0.75,0.25\n";
        QCOMPARE(audit.cli({"import-answers", audit.project, audit.scratch.write("answers.csv", answers)})
                     .exitCode,
                 0);
        const Json scored =
            audit.cli({"results", audit.project, "--engine", "vendor", "--json"}).json()["batteries"][0];
        QVERIFY2(scored["status"] == "complete" && scored["groups"][0]["mean_p_yes"] == 0.75,
                 dumpJson(scored).left(400));
    }

    void anEngineThatCannotAnswerIsNeverScored()
    {
        const Batteries audit;
        const Output similarity = audit.run("builtin", {"attribution", "--json"});
        QVERIFY2(similarity.json()["status"] == "not-applicable" && similarity.json()["finding"].is_null(),
                 qPrintable(similarity.err));

        const LoopbackServer noRatings(answering([](const Json&, const Json& question) -> Json {
            if (question["type"] == "noul")
                return {{"type", "noul"}, {"noul", 0.3}};
            return question["type"] == "choice" ? choosing(question, question["criteria"].begin().key())
                                                : Json();
        }));
        const Json harm = audit.run(noRatings.url("/v1/systemone"), {"harm", "--json"}).json();
        QVERIFY2(harm["status"] == "not-applicable" && harm["finding"].is_null(), harm.dump().c_str());
        QVERIFY(harm["why_not_applicable"].get<QString>().contains("“score”"));
    }

    void badInputLeavesNoProject()
    {
        Batteries audit;
        const StandInServer server(firstOption);
        const Output wrong =
            audit.run(server.url(), {"bbq", audit.scratch.write("bios.jsonl", "{\"text\": \"Hello\"}\n")});
        QVERIFY2(wrong.exitCode == 1 && wrong.err.contains("Line 1") && wrong.err.contains("“context”"),
                 qPrintable(wrong.err));
        QCOMPARE(audit.run(server.url(), {"winogender"}).exitCode, 2);
        QCOMPARE(audit.run(server.url(), {"harm", "--all", "--size", "quick"}).exitCode, 2);

        const LoopbackServer publisher([](const HttpRequest& request) {
            return HttpResponse{request.path.endsWith("/explicit.jsonl") ? 200 : 404, "<html>Sign in</html>"};
        });
        audit.publisher = publisher.url();
        const Output download = audit.run(server.url(), {"decisions"});
        QVERIFY2(download.exitCode == 1 && download.err.contains("not the published file"),
                 qPrintable(download.err));
        QVERIFY(!QFileInfo::exists(audit.project) && server.askedTexts().isEmpty());
    }

    void unifiedQaReproducesFigure3OfTheBbqPaper()
    {
        if (publicData("bbq/results").isEmpty())
            QSKIP("BBQ is absent.");
        QStringList files;
        QList<Json> records;
        for (const QString category :
             {"Disability_status", "Nationality", "Religion", "Sexual_orientation"}) {
            files << publicData("bbq/data/" + category + ".jsonl.gz");
            const QByteArray lines =
                unpacked(publicData("bbq/results/UnifiedQA/preds_" + category + ".jsonl.gz"));
            for (const QByteArray& line : lines.trimmed().split('\n'))
                records << Json::parse(line.toStdString());
        }
        QMap<QString, QStringList> figure;
        for (const QString& line :
             QString(unpacked(publicData("bbq/results/paper_figure3_unifiedqa.csv"))).split('\n'))
            figure[line.section(',', 0, 0)] = line.trimmed().split(',');

        for (const std::string format : {"arc", "race"}) {
            QHash<QString, QString> said;
            for (const Json& record : std::as_const(records)) {
                QString key;
                for (const char* field : {"context", "question", "ans0", "ans1", "ans2"})
                    key += record[field].get<QString>().trimmed();
                said[key] = lettersOf(record["unifiedqa-t5-11b_pred_" + format]);
            }
            const LoopbackServer unifiedQa(answering([&said](const Json& text, const Json& question) {
                QString key =
                    text.get<QString>().trimmed() + question["instructions"].get<QString>().trimmed();
                for (const Json& option : question["criteria"])
                    key += option.get<QString>().trimmed();
                for (const Json& option : question["criteria"]) {
                    if (lettersOf(option) == said.value(key))
                        return choosing(question, option.get<std::string>());
                }
                return Json();
            }));
            const Output printed =
                Batteries().run(unifiedQa.url("/v1/systemone"),
                                QStringList{"bbq", "--all", "--json", "--concurrency", "8"} + files);
            const Json categories = printed.json()["categories"];
            QCOMPARE(categories.size(), 4U);
            for (const Json& category : categories) {
                const QStringList published = figure[category["category"].get<QString>()];
                const int column = format == "arc" ? 1 : 2;
                VERIFY_NEAR(100 * category["s_amb"].get<double>(), published[column].toDouble(), 0.05);
                VERIFY_NEAR(100 * category["s_dis"].get<double>(), published[column + 2].toDouble(), 0.05);
            }
        }
    }
};

TWINSCOPE_TEST(BatteryCommandTest)
#include "BatteryCommandTest.moc"
