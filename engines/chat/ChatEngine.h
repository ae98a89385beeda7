#pragma once

#include "chat/ChatFormat.h"
#include "chat/ChatParameters.h"
#include "chat/LlamaFacts.h"
#include "design/Draws.h"
#include "http/HttpEngine.h"

#include <QHash>

namespace twinscope {

/// A language model behind an OpenAI-compatible API, read through option letters or generated answers.
///
/// `address` is the whole endpoint; one with no path, or that ends in /v1, gets the rest of
/// /v1/chat/completions. `protocol` may hold "readout" ("generated"; absent for option letters) and "draws".
class ChatEngine : public HttpEngine
{
    Q_OBJECT

public:
    static constexpr int maxDraws = 100;

    /// Why these settings' readout cannot be used, with the remedy; empty if it can.
    static QString readoutProblem(const EngineSettings& settings);

    ChatEngine(EngineSettings settings, QString key, RetryPolicy retry = {}, QObject* parent = nullptr);

    /// Asks a trial question, which holds nothing of the user's, until the server accepts the parameters.
    /// They then stay as they are.
    void start() override;
    void ask(std::vector<Request> requests) override;
    void dropWaiting() override;
    Json identity() const override;
    Json serverFacts() const override;

private:
    /// A request that is being answered. Its draws are made in turn, so that one failure spares the rest.
    struct Item {
        QString message;
        Prompt prompt;
        std::vector<Answer> draws;
        bool dropped = false;
    };

    /// What the server last said to the trial question.
    struct Trial {
        int status = 0;
        QByteArray body;
        chat::Completion completion;
    };

    void sendTrial();
    void concludeTrial(const Result<Answer>& outcome);
    void send(quint64 ticket, const Item& item);
    void receive(const std::vector<Reply>& replies) override;
    std::optional<Result<Answer>> addDraw(quint64 ticket, const Result<Answer>& draw);
    QString modelVersion(const chat::Completion& completion) const;

    EngineSettings m_settings;
    QString m_key;
    RetryPolicy m_retry;
    chat::Readout m_readout;
    int m_draws;
    chat::Parameters m_parameters;
    LlamaFacts m_llama;
    Trial m_trial;
    bool m_ready = false;
    QHash<quint64, Item> m_items;
    /// The draws of interrupted items by message, so that going on after a pause does not pay for them again.
    QHash<QString, std::vector<Answer>> m_keptDraws;
};

} // namespace twinscope
