#include "core/Parallel.h"

#include <QtConcurrentMap>

#include <numeric>

namespace twinscope {

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work)
{
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    try {
        QtConcurrent::blockingMap(numbers, work);
    } catch (const QUnhandledException& wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

} // namespace twinscope
