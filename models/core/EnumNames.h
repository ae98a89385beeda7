#pragma once

#include <QStringList>

#include <optional>

namespace twinscope {

/// The value that has this name, where `names` are in the order of the enumeration.
template <class Enum>
std::optional<Enum> enumNamed(const QStringList& names, QStringView name)
{
    const qsizetype index = names.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace twinscope
