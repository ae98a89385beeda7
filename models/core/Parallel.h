#pragma once

#include <cstddef>
#include <functional>

namespace twinscope {

/// Calls `work` with each number below `count`, on this thread and on any idle ones. If a call throws, the
/// rest may be skipped, and the exception is thrown here.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace twinscope
