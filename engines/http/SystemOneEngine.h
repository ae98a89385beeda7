#pragma once

#include "engine/Engine.h"
#include "http/HttpQueue.h"

#include <memory>

namespace twinscope {

struct SystemOneSettings {
    QString address; ///< The whole endpoint. One with no path at all gets /v1/systemone.
    QString model;   ///< Empty asks for "jev-latest".
    QString key;     ///< Empty sends none.
    int concurrency = 1;
    RetryPolicy retry;
};

/// A decision model behind the System One API: Jev, llama.cpp, Ollama, Laya's server and their gateways.
class SystemOneEngine : public Engine
{
    Q_OBJECT

public:
    static constexpr int maxConcurrency = 256;

    explicit SystemOneEngine(SystemOneSettings settings, QObject* parent = nullptr);

    /// Only checks the settings: it sends nothing, so the model version is not yet known.
    void start() override;
    int capacity() const override;
    void ask(std::vector<Request> requests) override;
    void dropWaiting() override;
    Json identity() const override;

private:
    Result<> open();

    SystemOneSettings m_settings;
    std::unique_ptr<HttpQueue> m_queue;
};

} // namespace twinscope
