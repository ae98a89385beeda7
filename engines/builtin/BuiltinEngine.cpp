#include "builtin/BuiltinEngine.h"

#include "builtin/ModelSource.h"
#include "inprocess/InProcessModel.h"

#include <QThread>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {

BuiltinEngine::BuiltinEngine(const QString& model, const QMap<QString, QString>& protocol, QObject* parent)
    : Engine(parent), m_settings{.model = model, .protocol = protocol},
      m_queue(std::make_unique<BatchQueue>(0))
{
}

BuiltinEngine::~BuiltinEngine()
{
    m_closing = true;
    m_queue->close();
    if (m_model)
        m_model->abandon();
    for (const auto& thread : m_threads)
        thread->wait();
}

void BuiltinEngine::start()
{
    post([this] {
        if (m_model)
            emit ready(m_model->version());
        else if (!std::exchange(m_starting, true))
            startThread([this] {
                post([this, loaded = attempt([this] { return load(); })] { finishStarting(loaded); });
            });
    });
}

int BuiltinEngine::capacity() const
{
    return std::max(512, 32 * QThread::idealThreadCount());
}

void BuiltinEngine::ask(std::vector<Request> requests)
{
    m_queue->add(std::move(requests));
}

void BuiltinEngine::dropWaiting()
{
    std::vector<Reply> replies;
    for (const quint64 ticket : m_queue->dropWaiting())
        replies.push_back({ticket, Error{ErrorKind::Cancelled, tr("Cancelled.")}});
    if (!replies.empty())
        post([this, replies = std::move(replies)] { emit replied(replies); });
}

Json BuiltinEngine::identity() const
{
    return m_model ? m_model->identity() : Json();
}

/// Runs on a thread of its own.
std::shared_ptr<InProcessModel> BuiltinEngine::load()
{
    const auto announce = [this](const QString& step, qint64 done = 0, qint64 total = 0) {
        post([this, step, done, total] { emit starting(step, done, total); });
    };
    qint64 announced = -1;
    const auto onDownload = [&](qint64 done, qint64 total) {
        if (std::exchange(announced, done) != done)
            announce(tr("Downloading the model"), done, total);
    };
    const Progress progress{onDownload, [this] { return m_closing.load(); }};
    announce(tr("Checking the model"));
    const ModelFiles files = obtainModel(m_settings, progress);
    announce(tr("Loading the model"));
    return loadModel(files, progress);
}

void BuiltinEngine::finishStarting(const Result<std::shared_ptr<InProcessModel>>& loaded)
{
    m_starting = false;
    m_model = orThrow(loaded);
    m_queue->setTokenBudget(m_model->tokensInABatch());
    for (int core = 0; core < QThread::idealThreadCount(); ++core)
        startThread([this] { work(); });
    emit ready(m_model->version());
}

/// Runs on each worker thread.
void BuiltinEngine::work()
{
    const auto encode = [this](const Request& request) { return m_model->encode(request); };
    for (Batch batch; !(batch = m_queue->take(encode)).empty();)
        post([this, replies = m_model->answer(batch)] { emit replied(replies); });
}

void BuiltinEngine::startThread(const std::function<void()>& function)
{
    const auto run = [this, function] {
        if (const Result<> done = attempt(function); !done)
            post([this, done] { emit failed(done.error()); });
    };
    m_threads.emplace_back(QThread::create(run))->start();
}

} // namespace twinscope
