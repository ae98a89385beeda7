#pragma once

#include "design/EngineSettings.h"
#include "http/HttpEngine.h"

namespace twinscope {

struct SystemOneSettings {
    QString address; ///< The whole endpoint. One with no path at all gets /v1/systemone.
    QString model;   ///< Empty asks for "jev-latest".
    QString key;     ///< Empty sends none.
    int concurrency = 1;
    RetryPolicy retry;
    int perMinute = 0;
    /// - "server": "llama.cpp" records /props and checks the model that the server names; "laya" demands a
    ///   pinned checkpoint.
    /// - "erase_slot": "yes" empties llama.cpp's slot before every request, and sends one at a time.
    /// - "wrap": "input" is for Cloudflare's route to Jev.
    QMap<QString, QString> protocol;
};

SystemOneSettings systemOneSettings(const EngineSettings& engine, const QString& key);

/// A decision model behind the System One API: Jev, llama.cpp, Ollama, Laya's server and their gateways.
class SystemOneEngine : public HttpEngine
{
    Q_OBJECT

public:
    explicit SystemOneEngine(SystemOneSettings settings, QObject* parent = nullptr);

    /// Checks the settings, and asks llama.cpp about itself. The model version is not yet known.
    void start() override;
    void ask(std::vector<Request> requests) override;
    Json identity() const override;
    Json serverFacts() const override;

    /// Exactly what `ask` would post. It needs no `start`.
    Result<QByteArray> requestBody(const Request& request) const;

private:
    bool erasesSlot() const;
    bool isLlamaCpp() const;
    Endpoint serverRoute(const QString& route) const;
    void fetchProps();
    void readProps(const Result<Json>& props);
    Result<Answer> read(const Prompt& prompt, int status, const QByteArray& body) const;
    Result<> checkModel(const QString& named) const;

    SystemOneSettings m_settings;
    QString m_requestedModel;
    QByteArray m_facts = "{}";
    QString m_modelFile; ///< llama.cpp's, or empty.
};

} // namespace twinscope
