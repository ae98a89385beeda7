#pragma once

#include "exchange/RequestList.h"

// What one cell of a file of answers says.
namespace twinscope {

/// The option that a cell names: by its name, or by a word such as "accept" or "no" where only one option can
/// be meant.
std::optional<int> verdictIn(const QString& cell, const ListedPrompt& prompt);

} // namespace twinscope
