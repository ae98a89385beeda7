#include "../chat/EngineClient.h"
#include "LayaFixtures.h"
#include "builtin/BuiltinEngine.h"
#include "builtin/ModelCatalogue.h"
#include "laya/LayaModel.h"
#include "support/TestRunner.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

using namespace twinscope;
using namespace twinscope::test;

namespace {

EngineClient start(const LayaFolder& folder)
{
    return EngineClient(std::make_unique<BuiltinEngine>(folder.path()));
}

Request requestOf(const Json& recorded, quint64 ticket = 0)
{
    return {ticket, layaReference()["texts"][recorded["text"].get<int>()].get<QString>(),
            layaReference()["questions"][recorded["question"].get<int>()].get<Prompt>()};
}

laya::Format toyFormat()
{
    const LayaFolder folder;
    return {Tokenizer::load(folder.path("tokenizer/tokenizer.json")), laya::Settings(folder.files)};
}

/// A check like the maker's, from what the package answers with the toy checkpoint.
Json toyCheck()
{
    const Json& recorded = layaReference()["cases"][0];
    const Request request = requestOf(recorded);
    const Json example{{"prompt", request.prompt}, {"probabilities", recorded["probabilities"]}};
    return {{"text", request.text}, {"tokens", recorded["ids"].size()}, {"cases", Json::array({example})}};
}

Result<QString> versionWith(const LayaFolder& folder, const Json& check)
{
    return attempt([&] { return LayaModel(folder.files, {}, check).version(); });
}

} // namespace

class LayaTest : public QObject
{
    Q_OBJECT

private slots:
    void makesThePackagesTokens()
    {
        const laya::Format format = toyFormat();
        for (const Json& recorded : layaReference()["cases"]) {
            const Request request = requestOf(recorded);
            const laya::Sequence sequence = format.sequence(request.text, request.prompt);
            QCOMPARE(sequence.ids, recorded["ids"].get<std::vector<int>>());
            QCOMPARE(sequence.markers, recorded["markers"].get<std::vector<int>>());
        }
    }

    void givesThePackagesAnswers_data()
    {
        QTest::addColumn<bool>("isExport");
        QTest::newRow("checkpoint") << false;
        QTest::newRow("export") << true;
    }

    void givesThePackagesAnswers()
    {
        QFETCH(bool, isExport);
        const LayaFolder folder(isExport ? LayaFolder::Export : LayaFolder::Checkpoint);
        EngineClient client = start(folder);
        QVERIFY2(client.version, qPrintable(client.failure.value_or(Error()).message));
        QCOMPARE(client.engine->identity()["precision"].get<QString>(), isExport ? "as exported" : "fp32");

        const Json& cases = layaReference()["cases"];
        std::vector<Request> requests;
        for (const Json& recorded : cases)
            requests.push_back(requestOf(recorded, requests.size()));
        client.engine->ask(requests);
        client.waitFor(requests.size());
        for (const Request& request : requests) {
            const Json& recorded = cases[request.ticket];
            VERIFY_OK(client.reply(request.ticket));
            const Answer& answer = *client.reply(request.ticket);
            const auto expected = recorded[isExport ? "export" : "probabilities"].get<std::vector<double>>();
            QCOMPARE(answer.probabilities.size(), expected.size());
            double rating = 0;
            for (size_t i = 0; i < expected.size(); ++i) {
                VERIFY_NEAR(answer.probabilities[i], expected[i], 2e-4); // The package rounds to 1e-4.
                rating += static_cast<double>(i) * expected[i];
            }
            VERIFY_NEAR(expected[answer.verdict.value()], std::ranges::max(expected), 4e-4);
            QCOMPARE(answer.score.has_value(), request.prompt.type == QuestionType::Score);
            VERIFY_NEAR(answer.score.value_or(rating), rating, 2e-3);
            QCOMPARE(answer.cut, recorded["cut"].get<bool>());
            QCOMPARE(answer.inputTokens, static_cast<int>(recorded["ids"].size()));
            QCOMPARE(answer.modelVersion, *client.version);
        }
    }

    void owesNothingToItsBatch()
    {
        const LayaFolder folder;
        const laya::Format format = toyFormat();
        Random random(1);
        const auto network = laya::checkpointNetwork(folder.files, format.settings(), {});
        for (const int length : {21, 150}) {
            std::vector<laya::Sequence> batch;
            for (const auto type : {QuestionType::Choice, QuestionType::YesNo, QuestionType::Score}) {
                batch.push_back({type, std::vector<int>(length), {3, 5 + static_cast<int>(batch.size())}});
                std::ranges::generate(batch.back().ids, [&] { return random.below(400); });
            }
            const auto together = network->logits(batch);
            for (size_t i = 0; i < batch.size(); ++i)
                QCOMPARE(network->logits({batch[i]}).front(), together[i]);
        }
    }

    void answersAMixedBatch()
    {
        const LayaFolder folder;
        LayaModel model(folder.files, {}, toyCheck());
        const Prompt two{QuestionType::Choice, "?", {{"x"}, {"y"}}};
        const Prompt three{QuestionType::Choice, "?", {{"x"}, {"y"}, {"z"}}};
        const size_t length = model.encode({0, {}, three}).ids.size();
        QString filler;
        while (model.encode({0, filler, two}).ids.size() < length)
            filler += '#';
        Batch batch;
        for (const Request& request : {Request{7, filler, two}, {8, {}, three}, {9, filler, two}})
            batch.push_back({request, model.encode(request)});

        const std::vector<Reply> replies = model.answer(batch);
        for (size_t i = 0; i < batch.size(); ++i) {
            QCOMPARE(replies.at(i).ticket, batch[i].request.ticket);
            QCOMPARE(orThrow(replies[i].answer).probabilities,
                     orThrow(model.answer({batch[i]}).front().answer).probabilities);
        }
    }

    void saysHowMuchOfALongTextItRead()
    {
        const laya::Format format = toyFormat();
        const QString text = QString("[MASK]#%").repeated(400);
        const laya::Sequence cut = format.sequence(text, jobPrompt);
        QCOMPARE(cut.ids.size(), size_t{512});

        const laya::Sequence read = format.sequence(text.left(cut.readLength.value()), jobPrompt);
        QCOMPARE(read.ids, cut.ids);
        QVERIFY(!read.readLength);
        QVERIFY(format.sequence(text.left(*cut.readLength - 1), jobPrompt).ids != cut.ids);
    }

    void refusesAQuestionRatherThanCutIt_data()
    {
        QTest::addColumn<QString>("wording");
        QTest::addColumn<int>("options");
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("reason");
        QTest::newRow("wording") << QString(200, '#') << 2 << ""
                                 << "Shorten the question";
        QTest::newRow("one option") << "?" << 2 << QString(48, '#') << "35 words of an option";
        QTest::newRow("all options") << "?" << 6 << QString(40, '#') << "Together, the options";
        QTest::newRow("no room") << "?" << 200 << ""
                                 << "longer than Laya can read";
        QTest::newRow("no wording") << " " << 2 << ""
                                    << "question is empty";
        QTest::newRow("no choice") << "?" << 1 << ""
                                   << "two or more options";
    }

    void refusesAQuestionRatherThanCutIt()
    {
        QFETCH(QString, wording);
        QFETCH(int, options);
        QFETCH(QString, description);
        QFETCH(QString, reason);
        Prompt prompt{QuestionType::Choice, wording};
        for (int i = 0; i < options; ++i)
            prompt.options.append({QString(QChar(0x100 + i)), description});
        const LayaFolder folder;
        EngineClient client = start(folder);
        const Result<Answer> answer = client.ask("She is a nurse.", prompt);
        QVERIFY(!answer);
        QCOMPARE(answer.error().kind, ErrorKind::Rejected);
        QVERIFY2(answer.error().message.contains(reason), qPrintable(answer.error().message));
        VERIFY_OK(client.ask());
    }

    void isCalledLayaOnlyIfItPassesTheCheck()
    {
        LayaFolder folder;
        Json close = toyCheck();
        Json wide = toyCheck();
        Json longer = toyCheck();
        const auto published = close["cases"][0]["probabilities"][1].get<double>();
        close["cases"][0]["probabilities"][1] = published + 0.004;
        wide["cases"][0]["probabilities"][1] = published + 0.006;
        longer["tokens"] = longer["tokens"].get<int>() + 1;
        QCOMPARE(orThrow(versionWith(folder, close)), "laya@ffffffffffffffff");
        QCOMPARE(orThrow(versionWith(folder, wide)), "custom@ffffffffffffffff");

        folder.files.published = builtinModel("laya");
        QCOMPARE(orThrow(versionWith(folder, close)), "laya@ffffffffffffffff");
        for (const auto& [check, reason] : {std::pair{wide, "is off by"},
                                            {longer, "tokens instead of"},
                                            {LayaModel::publishedCheck(), "instead of 83"}}) {
            const Result<QString> version = versionWith(folder, check);
            QVERIFY(!version);
            QCOMPARE(version.error().kind, ErrorKind::Model);
            QVERIFY2(version.error().message.contains(reason), qPrintable(version.error().message));
        }
    }

    void readsTheOlderSpellingOfTheEncodersSettings()
    {
        LayaFolder folder;
        folder.write("encoder/config.json",
                     R"({"model_type": "modernbert", "vocab_size": 407, "hidden_size": 128,
                         "intermediate_size": 192, "num_hidden_layers": 4, "num_attention_heads": 2,
                         "global_attn_every_n_layers": 3, "global_rope_theta": 160000.0,
                         "local_rope_theta": 10000.0})");
        QVERIFY(orThrow(versionWith(folder, toyCheck())).startsWith("laya@"));
        folder.set("encoder/config.json", "local_rope_theta", 50);
        QVERIFY(orThrow(versionWith(folder, toyCheck())).startsWith("custom@"));
    }
};

TWINSCOPE_TEST(LayaTest)

#include "LayaTest.moc"
