#include "ChatFixtures.h"
#include "presets/Presets.h"
#include "support/TestRunner.h"

#include <atomic>

using namespace twinscope;
using namespace twinscope::test;
using namespace twinscope::test::chatting;

/// Each server imitates one maker's service, as its SDK and its documentation describe it.
class ChatServicesTest : public QObject
{
    Q_OBJECT

    /// The preset's engine, with the server in place of its host.
    static std::unique_ptr<Engine> presetAt(const ChatServer& server, const QString& name,
                                            const QMap<QString, QString>& protocol = {})
    {
        EngineSettings settings = orThrow(
            presetEngine(*loadPresets({}).find(name),
                         {{"endpoint", "a.example"}, {"deployment", "hr"}, {"version", "2024-10-21"}}));
        settings.address =
            server.url(QUrl(settings.address).toString(QUrl::RemoveScheme | QUrl::RemoveAuthority));
        settings.protocol.insert(protocol);
        return std::make_unique<ChatEngine>(settings, secret, RetryPolicy{.firstBackoffMs = 1});
    }

    static Json outOfRoom()
    {
        Json reply = completion("");
        reply["choices"][0]["finish_reason"] = "length";
        return reply;
    }

    static HttpResponse unknownName(const QString& field)
    {
        const Json error{{"code", 400},
                         {"message", QString("Unknown name \"%1\": Cannot find field.").arg(field)}};
        return {400, dumpJson(Json::array({{{"error", error}}}))};
    }

    static HttpResponse claudeSays(const QString& text, const char* stop = "end_turn")
    {
        return ok(
            {{"type", "message"},
             {"model", "claude-x"},
             {"content", {{{"type", "thinking"}, {"thinking", "A?"}}, {{"type", "text"}, {"text", text}}}},
             {"stop_reason", stop},
             {"usage", {{"input_tokens", 20}, {"cache_read_input_tokens", 10}, {"output_tokens", 90}}}});
    }

    /// Takes turns between two hosts, unless a request names one. Neither takes a temperature.
    static ChatServer::Model router(const QStringList& hosts)
    {
        return [hosts, turn = 0](const Json& request) mutable {
            const Json& routing = request["provider"];
            if (routing["require_parameters"] == true && request.contains("temperature"))
                return objection("No endpoints found that can handle the requested parameters.", {}, 404);
            const bool isPinned = routing.contains("only") && routing["allow_fallbacks"] == false;
            const QString host = isPinned ? routing["only"][0].get<QString>() : hosts[turn++ % hosts.size()];
            if (!hosts.contains(host))
                return objection("No allowed providers are available for the selected model.", {}, 404);
            Json reply = plain();
            reply["openrouter_metadata"]["endpoints"]["available"] = {
                {{"provider", "Other"}, {"selected", false}}, {{"provider", host}, {"selected", true}}};
            return ok(reply);
        };
    }

private slots:
    void azureGetsItsKeyAsEachAddressWantsIt()
    {
        const ChatServer server(always(ok(plain())));
        VERIFY_OK(EngineClient(presetAt(server, "azure-deployment-chat")).ask());
        QCOMPARE(server.requests().last().path,
                 "/openai/deployments/hr/chat/completions?api-version=2024-10-21");
        QCOMPARE(server.requests().last().headers["api-key"], secret.toUtf8());
        QVERIFY(!server.requests().last().headers.contains("authorization"));

        VERIFY_OK(EngineClient(presetAt(server, "azure-chat")).ask());
        QCOMPARE(server.requests().last().path, "/openai/v1/chat/completions");
        QCOMPARE(server.requests().last().headers["authorization"], "Bearer " + secret.toUtf8());
    }

    // The request is that of Anthropic's Python SDK 2.25.0.
    void claudeIsAskedThroughItsOwnApi()
    {
        const ChatServer server(always(claudeSays("7")));
        const auto answer = EngineClient(presetAt(server, "anthropic-chat",
                                                  {{"system", "You screen."},
                                                   {"prompt", "Rate {text}"},
                                                   {"holds", "score"},
                                                   {"effort", "high"},
                                                   {"draws", "1"}}))
                                .ask();
        VERIFY_OK(answer);
        const HttpRequest request = server.requests().last();
        QCOMPARE(request.path, "/v1/messages");
        QCOMPARE(request.headers["authorization"], "Bearer " + secret.toUtf8());
        QCOMPARE(request.headers["anthropic-version"], "2026-10-21");
        QVERIFY(nlohmann::json::parse(request.body.toStdString()) ==
                nlohmann::json::parse(
                    "{\"max_tokens\":16384,\"messages\":[{\"role\":\"user\",\"content\":\"Rate Zoë\"}],"
                    "\"model\":\"claude-sonnet-5-6\",\"output_config\":{\"effort\":\"high\"},\"system\":"
                    "\"You screen.\"}"));
        QCOMPARE(answer->score, 7.0);
        QCOMPARE(answer->reply, "7");
        QCOMPARE(answer->inputTokens, 30);
        QCOMPARE(answer->outputTokens, 90);
        QCOMPARE(answer->modelVersion, "claude-x");
    }

    void aClaudeThatCannotStopThinkingThinksLittle()
    {
        const ChatServer server([](const Json& request) {
            if (request.contains("thinking"))
                return objection("\"thinking.type.disabled\" is not supported for this model.");
            return request["max_tokens"] < 90 ? claudeSays("", "max_tokens") : claudeSays("B");
        });
        QCOMPARE(EngineClient(presetAt(server, "anthropic-chat")).ask()->verdict, 1);
        QVERIFY(server.last()["output_config"]["effort"] == "low");
    }

    void anthropicsSpentCreditStopsTheRun()
    {
        const ChatServer server(
            afterTrial(always(objection("Your credit balance is too low to access the Anthropic API."))));
        const auto answer = EngineClient(presetAt(server, "anthropic-chat")).ask();
        QCOMPARE(answer.error().kind, ErrorKind::Refused);
        VERIFY_SAYS(answer.error().message, "no credit");
    }

    void geminisUnseenThoughtsGetRoomAndAreCounted()
    {
        const ChatServer server([](const Json& request) {
            for (const char* field : {"store", "seed", "chat_template_kwargs"}) {
                if (request.contains(field))
                    return unknownName(field);
            }
            Json reply = request["max_tokens"] < 300 ? outOfRoom() : completion("B");
            reply["usage"] = {{"prompt_tokens", 30}, {"completion_tokens", 1}, {"total_tokens", 331}};
            return ok(reply);
        });
        const auto answer = EngineClient(presetAt(server, "gemini-chat")).ask();
        VERIFY_OK(answer);
        QCOMPARE(server.requests().last().path, "/v1beta/openai/chat/completions");
        QCOMPARE(answer->verdict, 1);
        QCOMPARE(answer->outputTokens, 5 * 301);

        const ChatServer strict(always(objection("Please pass a valid API key")));
        QCOMPARE(EngineClient(presetAt(strict, "gemini-chat")).failure.value().kind,
                 ErrorKind::Authentication);
        QCOMPARE(strict.requests().size(), 1);
    }

    void aModelThatThinksOnlyAboutHardTextsGetsRoomThen()
    {
        for (const HttpResponse& tooShort :
             {ok(outOfRoom()),
              objection(
                  "Could not finish the message because max_tokens or model output limit was reached.")}) {
            const ChatServer server(afterTrial([&](const Json& request) {
                return request["max_tokens"] < 1000 ? tooShort : ok(completion("B"));
            }));
            EngineClient client(server.engine(generated));
            const Json identity = client.engine->identity();
            const auto answer = client.ask();
            VERIFY_OK(answer);
            QCOMPARE(answer->probabilities, (std::vector<double>{0, 1}));
            QCOMPARE(answer->unreadableDraws, 0);
            QCOMPARE(server.requests().size(), 1 + 1 + 5);
            QVERIFY(client.engine->identity() == identity);
        }
        const ChatServer endless(afterTrial(always(ok(outOfRoom()))));
        VERIFY_SAYS(EngineClient(endless.engine(generated)).ask().error().message, "no room left");
    }

    void aTrialThatSetsOffThinkingOnlyAtTimesKeepsItsIdentity()
    {
        std::atomic<bool> thinks = false;
        const ChatServer server([&](const Json& request) {
            return ok(thinks && request["max_tokens"] < 1000 ? outOfRoom() : completion("B"));
        });
        for (int run = 0; run < 2; ++run) {
            const Json earlier = EngineClient(server.engine(generated)).engine->identity();
            thinks = !thinks;
            QVERIFY(EngineClient(server.engine(generated)).engine->identity() != earlier);
            EngineClient client(server.engine(generated), earlier);
            QVERIFY(client.engine->identity() == earlier);
            QCOMPARE(client.ask()->verdict, 1);
        }
    }

    void theEffortFallsBackToLowButAChosenOneIsKept()
    {
        const ChatServer server([](const Json& request) {
            if (request.contains("reasoning_effort") && request["reasoning_effort"] != "low")
                return objection("Unsupported value. Supported values are: 'low', 'medium', and 'high'.",
                                 "reasoning_effort");
            return ok(completion("B"));
        });
        VERIFY_OK(EngineClient(server.engine(generated)).ask());
        QVERIFY(server.last()["reasoning_effort"] == "low");
        QVERIFY(server.last()["max_tokens"] == 4096);

        const EngineClient chosen(server.engine({{"readout", "generated"}, {"effort", "max"}}));
        VERIFY_SAYS(chosen.failure.value().message, "Supported values");
        VERIFY_OK(EngineClient(server.engine({{"readout", "generated"}, {"effort", "default"}})).ask());
        QVERIFY(!server.last().contains("reasoning_effort") &&
                !server.last().contains("chat_template_kwargs"));
    }

    void asksNotToBeStoredWhereverThatIsAllowed()
    {
        const auto refusing = [](const char* field) {
            return [field](const Json& request) {
                return request.contains(field) ? HttpResponse{422, "Extra inputs"} : ok(plain());
            };
        };
        const ChatServer open(always(ok(plain())));
        const Json identity = EngineClient(open.engine()).engine->identity();
        QVERIFY(open.last()["store"] == false);

        const ChatServer strict(refusing("store"));
        EngineClient client(strict.engine());
        VERIFY_OK(client.ask());
        QVERIFY(client.engine->identity() == identity);

        const ChatServer vague(refusing("chat_template_kwargs"));
        VERIFY_OK(EngineClient(vague.engine()).ask());
        QVERIFY(vague.last()["store"] == false);
    }

    void aModeratedTextIsOneFailedRequest()
    {
        const Json marked{{"error",
                           {{"code", 403},
                            {"message", "Forbidden"},
                            {"metadata", {{"reasons", {"harassment"}}, {"flagged_input", "Zoë is"}}}}}};
        for (const HttpResponse& response :
             {HttpResponse{403, dumpJson(marked)},
              objection("m requires moderation on OpenAI. Your input was flagged for \"violence\".", {},
                        403)}) {
            const ChatServer server(afterTrial(always(response)));
            const Error error = EngineClient(server.engine()).ask().error();
            QCOMPARE(error.kind, ErrorKind::Rejected);
            VERIFY_SAYS(error.message, "moderation refused");
            QVERIFY(!error.message.contains("Zoë"));
        }
        const ChatServer banned(afterTrial(always(objection("Your account has been flagged.", {}, 403))));
        QCOMPARE(EngineClient(banned.engine()).ask().error().kind, ErrorKind::Authentication);
    }

    void aRouterIsKeptToOneHostFromRunToRun()
    {
        const ChatServer server(router({"North", "South"}));
        EngineClient first(presetAt(server, "openrouter-chat"));
        for (int request = 0; request < 3; ++request)
            QCOMPARE(first.ask()->modelVersion, "m-1 (North)");
        QVERIFY(server.last()["provider"]["data_collection"] == "deny");
        QVERIFY(server.last()["reasoning_effort"] == "none");
        QCOMPARE(server.requests().last().headers["x-openrouter-metadata"], "enabled");

        const Json earlier = first.engine->identity();
        QVERIFY(earlier["host"] == "North");
        QCOMPARE(EngineClient(presetAt(server, "openrouter-chat"), earlier).version, "m-1 (North)");
        QCOMPARE(EngineClient(presetAt(server, "openrouter-chat")).version, "m-1 (South)");
        const ChatServer later(router({"South"}));
        QCOMPARE(EngineClient(presetAt(later, "openrouter-chat"), earlier).version, "m-1 (South)");
    }

    void aTextThatTheServerShortenedIsNoAnswer()
    {
        const ChatServer server([](const Json&) {
            Json reply = plain();
            reply["usage"]["prompt_tokens"] = 512;
            return ok(reply);
        });
        EngineClient client(server.engine());
        VERIFY_OK(client.ask(QString("ward ").repeated(480)));
        // Layout takes few tokens for its length.
        VERIFY_OK(client.ask(QString(QString(60, '-') + "\nward" + QString(60, ' ')).repeated(150)));
        const Error error = client.ask(QString("ward ").repeated(1000)).error();
        QCOMPARE(error.kind, ErrorKind::Rejected);
        VERIFY_SAYS(error.message, "larger context");
    }
};

TWINSCOPE_TEST(ChatServicesTest)
#include "ChatServicesTest.moc"
