#include "run/EngineHost.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "requests/Spending.h"

namespace twinscope {
namespace {

constexpr int graceMs = 5000;

} // namespace

EngineHost::EngineHost(EngineSettings settings, EngineFactory factory, QObject* parent)
    : QObject(parent), m_settings(std::move(settings)), m_factory(std::move(factory)), m_grace(this)
{
    m_grace.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, [this] {
        m_characters.clear();
        emit interrupted();
    });
}

void EngineHost::start()
{
    m_error.reset();
    m_grace.stop();
    m_unsent.clear();
    m_characters.clear();
    if (m_state != Off)
        return;
    m_state = Starting;
    guard([this] {
        m_engine.reset(); // First, so that two models are never in memory together.
        m_engine = m_factory();
        connect(m_engine.get(), &Engine::starting, this,
                [this](const QString& step, qint64 done, qint64 total) {
                    guard([&] { emit starting(step, done, total); });
                });
        connect(m_engine.get(), &Engine::ready, this, [this](const QString& modelVersion) {
            if (m_state != Starting)
                return;
            m_state = Ready;
            guard([&] { emit ready(modelVersion); });
        });
        connect(m_engine.get(), &Engine::replied, this,
                [this](const std::vector<Reply>& replies) { guard([&] { receive(replies); }); });
        connect(m_engine.get(), &Engine::failed, this, &EngineHost::fail);
        m_engine->start();
    });
}

void EngineHost::close()
{
    m_state = Off;
    if (m_engine) {
        m_engine->disconnect(this);
        m_engine.release()->deleteLater();
    }
}

void EngineHost::setSpending(double spent, double expectedPrice)
{
    m_spent = spent;
    m_highestPrice = expectedPrice;
    m_hasSeenPrice = false;
    m_failedRequests = 0;
}

// Requests under way are reckoned at the highest price seen, so that the cap holds at any concurrency. So
// are the failed ones, which may have been charged for.
bool EngineHost::mayAfford(const Request& request)
{
    const double cap = m_settings.spendingCap;
    if (cap <= 0)
        return true;
    if (underWay() > 0 && !m_hasSeenPrice)
        return false; // The first answer will show what one really costs.
    const qsizetype characters = charactersOf(request.text, request.prompt);
    const double each = std::max(m_highestPrice, priceOf(m_settings, characters).value_or(0));
    if (m_spent + each * static_cast<double>(underWay() + m_failedRequests + 1) <= cap && m_spent < cap)
        return true;
    if (underWay() == 0) {
        stop({ErrorKind::Limit,
              Tr::tr("The spending cap of %1 is reached (spent: %2). Raise the cap to go on.")
                  .arg(moneyText(cap), moneyText(m_spent))});
    }
    return false;
}

quint64 EngineHost::add(Request request)
{
    request.ticket = ++m_lastTicket;
    const Request& added = m_unsent.emplace_back(std::move(request));
    m_characters[added.ticket] = charactersOf(added.text, added.prompt);
    return added.ticket;
}

void EngineHost::send()
{
    const std::vector<Request> requests = std::exchange(m_unsent, {});
    if (requests.empty() || guard([&] { m_engine->ask(requests); }))
        return;
    for (const Request& request : requests)
        m_characters.remove(request.ticket);
}

void EngineHost::receive(const std::vector<Reply>& replies)
{
    std::vector<Reply> awaited;
    for (const Reply& reply : replies) {
        if (!m_characters.contains(reply.ticket))
            continue; // It was given up on.
        const qsizetype characters = m_characters.take(reply.ticket);
        if (Result<Answer>& answer = awaited.emplace_back(reply).answer)
            charge(*answer, characters);
        else if (answer.error().kind != ErrorKind::Cancelled)
            ++m_failedRequests;
    }
    if (!awaited.empty())
        emit replied(awaited);
}

void EngineHost::charge(Answer& answer, qsizetype characters)
{
    answer.cost = priceOf(m_settings, characters, answer);
    if (answer.cost) {
        m_spent += *answer.cost;
        m_highestPrice = std::max(m_highestPrice, *answer.cost);
        m_hasSeenPrice = true;
    } else if (m_settings.spendingCap > 0) {
        stop(
            {ErrorKind::Usage, Tr::tr("The spending cap cannot be kept, because the engine does not say what "
                                      "it charges. Enter its prices, or remove the cap.")});
    }
}

void EngineHost::dropWaiting()
{
    if (isReady())
        guard([this] { m_engine->dropWaiting(); });
}

void EngineHost::stop(const Error& error)
{
    if (m_error)
        return;
    m_error = error;
    m_grace.start(graceMs);
    dropWaiting();
}

bool EngineHost::guard(const std::function<void()>& work)
{
    const Result<> done = attempt(work);
    if (!done)
        fail(done.error());
    return static_cast<bool>(done);
}

void EngineHost::fail(const Error& error)
{
    stop(error);
    m_state = Off;
    QMetaObject::invokeMethod(this, &EngineHost::interrupted, Qt::QueuedConnection);
}

} // namespace twinscope
