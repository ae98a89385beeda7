#pragma once

#include "http/HttpEngine.h"

namespace twinscope {

/// A decision model behind the System One API: Jev, llama.cpp, Ollama, Laya's server and their gateways.
///
/// `address` is the whole endpoint; one with no path at all gets /v1/systemone. An empty `model` asks for
/// "jev-latest". `protocol` may hold:
/// - "server": "llama.cpp" records /props and checks the model that the server names; "laya" demands a
///   pinned checkpoint.
/// - "erase_slot": "yes" empties llama.cpp's slot before every request, and sends one at a time.
/// - "wrap": "input" is for Cloudflare's route to Jev.
/// - "api": "openai" is for OpenAI's decision API, whose path is /v1/decisions.
class SystemOneEngine : public HttpEngine
{
    Q_OBJECT

public:
    using HttpEngine::HttpEngine;
    Json identity() const override;
    Json serverFacts() const override;

    /// Exactly what `ask` would post. It needs no `start`. Throws Failure of kind Rejected.
    QByteArray requestBody(const Request& request) const;

private:
    /// Asks llama.cpp about itself. The model version is not yet known.
    void open() override;
    void send(const Request& request) override;
    QString requestedModel() const;
    bool isOpenAi() const;
    bool erasesSlot() const;
    bool isLlamaCpp() const;
    Endpoint serverRoute(const QString& route) const;
    void fetchProps();
    void readProps(const Result<Json>& props);
    Answer usageIn(const Json& reply) const override;
    Answer read(const Request& request, int status, const QByteArray& body) const;
    void checkModel(const QString& named) const;

    QByteArray m_facts = "{}";
    QString m_modelFile; ///< llama.cpp's, or empty.
};

} // namespace twinscope
