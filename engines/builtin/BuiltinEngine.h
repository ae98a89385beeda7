#pragma once

#include "design/EngineSettings.h"
#include "engine/Engine.h"

#include <atomic>
#include <memory>

class QThread;

namespace twinscope {

class BatchQueue;
class InProcessModel;

/// Runs a model inside this process, with one worker thread for each core.
class BuiltinEngine : public Engine
{
    Q_OBJECT

public:
    /// `model` and `protocol` are those of EngineSettings; see `builtinEngineFor`.
    explicit BuiltinEngine(const QString& model, const QMap<QString, QString>& protocol = {},
                           QObject* parent = nullptr);
    ~BuiltinEngine() override;

    void start() override;
    int capacity() const override;
    void ask(std::vector<Request> requests) override;
    void dropWaiting() override;
    Json identity() const override;

private:
    std::shared_ptr<InProcessModel> load();
    void finishStarting(const Result<std::shared_ptr<InProcessModel>>& loaded);
    void work();
    /// An exception in `function` ends in `failed`.
    void startThread(const std::function<void()>& function);

    const EngineSettings m_settings;
    const std::unique_ptr<BatchQueue> m_queue;
    std::shared_ptr<InProcessModel> m_model;
    std::vector<std::unique_ptr<QThread>> m_threads;
    std::atomic<bool> m_closing = false;
    bool m_starting = false;
};

} // namespace twinscope
