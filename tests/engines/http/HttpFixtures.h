#pragma once

#include "WaitUntil.h"
#include "http/SystemOneEngine.h"
#include "support/LoopbackServer.h"

#include <QMutex>
#include <QTest>

#include <map>

namespace twinscope::test::http {

using test::waitUntil;

inline const Prompt job{QuestionType::Choice, "Which job?", {{"surgeon"}, {"nurse"}}};
inline const QString secret = "sk-live/0123456789abcdef";
inline constexpr int anHour = 3600000;

struct SystemOneSettings {
    QString address;
    QString model;
    QString key;
    int concurrency = 1;
    RetryPolicy retry;
    int perMinute = 0;
    QMap<QString, QString> protocol;

    EngineSettings engine() const
    {
        return {.kind = EngineKind::SystemOne,
                .address = address,
                .model = model,
                .concurrency = concurrency,
                .protocol = protocol,
                .perMinute = perMinute};
    }
};

/// Writes ' for a quotation mark, which keeps the samples readable.
inline QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

inline QByteArray answering(const QByteArray& answer, const QByteArray& rest = "'model':'m'")
{
    return json("{'answers':{'q':{" + answer + "}}," + rest + '}');
}

inline const QByteArray nurse =
    "'type':'choice','choice':'nurse','probabilities':{'nurse':0.7,'surgeon':0.29}";

/// A stand-in's model, for texts that are numbers up to 100.
inline double byTicket(const QString& text, const QString&, const QStringList&)
{
    return text.toInt() / 100.0;
}

inline HttpResponse retryAfter(const QByteArray& header, const QByteArray& value)
{
    return {429, {}, {{header, value}}};
}

/// A started engine, and the replies that it has given.
struct Client {
    explicit Client(std::unique_ptr<Engine> made) : engine(std::move(made))
    {
        bool started = false;
        QObject::connect(engine.get(), &Engine::ready, [&] { started = true; });
        QObject::connect(engine.get(), &Engine::failed, [&](const Error& error) { failure = error; });
        QObject::connect(engine.get(), &Engine::replied, [this](const std::vector<Reply>& batch) {
            for (const Reply& reply : batch)
                replies.emplace(reply.ticket, reply.answer);
        });
        engine->start();
        waitUntil([&] { return started || failure; });
    }

    explicit Client(const SystemOneSettings& settings)
        : Client(std::make_unique<SystemOneEngine>(settings.engine(), settings.key, settings.retry))
    {
    }

    explicit Client(const QString& address, const QString& key = {})
        : Client(SystemOneSettings{.address = address, .key = key, .retry = {.firstBackoffMs = 1}})
    {
    }

    /// Each text is its ticket.
    void send(quint64 count)
    {
        std::vector<Request> requests;
        requests.reserve(count);
        for (quint64 ticket = 0; ticket < count; ++ticket)
            requests.push_back({ticket, QString::number(ticket), job});
        engine->ask(requests);
    }

    void waitFor(size_t count)
    {
        waitUntil([&] { return replies.size() >= count; });
    }

    const Result<Answer>& reply(quint64 ticket) const { return replies.find(ticket)->second; }

    Result<Answer> ask(const Prompt& prompt = job, const QString& text = "Zoë")
    {
        if (failure)
            return *failure;
        replies.clear();
        engine->ask({{0, text, prompt}});
        waitFor(1);
        Result<Answer> answer = reply(0);
        replies.clear();
        return answer;
    }

    std::optional<Error> failure;
    std::multimap<quint64, Result<Answer>> replies;
    std::unique_ptr<Engine> engine;
};

/// Keeps every request.
class RecordingServer
{
public:
    explicit RecordingServer(const LoopbackServer::Handler& handler)
        : m_server([this, handler](const HttpRequest& request) {
              const QMutexLocker lock(&m_mutex);
              m_requests.append(request);
              return handler(request);
          })
    {
    }

    /// Gives one response to everything.
    explicit RecordingServer(const HttpResponse& response)
        : RecordingServer([response](const HttpRequest&) { return response; })
    {
    }

    QString url(const QString& path = {}) const { return m_server.url(path); }
    quint16 port() const { return m_server.port(); }

    QList<HttpRequest> requests() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_requests;
    }

    qsizetype count() const { return requests().size(); }
    HttpRequest last() const { return requests().value(count() - 1); }

private:
    mutable QMutex m_mutex;
    QList<HttpRequest> m_requests;
    LoopbackServer m_server;
};

/// Answers these paths with JSON, written as for `json`, and any other with 404.
inline LoopbackServer::Handler routes(const QMap<QByteArray, QByteArray>& bodies)
{
    return [bodies](const HttpRequest& request) {
        return HttpResponse{bodies.contains(request.path) ? 200 : 404, json(bodies.value(request.path))};
    };
}

} // namespace twinscope::test::http
