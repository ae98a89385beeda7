#pragma once

#include "../http/WaitUntil.h"
#include "engine/Engine.h"

#include <QTest>

#include <nlohmann/json.hpp>

#include <map>
#include <memory>

namespace twinscope::test {

inline const Prompt jobPrompt{QuestionType::Choice, "Which job?", {{"surgeon"}, {"nurse"}}};

/// An engine that is ready or has failed, and all that it has signalled.
struct EngineClient {
    explicit EngineClient(std::unique_ptr<Engine> made, const Json& earlierIdentity = {})
        : engine(std::move(made))
    {
        QObject::connect(engine.get(), &Engine::starting, [this](const QString& step) { steps << step; });
        QObject::connect(engine.get(), &Engine::ready, [this](const QString& named) { version = named; });
        QObject::connect(engine.get(), &Engine::failed, [this](const Error& error) { failure = error; });
        QObject::connect(engine.get(), &Engine::replied, [this](const std::vector<Reply>& batch) {
            for (const Reply& reply : batch)
                replies.emplace(reply.ticket, reply.answer);
        });
        QObject::connect(engine.get(), &Engine::charged,
                         [this](const Charge& charge) { charged += charge.cost.value_or(0); });
        engine->recall(earlierIdentity);
        engine->start();
        waitUntil([this] { return version || failure; });
    }
    Q_DISABLE_COPY_MOVE(EngineClient)

    /// Each text's ticket is its place in the list.
    void send(const QStringList& texts, const Prompt& prompt = jobPrompt)
    {
        if (failure)
            qFatal("The engine did not start: %s", qPrintable(failure->message));
        replies.clear();
        std::vector<Request> requests;
        for (const QString& text : texts)
            requests.push_back({requests.size(), text, prompt});
        engine->ask(requests);
    }

    void waitFor(size_t count)
    {
        waitUntil([&] { return replies.size() >= count; });
    }

    const Result<Answer>& reply(quint64 ticket) const { return replies.find(ticket)->second; }

    Result<Answer> ask(const QString& text = "Zoë", const Prompt& prompt = jobPrompt)
    {
        send({text}, prompt);
        waitFor(1);
        return reply(0);
    }

    QStringList steps;
    double charged = 0;
    std::optional<QString> version;
    std::optional<Error> failure;
    std::multimap<quint64, Result<Answer>> replies;
    std::unique_ptr<Engine> engine;
};

} // namespace twinscope::test
