#pragma once

#include "chat/ChatFormat.h"
#include "chat/ChatParameters.h"
#include "chat/LlamaFacts.h"
#include "design/EngineSettings.h"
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

    using HttpEngine::HttpEngine;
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

    /// Asks a trial question, which holds nothing of the user's, until the server accepts the parameters.
    /// They then stay as they are.
    void open() override;
    void sendTrial();
    void concludeTrial(const Result<Answer>& outcome);
    void send(const Request& request) override;
    void sendDraw(quint64 ticket, const Item& item);
    void receive(const std::vector<Reply>& replies) override;
    std::optional<Result<Answer>> addDraw(quint64 ticket, const Result<Answer>& draw);
    QString modelVersion(const chat::Completion& completion) const;

    const chat::Readout m_readout = chat::readoutNamed(m_settings.protocol.value("readout"));
    const int m_draws = requestsPerAnswer(m_settings);
    chat::Parameters m_parameters{m_readout};
    LlamaFacts m_llama;
    Trial m_trial;
    bool m_ready = false;
    QHash<quint64, Item> m_items;
    /// The draws of interrupted items by message, so that going on after a pause does not pay for them again.
    QHash<QString, std::vector<Answer>> m_keptDraws;
};

} // namespace twinscope
