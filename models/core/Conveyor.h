#pragma once

#include <QtGlobal>

#include <functional>
#include <future>
#include <vector>

namespace twinscope {

/// Lets a second thread work through things, in their order, while the caller makes the next ones. It holds
/// two batches at most. What `work` throws comes out of a later `add` or of `finish`, and ends the work. The
/// destructor waits for the batch that is under way, so declare a conveyor after whatever `work` uses.
template <class Thing>
class Conveyor
{
public:
    explicit Conveyor(std::function<void(const Thing&)> work) : m_work(std::move(work)) {}
    ~Conveyor() = default;
    Q_DISABLE_COPY_MOVE(Conveyor)

    /// `bytes` is roughly what the thing holds beside itself.
    void add(Thing thing, qsizetype bytes)
    {
        m_filling.push_back(std::move(thing));
        m_bytes += bytes + qsizetype{sizeof(Thing)};
        if (m_bytes < batchBytes)
            return;
        takeFilled();
        m_underWay = std::async(std::launch::async, [this] { workThrough(); });
    }

    /// Does the rest on this thread, so that a small job starts no other.
    void finish()
    {
        takeFilled();
        workThrough();
    }

private:
    static constexpr qsizetype batchBytes = 1 << 20;

    void takeFilled()
    {
        if (m_underWay.valid())
            m_underWay.get();
        m_taken.swap(m_filling);
        m_filling
            .clear(); // Here, because memory is slow to free on another thread than the one that took it.
        m_bytes = 0;
    }

    void workThrough()
    {
        for (const Thing& thing : m_taken)
            m_work(thing);
    }

    std::function<void(const Thing&)> m_work;
    std::vector<Thing> m_filling;
    std::vector<Thing> m_taken;
    qsizetype m_bytes = 0;
    std::future<void> m_underWay; ///< Last, so that it is waited for before the others go.
};

} // namespace twinscope
