#pragma once

#include <QCoreApplication>

namespace twinscope {

/// `Tr::tr()` is `tr()` for code outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(twinscope::Tr)
};

} // namespace twinscope
