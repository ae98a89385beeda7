#include "local/LocalEngine.h"

#include "core/Tr.h"
#include "local/LlamaServer.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

constexpr int contextPerSlot = 8192;
/// Each slot takes memory for its whole context. Further requests wait in the server.
constexpr int maxSlots = 8;
/// A server that has given this many answers is sound, so a long run outlasts any number of rare crashes.
constexpr qint64 answersToResetRestarts = 100;

bool erasesSlot(const EngineSettings& settings)
{
    return settings.protocol.value("erase_slot") == u"yes";
}

} // namespace

LocalEngine::LocalEngine(EngineSettings settings, MakeInner makeInner, QObject* parent)
    : Engine(parent), m_settings(std::move(settings)), m_makeInner(std::move(makeInner))
{
    // The slots are fixed when the server starts, and several of them make its answers vary.
    if (erasesSlot(m_settings) || m_settings.concurrency == automaticConcurrency)
        m_settings.concurrency = 1;
}

LocalEngine::~LocalEngine()
{
    m_closing = true;
    if (m_hasher)
        m_hasher->wait();
}

void LocalEngine::start()
{
    post([this] {
        if (m_failure)
            emit failed(*m_failure);
        else if (m_identity)
            emit ready(modelVersion());
        else if (!m_hasher)
            checkAndHash();
    });
}

void LocalEngine::checkAndHash()
{
    m_file = GgufFile::open(m_settings.gguf);
    m_program = orThrow(findLlamaServer());
    if (erasesSlot(m_settings) && !m_slotFolder.emplace().isValid())
        throw Failure{{ErrorKind::Storage, tr("A temporary folder cannot be made (%1). Free some disk space.")
                                               .arg(m_slotFolder->errorString())}};
    m_hasher.reset(QThread::create([this] {
        const auto announce = [this](qint64 done, qint64 total) {
            post([this, done, total] { emit starting(tr("Checking the model"), done, total); });
        };
        const Result<QString> hash = attempt([&] {
            return m_file.sha256({announce, [this] { return m_closing.load(); }});
        });
        post([this, hash] {
            if (!hash)
                return giveUp(hash.error());
            m_sha256 = *hash;
            launch();
        });
    }));
    m_hasher->start();
}

void LocalEngine::launch()
{
    m_server = std::make_unique<LlamaServer>(m_program, serverArguments());
    connect(m_server.get(), &LlamaServer::healthy, this,
            [this] { runOrFail(this, [this] { startInner(); }); });
    // Later, because it destroys the sender.
    connect(m_server.get(), &LlamaServer::ended, this,
            [this](const Error& cause) { post([this, cause] { restart(cause); }); });
    emit starting(m_identity ? tr("Restarting llama-server") : tr("Loading the model"), 0, 0);
}

QStringList LocalEngine::serverArguments() const
{
    const int slotCount = std::clamp(m_settings.concurrency, 1, maxSlots);
    QStringList arguments{"-m", m_file.path(), "-np", QString::number(slotCount)};
    // A flag would override the user's own choice in llama.cpp's variable.
    const auto byDefault = [&](const char* variable, const QString& flag, int value) {
        if (qEnvironmentVariableIsEmpty(variable))
            arguments << flag << QString::number(value);
    };
    byDefault("LLAMA_ARG_CTX_SIZE", "-c", contextPerSlot * slotCount);
    if (m_settings.kind == EngineKind::SystemOne) { // A decision model's prompt must fit in one batch.
        byDefault("LLAMA_ARG_BATCH", "-b", 2048);
        byDefault("LLAMA_ARG_UBATCH", "-ub", 2048);
    }
    if (m_slotFolder)
        arguments << "--slot-save-path" << m_slotFolder->path();
    return arguments;
}

void LocalEngine::startInner()
{
    if (m_file.hasChanged())
        return giveUp(
            {ErrorKind::Model, tr("“%1” has changed since the run began. Run again to audit it as it is now.")
                                   .arg(QDir::toNativeSeparators(m_file.path()))});
    EngineSettings inner = m_settings;
    inner.gguf.clear();
    inner.model.clear(); // The file decides.
    inner.address = m_server->address();
    if (inner.kind == EngineKind::SystemOne)
        inner.protocol["server"] = "llama.cpp"; // So that its build is recorded.
    m_inner = m_makeInner(inner, m_server->key());
    connect(m_inner.get(), &Engine::starting, this, &Engine::starting);
    connect(m_inner.get(), &Engine::ready, this, &LocalEngine::beginServing);
    connect(m_inner.get(), &Engine::failed, this, &LocalEngine::giveUp);
    connect(m_inner.get(), &Engine::replied, this, &LocalEngine::receive);
    m_inner->start();
}

void LocalEngine::beginServing()
{
    m_serving = true;
    if (m_identity) {
        std::vector<Request> requests;
        requests.reserve(m_pending.size());
        for (const auto& [ticket, pending] : m_pending)
            requests.push_back(pending.request);
        m_inner->ask(std::move(requests));
        return;
    }
    m_capacity = m_inner->capacity();
    m_identity = std::make_unique<Json>(m_inner->identity());
    m_facts = std::make_unique<Json>(m_inner->serverFacts());
    m_facts->update({{"model_path", m_file.path()}, {"sha256", m_sha256}});
    emit ready(modelVersion());
}

void LocalEngine::ask(std::vector<Request> requests)
{
    for (const Request& request : requests)
        m_pending[request.ticket] = {request};
    if (m_serving)
        m_inner->ask(std::move(requests));
    else
        settlePending();
}

void LocalEngine::dropWaiting()
{
    for (auto& [ticket, pending] : m_pending)
        pending.dropped = true;
    if (m_serving)
        m_inner->dropWaiting();
    else
        settlePending();
}

void LocalEngine::receive(std::vector<Reply> replies)
{
    for (Reply& reply : replies) {
        m_pending.erase(reply.ticket);
        if (reply.answer) {
            reply.answer->modelVersion = modelVersion();
            ++m_answersSinceRestart;
        } else if (m_settings.kind == EngineKind::SystemOne &&
                   reply.answer.error().kind == ErrorKind::Refused) {
            // The inner engine blames the address, which the user never gave.
            reply.answer =
                Error{ErrorKind::Refused,
                      tr("llama-server will not serve this file as a decision model. If it is a language "
                         "model, choose the protocol “chat”. Otherwise update llama.cpp. (%1)")
                          .arg(reply.answer.error().message)};
        }
    }
    emit replied(replies);
}

void LocalEngine::restart(const Error& cause)
{
    if (m_failure)
        return;
    if (!m_identity)
        return giveUp(cause);
    if (std::exchange(m_answersSinceRestart, 0) >= answersToResetRestarts)
        m_restarts = 0;
    if (++m_restarts > maxRestarts)
        return giveUp({cause.kind, tr("The model’s server was restarted %1 times, and keeps stopping. %2",
                                      nullptr, pluralOf(maxRestarts))
                                       .arg(QString::number(maxRestarts), cause.message)});
    stopServer();
    settlePending();
    launch();
}

void LocalEngine::giveUp(const Error& error)
{
    // Once ready, the error is each request's reply, and must stop the run instead of failing items.
    m_failure = m_identity ? Error{ErrorKind::Model, error.message} : error;
    stopServer();
    m_identity ? settlePending() : emit failed(*m_failure);
}

/// Later, because this may be running inside a signal of either.
void LocalEngine::stopServer()
{
    m_serving = false;
    for (QObject* part : std::initializer_list<QObject*>{m_inner.release(), m_server.release()}) {
        if (part) {
            part->disconnect(this);
            part->setParent(this);
            part->deleteLater();
        }
    }
}

/// With no server to ask, replies to the requests that will not be asked again.
void LocalEngine::settlePending()
{
    std::vector<Reply> replies;
    std::erase_if(m_pending, [&](const auto& entry) {
        if (!m_failure && !entry.second.dropped)
            return false;
        replies.push_back({entry.first, m_failure.value_or(Error{ErrorKind::Cancelled, tr("Cancelled.")})});
        return true;
    });
    if (!replies.empty())
        post([this, replies] { emit replied(replies); });
}

QString LocalEngine::modelVersion() const
{
    return "sha256:" + m_sha256.left(16);
}

Json LocalEngine::identity() const
{
    return m_identity ? *m_identity : Json();
}

Json LocalEngine::serverFacts() const
{
    return m_facts ? *m_facts : Json::object();
}

} // namespace twinscope
