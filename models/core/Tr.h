#pragma once

#include "core/Format.h"

#include <QCoreApplication>

namespace twinscope {

/// `Tr::tr()` is `tr()` for code outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(twinscope::Tr)
};

/// For `tr(text, nullptr, pluralOf(count))`, which only chooses the form: `countText` writes the number.
inline int pluralOf(qint64 count)
{
    return static_cast<int>(qMin<qint64>(count, 1'000'000'000));
}

} // namespace twinscope
