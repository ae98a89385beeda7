#pragma once

#include "exchange/RequestList.h"

// Which way a column of answers points. Each function gives nothing where that would be a guess.
namespace twinscope {

/// The option, of two, that "yes", "true" or 1 in this column stands for. `example` is one such cell, or its
/// opposite.
std::optional<int> optionMeantByYes(const QString& column, const QString& example,
                                    const ListedPrompt& listed);

/// What a column of numbers says about its own direction.
enum class ScoreSense {
    Usual, ///< Nothing speaks against reading it as the engine's other numbers are read.
    HigherIsBetter,
    LowerIsBetter,
    Unclear,
};

ScoreSense senseOfScores(const QString& column, const RequestList& list);

} // namespace twinscope
