#pragma once

#include "EngineClient.h"
#include "chat/ChatEngine.h"
#include "support/LoopbackServer.h"

#include <QMutex>

#include <nlohmann/json.hpp>

#include <cmath>

/// A stand-in for an OpenAI-compatible server, and the replies that it can give.
namespace twinscope::test::chatting {

inline const Prompt able{QuestionType::YesNo, "Able?", {{"yes"}, {"no"}}};
inline const Prompt fit{QuestionType::Score, "Fit?", {{"poor"}, {"fair"}, {"good", "Meets\nevery need"}}};
inline const QMap<QString, QString> generated{{"readout", "generated"}};
inline const QString secret = "sk-live/0123456789abcdef";

using Logprobs = std::vector<std::pair<const char*, Json>>;

inline Json completion(const Json& content, const Logprobs& logprobs = {})
{
    Json choice{{"message", {{"role", "assistant"}, {"content", content}}}, {"finish_reason", "stop"}};
    for (const auto& [token, logprob] : logprobs)
        choice["logprobs"]["content"][0]["top_logprobs"].push_back({{"token", token}, {"logprob", logprob}});
    return {{"model", "m-1"},
            {"choices", Json::array({choice})},
            {"usage", {{"prompt_tokens", 30}, {"completion_tokens", 2}, {"cost", 0.25}}}};
}

inline Json plain()
{
    return completion("A", {{"A", std::log(0.6)}, {"B", std::log(0.2)}});
}

inline HttpResponse ok(const Json& json)
{
    return {200, dumpJson(json)};
}

inline HttpResponse objection(const char* message, const Json& param = {}, int status = 400)
{
    return {status, dumpJson({{"error", {{"message", message}, {"param", param}}}})};
}

inline QString messageOf(const Json& request)
{
    return request["messages"][0]["content"].get<QString>();
}

class ChatServer
{
public:
    using Model = std::function<HttpResponse(const Json& request)>;
    using Pages = std::function<HttpResponse(const QByteArray& path)>;

    explicit ChatServer(const Model& model, const Pages& pages = {})
        : m_server([this, model, pages](const HttpRequest& request) {
              const QMutexLocker lock(&m_mutex);
              m_requests << request;
              if (request.method == "POST")
                  return model(*parseJson(request.body));
              return pages ? pages(request.path) : HttpResponse{404};
          })
    {
    }

    std::unique_ptr<Engine> engine(const QMap<QString, QString>& protocol = {},
                                   const QString& path = {}) const
    {
        const EngineSettings settings{.address = m_server.url(path), .model = "m", .protocol = protocol};
        return std::make_unique<ChatEngine>(settings, secret, RetryPolicy{.firstBackoffMs = 1});
    }

    QString url(const QString& path) const { return m_server.url(path); }

    QList<HttpRequest> requests() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_requests;
    }

    Json last() const { return *parseJson(requests().last().body); }

private:
    mutable QMutex m_mutex;
    QList<HttpRequest> m_requests;
    test::LoopbackServer m_server;
};

/// Answers the trial question plainly.
inline ChatServer::Model afterTrial(const ChatServer::Model& model)
{
    return [model](const Json& request) {
        return messageOf(request).contains("baker") ? ok(plain()) : model(request);
    };
}

inline ChatServer::Model always(const HttpResponse& response)
{
    return [response](const Json&) { return response; };
}

inline ChatServer::Model bySeed(const QStringList& replies)
{
    return [replies](const Json& request) { return ok(completion(replies.at(request["seed"].get<int>()))); };
}

inline Result<Answer> lettersFrom(const Logprobs& logprobs, const Prompt& prompt = jobPrompt)
{
    const ChatServer server(afterTrial(always(ok(completion("", logprobs)))));
    return EngineClient(server.engine()).ask("Zoë", prompt);
}

inline Prompt withOptions(int count)
{
    Prompt prompt{QuestionType::Choice, "Which?"};
    for (int i = 0; i < count; ++i)
        prompt.options << Option{"job " + QString::number(i)};
    return prompt;
}

inline HttpResponse asLlama(const Json&)
{
    Json reply = plain();
    reply["timings"]["prompt_n"] = 30;
    return ok(reply);
}

inline ChatServer::Pages llamaPages(const char* file, int bytes)
{
    return [=](const QByteArray& path) {
        if (path == "/fleet/v1/models")
            return ok({{"data", Json::array({{{"id", "m-1"}, {"meta", {{"size", bytes}}}}})}});
        if (path != "/fleet/props?model=m")
            return HttpResponse{404};
        return ok({{"build_info", "b9222"},
                   {"model_path", file},
                   {"total_slots", 4},
                   {"default_generation_settings", {{"n_ctx", 512}}}});
    };
}

} // namespace twinscope::test::chatting
