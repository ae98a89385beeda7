#include "run/RunWorker.h"

#include "core/FreedMemory.h"
#include "requests/CheckRequests.h"
#include "requests/RankingRequests.h"
#include "requests/Spending.h"
#include "run/EngineTest.h"
#include "store/Digests.h"
#include "store/Project.h"
#include "store/RemovedTexts.h"
#include "store/VersionStore.h"
#include "studies/audit/Forecast.h"
#include "studies/audit/Settling.h"

#include <QFileInfo>
#include <QTimer>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

/// With a commit's own time, this bounds what a crash can lose.
constexpr int saveEveryMs = 50;
constexpr qint64 paceWindowMs = 10'000;

/// So many failures with no answer between them are the engine's fault and not the texts'.
constexpr int maxConsecutiveTransientErrors = 8;
constexpr int maxConsecutiveFailures = 100;

constexpr size_t maxRequestsAhead = 1024;
constexpr qsizetype maxCharactersAhead = 4'000'000;

} // namespace

RunWorker::RunWorker(std::shared_ptr<Project> project, RunOrder order)
    : m_project(std::move(project)), m_order(std::move(order)), m_host(m_order.engine, m_order.factory, this),
      m_ticker(new QTimer(this))
{
    connect(m_ticker, &QTimer::timeout, this, [this] { advance([this] { tick(); }); });
    connect(&m_host, &EngineHost::starting, this, [this](const QString& step, qint64 done, qint64 total) {
        m_status.step = step;
        m_status.stepDone = done;
        m_status.stepTotal = total;
    });
    connect(&m_host, &EngineHost::ready, this,
            [this](const QString& modelVersion) { advance([&] { beginAsking(modelVersion); }); });
    connect(&m_host, &EngineHost::replied, this, [this](const std::vector<Reply>& replies) {
        advance([&] {
            for (const Reply& reply : replies)
                receive(reply);
        });
    });
    connect(&m_host, &EngineHost::interrupted, this, [this] { advance([] {}); });
}

RunWorker::~RunWorker()
{
    // The project's writer finishes it.
    std::ignore = attempt([this] {
        m_host.close();
        save();
    });
}

void RunWorker::start()
{
    m_clock.start();
    m_ticker->start(saveEveryMs);
    advance([this] {
        prepare();
        m_status.modelVersion = m_plan.identity.modelVersion;
        // A local model is loaded even so, since only its files can tell whether it has changed.
        const EngineSettings& engine = m_order.engine;
        const bool isLocal = engine.kind == EngineKind::Builtin ? QFileInfo(engine.model).isDir()
                                                                : QFileInfo(engine.gguf).isFile();
        if (m_waiting.empty() && !m_order.checkModel && !isLocal)
            return finish();
        m_status.step = tr("Starting the engine");
        m_host.start();
    });
}

void RunWorker::pause()
{
    advance([this] {
        m_paused = true;
        m_host.dropWaiting();
    });
}

void RunWorker::resume()
{
    advance([this] { m_paused = false; });
}

void RunWorker::cancel()
{
    advance([this] { m_host.stop({ErrorKind::Cancelled, tr("The run was cancelled.")}); });
}

void RunWorker::prepare()
{
    // The callback runs on the writer's thread while this one waits for it.
    qint64 reportedAt = 0;
    const auto report = [&](qint64 done, qint64 total) {
        if (m_clock.elapsed() - reportedAt < 100)
            return;
        reportedAt = m_clock.elapsed();
        emit changed({RunStatus::Starting, tr("Making the twins"), done, total});
    };
    const auto work = [&](Database& database) {
        requireTexts(database);
        prepareRun(database, m_order.design, m_order.scope, {report, [this] { return m_abandoned.load(); }});
        removeUnusedVersions(database, m_order.design);
        ranking::removeUnusedRankings(database, m_order.design);
        if (!m_order.pilot)
            chooseStopping(database, m_order.design, m_order.engine, m_order.scope);
    };
    orThrow(m_project->write(work).takeResult());
    m_reader = std::make_unique<Database>(m_project->path(), Database::Access::Read);
    plan(std::nullopt);
    m_status.spent = spentOn(*m_reader, m_order.engine);
    m_host.setSpending(m_status.spent);
    m_host.recall(loadIdentityDetails(*m_reader, m_plan.identity.id));
    const auto mark = [this](Database& database) {
        markAsked(database, engineTarget(m_order.engine), m_plan.experiments);
    };
    orThrow(m_project->write(mark).takeResult());
}

void RunWorker::plan(const std::optional<Identity>& identity)
{
    m_plan = {};
    m_plan = orThrow(guarded(*m_reader, [&] {
        const Identity planned =
            identity.value_or(loadIdentities(*m_reader, engineTarget(m_order.engine)).value(0).first);
        if (!m_order.pilot)
            m_stopping.emplace(*m_reader, m_order.design, Source{m_order.engine, planned}, m_order.scope);
        return planRun(*m_reader, m_order.design, m_order.engine, m_order.scope, planned,
                       m_stopping ? m_stopping->needed() : NeededLevels());
    }));
    if (m_order.pilot)
        m_plan.unanswered.resize(m_plan.unansweredAbout(pilotItems));
    m_status.answeredBefore = m_order.pilot ? 0 : m_plan.total - std::ssize(m_plan.unanswered);
    m_status.total = m_status.answeredBefore + std::ssize(m_plan.unanswered);
    m_status.spared = m_plan.spared;
    m_waiting.clear();
    m_failed.clear();
    m_queued = 0;
    queueNext();
    returnFreedMemory();
}

void RunWorker::queueNext()
{
    while (m_waiting.empty() && m_queued < std::ssize(m_plan.unanswered)) {
        qint64 end = std::ssize(m_plan.unanswered);
        if (m_stopping && !m_stopping->isSettled()) {
            const qint64 people =
                nextLook(std::ranges::upper_bound(m_plan.itemEnds, m_queued) - m_plan.itemEnds.begin());
            m_people = std::max(m_people, people);
            end = m_plan.unansweredAbout(people);
        }
        std::copy_if(m_plan.unanswered.begin() + m_queued, m_plan.unanswered.begin() + end,
                     std::back_inserter(m_waiting),
                     [this](const RequestKey& request) { return !m_failed.contains(request); });
        m_queued = end;
    }
    if (m_queued == std::ssize(m_plan.unanswered)) {
        m_plan.unanswered = std::vector<RequestKey>();
        m_queued = 0;
    }
}

void RunWorker::look()
{
    if (!m_stopping || m_stopping->isSettled() || m_plan.unanswered.empty())
        return;
    saveAll();
    if (m_host.error())
        return;
    orThrow(guarded(*m_reader, [this] {
        if (!m_stopping->look(m_people))
            return;
        m_plan = planRun(*m_reader, m_order.design, m_order.engine, m_order.scope, m_plan.identity,
                         m_stopping->needed());
        m_queued = 0;
        m_status.spared = m_plan.spared;
        m_status.total =
            m_status.done() + std::ranges::count_if(m_plan.unanswered, [this](const RequestKey& request) {
                return !m_failed.contains(request);
            });
    }));
    queueNext();
}

void RunWorker::beginAsking(const QString& modelVersion)
{
    if (!modelVersion.isEmpty()) {
        useModelVersion(modelVersion);
    } else if (m_waiting.empty()) {
        m_testTicket = m_host.add(testRequest(m_order.design, m_order.engine));
        m_host.send();
    }
}

void RunWorker::useModelVersion(const QString& modelVersion)
{
    // A version that a server merely states does not show that two addresses serve the same model.
    const QString target = engineTarget(m_order.engine);
    Json details = m_host.engine().identity();
    if (m_order.engine.kind != EngineKind::Builtin && m_order.engine.gguf.isEmpty())
        details["target"] = target;
    if (m_order.scope.check != RunScope::None)
        requireSameModel(*m_reader, m_plan.identity, modelVersion, details);
    const auto work = [target, modelVersion, details,
                       server = m_host.engine().serverFacts()](Database& database) {
        return startRun(database, target, modelVersion, details, server);
    };
    const Identity identity = orThrow(m_project->write(work).takeResult());
    m_identityKnown = true;
    m_status.modelVersion = modelVersion;
    if (identity.id == m_plan.identity.id)
        return;
    // Nothing has been answered yet, and the new plan asks again whatever has failed so far.
    awaitSave();
    m_unsaved.clear();
    m_status.failed = 0;
    plan(identity);
}

// Reading has to wait for a commit to reach the disk, and the engine shares this thread. So texts are read
// between commits, before they are needed.
void RunWorker::readAhead()
{
    QHash<qint64, QString> texts;
    qsizetype characters = 0;
    for (size_t i = 0; i < std::min(m_waiting.size(), maxRequestsAhead) && characters < maxCharactersAhead;
         ++i) {
        const qint64 id = m_waiting[i].text;
        characters += texts.insert(id, textOf(id))->size();
    }
    m_textsAhead = std::move(texts);
}

QString RunWorker::textOf(qint64 id)
{
    const auto found = m_textsAhead.constFind(id);
    return found == m_textsAhead.cend() ? loadText(*m_reader, id) : *found;
}

void RunWorker::feed()
{
    // Until an answer names the model version, requests go one at a time: the plan may change with it.
    const qsizetype capacity = m_identityKnown ? m_host.engine().capacity() : 1;
    const Result<> loaded = attempt([&] {
        while (!m_waiting.empty() && hasRoomFor(m_waiting.front(), capacity)) {
            const RequestKey key = m_waiting.front();
            Request request{0, textOf(key.text), m_plan.prompts.value(key.prompt)};
            if (!m_host.mayAfford(request))
                break;
            m_asked[m_host.add(std::move(request))] = key;
            m_waiting.pop_front();
        }
    });
    m_host.send();
    orThrow(loaded);
}

// A check sets its own pace. It never has one request under way twice, since an engine may answer both with
// one computation, and they would then agree for that reason alone.
bool RunWorker::hasRoomFor(const RequestKey& request, qsizetype capacity) const
{
    const int inFlight = inFlightIn(request.pass);
    if (inFlight == 0)
        return m_asked.size() < capacity;
    const auto isInTheWay = [&request](const RequestKey& asked) {
        return inFlightIn(asked.pass) == 1 || (asked.prompt == request.prompt && asked.text == request.text);
    };
    return m_asked.size() < std::min<qsizetype>(inFlight, capacity) &&
           std::ranges::none_of(m_asked, isInTheWay);
}

void RunWorker::receive(const Reply& reply)
{
    const RequestKey request = m_asked.take(reply.ticket);
    m_lastReplyMs = m_clock.elapsed();
    if (!reply.answer) {
        reply.ticket == m_testTicket ? m_host.stop(reply.answer.error())
                                     : receiveFailure(request, reply.answer.error());
        return;
    }
    m_consecutiveFailures = 0;
    m_deferred.erase(request);
    const QString& version = reply.answer->modelVersion;
    if (!m_identityKnown) {
        const qint64 planned = m_plan.identity.id;
        useModelVersion(version);
        const bool planChanged = m_plan.identity.id != planned;
        if (reply.ticket == m_testTicket || (planChanged && std::erase(m_waiting, request) == 0))
            return m_host.writeOff(*reply.answer);
    } else if (version != m_status.modelVersion) {
        m_host.writeOff(*reply.answer);
        m_host.stop(
            {ErrorKind::Refused, tr("The model changed from “%1” to “%2” during the run. The answers so far "
                                    "are kept apart. Going on audits the new version from the start.")
                                     .arg(m_status.modelVersion, version)});
        return;
    }
    m_unsaved.push_back({request, reply.answer});
}

void RunWorker::receiveFailure(const RequestKey& request, const Error& error)
{
    if (error.kind == ErrorKind::Cancelled) {
        m_waiting.push_front(request);
        return;
    }
    const bool transient = error.kind == ErrorKind::Transient;
    if (!transient && error.kind != ErrorKind::Rejected && error.kind != ErrorKind::BadReply) {
        m_host.stop(error);
        return;
    }
    m_status.lastFailure = error.message;
    // A request that has failed before says nothing new about the engine.
    if (m_deferred.erase(request) > 0 ||
        !loadFailure(*m_reader, engineTarget(m_order.engine), request).isEmpty()) {
        m_unsaved.push_back({request, error});
        return;
    }
    if (transient) {
        m_deferred[request] = error;
        m_waiting.push_back(request);
    } else {
        m_unsaved.push_back({request, error});
    }
    if (++m_consecutiveFailures >= (transient ? maxConsecutiveTransientErrors : maxConsecutiveFailures))
        m_host.stop({error.kind, tr("The engine keeps failing. %1").arg(error.message)});
}

void RunWorker::tick()
{
    if (m_saving && m_saving->isFinished())
        awaitSave();
    if (!m_saving) {
        if (!m_unsaved.empty() && !m_host.error())
            readAhead();
        save();
    }
    if (m_status.state != RunStatus::Asking) {
        m_pace.clear();
        m_lastReplyMs = m_clock.elapsed();
    }
    m_status.spent = m_host.spent();
    if (m_host.isReady())
        m_status.concurrencyNote = m_host.engine().concurrencyNote();
    m_status.silentSeconds = (m_clock.elapsed() - m_lastReplyMs) / 1000;
    m_pace.emplace_back(m_clock.elapsed(), m_status.answered + m_status.failed);
    while (m_pace.back().first - m_pace.front().first > paceWindowMs)
        m_pace.pop_front();
    const auto span = static_cast<double>(m_pace.back().first - m_pace.front().first);
    m_status.perSecond =
        span < 1000 ? 0 : static_cast<double>(m_pace.back().second - m_pace.front().second) * 1000 / span;
    emit changed(m_status);
}

void RunWorker::save()
{
    std::vector<Charge> charges = m_host.takeCharges();
    if (m_unsaved.empty() && charges.empty())
        return;
    for (const Outcome& outcome : m_unsaved) {
        if (!outcome.answer)
            m_failed.insert(outcome.request);
    }
    m_saving = m_project->write([outcomes = std::exchange(m_unsaved, {}), charges = std::move(charges),
                                 identity = m_plan.identity.id,
                                 target = engineTarget(m_order.engine)](Database& database) {
        qint64 answers = 0;
        database.transaction([&] {
            storeCharges(database, target, charges);
            for (const Outcome& outcome : outcomes) {
                answers += outcome.answer ? 1 : 0;
                outcome.answer
                    ? storeAnswer(database, identity, outcome.request, *outcome.answer)
                    : storeFailure(database, target, outcome.request, outcome.answer.error().message);
            }
        });
        return std::pair(answers, qint64{std::ssize(outcomes)} - answers);
    });
}

void RunWorker::awaitSave()
{
    if (!m_saving)
        return;
    const auto saved = std::exchange(m_saving, std::nullopt)->takeResult();
    if (!saved) {
        m_status.error = saved.error(); // Lost answers matter more than whatever else stopped the run.
        m_host.stop(saved.error());
        return;
    }
    m_status.answered += saved->first;
    m_status.failed += saved->second;
}

void RunWorker::saveAll()
{
    awaitSave();
    save();
    awaitSave();
}

void RunWorker::addProbes()
{
    m_probesDue = false;
    saveAll();
    if (m_host.error())
        return;
    const auto work = [this](Database& database) {
        return planProbes(database, m_order.design, m_order.engine, m_order.scope, m_plan.identity);
    };
    const std::vector<RequestKey> probes = orThrow(m_project->write(work).takeResult());
    m_waiting.assign(probes.begin(), probes.end());
    m_status.total += std::ssize(probes);
}

void RunWorker::finish()
{
    m_ticker->stop();
    m_host.close();
    m_status.spent = m_host.spent();
    const Result<> saved = attempt([this] {
        for (const auto& [request, error] : std::exchange(m_deferred, {}))
            m_unsaved.push_back({request, error});
        saveAll();
    });
    if (!saved)
        m_status.error = saved.error();
    if (!m_status.error && m_status.failed > 0 && m_status.failed == m_status.total)
        m_status.error = {ErrorKind::BadReply, tr("Every request failed. %1").arg(m_status.lastFailure)};
    m_status.state = m_status.error ? RunStatus::Stopped : RunStatus::Finished;
    emit changed(m_status);
}

void RunWorker::advance(const std::function<void()>& step)
{
    if (m_status.isOver())
        return;
    const Result<> result = attempt([&] {
        step();
        const auto hasRunDry = [this] {
            return !m_status.isOver() && m_host.isReady() && !m_host.error() && m_waiting.empty() &&
                   m_host.underWay() == 0;
        };
        if (hasRunDry())
            look();
        if (m_probesDue && hasRunDry())
            addProbes();
        if (m_host.isReady() && !m_paused && !m_host.error())
            feed();
    });
    if (!result)
        m_host.stop(result.error());
    if (m_status.isOver())
        return;
    if (!m_status.error)
        m_status.error = m_host.error();
    const bool isIdle = m_host.underWay() == 0;
    if (isIdle && (m_status.error || (m_host.isReady() && m_waiting.empty())))
        finish();
    else if (m_paused || m_status.error)
        m_status.state = isIdle ? RunStatus::Paused : RunStatus::Pausing;
    else
        m_status.state = m_host.isReady() ? RunStatus::Asking : RunStatus::Starting;
}

} // namespace twinscope
