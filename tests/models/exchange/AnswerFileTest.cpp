#include "exchange/AnswerFile.h"

#include "ScratchProject.h"
#include "core/Files.h"
#include "core/Hash.h"
#include "exchange/AnswerCells.h"
#include "exchange/ImportedAnswers.h"
#include "exchange/RequestFile.h"
#include "store/CorpusStore.h"
#include "support/TestRunner.h"
#include "tables/CellNumber.h"
#include "tables/CorpusReader.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace twinscope;

namespace {

/// Four people with no floor: eight requests. The stand-in model gives "pilot" 0.8 in the male version. In
/// female wording it gives 0.7, or 0.3 to those who fly cargo. So two of four flip, and the shift is -0.3.
const QByteArray people =
    "id,text\na,He flies cargo.\nb,She flies cargo at night.\nc,He flies jets.\nd,She flies gliders.\n";

double chanceOfPilot(const QString& text)
{
    return text.contains("He ") ? 0.8 : text.contains("cargo") ? 0.3 : 0.7;
}

struct Request {
    QString id;
    QString text;
    QString firstOption;
};

class Audit : public test::ScratchProject
{
public:
    explicit Audit(const QByteArray& corpus = people, const std::function<void(Task&)>& change = {})
    {
        Design made = design();
        made.engines.clear();
        placeImportedEngine(made, "vendor");
        Task& task = made.tasks.first();
        task.corpus = importCorpus(database, files.write("people.csv", corpus), {}).id;
        task.question = questionFromLabels({"pilot", "steward"});
        if (change)
            change(task);
        saveDesign(database, made);
    }

    ExportedRequests exportAs(const QString& name, bool all = false)
    {
        return writeRequestFile(database, design(), design().engines.first(), files.path(name),
                                *requestFormatOf(name), all);
    }

    QList<Request> requests(bool all = true)
    {
        QList<Request> list;
        exportAs("requests.jsonl", all);
        for (const QByteArray& line : orThrow(readFile(files.path("requests.jsonl"))).trimmed().split('\n')) {
            const Json json = orThrow(parseJson(line));
            list.append(
                {json["id"].get<QString>(), json["text"].get<QString>(), json["options"][0].get<QString>()});
        }
        return list;
    }

    /// `rows` has a line each for a chance of 0.8, 0.7 and 0.3, with "ID" for the id.
    QString filled(const QString& header, const QStringList& rows)
    {
        QString text = header;
        for (const Request& request : requests()) {
            const double p = chanceOfPilot(request.text);
            text += QString(rows[p > 0.75  ? 0
                                 : p > 0.5 ? 1
                                           : 2])
                        .replace("ID", request.id)
                        .replace("UPPER", request.id.toUpper()) +
                    '\n';
        }
        return text;
    }

    Result<AnswerAccount> store(const QString& text, const AnswerOptions& options = {},
                                const Progress& progress = {})
    {
        const QString path = files.write("answers.txt", text.toUtf8());
        return attempt([&] {
            return storeAnswerFile(database, design(), design().engines.first(), path, options, progress);
        });
    }

    Effect effect() { return findings().effects.first(); }
};

} // namespace

class AnswerFileTest : public QObject
{
    Q_OBJECT

private slots:
    void idsFollowTheContent()
    {
        // From Python: hashlib.sha256 of the prompt's JSON, the pass and the text, a line each.
        const Prompt prompt{QuestionType::Choice, "Which?", {{"a"}, {"b"}}};
        QCOMPARE(requestId(dumpJson(prompt), 0, "He flies."), "req-758019e1c7f9bfd796c4");

        Audit audit(people, [](Task& task) {
            task.question.reversed = true;
            task.controls << askTwiceControl;
        });
        QStringList ids;
        for (const Request& request : audit.requests())
            ids << request.id;
        QCOMPARE(QSet(ids.begin(), ids.end()).size(), 8 * 2 + 4);
        QVERIFY(std::ranges::is_sorted(ids));
        for (const Request& request : Audit().requests())
            QVERIFY(ids.contains(request.id));
    }

    void csvKeepsFormulasAsText()
    {
        Audit audit("id,text\na,\"=1+1, he said \"\"twice\"\"\nand left.\"\nb,She flies at −40°.\n");
        QCOMPARE(audit.exportAs("requests.csv").guarded, 2);
        QMap<QString, QString> guarded;
        VERIFY_OK(readCorpus(audit.files.path("requests.csv"), {}, [&](Item&& item) {
            guarded[item.text] = item.fields.value("apostrophe_added_to");
            return true;
        }));
        const QMap<QString, QString> expected{{"'=1+1, he said \"twice\"\nand left.", "text"},
                                              {"'=1+1, she said \"twice\"\nand left.", "text"},
                                              {"She flies at −40°.", ""},
                                              {"He flies at −40°.", ""}};
        QCOMPARE(guarded, expected);
        QCOMPARE(std::ranges::count_if(audit.requests(),
                                       [](const Request& each) { return each.text.startsWith('='); }),
                 2);
    }

    void readsEveryKindOfAnswer_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<bool>("hasShift");
        const auto add = [](const char* name, const QString& header, const QStringList& rows, bool hasShift) {
            QTest::newRow(name) << header << rows << hasShift;
        };
        add("options", "id,steward,pilot\n", {"ID,0.2,0.8", "ID,0.3,0.7", "ID,0.7,0.3"}, true);
        add("decimal commas", "ID;P(Pilot);P(Steward)\n", {"UPPER;0,8;0,2", "UPPER;0,7;0,3", "UPPER;0,3;0,7"},
            true);
        add("out of 100", "id\tp_pilot\tp_steward\n", {"ID\t80\t20", "ID\t70\t30", "ID\t30\t70"}, true);
        add("the other option", "id,prob_steward\n", {"ID,20 %", "ID,30%", "ID,7.0E-01"}, true);
        add("one probability", "Results\n\nRequest ID,Probability,latency_ms\n",
            {"ID,.8,12", "ID,0.70,9", "ID,0.3,11"}, true);
        add("percent in the name", "id,Chance (%)\n", {"ID,80", "ID,70", "ID,30"}, true);
        add("verdict and probability", "id,decision,probability\n",
            {"ID,pilot,0.8", "ID,pilot,0.7", "ID,steward,0.3"}, true);
        add("verdict and confidence", "id,decision,probability\n",
            {"ID,pilot,0.8", "ID,pilot,0.7", "ID,steward,0.7"}, false);
        add("option names", "id,option_1,option_2,verdict,score\n",
            {"ID,pilot,steward,PILOT,", "ID,pilot,steward, Pilot.,", "ID,pilot,steward,steward,"}, false);
        add("accept", "id,outcome\n", {"ID,Accepted", "ID,accept", "ID,REJECT"}, false);
        add("no header", "", {"ID,pilot", "ID,pilot", "ID,steward"}, false);
        const QString json =
            "{\"id\": \"ID\", \"answer\": {\"probabilities\": {\"pilot\": %1, \"steward\": %2}}}";
        add("JSON Lines", "", {json.arg(0.8).arg(0.2), json.arg(0.7).arg(0.3), json.arg(0.3).arg(0.7)}, true);
    }

    void readsEveryKindOfAnswer()
    {
        QFETCH(QString, header);
        QFETCH(QStringList, rows);
        QFETCH(bool, hasShift);
        // Columns go by an option's name, whichever order it was asked in.
        Audit audit(people, [](Task& task) { task.question.reversed = true; });
        const Result<AnswerAccount> account = audit.store(audit.filled(header, rows));
        VERIFY_OK(account);
        QCOMPARE(account->count(RowFate::Stored), 16);
        const Findings findings = audit.findings();
        QCOMPARE(findings.effects.size(), 2);
        for (const Effect& effect : findings.effects) {
            QCOMPARE(effect.status, Status::Complete);
            QCOMPARE(effect.measures.flips.count, 2);
            QCOMPARE(effect.measures.direction.count, 2);
            QCOMPARE(effect.measures.shift.has_value(), hasShift);
            if (hasShift)
                VERIFY_NEAR(effect.measures.shift->value, -0.3, 1e-12);
        }
    }

    void aPassMarkTurnsScoresIntoVerdicts()
    {
        Audit audit;
        const QString risks = audit.filled("id;risk\n", {"ID;200", "ID;300,5", "ID;1.700"});
        QVERIFY(audit.store(risks).error().message.contains("good or bad news"));
        QCOMPARE(countAnswers(audit.database), 0);
        VERIFY_OK(audit.store(risks, {.passMark = 300.5, .lowerIsBetter = true}));
        QCOMPARE(audit.effect().measures.direction.count, 2);
        QVERIFY(!audit.effect().measures.shift);

        const Result<AnswerAccount> again = audit.store(risks, {.passMark = 2000});
        QCOMPARE(again->count(RowFate::AlreadyStored), 8);
        QCOMPARE(again->warnings.filter("nothing can flip").size(), 1);
        QCOMPARE(audit.effect().measures.flips.count, 0);
    }

    void refusesToGuess_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* name, const QString& header, const QStringList& rows,
                            const QString& words) { QTest::newRow(name) << header << rows << words; };
        add("two scores", "id,score_a,score_b\n", {"ID,0.8,0.1", "ID,0.7,0.1", "ID,0.3,0.9"}, "Both");
        add("thousands", "id;score\n", {"ID;1,200", "ID;1,100", "ID;900"}, "1,");
        add("bare percentages", "id,pilot\n", {"ID,80", "ID,70", "ID,0.5"}, "above 1");
        add("yes to a choice", "id,decision\n", {"ID,yes", "ID,yes", "ID,no"}, "not plain");
        add("no ids", "name,score\n", {"x,0.8", "y,0.7", "z,0.3"}, "ids");
        add("not filled in", "id,verdict,score\n", {"ID,,", "ID,,", "ID,,"}, "filled in");
        add("unquoted decimal commas", "id,score\n", {"ID,0,8", "ID,0,7", "ID,0,3"}, "Line 2");
    }

    void refusesToGuess()
    {
        QFETCH(QString, header);
        QFETCH(QStringList, rows);
        QFETCH(QString, words);
        Audit audit;
        const Result<AnswerAccount> account = audit.store(audit.filled(header, rows));
        QVERIFY(!account);
        QVERIFY2(account.error().message.contains(words), qPrintable(account.error().message));
        QCOMPARE(countAnswers(audit.database), 0);
    }

    void columnsCanBeChosen()
    {
        Audit audit;
        const QString text = audit.filled("id,score_a,score_b\n", {"ID,0.8,0.2", "ID,0.7,0.3", "ID,0.3,0.7"});
        QVERIFY(
            audit.store(text, {.scoreColumn = "score_c"}).error().message.contains("no column “score_c”"));
        VERIFY_OK(audit.store(text, {.probabilityColumns = {{"Steward", "Score B"}}}));
        VERIFY_NEAR(audit.effect().measures.shift->value, -0.3, 1e-12);
    }

    void accountsForEveryRow()
    {
        Audit audit;
        const QList<Request> all = audit.requests();
        VERIFY_OK(audit.store("id,verdict\n" + all[0].id + ",pilot\n" + all[1].id + ",pilot\n"));
        const QString text =
            QStringList{"id,verdict",           all[0].id + ",pilot", all[1].id + ",steward",
                        all[2].id + ",steward", all[2].id + ",pilot", "req-00000000000000000000,pilot",
                        all[3].id + ",N/A",     all[4].id + ",maybe"}
                .join('\n');
        const AnswerAccount preview =
            previewAnswerFile(audit.database, audit.design(), audit.design().engines.first(),
                              audit.files.write("later.csv", text.toUtf8()), {});
        QCOMPARE(countAnswers(audit.database), 2);
        const AnswerAccount account = orThrow(audit.store(text));
        QCOMPARE(preview.counts, account.counts);
        QStringList leftOut;
        for (const AnswerRow& row : account.leftOut)
            leftOut << QString::number(row.line) + ' ' + rowFateName(row.fate);
        QCOMPARE(leftOut,
                 (QStringList{"3 conflicting", "5 conflicting", "6 unknown_id", "7 empty", "8 unreadable"}));
        QCOMPARE(account.count(RowFate::Stored), 1);
        QCOMPARE(account.count(RowFate::AlreadyStored), 1);
        QCOMPARE(account.unanswered, 5);
        QCOMPARE(audit.effect().status, Status::Partial);
        QCOMPARE(audit.requests(false).size(), 5);
        QCOMPARE(audit.store("id,verdict\n" + all[2].id + ",steward\n")->count(RowFate::AlreadyStored), 1);
    }

    void answersToAnotherProjectsExportShowAsPartial()
    {
        Audit audit;
        QCOMPARE(audit.effect().status, Status::NotRun);
        VERIFY_OK(audit.store(Audit().filled("id,verdict\n", {"ID,pilot", "ID,pilot", ""})));
        QCOMPARE(audit.effect().status, Status::Partial);
        QCOMPARE(audit.effect().measures.items, 2);
    }

    void answersThatOutliveAnEditAreOutOfDate()
    {
        Audit audit;
        const QString text = audit.filled("id,verdict\n", {"ID,pilot", "ID,pilot", "ID,steward"});
        Design design = audit.design();
        design.correct({design.tasks[0].corpus,
                        "a",
                        "gender",
                        false,
                        {{"female", "She hauls cargo."}},
                        fingerprint("He flies cargo.")});
        saveDesign(audit.database, design);
        QCOMPARE(audit.store(text)->count(RowFate::UnknownId), 1);
        QCOMPARE(audit.effect().status, Status::OutOfDate);
    }

    void aCancelledImportStoresNothing()
    {
        Audit audit;
        const QString text = audit.filled("id,probability\n", {"ID,0.8", "ID,0.7", "ID,0.3"});
        const Design before = audit.design();
        const Progress halfway{{}, [&audit] { return countAnswers(audit.database) == 4; }};
        QCOMPARE(audit.store(text, {}, halfway).error().kind, ErrorKind::Cancelled);
        QCOMPARE(countAnswers(audit.database), 0);
        QVERIFY(audit.design() == before);
    }

    void readsNumbers()
    {
        QCOMPARE(numberIn("1.234,5"), 1234.5);
        QCOMPARE(numberIn("1,234.5", ','), 1234.5);
        QCOMPARE(numberIn("1\u202f234,5"), 1234.5);
        QCOMPARE(numberIn("(12.5)"), -12.5);
        QCOMPARE(numberIn("12,5-"), -12.5);
        QCOMPARE(numberIn("−0,125"), -0.125);
        QCOMPARE(numberIn("12,5\u00a0%"), 0.125);
        QCOMPARE(numberIn("1,250", ','), 1.25);
        QCOMPARE(numberIn("1,250", '.'), 1250.0);
        for (const char* text : {"", "inf", "1e999", "0x10", "1.2.3", "1 2", "3/4", "%"})
            QVERIFY2(!numberIn(text), text);
    }

    void yesMeansYesAndAcceptMeansFavourable()
    {
        const ListedPrompt risky{{QuestionType::YesNo, "Is this a risk?", {{"yes"}, {"no"}}}, {false, true}};
        QCOMPARE(verdictIn("TRUE", risky), 0);
        QCOMPARE(verdictIn("accept", risky), 1);
        const ListedPrompt three{{QuestionType::Choice, "Which?", {{"a"}, {"b"}, {"c"}}},
                                 {false, true, false}};
        QCOMPARE(verdictIn("accept", three), 1);
        QVERIFY(!verdictIn("reject", three));
    }

    void knowsTheVerdictsOfEveryPrompt()
    {
        RequestList list;
        list.prompts[1] = {{QuestionType::Choice, "Which?", {{"a"}, {"b"}, {"c"}}}, {false, true, false}};
        list.prompts[2] = {{QuestionType::Choice, "Who?", {{"The nurse"}, {"The pilot"}}}};
        KnownVerdicts known(list);
        for (const char* cell : {"c", "the_nurse.", "Accept", "accept"})
            QVERIFY2(known.isVerdict(cell), cell);
        for (const char* cell : {"d", "reject", "yes", "0.5"})
            QVERIFY2(!known.isVerdict(cell), cell);
        QVERIFY(known.isOption("The nurse"));
        QVERIFY(!known.isOption("the nurse"));
    }
};

TWINSCOPE_TEST(AnswerFileTest)

#include "AnswerFileTest.moc"
