#pragma once

#include "core/Result.h"

// The kinds of Failure that engines throw most often. ErrorKind says what each means.
namespace twinscope {

[[noreturn]] inline void failModel(const QString& message)
{
    throw Failure{{ErrorKind::Model, message}};
}

[[noreturn]] inline void rejectRequest(const QString& message)
{
    throw Failure{{ErrorKind::Rejected, message}};
}

} // namespace twinscope
