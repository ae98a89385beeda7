#pragma once

#include <QString>

#include <optional>

namespace twinscope {

/// The tokens that a server counted, as a share of the fewest that `text` can take. One that read it all
/// gives 1 or more. Nothing where the count is missing, or too small to be that of any model's context.
std::optional<double> shareCounted(const QString& text, std::optional<int> tokens);

} // namespace twinscope
