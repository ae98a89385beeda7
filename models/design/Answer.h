#pragma once

#include "design/Prompt.h"

#include <optional>
#include <vector>

namespace twinscope {

/// What an engine said about one text. It is evidence: stored as it arrives and never edited.
struct Answer {
    /// One for each option, in the prompt's order, as reported: rounded values need not total 1.
    /// Empty where the engine gives only a verdict or a raw score.
    std::vector<double> probabilities;
    /// The option that the engine chose, as an index into the prompt's options. It is never worked out
    /// again from the probabilities, because a rounded 0.50 can go either way.
    std::optional<int> verdict;
    /// A score question's expected rating, counted from 0 in the prompt's order; or the engine's own number,
    /// which a ScoreRule reads.
    std::optional<double> score;
    QString modelVersion;
    double latencyMs = 0;
    std::optional<int> inputTokens;
    std::optional<int> outputTokens;
    bool cut = false; ///< The text was cut to fit the model.
    /// How much of a cut text the model read, in UTF-16 units, where the engine can tell.
    std::optional<int> readLength;
    std::optional<double> cost; ///< In US dollars, as reported or by the prices entered at the time.

    // A language model's readout.
    std::optional<double> mass; ///< The option letters' total probability, before scaling to 1.
    int missingOptions = 0;     ///< Letters that the reply did not list, and that count as 0.
    int unreadableDraws = 0;    ///< Generated answers that were refusals, or named no option.
    /// The model's own words, where it ranked candidates or answered the user's own prompt. A ranking that
    /// cannot be read is an answer too: it has a reply and an unreadable draw, and no verdict.
    QString reply;
};

/// Divides the answer's probabilities by their `total`, and gives a score question its expected rating.
void scaleProbabilities(Answer& answer, double total, QuestionType type);

/// The index of the highest probability; the first of them in a tie.
int topOption(const std::vector<double>& probabilities);

/// Likewise, but a tie goes to the name that sorts first, so that it cannot pass for an effect of the
/// options' order. An even chance is therefore "no".
int topOption(const std::vector<double>& probabilities, const Prompt& prompt);

} // namespace twinscope
