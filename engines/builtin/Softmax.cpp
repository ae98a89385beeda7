#include "builtin/Softmax.h"

#include "core/Tr.h"
#include "engine/Failures.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace twinscope {

void requireOptions(const Prompt& prompt)
{
    if (prompt.options.size() < 2)
        rejectRequest(Tr::tr("The question needs at least two options. Add another."));
}

Answer answerByWeights(const Prompt& prompt, const std::vector<double>& weights)
{
    // Rounding in the sum and the winner of a tie would both follow the prompt's order, so use the
    // alphabet's.
    std::vector<int> order(weights.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](int i) { return std::tie(prompt.options[i].name, prompt.options[i].description); });
    double total = 0;
    for (const int i : order)
        total += weights[i];

    Answer answer{weights};
    answer.verdict = std::ranges::max(order, {}, [&](int i) { return weights[i]; });
    scaleProbabilities(answer, total, prompt.type);
    return answer;
}

Answer answerByLogits(const Prompt& prompt, std::vector<double> logits)
{
    const double highest = std::ranges::max(logits);
    for (double& logit : logits)
        logit = std::exp(logit - highest);
    return answerByWeights(prompt, logits);
}

QString optionText(const Option& option)
{
    const bool isDescribed = !option.description.trimmed().isEmpty();
    return QString(isDescribed ? option.name + ": " + option.description : option.name).replace('_', ' ');
}

} // namespace twinscope
