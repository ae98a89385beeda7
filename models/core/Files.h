#pragma once

#include "core/Result.h"

#include <QByteArray>

namespace twinscope {

/// The whole of a small file. Never use it on an open project: closing the handle drops SQLite's locks.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes = qint64{64} << 20);

/// Replaces the file in one step, so that a failure leaves the earlier one intact.
Result<> writeFile(const QString& path, const QByteArray& content);

} // namespace twinscope
