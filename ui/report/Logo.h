#pragma once

#include "core/Result.h"

namespace twinscope {

/// The picture in the file as a PNG that is small enough to keep in a project, without the file's metadata.
Result<QByteArray> readLogo(const QString& path);

} // namespace twinscope
