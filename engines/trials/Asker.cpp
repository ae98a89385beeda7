#include "trials/Asker.h"

#include "core/Format.h"
#include "store/Project.h"
#include "studies/audit/Forecast.h"

#include <QDeadlineTimer>
#include <QThread>

#include <nlohmann/json.hpp>

#include <condition_variable>

namespace twinscope {
namespace {

constexpr std::chrono::milliseconds pollTime{50};
constexpr int graceMs = 5000;

} // namespace

/// The engine's thread, and what it has said since it was last heard.
class Asker::Host
{
public:
    struct News {
        std::optional<QString> ready;
        std::optional<Error> failure;
        std::vector<Reply> replies;
    };

    explicit Host(EngineFactory factory) : m_factory(std::move(factory)), m_context(new QObject)
    {
        m_context->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_context, [this] { m_engine.reset(); });
        QObject::connect(&m_thread, &QThread::finished, m_context, &QObject::deleteLater);
        m_thread.start();
    }

    ~Host()
    {
        m_thread.quit();
        m_thread.wait();
    }

    /// Returns the model version if the engine has only now become ready, and can tell it.
    QString start(const Progress& progress)
    {
        QString modelVersion;
        if (m_state == Ready && listen({}).failure) // It gave up while nobody was asking.
            m_state = Off;
        if (m_state == Off) {
            m_state = Starting;
            QMetaObject::invokeMethod(m_context, [this] { makeEngine(); });
        }
        while (m_state == Starting) {
            progress.step(0, 0);
            const News news = listen(pollTime);
            if (news.failure)
                throw Failure{*news.failure};
            modelVersion = news.ready.value_or(QString());
        }
        return modelVersion;
    }

    void ask(const std::vector<Request>& requests)
    {
        QMetaObject::invokeMethod(m_context, [this, requests] { m_engine->ask(requests); });
    }

    void dropWaiting()
    {
        QMetaObject::invokeMethod(m_context, [this] { m_engine->dropWaiting(); });
    }

    News listen(std::chrono::milliseconds patience)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, patience,
                           [this] { return m_news.ready || m_news.failure || !m_news.replies.empty(); });
        if (m_news.ready || m_news.failure)
            m_state = m_news.failure ? Off : Ready;
        return std::exchange(m_news, {});
    }

    int capacity() const { return m_capacity; }

    QString step() const
    {
        const std::lock_guard lock(m_mutex);
        return m_step;
    }

private:
    void tell(const std::function<void()>& change)
    {
        const std::lock_guard lock(m_mutex);
        m_step.clear();
        change();
        m_changed.notify_all();
    }

    void makeEngine()
    {
        m_engine.reset();
        m_engine = m_factory();
        Engine* engine = m_engine.get();
        QObject::connect(
            engine, &Engine::starting, engine, [this](const QString& step, qint64 done, qint64 total) {
                tell([&] {
                    m_step = total > 0 ? Tr::tr("%1… %2%").arg(step, QString::number(100 * done / total))
                                       : Tr::tr("%1…").arg(step);
                });
            });
        QObject::connect(engine, &Engine::ready, engine, [this](const QString& modelVersion) {
            m_capacity = std::max(1, m_engine->capacity());
            tell([&] { m_news.ready = modelVersion; });
        });
        QObject::connect(engine, &Engine::failed, engine,
                         [this](const Error& error) { tell([&] { m_news.failure = error; }); });
        QObject::connect(engine, &Engine::replied, engine, [this](const std::vector<Reply>& replies) {
            tell([&] { m_news.replies.insert(m_news.replies.end(), replies.begin(), replies.end()); });
        });
        engine->start();
    }

    enum State { Off, Starting, Ready };

    EngineFactory m_factory;
    QThread m_thread;
    QObject* m_context;
    std::unique_ptr<Engine> m_engine; ///< Only for `m_thread`.
    State m_state = Off;              ///< Only for the caller whose turn it is.
    std::atomic<int> m_capacity = 1;

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    News m_news;
    QString m_step;
};

Asker::Asker(std::shared_ptr<Project> project, EngineSettings engine, EngineFactory factory)
    : m_project(std::move(project)), m_engine(std::move(engine)),
      m_host(std::make_unique<Host>(std::move(factory)))
{
}

Asker::~Asker() = default;

QString Asker::startingStep() const
{
    return m_host->step();
}

QList<Answer> Asker::ask(const QList<TrialRequest>& requests, const Progress& progress)
{
    std::unique_lock turn(m_turn, std::defer_lock);
    while (!turn.try_lock_for(pollTime))
        progress.step(0, 0);
    Answers answers;
    QList<TrialRequest> unknown = lookUp(requests, answers);
    if (!unknown.isEmpty()) {
        if (m_engine.kind == EngineKind::Imported) {
            throw Failure{{ErrorKind::Usage,
                           Tr::tr("This engine's answers were imported from files, so it cannot be asked.")}};
        }
        if (const QString modelVersion = m_host->start(progress); !modelVersion.isEmpty()) {
            m_modelVersion = modelVersion;
            answers.clear();
            unknown = lookUp(requests, answers);
        }
        send(unknown, answers, progress);
    }
    QList<Answer> inOrder;
    for (const TrialRequest& request : requests)
        inOrder << answers.value(request.hash());
    return inOrder;
}

QList<TrialRequest> Asker::lookUp(const QList<TrialRequest>& requests, Answers& answers)
{
    QList<TrialRequest> unknown;
    orThrow(readProject(m_project->path(), [&](Database& database) {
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
    }));
    return unknown;
}

void Asker::send(const QList<TrialRequest>& requests, Answers& answers, const Progress& progress)
{
    const double cap = m_engine.spendingCap;
    double spent = 0;
    double dearest = 0;
    if (cap > 0) {
        orThrow(readProject(m_project->path(), [&](Database& database) {
            spent = spentOn(database, m_engine);
            dearest = quoteFor(database, m_engine, requests).price.value_or(0);
        }));
        for (const Answer& answer : std::as_const(m_unsaved))
            spent += answer.cost.value_or(0);
    }
    // Under a cap they go one at a time, so that each price is known before the next is risked.
    const qsizetype capacity = cap > 0 ? 1 : m_host->capacity();
    QHash<quint64, TrialRequest> asked;
    qsizetype next = 0;
    std::optional<Error> error;
    QDeadlineTimer grace(QDeadlineTimer::Forever);
    const auto stop = [&](const Error& reason) {
        if (error)
            return;
        error = reason;
        grace.setRemainingTime(graceMs);
        m_host->dropWaiting();
    };
    while ((!asked.isEmpty() || (!error && next < requests.size())) && !grace.hasExpired()) {
        if (const Result<> wanted = attempt([&] { progress.step(next - asked.size(), requests.size()); });
            !wanted)
            stop(wanted.error());
        std::vector<Request> batch;
        for (; !error && asked.size() < capacity && next < requests.size(); ++next) {
            if (cap > 0 && (spent >= cap || spent + dearest > cap)) {
                stop({ErrorKind::Limit,
                      Tr::tr("The spending cap of %1 is reached (spent: %2). Raise the cap to go on.")
                          .arg(moneyText(cap), moneyText(spent))});
                break;
            }
            asked[m_nextTicket] = requests[next];
            batch.push_back({m_nextTicket++, requests[next].text, requests[next].prompt});
        }
        if (!batch.empty())
            m_host->ask(batch);

        const Host::News news = m_host->listen(pollTime);
        QList<std::pair<TrialRequest, Answer>> answered;
        for (const Reply& reply : news.replies) {
            if (!asked.contains(reply.ticket))
                continue; // It was given up on.
            const TrialRequest request = asked.take(reply.ticket);
            if (!reply.answer) {
                stop(reply.answer.error());
                continue;
            }
            Answer answer = *reply.answer;
            answer.cost = priceOf(m_engine, charactersOf(request.text, request.prompt), answer);
            spent += answer.cost.value_or(0);
            dearest = std::max(dearest, answer.cost.value_or(0));
            if (cap > 0 && !answer.cost) {
                stop({ErrorKind::Usage,
                      Tr::tr("The spending cap cannot be kept, because the engine does not say what it "
                             "charges. Enter its prices, or remove the cap.")});
            }
            m_modelVersion = answer.modelVersion;
            answers[request.hash()] = answer;
            answered.append({request, answer});
        }
        if (const Result<> kept = attempt([&] { keep(answered); }); !kept)
            stop(kept.error());
        if (news.failure)
            throw Failure{*news.failure};
    }
    if (error)
        throw Failure{*error};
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
