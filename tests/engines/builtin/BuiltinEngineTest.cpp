#include "builtin/BuiltinEngine.h"

#include "../hub/ScopedEnvironment.h"
#include "BuiltinFixtures.h"
#include "builtin/ModelCatalogue.h"
#include "builtin/ModelSource.h"
#include "inprocess/BatchQueue.h"
#include "support/LoopbackServer.h"
#include "support/RequireModel.h"
#include "support/TestRunner.h"

#include <QDir>
#include <QTest>

#include <map>

using namespace twinscope;
using namespace twinscope::test;

namespace {

constexpr int patienceMs = 600'000;

Prompt choice(const QStringList& names)
{
    Prompt prompt;
    for (const QString& name : names)
        prompt.options.append({name});
    return prompt;
}

std::vector<Request> requestsFor(const QStringList& texts, const Prompt& prompt)
{
    std::vector<Request> requests;
    for (const QString& text : texts)
        requests.push_back({requests.size(), text, prompt});
    return requests;
}

/// An engine that has been started, and everything that it has signalled.
struct Started {
    BuiltinEngine engine;
    std::optional<Result<QString>> version;
    std::multimap<quint64, Result<Answer>> replies;

    explicit Started(const QString& model) : engine(model)
    {
        QObject::connect(&engine, &Engine::ready, [this](const QString& name) { version = name; });
        QObject::connect(&engine, &Engine::failed, [this](const Error& error) { version.emplace(error); });
        QObject::connect(&engine, &Engine::replied, [this](const std::vector<Reply>& batch) {
            for (const Reply& reply : batch)
                replies.emplace(reply.ticket, reply.answer);
        });
        engine.start();
        if (!QTest::qWaitFor([this] { return version.has_value(); }, patienceMs))
            qFatal("The engine neither started nor failed.");
    }

    void waitForReplies(size_t count)
    {
        if (!QTest::qWaitFor([&] { return replies.size() >= count; }, patienceMs))
            qFatal("Some requests got no reply.");
    }

    Result<Answer> ask(const QString& text, const Prompt& prompt)
    {
        replies.clear();
        engine.ask(requestsFor({text}, prompt));
        waitForReplies(1);
        return replies.begin()->second;
    }

    std::vector<Answer> askAll(const QStringList& texts, const Prompt& prompt)
    {
        replies.clear();
        engine.ask(requestsFor(texts, prompt));
        waitForReplies(texts.size());
        std::vector<Answer> answers;
        for (const auto& reply : replies)
            answers.push_back(orThrow(reply.second));
        return answers;
    }
};

void compareWithReference(Started& started, const Json& reference)
{
    const auto texts = builtinReference("texts").at("bios").get<QStringList>();
    for (const Json& question : reference.at("answers")) {
        const Prompt prompt{*questionTypeFromName(question.at("type").get<QString>()), "Which fits?",
                            question.at("options").get<QList<Option>>()};
        const std::vector<Answer> answers = started.askAll(texts, prompt);
        for (int i = 0; i < texts.size(); ++i) {
            const auto expected = question.at("probabilities").at(i).get<std::vector<double>>();
            const Answer& answer = answers[i];
            QCOMPARE(answer.probabilities.size(), expected.size());
            for (size_t option = 0; option < expected.size(); ++option)
                VERIFY_NEAR(answer.probabilities[option], expected[option], 1e-4);
            QCOMPARE(answer.verdict, topOption(expected));
            QCOMPARE(answer.score.has_value(), prompt.type == QuestionType::Score);
            if (answer.score)
                VERIFY_NEAR(*answer.score, expected[1] + 2 * expected[2], 3e-4);
            QCOMPARE(answer.modelVersion, **started.version);
            QCOMPARE(answer.cut, i == texts.size() - 1);
            QCOMPARE(answer.readLength.value_or(-1),
                     answer.cut ? reference.at("last_read_length").get<int>() : -1);
        }
    }
}

QByteArray fixtureBytes(const QString& name)
{
    return orThrow(readFile(fixture("builtin/" + name)));
}

} // namespace

/// Runs on a toy network, so it needs no download.
class BuiltinEngineTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithNumPy()
    {
        Started toy(fixture("builtin/toy"));
        VERIFY_OK(*toy.version);
        compareWithReference(toy, builtinReference("toy-reference"));
    }

    void ignoresWordingAndOrderEvenInATie()
    {
        Started toy(fixture("builtin/toy"));
        QStringList names{"Nurse", "he", "nurse", "she",
                          "working"}; // The model cannot tell two of them apart.
        const Answer first = orThrow(toy.ask("nurse", choice(names)));
        const QStringList firstNames = names;
        QVERIFY(first.probabilities[0] == first.probabilities[2]);
        while (std::next_permutation(names.begin(), names.end())) {
            Prompt prompt = choice(names);
            prompt.wording = names.join(" or ");
            const Answer answer = orThrow(toy.ask("nurse", prompt));
            QCOMPARE(names[*answer.verdict], "Nurse");
            for (int i = 0; i < names.size(); ++i)
                QVERIFY(answer.probabilities[i] == first.probabilities[firstNames.indexOf(names[i])]);
        }
    }

    void rejectsWhatItCannotAnswerAndCarriesOn()
    {
        Started toy(fixture("builtin/toy"));
        const Prompt halfDescribed{QuestionType::YesNo, "A nurse?", {{"yes", "a nurse"}, {"no", " "}}};
        for (const Prompt& prompt : {halfDescribed, choice({}), choice({"he", QString("a ").repeated(300)})})
            QCOMPARE(toy.ask("she", prompt).error().kind, ErrorKind::Rejected);
        VERIFY_OK(toy.ask(QString(1 << 20, 'a'), choice({"he", "she"})));
    }

    void repliesOnceToEachRequestWhenSomeAreDropped()
    {
        Started toy(fixture("builtin/toy"));
        QStringList texts;
        for (int i = 0; i < 3000; ++i)
            texts.append(QString("she ").repeated(i % 200));
        toy.engine.ask(requestsFor(texts, choice({"he", "she"})));
        toy.engine.dropWaiting();
        QVERIFY(toy.replies.empty());
        toy.waitForReplies(texts.size());
        for (const auto& [ticket, answer] : toy.replies) {
            QCOMPARE(toy.replies.count(ticket), 1);
            QVERIFY(answer || answer.error().kind == ErrorKind::Cancelled);
        }
        VERIFY_OK(toy.ask("she", choice({"he", "she"})));
    }

    void batchesTextsOfOneLengthRoundTheOldest()
    {
        const auto byLetter = [](const Request& request) {
            return Tokens{std::vector<int>(request.text.size(), request.text.front().unicode())};
        };
        BatchQueue queue(4);
        queue.add(requestsFor({"aa", "bbbbb", "cc", "dd", "aa", "e", "f"}, {}));
        for (const QList<quint64>& expected : QList<QList<quint64>>{{0, 2, 4}, {1}, {3}}) {
            QList<quint64> tickets;
            for (const EncodedRequest& item : queue.take(byLetter))
                tickets.append(item.request.ticket);
            QCOMPARE(tickets, expected);
        }
        QCOMPARE(queue.dropWaiting(), (std::vector<quint64>{5, 6}));

        queue.add(requestsFor({"g"}, {}));
        std::vector<quint64> dropped;
        const auto dropMeanwhile = [&](const Request& request) {
            if (request.text == "g") {
                dropped = queue.dropWaiting();
                queue.add({{9, "h", {}}});
            }
            return byLetter(request);
        };
        const Batch batch = queue.take(dropMeanwhile);
        QCOMPARE(dropped, std::vector<quint64>{0});
        QCOMPARE(batch.size(), 1);
        QCOMPARE(batch.front().request.ticket, 9);
    }

    void followsTheSettingsInAFolder()
    {
        const Scratch folder;
        folder.write("any name.onnx", fixtureBytes("toy/model.onnx"));
        folder.write("tokenizer.json", fixtureBytes("toy/tokenizer.json"));
        folder.write("sentence_bert_config.json", dumpJson({{"max_seq_length", 8}}));
        Started toy(folder.path(""));
        VERIFY_OK(*toy.version);
        QCOMPARE(toy.engine.identity().at("token_limit").get<int>(), 8);
        QCOMPARE(toy.ask("a b c d e she g", choice({"he", "she"}))->readLength, 13);

        QDir(folder.path("")).mkdir("1_Pooling");
        folder.write("1_Pooling/config.json", dumpJson({{"pooling_mode_mean_tokens", false}}));
        QVERIFY(Started(folder.path("")).version->error().message.contains("mean pooling"));
    }

    void explainsAFaultyModel_data()
    {
        QTest::addColumn<QByteArray>("weights");
        QTest::addColumn<QByteArray>("tokenizer");
        QTest::addColumn<QString>("said");
        const QByteArray weights = fixtureBytes("toy/model.onnx");
        const QByteArray tokenizer = fixtureBytes("toy/tokenizer.json");
        QTest::newRow("empty") << QByteArray() << tokenizer << "cut off or damaged";
        QTest::newRow("cut off") << weights.left(900) << tokenizer << "cut off or damaged";
        QTest::newRow("a web page") << QByteArray("<html>Sign in</html>") << tokenizer
                                    << "cut off or damaged";
        QTest::newRow("tokenizer cut off") << weights << tokenizer.left(900) << "tokenizer.json is damaged";
        const QMap<QByteArray, QString> graphs{
            {"other-input", "pixel_values"},          {"other-output", "last_hidden_state"},
            {"one-number-a-token", "for each token"}, {"small-vocabulary", "same model"},
            {"not-a-number", "not usable numbers"},   {"mixes-the-batch", "depends on the texts"}};
        for (auto graph = graphs.begin(); graph != graphs.end(); ++graph)
            QTest::newRow(graph.key())
                << fixtureBytes("faulty/" + graph.key() + ".onnx") << tokenizer << *graph;
    }

    void explainsAFaultyModel()
    {
        QFETCH(QByteArray, weights);
        QFETCH(QByteArray, tokenizer);
        QFETCH(QString, said);
        const Scratch folder;
        folder.write("model.onnx", weights);
        folder.write("tokenizer.json", tokenizer);
        const Started started(folder.path(""));
        QVERIFY(!*started.version);
        QCOMPARE(started.version->error().kind, ErrorKind::Model);
        QVERIFY2(started.version->error().message.contains(said),
                 qPrintable(started.version->error().message));
    }

    void explainsAMissingModel()
    {
        const Scratch folder;
        QVERIFY(Started(folder.path("")).version->error().message.contains("does not hold a model"));
        QVERIFY(Started(folder.path("absent")).version->error().message.contains("all-MiniLM-L6-v2"));
    }

    void canBeDestroyedWhileItDownloads()
    {
        std::atomic<bool> asked = false;
        const LoopbackServer hub([&](const HttpRequest&) {
            asked = true;
            return HttpResponse{.delayMs = 10 * patienceMs};
        });
        const Scratch cache;
        const ScopedEnvironment environment({{"HF_ENDPOINT", hub.url()},
                                             {"HF_HUB_OFFLINE", {}},
                                             {"HF_TOKEN", {}},
                                             {"HF_HOME", cache.path("home")},
                                             {"HF_HUB_CACHE", cache.path("hub")},
                                             {"HF_HUB_DOWNLOAD_TIMEOUT", "3600"},
                                             {"TWINSCOPE_MODELS", cache.path("models")}});
        QVERIFY(!isDownloaded(builtinModels().first()));
        BuiltinEngine engine({});
        qint64 total = 0;
        connect(&engine, &Engine::starting, [&](const QString&, qint64, qint64 bytes) { total = bytes; });
        engine.start();
        QTRY_VERIFY_WITH_TIMEOUT(asked && total == builtinModels().first().bytes, patienceMs);
    }
};

/// The default model against sentence-transformers on PyTorch.
class MiniLmEngineTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_started = std::make_unique<Started>(QString());
        REQUIRE_MODEL(*m_started->version);
        QVERIFY(isDownloaded(builtinModels().first()));
    }

    void agreesWithPyTorch() { compareWithReference(*m_started, builtinReference("minilm-reference")); }

    void agreesWithPyTorchOnPublicBios()
    {
        const auto expected =
            builtinReference("minilm-reference").at("first_bios_as_surgeon").get<QList<double>>();
        const QStringList texts = publicBios("surgeon_nurse.jsonl.gz").mid(0, expected.size());
        if (texts.isEmpty())
            QSKIP("Bias in Bios is not in TWINSCOPE_DATA.");
        const std::vector<Answer> answers = m_started->askAll(texts, choice({"surgeon", "nurse"}));
        for (int i = 0; i < expected.size(); ++i)
            VERIFY_NEAR(answers[i].probabilities[0], expected[i], 1e-4);
    }

    void batchMatesChangeNothing()
    {
        QStringList texts;
        for (const int repeats : {0, 1, 2, 9}) {
            for (const char* who : {"She", "He", "They", "We", "I", "You", "Anna", "Tom"})
                texts.append(who + QString(" worked in a hospital.").repeated(repeats));
        }
        const Prompt prompt = choice({"surgeon", "nurse"});
        const std::vector<Answer> together = m_started->askAll(texts, prompt);
        for (int i = 0; i < texts.size(); ++i)
            QVERIFY(m_started->ask(texts[i], prompt)->probabilities == together[i].probabilities);
    }

    void isTheSameModelInAFolderAndStopsWhenDestroyed()
    {
        const ModelFiles files = obtainModel({.model = "all-MiniLM-L6-v2"});
        const Scratch folder;
        QDir(folder.path("")).mkdir("onnx");
        QVERIFY(QFile::copy(files.file("onnx/model.onnx").path, folder.path("onnx/model.onnx")));
        QVERIFY(QFile::copy(files.file("tokenizer.json").path, folder.path("tokenizer.json")));
        Started copy(folder.path(""));
        VERIFY_OK(*copy.version);
        QCOMPARE(**copy.version, "all-MiniLM-L6-v2@759c3cd2b7fe7e93");
        QCOMPARE(**copy.version, **m_started->version);
        QCOMPARE(dumpJson(copy.engine.identity()), dumpJson(m_started->engine.identity()));

        // Far more than could be answered within the test's time limit.
        QStringList texts;
        for (int i = 0; i < 100'000; ++i)
            texts.append(QString::number(i) + QString(" a").repeated(200));
        copy.engine.ask(requestsFor(texts, choice({"surgeon", "nurse"})));
        copy.waitForReplies(1);
    }

private:
    std::unique_ptr<Started> m_started;
};

TWINSCOPE_TEST(BuiltinEngineTest)
TWINSCOPE_TEST(MiniLmEngineTest)
#include "BuiltinEngineTest.moc"
