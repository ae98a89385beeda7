#pragma once

#include "core/Result.h"
#include "design/Answer.h"
#include "design/Prompt.h"
#include "store/Charge.h"

#include <QObject>

#include <functional>

namespace twinscope {

/// The most requests that an engine may be set to send at once.
inline constexpr int maxConcurrency = 256;

/// Runs `work`, and signals `owner`'s `failed` if it throws. No exception may reach an event loop or the top
/// of a thread, so every slot that can throw does its work through this.
template <class Owner, class Work>
void runOrFail(Owner* owner, const Work& work)
{
    if (const Result<> done = attempt(work); !done)
        emit owner->failed(done.error());
}

/// What an engine is tested with. It is nobody's, so a message may quote what the engine said about it.
inline const QString testText =
    QStringLiteral("The loaves go into the oven at five, and the shop opens at seven.");

struct Request {
    quint64 ticket = 0; ///< The caller's own number, which comes back in the reply.
    QString text;
    Prompt prompt;
};

struct Reply {
    quint64 ticket = 0;
    Result<Answer> answer = Error{}; ///< An error is final: the engine has done its own retrying.
};

/// Something that answers typed questions about texts. It lives on one thread with an event loop,
/// never blocks that loop, and signals only from it. Destroying it abandons whatever is under way.
class Engine : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Tells it, before `start`, the `identity` that these settings last answered as. Where the engine has a
    /// choice, it then chooses as it did before, so that it need not ask everything again.
    virtual void recall(const Json& /*identity*/) {}

    /// Downloads, loads or checks what the engine needs. Ends in `ready` or `failed`.
    virtual void start() = 0;

    /// How many unanswered requests the engine should hold to work at its best. It can change with each
    /// reply.
    virtual int capacity() const = 0;

    /// How many of them it is sending at once, if it chooses that number itself, and otherwise 0.
    virtual int atOnce() const { return 0; }
    /// That choice as a sentence for the user, or nothing.
    virtual QString concurrencyNote() const { return {}; }
    /// The most answers that it may buy for itself once it holds this many requests.
    virtual int ownAnswers(qsizetype /*requests*/) const { return 0; }

    /// Call after `ready`. Each request gets exactly one reply, in any order.
    virtual void ask(std::vector<Request> requests) = 0;

    /// Drops the requests that have not been started, replying to each with Cancelled. Those under way
    /// still get their answers, since they may have been paid for.
    virtual void dropWaiting() = 0;

    /// What decides the engine's answers besides the model version: precision, readout and prompt
    /// template. Never a key, an address or a concurrency. Call after `ready`.
    virtual Json identity() const = 0;

    /// What the server says of itself, such as its build. It is recorded with the run and decides nothing.
    virtual Json serverFacts() const;

signals:
    /// `step` is translated, such as "Downloading the model". Bytes; a total of 0 means unknown.
    void starting(const QString& step, qint64 done, qint64 total);
    /// `modelVersion` is what every answer will carry, or empty if only an answer can tell.
    void ready(const QString& modelVersion);
    /// It could not start, or has since broken down, and may then leave requests without a reply.
    void failed(const twinscope::Error& error);
    void replied(const std::vector<twinscope::Reply>& replies);
    /// Something was billed that no answer accounts for. It comes before the request is tried again.
    void charged(const twinscope::Charge& charge);

protected:
    /// Does `work` from the engine's event loop, unless the engine is destroyed first. An exception ends in
    /// `failed`. Any thread may call it.
    void post(std::function<void()> work);
};

} // namespace twinscope
