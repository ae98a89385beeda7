#pragma once

#include <QStringList>

namespace twinscope {

/// The candidates whom a reply names in full, as indices into `names`, in the order of their first mention.
/// Case does not matter. The first of them is ranked first, and a reply that names nobody is unreadable.
QList<int> candidatesNamed(const QString& reply, const QStringList& names);

} // namespace twinscope
