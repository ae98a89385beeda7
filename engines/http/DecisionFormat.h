#pragma once

#include "design/Prompt.h"

/// Where OpenAI's decision API differs from System One: it has lists in place of maps, and other names.
namespace twinscope::decision {

QByteArray writeRequest(const QString& model, const QString& input, const Prompt& prompt);

/// One entry of a reply's `answers`, as System One would have put it. Whatever is wrong with it stays wrong.
Json asSystemOne(const Json& answer, const Prompt& prompt);

} // namespace twinscope::decision
