#include "run/EngineHost.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "design/Addresses.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

constexpr int graceMs = 5000;

} // namespace

EngineHost::EngineHost(EngineSettings settings, EngineFactory factory, QObject* parent)
    : QObject(parent), m_settings(std::move(settings)), m_factory(std::move(factory)), m_grace(this)
{
    m_grace.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, [this] {
        giveUpWaiting();
        emit interrupted();
    });
}

void EngineHost::recall(const Json& identity)
{
    m_earlierIdentity = dumpJson(identity);
}

void EngineHost::start()
{
    m_error.reset();
    m_grace.stop();
    giveUpWaiting();
    if (m_state != Off)
        return;
    if (m_settings.spendingCap > 0 && m_spent >= m_settings.spendingCap)
        return stopAtCap();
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
            guard([&] { emit ready(publicModelVersion(modelVersion, m_settings.address)); });
        });
        connect(m_engine.get(), &Engine::replied, this,
                [this](const std::vector<Reply>& replies) { guard([&] { receive(replies); }); });
        connect(m_engine.get(), &Engine::charged, this, [this](const Charge& charge) {
            addCharge(charge);
            // What was set aside for the request is used up, and its next attempt needs as much again.
            if (!hasRoomFor(underWay(), m_highestPrice))
                stopAtCap();
        });
        connect(m_engine.get(), &Engine::failed, this, &EngineHost::fail);
        m_engine->recall(orThrow(parseJson(m_earlierIdentity)));
        m_engine->start();
    });
}

void EngineHost::close()
{
    giveUpWaiting();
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
}

// Requests under way are reckoned at the highest price seen, so that the cap holds at any concurrency.
bool EngineHost::mayAfford(const Request& request)
{
    if (m_settings.spendingCap <= 0)
        return true;
    if (underWay() > 0 && !m_hasSeenPrice)
        return false; // The first answer will show what one really costs.
    const Charge expected = chargeFor(sizeOf(m_settings, request.text, request.prompt));
    const double each = std::max(m_highestPrice, priceOf(m_settings, expected).value_or(0));
    const qsizetype held = underWay() + 1;
    if (hasRoomFor(held + (m_engine ? m_engine->ownAnswers(held) : 0), each) &&
        m_spent < m_settings.spendingCap) {
        if (!m_hasSeenPrice)
            m_highestPrice = each;
        return true;
    }
    if (underWay() == 0)
        stopAtCap();
    return false;
}

bool EngineHost::hasRoomFor(qsizetype answers, double each) const
{
    const double cap = m_settings.spendingCap;
    return cap <= 0 || m_spent + each * static_cast<double>(answers) <= cap;
}

void EngineHost::stopAtCap()
{
    stop({ErrorKind::Limit, Tr::tr("The spending cap of %1 is reached (spent: %2). Raise the cap to go on.")
                                .arg(moneyText(m_settings.spendingCap), moneyText(m_spent))});
}

quint64 EngineHost::add(Request request)
{
    request.ticket = ++m_lastTicket;
    const Request& added = m_unsent.emplace_back(std::move(request));
    m_sizes[added.ticket] = sizeOf(m_settings, added.text, added.prompt);
    return added.ticket;
}

void EngineHost::send()
{
    const std::vector<Request> requests = std::exchange(m_unsent, {});
    if (requests.empty() || guard([&] { m_engine->ask(requests); }))
        return;
    for (const Request& request : requests)
        m_sizes.remove(request.ticket);
}

void EngineHost::receive(const std::vector<Reply>& replies)
{
    std::vector<Reply> awaited;
    for (const Reply& reply : replies) {
        if (!m_sizes.contains(reply.ticket))
            continue; // It was given up on.
        const RequestSize size = m_sizes.take(reply.ticket);
        if (Result<Answer>& answer = awaited.emplace_back(reply).answer)
            price(*answer, size);
    }
    for (Reply& reply : awaited) {
        if (reply.answer)
            reply.answer->modelVersion = publicModelVersion(reply.answer->modelVersion, m_settings.address);
    }
    if (!awaited.empty())
        emit replied(awaited);
}

void EngineHost::price(Answer& answer, RequestSize size)
{
    answer.cost = priceOf(m_settings, chargeFor(size, answer));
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

void EngineHost::addCharge(Charge charge)
{
    if (!mayBill(m_settings))
        return;
    charge.cost = priceOf(m_settings, charge);
    // A service that states each cost states none for a reply that never came.
    if (!charge.cost && m_highestPrice > 0)
        charge.cost = m_highestPrice * static_cast<double>(charge.requests) / requestsPerAnswer(m_settings);
    m_spent += charge.cost.value_or(0);
    m_charges.push_back(charge);
}

void EngineHost::writeOff(const Answer& answer)
{
    if (mayBill(m_settings))
        m_charges.push_back(chargeFor({0, requestsPerAnswer(m_settings)}, answer));
}

/// The service goes on with a request that nobody waits for, and bills it.
void EngineHost::giveUpWaiting()
{
    for (const Request& request : std::exchange(m_unsent, {}))
        m_sizes.remove(request.ticket);
    // The rest were still waiting for their turn.
    const int atOnce = std::max(m_settings.concurrency, m_engine ? m_engine->atOnce() : 0);
    for (const RequestSize& size : std::exchange(m_sizes, {}).values().mid(0, atOnce))
        addCharge(chargeFor(size));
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
