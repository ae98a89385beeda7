#pragma once

#include "design/EngineSettings.h"
#include "engine/Engine.h"
#include "local/GgufFile.h"

#include <QTemporaryDir>
#include <QThread>

#include <atomic>
#include <map>
#include <memory>

namespace twinscope {

class LlamaServer;

/// Serves `EngineSettings::gguf` with a llama-server of its own, and asks it through an inner engine. If the
/// server dies, it is started again and asked what was unanswered. The model version is the file's hash.
class LocalEngine : public Engine
{
    Q_OBJECT

public:
    /// `settings` have the server's address in place of the file.
    using MakeInner =
        std::function<std::unique_ptr<Engine>(const EngineSettings& settings, const QString& key)>;

    static constexpr int maxRestarts = 3;

    LocalEngine(EngineSettings settings, MakeInner makeInner, QObject* parent = nullptr);
    ~LocalEngine() override;

    void start() override;
    int capacity() const override { return m_capacity; }
    void ask(std::vector<Request> requests) override;
    void dropWaiting() override;
    Json identity() const override;
    Json serverFacts() const override;

private:
    struct Pending {
        Request request;
        bool dropped = false;
    };

    void checkAndHash();
    void launch();
    QStringList serverArguments() const;
    void startInner();
    void beginServing();
    void receive(std::vector<Reply> replies);
    void restart(const Error& cause);
    void giveUp(const Error& error);
    void stopServer();
    void settlePending();
    QString modelVersion() const;

    EngineSettings m_settings;
    MakeInner m_makeInner;
    QString m_program;
    GgufFile m_file;
    QString m_sha256;
    std::unique_ptr<QThread> m_hasher;
    std::atomic<bool> m_closing = false;
    std::optional<QTemporaryDir> m_slotFolder;

    // What the first inner engine said, since there is none during a restart.
    int m_capacity = 1;
    std::unique_ptr<Json> m_identity;
    std::unique_ptr<Json> m_facts;

    std::map<quint64, Pending> m_pending;
    bool m_serving = false;
    int m_restarts = 0;
    qint64 m_answersSinceRestart = 0;
    std::optional<Error> m_failure;
    std::unique_ptr<LlamaServer> m_server;
    std::unique_ptr<Engine> m_inner;
};

} // namespace twinscope
