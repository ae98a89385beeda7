#pragma once

#include "design/Answer.h"
#include "design/Prompt.h"

#include <vector>

namespace twinscope {

/// Throws Failure of kind Rejected unless there is something to choose between.
void requireOptions(const Prompt& prompt);

/// Each option's probability is its share of the weights. The options' order changes no bit of a
/// probability, and a tie goes to the name that sorts first.
Answer answerByWeights(const Prompt& prompt, const std::vector<double>& weights);

/// The same with a softmax over one logit for each option.
Answer answerByLogits(const Prompt& prompt, std::vector<double> logits);

/// An option as a model reads it: "name" or "name: description", with underscores as spaces.
QString optionText(const Option& option);

} // namespace twinscope
