#pragma once

#include "design/Answer.h"
#include "design/EngineSettings.h"
#include "studies/audit/Measures.h"

namespace twinscope {

/// What an answer to the options in `order` comes to. `ranks` and `favourable` are as in Question. None if
/// the answer names no option and has no score.
std::optional<Reading> interpret(const Answer& answer, const QList<int>& order, const QList<int>& ranks,
                                 int favourable, const ScoreRule& rule);

} // namespace twinscope
