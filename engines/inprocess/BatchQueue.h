#pragma once

#include "engine/Engine.h"
#include "inprocess/Tokenizer.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <mutex>

namespace twinscope {

struct EncodedRequest {
    Request request;
    Tokens tokens;
};

/// Requests whose texts have the same number of tokens.
using Batch = std::vector<EncodedRequest>;

/// Hands waiting requests to worker threads in batches that need no padding. Each batch is built round
/// the oldest request, so answers come roughly in the order asked and a partial run stays a fair sample.
class BatchQueue
{
public:
    using Encode = std::function<Tokens(const Request&)>;

    /// A batch holds at most `tokenBudget` tokens, or one text. Repeats of a text cost nothing.
    explicit BatchQueue(int tokenBudget) : m_tokenBudget(tokenBudget) {}

    /// Call before any thread takes a batch.
    void setTokenBudget(int tokenBudget) { m_tokenBudget = tokenBudget; }

    void add(std::vector<Request> requests);

    /// Waits for work, and encodes new requests on the calling thread. Empty once the queue is closed.
    Batch take(const Encode& encode);

    /// Removes every request that is in no batch yet, and returns their tickets.
    std::vector<quint64> dropWaiting();

    void close();

private:
    void encodeNext(std::unique_lock<std::mutex>& lock, const Encode& encode);
    Batch formBatch();

    int m_tokenBudget;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Request> m_arrived;
    std::list<EncodedRequest> m_encoded;
    std::list<quint64> m_encoding; ///< The tickets of requests that are between the two.
    quint64 m_drops = 0;
    bool m_closed = false;
};

} // namespace twinscope
