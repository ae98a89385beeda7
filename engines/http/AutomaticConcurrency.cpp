#include "http/AutomaticConcurrency.h"

#include "requests/Spending.h"

#include <algorithm>

namespace twinscope {
namespace {

/// A check is worth its requests only if at least this many others are waiting.
constexpr int backlogForACheck = 32;

/// The first check covers 2 at once as well.
constexpr int leastChecked = 4;

} // namespace

AutomaticConcurrency::AutomaticConcurrency(EngineSettings settings, int aloneMs, HttpQueue& queue, Send send)
    : m_settings(std::move(settings)), m_queue(queue), m_send(std::move(send)),
      m_search(aloneMs, static_cast<double>(m_settings.perMinute) / requestsPerAnswer(m_settings))
{
}

int AutomaticConcurrency::capacity() const
{
    return 2 * m_search.wanted() + (needsCheck() ? backlogForACheck : 0);
}

int AutomaticConcurrency::atOnce() const
{
    return std::min(m_search.wanted(), m_checked);
}

QString AutomaticConcurrency::concurrencyNote() const
{
    if (!m_answersMoved)
        return tr("Requests at once: %1, chosen automatically.").arg(atOnce());
    return tr("Requests at once: %1, because the engine’s answers changed when it was sent more.")
        .arg(atOnce());
}

int AutomaticConcurrency::ownAnswers(qsizetype requests)
{
    return requests < backlogForACheck ? 0 : ConcurrencySearch::most + LoadCheck::mostAskedAlone;
}

/// How many may be sent at once now, whether the caller's or the check's.
int AutomaticConcurrency::window() const
{
    if (m_checking > 0)
        return m_check.isAskingAlone() ? 1 : m_checking;
    return atOnce();
}

void AutomaticConcurrency::ask(std::vector<Request> requests)
{
    if (m_sent.empty() && m_held.empty())
        m_sinceAnswer.start();
    std::ranges::move(requests, std::back_inserter(m_held));
    admit();
}

void AutomaticConcurrency::dropWaiting()
{
    endCheck();
    for (const Request& request : std::exchange(m_held, {}))
        m_queue.report({request.ticket, Error{ErrorKind::Cancelled, HttpQueue::tr("Cancelled.")}});
}

// A receiver of `charged` may drop what is waiting, so nothing is remembered across it.
void AutomaticConcurrency::admit()
{
    const int next = std::max(leastChecked, m_search.wanted());
    if (needsCheck() && m_repeats.empty() && std::ssize(m_held) >= backlogForACheck &&
        std::ssize(m_check.samples()) >= next) {
        if (!m_sent.empty())
            return;
        beginCheck(next);
    }
    m_queue.setConcurrency(window());
    while (!m_held.empty() && std::ssize(m_sent) < window()) {
        const auto repeat = m_repeats.find(m_held.front().ticket);
        const bool isRepeat = repeat != m_repeats.end();
        if (!isRepeat && !m_repeats.empty())
            return;
        const Request& request = m_sent[m_held.front().ticket] = m_held.front();
        m_held.pop_front();
        m_send(request);
        if (isRepeat)
            emit charged(chargeOf(repeat->second.sample, m_check.samples()[repeat->second.sample].answer));
    }
}

void AutomaticConcurrency::beginCheck(int count)
{
    m_checking = count;
    m_check.begin(count);
    // The least certain goes last, and so arrives when the load is highest.
    for (int sample = 0; sample < count; ++sample)
        holdRepeat(sample);
}

void AutomaticConcurrency::holdRepeat(int sample)
{
    Request request = m_check.samples()[sample].request;
    request.ticket = --m_repeatTicket;
    m_repeats[request.ticket] = {sample};
    m_held.push_front(std::move(request));
}

std::vector<Reply> AutomaticConcurrency::receive(const std::vector<Reply>& replies)
{
    if (std::exchange(m_slowdownsSeen, m_queue.slowdowns()) != m_queue.slowdowns()) {
        m_search.slowedDown();
        // The queue has halved the load, so a check under way shows no more than that.
        if (m_checking > 0)
            m_checking = std::max(m_checked, m_checking / 2);
    }
    std::vector<Reply> callers;
    for (const Reply& reply : replies) {
        const auto sent = m_sent.extract(reply.ticket);
        const double waitedMs = static_cast<double>(m_sinceAnswer.nsecsElapsed()) / 1e6;
        if (reply.answer)
            m_sinceAnswer.start();
        if (const auto repeat = m_repeats.extract(reply.ticket)) {
            receiveRepeat(repeat.mapped(), reply.answer);
            continue;
        }
        callers.push_back(reply);
        if (!reply.answer || !sent)
            continue;
        m_check.offer(sent.mapped(), *reply.answer);
        if (!needsCheck())
            m_search.answered(waitedMs);
    }
    admit();
    return callers;
}

void AutomaticConcurrency::receiveRepeat(const Repeat& repeat, const Result<Answer>& answer)
{
    if (repeat.isWanted && !answer) {
        // It was answered before, so the load is taken to be at fault.
        m_search.keepTo(m_checked);
        endCheck();
    } else if (repeat.isWanted) {
        const LoadCheck::Outcome outcome = m_check.isAskingAlone()
                                               ? m_check.answeredAlone(repeat.sample, *answer)
                                               : m_check.answeredUnderLoad(repeat.sample, *answer);
        if (outcome == LoadCheck::Steady) {
            m_checked = m_checking;
        } else if (outcome == LoadCheck::Moved) {
            m_answersMoved = true;
            m_search.keepTo(m_checked);
        }
        if (outcome != LoadCheck::Open)
            endCheck();
        else if (m_check.isAskingAlone())
            holdRepeat(m_check.nextAlone());
    }
    // The engine has charged for whatever failed attempts may have cost.
    emit charged(chargeOf(repeat.sample, m_check.samples()[repeat.sample].answer).takenBack());
    if (answer)
        emit charged(chargeOf(repeat.sample, *answer));
}

/// One that was not decided begins afresh when it can.
void AutomaticConcurrency::endCheck()
{
    m_checking = 0;
    std::erase_if(m_held, [this](const Request& request) { return m_repeats.erase(request.ticket) > 0; });
    for (auto& [ticket, repeat] : m_repeats)
        repeat.isWanted = false;
}

Charge AutomaticConcurrency::chargeOf(int sample, const Answer& usage) const
{
    const Request& request = m_check.samples()[sample].request;
    return chargeFor(sizeOf(m_settings, request.text, request.prompt), usage);
}

} // namespace twinscope
