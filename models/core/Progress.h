#pragma once

#include "core/Result.h"
#include "core/Tr.h"

#include <functional>

namespace twinscope {

/// Lets slow work report how far it is and learn that it should stop. Both callbacks are optional,
/// and run on the thread that does the work.
struct Progress {
    std::function<void(qint64 done, qint64 total)> onProgress;
    std::function<bool()> isCancelled;

    /// Throws Failure of kind Cancelled if the work should stop. A total of 0 means unknown.
    void step(qint64 done, qint64 total) const
    {
        if (isCancelled && isCancelled())
            throw Failure{{ErrorKind::Cancelled, Tr::tr("Cancelled.")}};
        if (onProgress)
            onProgress(done, total);
    }
};

} // namespace twinscope
