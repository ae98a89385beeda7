#include "../http/HttpFixtures.h"
#include "../hub/ScopedEnvironment.h"
#include "presets/EngineFinder.h"
#include "presets/ModelLister.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

using namespace twinscope;
using namespace test::http;
using test::HttpResponse;

namespace {

const EnginePresets& ours()
{
    static const EnginePresets presets = loadPresets({});
    return presets;
}

const QMap<QString, QString> fields{{"account", "0a1b2c"},
                                    {"workspace", "acme.cloud.databricks.com"},
                                    {"endpoint", "acme.openai.azure.com"},
                                    {"deployment", "hr"},
                                    {"version", "2024-10-21"}};

/// The preset's settings, pointed at a loopback server with the path kept.
EngineSettings pointedAt(const RecordingServer& server, const QString& preset)
{
    EngineSettings engine = *presetEngine(*ours().find(preset), fields);
    engine.address = server.url(QUrl(engine.address).path());
    return engine;
}

Result<QList<OfferedModel>> listModels(const EngineSettings& engine, const EnginePresets& presets = ours())
{
    std::optional<Result<QList<OfferedModel>>> result;
    const ModelLister lister(engine, secret, nullptr, presets);
    QObject::connect(&lister, &ModelLister::listed,
                     [&](const QList<OfferedModel>& models) { result = models; });
    QObject::connect(&lister, &ModelLister::failed, [&](const Error& error) { result = error; });
    waitUntil([&] { return result.has_value(); });
    return *result;
}

QString namesOf(const QList<OfferedModel>& models)
{
    QStringList names;
    for (const OfferedModel& model : models)
        names << model.name;
    return names.join(' ');
}

const QByteArray tags = "{'models':[{'name':'nimble:latest','capabilities':['decision']},"
                        "{'name':'qwen:4b','capabilities':['completion','tools']},"
                        "{'name':'embed','capabilities':['embedding']}]}";
const QByteArray studio = "{'models':[{'key':'kev','type':'decision'},{'key':'gemma','type':'llm'},"
                          "{'key':'nomic','type':'embedding'}]}";

QByteArray llamaList(const QByteArray& model, const QByteArray& output)
{
    return "{'models':[{'name':'other'}],'data':[{'id':'" + model +
           "','owned_by':'llamacpp','architecture':{'output_modalities':['" + output + "']}}]}";
}

} // namespace

class PresetsTest : public QObject
{
    Q_OBJECT

private slots:
    void everySystemOnePresetGetsAnAnswer()
    {
        QVERIFY(ours().problem.isEmpty());
        for (const EnginePreset& preset : ours().list) {
            const auto engine = presetEngine(preset, fields);
            VERIFY_OK(engine);
            VERIFY_OK(Endpoint::make(engine->address, {}, {}));
            QCOMPARE(ours().find(preset.name), &preset);
            QVERIFY(!preset.note.isEmpty());
            if (!preset.keyOrigin.isEmpty())
                QCOMPARE(presetKeyVariable(*engine, ours()), preset.keyVariable);
            if (preset.kind != EngineKind::SystemOne)
                continue;
            const RecordingServer server(
                HttpResponse{200, answering(nurse, "'model':'" + engine->model.toUtf8() + "'")});
            VERIFY_OK(
                Client(std::make_unique<SystemOneEngine>(pointedAt(server, preset.name), secret)).ask());
            QCOMPARE(server.last().path, QUrl(engine->address).path().toUtf8());
        }
    }

    void listsClaudesModelsWithItsOwnHeaders()
    {
        const RecordingServer server(
            HttpResponse{200, json("{'data':[{'type':'model','id':'claude-x','capabilities':{}}]}")});
        QCOMPARE(namesOf(*listModels(pointedAt(server, "anthropic-chat"))), "claude-x");
        QCOMPARE(server.last().path, "/v1/models?limit=1000");
        QCOMPARE(server.last().headers["authorization"], "Bearer " + secret.toUtf8());
        QVERIFY(server.last().headers.contains("anthropic-version"));
    }

    void fillsFieldsIntoTheAddress()
    {
        const EnginePreset& clef = *ours().find("cloudflare-clef");
        const auto engine = presetEngine(clef, {{"account", " 0a1b2c\n"}});
        QCOMPARE(engine->address,
                 "https://api.cloudflare.com/client/v4/accounts/0a1b2c/ai/run/@cf/cloudflare/clef");
        QCOMPARE(engine->prices.input, 0.24);
        QCOMPARE(presetFields(clef, engine->address).value("account"), "0a1b2c");
        QVERIFY(presetFields(clef, "https://example.org/").isEmpty());
        QVERIFY(presetEngine(clef).error().message.contains("Account ID"));
        for (const char* account : {"..", "a/b", "a?b", "a@b", "a b"})
            QVERIFY2(!presetEngine(clef, {{"account", account}}), account);
        QCOMPARE(presetEngine(*ours().find("databricks"), {{"workspace", "https://acme.example/browse?o=1"}})
                     ->address,
                 "https://acme.example/ai-gateway/typesafe/v1/systemone");
    }

    void lendsAKeyVariableOnlyToItsOwnOrigin()
    {
        const auto variable = [](const QString& address, EngineKind kind = EngineKind::SystemOne) {
            return presetKeyVariable({.kind = kind, .address = address, .preset = "typesafe"}, ours());
        };
        QCOMPARE(variable("https://API.typesafe.ai:443/v2/other"), "TYPESAFE_API_KEY");
        QCOMPARE(variable("https://openrouter.ai/api/alpha/decisions"), "OPENROUTER_API_KEY");
        QCOMPARE(variable("http://localhost:8000/v1/systemone"), "LAYA_API_KEY");
        for (const char* address :
             {"http://api.typesafe.ai/", "https://api.typesafe.ai:8443/",
              "https://api.typesafe.ai.example.org/", "https://api.typesafe.ai@example.org/",
              "https://example.org/api.typesafe.ai", "https://acme.cloud.databricks.com/", ""})
            QVERIFY2(variable(address).isEmpty(), address);
        QVERIFY(variable("https://api.cloudflare.com/client/v4/zones", EngineKind::Template).isEmpty());

        const test::ScopedEnvironment environment({{"DATABRICKS_HOST", "mine.cloud.databricks.com"}});
        QCOMPARE(variable("https://mine.cloud.databricks.com/x"), "DATABRICKS_TOKEN");
        QVERIFY(variable("https://theirs.cloud.databricks.com/x").isEmpty());
    }

    void takesTheUsersFileOrSaysWhyNot()
    {
        const test::Scratch scratch;
        const auto load = [&](const QByteArray& entries) {
            return loadPresets(
                scratch.write("presets.json", "\xef\xbb\xbf" + json("{'presets':[" + entries + "]}")));
        };
        const EnginePresets mine = load("{'name':'typesafe','models':[{'name':'jev-2','input_price':1}]},"
                                        "{'name':'ours','kind':'chat','address':'https://llm.example/v1'}");
        QCOMPARE(mine.problem, "");
        QCOMPARE(mine.list.size(), ours().list.size() + 1);
        QCOMPARE(presetPrices(*mine.find("typesafe"), "jev-2").input, 1);
        QCOMPARE(mine.find("typesafe")->address, ours().find("typesafe")->address);

        for (const char* entry : {"{", "7", "{'name':'new'}", "{'name':'typesafe','concurrency':'8'}",
                                  "{'name':'typesafe','adress':'x'}", "{'name':'liquid','concurrency':0}"}) {
            const EnginePresets broken = load(entry);
            QVERIFY2(broken.problem.contains("presets.json"), entry);
            QCOMPARE(broken.list.size(), ours().list.size());
        }
    }

    void listsModelsInEveryShape()
    {
        const QByteArray router =
            "{'data':[{'id':'liquid/d1','name':'Liquid: d1','pricing':{'prompt':'0.000000042',"
            "'completion':'-1'},'architecture':{'output_modalities':['decisions']}},"
            "{'id':'a/b','architecture':{'output_modalities':['text']}}]}";
        const QList<std::tuple<QString, QByteArray, QByteArray, QString>> cases{
            {"typesafe", "/v1/models", "{'models':[{'name':'jev-latest','release_date':'2026-09-15'}]}",
             "jev-latest"},
            {"liquid", "/decisions/v1/models", "{'models':[{'name':'d1'},{'name':'d1'},7]}", "d1"},
            {"vercel", "/typesafe/v1/models", "{'data':[{'id':'typesafe-ai/jev'}]}", "typesafe-ai/jev"},
            {"openrouter", "/api/v1/models?output_modalities=decisions", router, "liquid/d1"},
            {"openrouter-chat", "/api/v1/models", router, "a/b"},
            {"llama.cpp", "/v1/models", llamaList("Kev.gguf", "decisions"), "Kev.gguf"},
            {"ollama", "/api/tags", tags, "nimble:latest"},
            {"ollama-chat", "/api/tags", tags, "qwen:4b"},
            {"lm-studio", "/api/v1/models", studio, "kev"},
            {"lm-studio-chat", "/api/v1/models", studio, "gemma"},
            {"openai-chat", "/v1/models", "{'data':[{'id':'x','object':'model'},{'id':'y'}]}", "x y"}};
        for (const auto& [preset, path, list, names] : cases) {
            const RecordingServer server(routes({{path, list}}));
            const auto models = listModels(pointedAt(server, preset));
            VERIFY_OK(models);
            QCOMPARE(namesOf(*models), names);
            QCOMPARE(server.last().headers["authorization"], "Bearer " + secret.toUtf8());
            if (preset == "typesafe" || preset == "openrouter")
                QCOMPARE(models->first().prices, Prices{0.042});
        }
        const RecordingServer plain(routes({{"/x/v1/models", "['m']"}}));
        QCOMPARE(
            namesOf(*listModels({.kind = EngineKind::Chat, .address = plain.url("/x/v1/chat/completions")})),
            "m");
        QCOMPARE(listModels(pointedAt(plain, "perplexity")).error().kind, ErrorKind::Usage);
        QCOMPARE(listModels(pointedAt(plain, "typesafe")).error().kind, ErrorKind::Refused);
        const RecordingServer page(HttpResponse{200, "<html>"});
        QCOMPARE(listModels(pointedAt(page, "typesafe")).error().kind, ErrorKind::BadReply);
    }

    void theListerKeepsTheKeyAtHome()
    {
        const RecordingServer elsewhere(routes({{"/models", "['m']"}}));
        const RecordingServer server(
            HttpResponse{302, {}, {{"Location", elsewhere.url("/models").toUtf8()}}});
        QCOMPARE(listModels(pointedAt(server, "typesafe")).error().kind, ErrorKind::Refused);
        QCOMPARE(elsewhere.count(), 0);

        EnginePresets presets = ours();
        presets.list.first().modelList = elsewhere.url("/models");
        VERIFY_OK(listModels(pointedAt(server, presets.list.first().name), presets));
        QVERIFY(!elsewhere.last().headers.contains("authorization"));
    }

    void findsTheServersOnItsPorts()
    {
        const RecordingServer llama(
            routes({{"/v1/models", llamaList("Kev.gguf", "decisions")}, {"/api/tags", tags}}));
        const RecordingServer granite(
            routes({{"/v1/models", llamaList("granite-switch-4.1.gguf", "decisions")}}));
        const RecordingServer ollama(
            routes({{"/v1/models", "{'data':[{'id':'qwen:4b'}]}"}, {"/api/tags", tags}}));
        const RecordingServer lmStudio(routes({{"/api/v1/models", studio}}));
        const RecordingServer laya(
            routes({{"/health", "{'status':'ok','loaded':['multilingual'],'device':'cpu'}"}}));
        const RecordingServer vllm(routes({{"/v1/models", "{'data':[{'id':'q','owned_by':'vllm'}]}"}}));
        const RecordingServer unknown(routes({{"/v1/models", "{'data':[{'id':'z'}]}"}}));
        const RecordingServer website(HttpResponse{200, "<html>"});
        const RecordingServer silent(HttpResponse{.delayMs = anHour});
        test::LoopbackServer stopped(routes({}));
        stopped.setListening(false);

        std::optional<QList<FoundEngine>> found;
        const EngineFinder finder({stopped.port(), llama.port(), granite.port(), website.port(),
                                   ollama.port(), silent.port(), lmStudio.port(), laya.port(), vllm.port(),
                                   unknown.port()},
                                  nullptr, 1500);
        connect(&finder, &EngineFinder::finished,
                [&](const QList<FoundEngine>& engines) { found = engines; });
        waitUntil([&] { return found.has_value(); });
        QStringList lines;
        for (const FoundEngine& engine : *found)
            lines << engineKindName(engine.settings.kind) + ' ' + engine.settings.preset + ' ' +
                         namesOf(engine.models);
        QCOMPARE(lines, QStringList({"system-one llama.cpp Kev.gguf",
                                     "system-one granite-switch granite-switch-4.1.gguf",
                                     "system-one ollama nimble:latest", "chat ollama-chat qwen:4b",
                                     "system-one lm-studio kev", "chat lm-studio-chat gemma",
                                     "system-one laya-serve multilingual", "chat vllm-chat q", "chat  z"}));
        QCOMPARE(found->at(1).settings.address, granite.url("/v1/systemone"));
        QCOMPARE(found->at(1).settings.protocol.value("erase_slot"), "yes");
        QCOMPARE(found->at(3).settings.address, ollama.url("/v1/chat/completions"));
        QCOMPARE(found->at(3).settings.model, "qwen:4b");
        for (const test::HttpRequest& request : website.requests())
            QVERIFY(request.method == "GET" && !request.headers.contains("authorization"));
    }
};

TWINSCOPE_TEST(PresetsTest)
#include "PresetsTest.moc"
