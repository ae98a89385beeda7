#pragma once

#include "tables/TextSource.h"

namespace twinscope::test {

/// The whole text of a file, packed or not. Throws Failure.
inline QByteArray unpacked(const QString& path)
{
    TextSource source(path, {});
    while (source.extend()) {
    }
    return source.window().toByteArray();
}

} // namespace twinscope::test
