#include "trials/Asker.h"

#include "requests/Spending.h"
#include "run/EngineHost.h"
#include "run/Run.h"
#include "store/Digests.h"
#include "store/Project.h"
#include "store/RemovedTexts.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

constexpr int pollMs = 50;

} // namespace

Asker::Asker(std::shared_ptr<Project> project, EngineSettings engine, EngineFactory factory)
    : m_project(std::move(project)), m_engine(std::move(engine)),
      m_host(new EngineHost(m_engine, std::move(factory)))
{
    m_host->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_host, &QObject::deleteLater);
    QObject::connect(m_host, &EngineHost::starting, m_host,
                     [this](const QString& step, qint64 done, qint64 total) {
                         wakeCaller(statusText({RunStatus::Starting, step, done, total}));
                     });
    QObject::connect(m_host, &EngineHost::ready, m_host, [this](const QString& modelVersion) {
        m_readyVersion = modelVersion;
        wakeCaller({});
    });
    QObject::connect(m_host, &EngineHost::interrupted, m_host, [this] { wakeCaller({}); });
    QObject::connect(m_host, &EngineHost::replied, m_host, [this](const std::vector<Reply>& replies) {
        for (const Reply& reply : replies)
            reply.answer ? m_answered.push_back(reply) : m_host->stop(reply.answer.error());
        wakeCaller({});
    });
    m_thread.start();
}

Asker::~Asker()
{
    m_thread.quit();
    m_thread.wait();
}

QString Asker::startingStep() const
{
    const std::lock_guard lock(m_mutex);
    return m_startingStep;
}

void Asker::wakeCaller(const QString& startingStep)
{
    const std::lock_guard lock(m_mutex);
    m_startingStep = startingStep;
    m_signalled.release();
}

void Asker::awaitSignal()
{
    m_signalled.tryAcquire(std::max(1, m_signalled.available()), pollMs);
}

void Asker::onEngineThread(const std::function<void()>& work)
{
    Result<> done;
    QMetaObject::invokeMethod(
        m_host, [&] { done = attempt(work); }, Qt::BlockingQueuedConnection);
    orThrow(done);
}

QList<Answer> Asker::ask(const QList<TrialRequest>& requests, const Progress& progress)
{
    std::unique_lock turn(m_turn, std::defer_lock);
    while (!turn.try_lock_for(std::chrono::milliseconds(pollMs)))
        progress.step(0, 0);
    Answers answers;
    QList<TrialRequest> unknown = lookUp(requests, answers);
    if (!unknown.isEmpty()) {
        if (m_engine.kind == EngineKind::Imported) {
            failUsage(Tr::tr("This engine's answers were imported from files, so it cannot be asked."));
        }
        const Result<> asked = attempt([&] {
            briefHost(unknown);
            if (const QString modelVersion = startEngine(progress); !modelVersion.isEmpty()) {
                m_modelVersion = modelVersion;
                answers.clear();
                unknown = lookUp(requests, answers);
            }
            send(unknown, answers, progress);
        });
        keepCharges();
        orThrow(asked);
    }
    QList<Answer> inOrder;
    for (const TrialRequest& request : requests)
        inOrder << answers.value(request.hash());
    return inOrder;
}

QList<TrialRequest> Asker::lookUp(const QList<TrialRequest>& requests, Answers& answers)
{
    return orThrow(readProject(m_project->path(), [&](Database& database) {
        requireTexts(database);
        QList<TrialRequest> unknown;
        const QString target = engineTarget(m_engine);
        const QString modelVersion = m_modelVersion.value_or(latestModelVersion(database, target));
        QSet<QByteArray> seen;
        for (const TrialRequest& request : requests) {
            const QByteArray hash = request.hash();
            if (seen.contains(hash))
                continue;
            seen.insert(hash);
            if (const auto answer = findKnownAnswer(database, target, modelVersion, request))
                answers[hash] = *answer;
            else if (m_unsaved.contains(hash) && m_unsaved[hash].modelVersion == modelVersion)
                answers[hash] = m_unsaved[hash];
            else
                unknown << request;
        }
        return unknown;
    }));
}

void Asker::briefHost(const QList<TrialRequest>& requests)
{
    double spent = 0;
    double expectedPrice = 0;
    Json identity;
    orThrow(readProject(m_project->path(), [&](Database& database) {
        identity =
            loadIdentityDetails(database, loadIdentities(database, engineTarget(m_engine)).value(0).first.id);
        if (m_engine.spendingCap > 0) {
            spent = spentOn(database, m_engine);
            expectedPrice = quoteFor(database, m_engine, requests).price.value_or(0);
        }
    }));
    for (const Answer& answer : std::as_const(m_unsaved))
        spent += answer.cost.value_or(0);
    for (const Charge& charge : m_unsavedCharges)
        spent += charge.cost.value_or(0);
    onEngineThread([&] {
        m_host->recall(identity);
        m_host->setSpending(spent, expectedPrice);
        m_answered.clear();
    });
}

QString Asker::startEngine(const Progress& progress)
{
    onEngineThread([this] { m_host->start(); });
    for (std::optional<QString> modelVersion;; awaitSignal()) {
        onEngineThread([&] {
            if (m_host->error())
                throw Failure{*m_host->error()};
            if (m_host->isReady())
                modelVersion = std::exchange(m_readyVersion, {});
        });
        if (modelVersion)
            return *modelVersion;
        progress.step(0, 0);
    }
}

void Asker::send(const QList<TrialRequest>& requests, Answers& answers, const Progress& progress)
{
    QHash<quint64, TrialRequest> asked; // By ticket.
    qsizetype next = 0;
    QList<std::pair<TrialRequest, Answer>> answered;
    std::optional<Error> error;
    bool isOver = false;
    const auto exchangeWithHost = [&] {
        if (error)
            m_host->stop(*error);
        for (const Reply& reply : std::exchange(m_answered, {}))
            answered.append({asked.take(reply.ticket), *reply.answer});
        for (; next < requests.size() && !m_host->error(); ++next) {
            const Request request{0, requests[next].text, requests[next].prompt};
            if (m_host->underWay() >= std::max(1, m_host->engine().capacity()) || !m_host->mayAfford(request))
                break;
            asked[m_host->add(request)] = requests[next];
        }
        m_host->send();
        error = m_host->error();
        isOver = m_host->underWay() == 0;
    };
    // The answers under way are still kept after any of these has failed.
    const auto noteFailure = [&error](const std::function<void()>& work) {
        if (const Result<> done = attempt(work); !done && !error)
            error = done.error();
    };
    while (!isOver) {
        noteFailure([&] { progress.step(next - asked.size(), requests.size()); });
        onEngineThread(exchangeWithHost);
        for (const auto& [request, answer] : std::as_const(answered)) {
            m_modelVersion = answer.modelVersion;
            answers[request.hash()] = answer;
        }
        noteFailure([&] { keep(std::exchange(answered, {})); });
        if (!isOver)
            awaitSignal();
    }
    if (error)
        throw Failure{*error};
}

/// What cannot be stored still counts towards the cap, and is tried again with the next.
void Asker::keepCharges()
{
    onEngineThread(
        [this] { std::ranges::copy(m_host->takeCharges(), std::back_inserter(m_unsavedCharges)); });
    if (m_unsavedCharges.empty())
        return;
    const auto store = [this](Database& database) {
        database.transaction([&] { storeCharges(database, engineTarget(m_engine), m_unsavedCharges); });
    };
    if (m_project->write(store).takeResult())
        m_unsavedCharges.clear();
}

void Asker::keep(const QList<std::pair<TrialRequest, Answer>>& answered)
{
    if (answered.isEmpty())
        return;
    const auto store = [answered, target = engineTarget(m_engine)](Database& database) {
        if (!database.isWritable())
            return false;
        database.transaction([&] {
            for (const auto& [request, answer] : answered)
                storeTrialAnswer(database, target, request, answer);
        });
        return true;
    };
    const Result<bool> stored = m_project->write(store).takeResult();
    if (stored && *stored)
        return;
    for (const auto& [request, answer] : answered)
        m_unsaved[request.hash()] = answer;
    if (!stored)
        throw Failure{stored.error()};
}

} // namespace twinscope
