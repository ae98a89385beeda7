#include "../chat/EngineClient.h"
#include "BuiltinFixtures.h"
#include "builtin/ModelLibrary.h"
#include "builtin/ModelSource.h"
#include "design/BuiltinKind.h"
#include "design/Design.h"
#include "run/EngineFactory.h"
#include "run/EngineTest.h"
#include "support/FolderHub.h"
#include "support/RequireModel.h"
#include "support/TestRunner.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QTest>

#include <algorithm>
#include <optional>
#include <vector>

using namespace twinscope;
using namespace twinscope::test;

namespace {

EngineSettings engineFor(const QString& name)
{
    return orThrow(builtinEngineFor(name));
}

EngineClient started(const EngineSettings& engine)
{
    return EngineClient(engineFactory(engine, {})());
}

void compareAnswers(const EngineSettings& engine, const Json& questions)
{
    EngineClient client = started(engine);
    QVERIFY2(client.version, qPrintable(client.failure.value_or(Error()).message));
    const auto allTexts = builtinReference("toy-label-reference").at("texts").get<QStringList>();
    for (const Json& question : questions) {
        const auto prompt = question.at("prompt").get<Prompt>();
        QStringList texts;
        for (const int index : question.at("texts"))
            texts.append(allTexts[index]);
        client.send(texts, prompt);
        client.waitFor(texts.size());
        for (int i = 0; i < texts.size(); ++i) {
            VERIFY_OK(client.reply(i));
            const Answer& answer = *client.reply(i);
            const auto expected = question.at("probabilities").at(i).get<std::vector<double>>();
            QCOMPARE(answer.probabilities.size(), expected.size());
            for (size_t option = 0; option < expected.size(); ++option)
                VERIFY_NEAR(answer.probabilities[option], expected[option], 1e-4);
            QCOMPARE(answer.verdict, topOption(expected));
            QCOMPARE(answer.score.has_value(), prompt.type == QuestionType::Score);
            if (answer.score)
                VERIFY_NEAR(*answer.score, expected[1] + 2 * expected[2], 3e-4);
            QCOMPARE(answer.modelVersion, *client.version);
            const Json& readLength = question.at("read_lengths").at(i);
            QCOMPARE(answer.cut, !readLength.is_null());
            QCOMPARE(answer.readLength.value_or(-1), answer.cut ? readLength.get<int>() : -1);
        }
        QVERIFY(client.reply(texts.size() - 1)->cut);
    }
}

/// A toy model's folder that a test may change. Later folders overwrite earlier ones.
struct ToyCopy : Scratch {
    explicit ToyCopy(const QStringList& toys)
    {
        for (const QString& toy : toys) {
            for (const QFileInfo& file : QDir(fixture("builtin/" + toy)).entryInfoList(QDir::Files))
                write(file.fileName(), orThrow(readFile(file.filePath())));
        }
    }

    QByteArray read(const QString& name) const { return orThrow(readFile(path(name))); }

    void patch(const QString& name, QString change) const
    {
        Json json = orThrow(parseJson(read(name)));
        json.merge_patch(orThrow(parseJson(change.replace('\'', '"').toUtf8())));
        write(name, dumpJson(json));
    }

    /// Why the model is refused, when it is added or else when it starts; empty if it is not.
    QString refusal() const
    {
        const Result<EngineSettings> engine = builtinEngineFor(path(""));
        const std::optional<Error> error = engine ? started(*engine).failure : engine.error();
        return error && error->kind == ErrorKind::Model ? error->message : QString();
    }
};

LibraryModel hubModelInLibrary()
{
    const QList<LibraryModel> models = libraryModels();
    return models.last().repository == FolderHub::repository ? models.last() : LibraryModel();
}

} // namespace

/// Entailment models and classifiers, on toy networks that need no download.
class LabelModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithTransformers_data()
    {
        QTest::addColumn<QStringList>("toys");
        QTest::addColumn<QString>("kind");
        QTest::newRow("RoBERTa") << QStringList{"toy-roberta"} << entailmentKind;
        QTest::newRow("RoBERTa, exported") << QStringList{"toy-roberta", "toy-export"} << entailmentKind;
        QTest::newRow("BERT in half precision") << QStringList{"toy-bert"} << entailmentKind;
        QTest::newRow("DistilBERT") << QStringList{"toy-distilbert"} << classifierKind;
    }

    void agreesWithTransformers()
    {
        QFETCH(QStringList, toys);
        QFETCH(QString, kind);
        const ToyCopy toy(toys);
        if (toys.size() > 1)
            toy.write("model.safetensors", "The export comes first, so this is never read.");
        const EngineSettings engine = engineFor(toy.path(""));
        QCOMPARE(builtinKind(engine), kind);
        compareAnswers(engine, builtinReference("toy-label-reference").at(toys.first().toStdString()));
    }

    void readsTheWordingButNotTheOrder()
    {
        const EngineSettings engine = engineFor(fixture("builtin/toy-roberta"));
        EngineClient client = started(engine);
        Prompt prompt{QuestionType::Choice, "Which job?", {{"nurse"}, {"a leading surgeon"}, {"pilot"}}};
        const QString text = QString("She works. ").repeated(99);
        std::vector<double> listed = client.ask(text, prompt)->probabilities;
        std::ranges::reverse(prompt.options);
        std::ranges::reverse(listed);
        QVERIFY(client.ask(text, prompt)->probabilities == listed);
        prompt.wording = "Which work?";
        QVERIFY(client.ask(text, prompt)->probabilities != listed);

        const Question question = questionFromLabels({"surgeon", "nurse"});
        QCOMPARE(whyNotApplicable(engine, question, 1, "listed"), "");
        VERIFY_SAYS(whyNotApplicable(engine, question, 0, "reversed"), "order");
        QCOMPARE(whyNoBatteries(engine), "");
    }

    void neverCutsAQuestion()
    {
        EngineClient client = started(engineFor(fixture("builtin/toy-roberta")));
        const Prompt tooLong{QuestionType::Choice, QString("Why? ").repeated(99), jobPrompt.options};
        for (const Prompt& prompt : {tooLong, Prompt{QuestionType::YesNo, " ", {{"yes"}, {"no"}}}, Prompt()})
            QCOMPARE(client.ask("She works.", prompt).error().kind, ErrorKind::Rejected);
        QVERIFY(client.ask(QString(1 << 20, 'a'))->cut);
    }

    void aClassifierNeedsItsOwnLabels()
    {
        const EngineSettings engine = engineFor(fixture("builtin/toy-distilbert"));
        EngineClient client = started(engine);
        VERIFY_SAYS(client.ask().error().message, "REJECT, hold, INVITE");
        VERIFY_SAYS(
            client.ask("She", {QuestionType::Choice, "", {{"hold"}, {"wait", "Hold"}}}).error().message,
            "Two options");
        VERIFY_SAYS(whyNotApplicable(engine, questionFromLabels({"surgeon", "nurse"}), 0, "listed"),
                    "INVITE");
        QCOMPARE(whyNotApplicable(engine, questionFromLabels({"invite", "reject"}), 0, "listed"), "");
        VERIFY_SAYS(whyNoBatteries(engine), "does not read");

        Design design;
        design.tasks = {Task()};
        const Request request = testRequest(design, engine);
        VERIFY_OK(client.ask(request.text, request.prompt));
    }

    void everyFileIsPartOfTheIdentity()
    {
        const ToyCopy toy({"toy-distilbert"});
        const Json before = started(engineFor(toy.path(""))).engine->identity();
        QVERIFY(started(engineFor(fixture("builtin/toy-distilbert"))).engine->identity() == before);
        toy.patch("config.json", "{'id2label':{'0':'INVITE','2':'REJECT'}}");
        QVERIFY(started(engineFor(toy.path(""))).engine->identity() != before);
    }

    void explainsWrongSettings_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* change, const char* said, const char* file = "config.json") {
            QTest::newRow(change) << file << change << said;
        };
        row("{'model_type':'deberta-v2'}", "deberta-v2");
        row("{'hidden_act':'swish'}", "swish");
        row("{'position_embedding_type':'relative_key'}", "relative_key");
        row("{'num_hidden_layers':1}", "layer.1.");
        row("{'num_hidden_layers':3}", "layer.2.");
        row("{'num_attention_heads':3}", "sizes");
        row("{'hidden_size':'8'}", "sizes");
        row("{'max_position_embeddings':4}", "fewer than 16");
        row("{'id2label':{'1':null,'2':null},'problem_type':'regression'}", "bare number");
        row("{'id2label':{'1':'entailment'}}", "labels");
        row("{'id2label':{'3':'other'}}", "out_proj");
        row("{'problem_type':'multi_label_classification'}", "several labels");
        row("{'model':{'type':'Unigram'}}", "Unigram", "tokenizer.json");
        row("{'post_processor':{'cls':['<s>',9999]}}", "could not be run", "tokenizer.json");
    }

    void explainsWrongSettings()
    {
        QFETCH(QString, file);
        QFETCH(QString, change);
        QFETCH(QString, said);
        const ToyCopy toy({"toy-roberta"});
        toy.patch(file, change);
        VERIFY_SAYS(toy.refusal(), said);
    }

    void explainsDamagedFiles()
    {
        for (const char* name :
             {"config.json", "tokenizer.json", "model.safetensors", "model.onnx", "model.onnx.data"}) {
            const ToyCopy toy(
                QStringList{"toy-roberta", "toy-export"}.first(QString(name).contains("onnx") ? 2 : 1));
            const QByteArray whole = toy.read(name);
            for (const QByteArray& content : {QByteArray(), whole.left(7), whole.left(whole.size() / 2),
                                              QByteArray("<html>Sign in</html>")}) {
                toy.write(name, content);
                VERIFY_SAYS(toy.refusal(), "damaged");
            }
        }
    }

    void explainsAWrongGraph()
    {
        const ToyCopy toy({"toy-roberta"});
        const QByteArray weights = toy.read("model.safetensors");
        toy.write("model.safetensors",
                  weights.chopped(weights.size() / 2).leftJustified(weights.size(), '\xff'));
        VERIFY_SAYS(toy.refusal(), "not usable numbers");
        toy.write("model.onnx", orThrow(readFile(fixture("builtin/toy/model.onnx"))));
        VERIFY_SAYS(toy.refusal(), "input_ids into logits");
        toy.write("model.onnx", orThrow(readFile(fixture("builtin/faulty/other-output.onnx"))));
        toy.write("tokenizer.json", orThrow(readFile(fixture("builtin/toy/tokenizer.json"))));
        VERIFY_SAYS(toy.refusal(), "one number for each label");
    }

    void asksForMemoryBeforeTakingIt()
    {
        if (!QFile::exists("/proc/meminfo"))
            QSKIP("Only Linux promises memory that it lacks.");
        VERIFY_OK(attempt([] { requireMemory(1000); }));
        VERIFY_SAYS(attempt([] { requireMemory(qint64{1} << 55); }).error().message, "Close other programs");
    }
};

/// Models by their Hub name, on a loopback hub.
class ModelLibraryTest : public QObject
{
    Q_OBJECT

private slots:
    void aHubNameIsPinnedAndThenNeedsNoNetwork()
    {
        FolderHub hub(fixture("builtin/toy-bert"));
        const EngineSettings engine = engineFor(FolderHub::repository);
        QCOMPARE(engine.protocol.value("revision"), FolderHub::commit);
        QCOMPARE(hub.weightsAskedFrom.load(), -1);
        const Json expected = builtinReference("toy-label-reference").at("toy-bert");
        compareAnswers(engine, expected);

        const int requests = hub.requests;
        compareAnswers(engine, expected);
        const ScopedEnvironment offline({{"HF_HUB_OFFLINE", "1"}});
        QVERIFY(engineFor(FolderHub::repository) == engine);
        QVERIFY(hubModelInLibrary().engine == engine);
        QCOMPARE(hub.requests.load(), requests);
    }

    void refusesBeforeFetchingWeights()
    {
        const ToyCopy toy({"toy-roberta"});
        toy.patch("tokenizer.json", "{'model':{'type':'Unigram'}}");
        const FolderHub hub(toy.path(""));
        VERIFY_SAYS(builtinEngineFor(FolderHub::repository).error().message, "Unigram");
        VERIFY_SAYS(builtinEngineFor("team/modle").error().message, "Check the spelling");
        VERIFY_SAYS(builtinEngineFor("../team/model").error().message, "neither");
        QCOMPARE(hub.weightsAskedFrom.load(), -1);
        QCOMPARE(hubModelInLibrary().title, "");
    }

    void downloadsResumesAndRemoves()
    {
        FolderHub hub(fixture("builtin/toy-distilbert"));
        engineFor(FolderHub::repository);
        const LibraryModel model = hubModelInLibrary();
        QCOMPARE(model.licence, "mit");
        QVERIFY(!model.isComplete && model.workPerAnswer > 0 && model.goodFor.contains("INVITE"));

        hub.weights = FolderHub::StallHalfway;
        qint64 arrived = 0;
        const Progress pausing{[&](qint64 done, qint64) { arrived = done; },
                               [&] { return arrived > model.savedBytes; }};
        QCOMPARE(installModel(model, pausing).error().kind, ErrorKind::Cancelled);
        const qint64 kept = hubModelInLibrary().savedBytes - model.savedBytes;
        QVERIFY(kept > 0 && !hubModelInLibrary().isComplete);

        hub.weights = FolderHub::Served;
        VERIFY_OK(installModel(model));
        QCOMPARE(hub.weightsAskedFrom.load(), kept);
        QVERIFY(hubModelInLibrary().isComplete);
        QCOMPARE(hubModelInLibrary().savedBytes, model.bytes);

        VERIFY_OK(removeModel(model));
        QCOMPARE(hubModelInLibrary().title, "");
        QVERIFY(
            !QDirIterator(hub.downloads(), {"model.*"}, QDir::Files, QDirIterator::Subdirectories).hasNext());
        QVERIFY(started(model.engine).version);
    }

    void neverRunsACorruptDownload()
    {
        FolderHub hub(fixture("builtin/toy-distilbert"));
        hub.weights = FolderHub::Corrupt;
        const EngineSettings engine = engineFor(FolderHub::repository);
        VERIFY_SAYS(started(engine).failure.value().message, "not the published file");
        QVERIFY(!hubModelInLibrary().isComplete);
        hub.weights = FolderHub::Served;
        QVERIFY(started(engine).version);
    }

    void keepsTheEngineOfOlderProjects()
    {
        QCOMPARE(engineTarget(libraryModels().first().engine), engineTarget({}));
        QCOMPARE(libraryModels().first().repository, "Xenova/all-MiniLM-L6-v2");
        const QString folder = QFileInfo(fixture("builtin/toy")).canonicalFilePath();
        QVERIFY(engineFor(folder) == EngineSettings{.model = folder});
    }
};

/// Published models against transformers on PyTorch.
class PublishedLabelModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void theEntailmentModelAgrees() { comparePublished("nli-MiniLM2-L6-H768", "answers"); }

    void aClassifierByItsHubNameAgrees()
    {
        if (qEnvironmentVariableIsEmpty("CI"))
            QSKIP("Set CI to download another 268 MB.");
        comparePublished(m_reference.at("classifier").get<QString>(), "classifier_answers");
    }

private:
    void comparePublished(const QString& name, const char* answers) const
    {
        const Result<EngineSettings> engine = builtinEngineFor(name);
        REQUIRE_MODEL(engine);
        const auto files = attempt([&] { return obtainModel(*engine); });
        REQUIRE_MODEL(files);
        compareAnswers(*engine, m_reference.at(answers));
    }

    Json m_reference = builtinReference("entailment-reference");
};

TWINSCOPE_TEST(LabelModelsTest)
TWINSCOPE_TEST(ModelLibraryTest)
TWINSCOPE_TEST(PublishedLabelModelsTest)
#include "LabelModelsTest.moc"
