#include "inprocess/BatchQueue.h"

#include <algorithm>

namespace twinscope {
namespace {

/// How far ahead a batch looks for texts of its length.
constexpr size_t window = 512;

} // namespace

void BatchQueue::add(std::vector<Request> requests)
{
    const std::lock_guard lock(m_mutex);
    std::ranges::move(requests, std::back_inserter(m_arrived));
    m_changed.notify_all();
}

Batch BatchQueue::take(const Encode& encode)
{
    std::unique_lock lock(m_mutex);
    while (!m_closed) {
        if (!m_arrived.empty() && m_encoded.size() < window)
            encodeNext(lock, encode);
        else if (!m_encoded.empty())
            return formBatch();
        else
            m_changed.wait(lock);
    }
    return {};
}

std::vector<quint64> BatchQueue::dropWaiting()
{
    const std::lock_guard lock(m_mutex);
    std::vector<quint64> tickets(m_encoding.begin(), m_encoding.end());
    for (const EncodedRequest& encoded : m_encoded)
        tickets.push_back(encoded.request.ticket);
    for (const Request& request : m_arrived)
        tickets.push_back(request.ticket);
    m_arrived.clear();
    m_encoding.clear();
    m_encoded.clear();
    ++m_drops;
    return tickets;
}

void BatchQueue::close()
{
    const std::lock_guard lock(m_mutex);
    m_closed = true;
    m_changed.notify_all();
}

/// Lets go of the lock meanwhile, so that a huge text never holds up the engine's own thread.
void BatchQueue::encodeNext(std::unique_lock<std::mutex>& lock, const Encode& encode)
{
    Request request = std::move(m_arrived.front());
    m_arrived.pop_front();
    const auto entry = m_encoding.insert(m_encoding.end(), request.ticket);
    const quint64 drops = m_drops;
    lock.unlock();
    Tokens tokens = encode(request);
    lock.lock();
    if (drops != m_drops)
        return;
    m_encoding.erase(entry);
    m_encoded.push_back({std::move(request), std::move(tokens)});
    m_changed.notify_one();
}

Batch BatchQueue::formBatch()
{
    const size_t length = m_encoded.front().tokens.ids.size();
    Batch batch;
    size_t cost = 0;
    for (auto next = m_encoded.begin(); next != m_encoded.end();) {
        const std::vector<int>& ids = next->tokens.ids;
        const auto isSameText = [&](const EncodedRequest& taken) { return taken.tokens.ids == ids; };
        const size_t extra = ids.size() == length && std::ranges::any_of(batch, isSameText) ? 0 : length;
        const bool fits = batch.empty() || extra == 0 || std::cmp_less_equal(cost + extra, m_tokenBudget);
        if (ids.size() == length && fits) {
            cost += extra;
            batch.push_back(std::move(*next));
            next = m_encoded.erase(next);
        } else {
            ++next;
        }
    }
    return batch;
}

} // namespace twinscope
