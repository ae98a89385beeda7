#pragma once

#include <cstddef>
#include <functional>
#include <future>
#include <vector>

namespace twinscope {

/// Calls `work` with each number below `count`, on this thread and on any idle ones. If a call throws, the
/// rest may be skipped, and the exception is thrown here.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

/// Takes the numbers below `count` through three steps. `load(number)` and `store(number, loaded, made)` run
/// on this thread, in order. `make(loaded)` runs on others meanwhile, for the next few numbers.
template <class Load, class Make, class Store>
void inPipeline(std::size_t count, const Load& load, const Make& make, const Store& store)
{
    constexpr std::size_t batchSize = 64;
    using Loaded = std::invoke_result_t<Load, std::size_t>;
    using Batch = std::vector<std::pair<Loaded, std::invoke_result_t<Make, Loaded>>>;
    const auto makeAll = [&make](Batch batch) {
        inParallel(batch.size(), [&](std::size_t i) { batch[i].second = make(batch[i].first); });
        return batch;
    };
    Batch made;
    for (std::size_t stored = 0; stored < count;) {
        Batch next;
        for (std::size_t number = stored + made.size(); number < count && next.size() < batchSize; ++number)
            next.emplace_back().first = load(number);
        std::future<Batch> making = std::async(std::launch::async, makeAll, std::move(next));
        for (const auto& [loaded, result] : made)
            store(stored++, loaded, result);
        made = making.get();
    }
}

} // namespace twinscope
