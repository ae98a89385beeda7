#pragma once

#include "chat/ChatFormat.h"
#include "chat/ChatParameters.h"
#include "chat/LlamaFacts.h"
#include "design/EngineSettings.h"
#include "http/HttpEngine.h"

#include <QHash>

namespace twinscope {

/// A language model behind an OpenAI-compatible API or Anthropic's, read through option letters, generated
/// answers or its reply to the company's own prompt.
///
/// `address` is the whole endpoint, or a base that `chat::endpointOf` completes. `protocol` may hold
/// "readout" ("generated"; absent for option letters), "draws", "system" (the system message), "effort", and
/// the settings of a chat::OwnPrompt.
class ChatEngine : public HttpEngine
{
    Q_OBJECT

public:
    static constexpr int maxDraws = 100;

    /// Why the protocol settings cannot be used, with the remedy; empty if they can.
    static QString settingsProblem(const EngineSettings& settings);

    /// It waits longer for a model that may think.
    static RetryPolicy retryPolicy(const EngineSettings& settings);

    using HttpEngine::HttpEngine;
    void recall(const Json& identity) override;
    void dropWaiting() override;
    Json identity() const override;
    Json serverFacts() const override;

private:
    /// A request that is being answered. Its draws are made in turn, so that one failure spares the rest.
    struct Item {
        chat::Messages messages;
        Prompt prompt;
        bool isTest = false;
        std::vector<Answer> draws;
        bool dropped = false;
        bool hadRoom = false; ///< The draw under way was allowed to think.
        bool ranOut = false;  ///< The last draw's thinking left it no room to answer.

        QString key() const { return messages.system + u'\0' + messages.user; }
        Charge chargeOf(const Answer& draw) const;
    };

    /// What the server last said to the trial question.
    struct Trial {
        int status = 0;
        QByteArray body;
        chat::Completion completion;
    };

    /// Asks a trial question, which holds nothing of the user's, until the server accepts the parameters.
    /// They then stay as they are.
    void open() override;
    void sendTrial();
    void concludeTrial(const Result<Answer>& outcome);
    bool adaptToObjection();
    void acceptTrial();
    void failTrial(const Error& error);
    QByteArray requestBody(const chat::Messages& messages, Json fields) const;
    void send(const Request& request) override;
    void sendDraw(quint64 ticket, Item& item);
    Answer readDraw(Item& item, int status, const QByteArray& body) const;
    void receive(const std::vector<Reply>& replies) override;
    std::optional<Result<Answer>> addDraw(quint64 ticket, const Result<Answer>& draw);
    Answer pooledAnswer(const Item& item) const;
    Answer usageIn(const Json& reply) const override;
    QString modelVersion(const chat::Completion& completion) const;

    const chat::Readout m_readout = chat::readoutOf(m_settings);
    const chat::Api m_api = chat::apiOf(m_settings);
    const int m_draws = requestsPerAnswer(m_settings);
    chat::Parameters m_parameters{m_settings};
    QString m_host; ///< The one that a router is kept to, once it is known.
    bool m_isHostRecalled = false;
    LlamaFacts m_llama;
    Trial m_trial;
    bool m_ready = false;
    QHash<quint64, Item> m_items;
    /// The draws of interrupted items by message, so that going on after a pause does not pay for them again.
    /// They are charged meanwhile, since that may never happen.
    QHash<QString, std::vector<Answer>> m_keptDraws;
};

} // namespace twinscope
