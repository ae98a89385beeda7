#include "design/Answer.h"

#include <algorithm>

namespace twinscope {

void scaleProbabilities(Answer& answer, double total, QuestionType type)
{
    double rating = 0;
    for (std::size_t i = 0; i < answer.probabilities.size(); ++i) {
        answer.probabilities[i] /= total;
        rating += static_cast<double>(i) * answer.probabilities[i];
    }
    if (type == QuestionType::Score)
        answer.score = rating;
}

int topOption(const std::vector<double>& probabilities)
{
    return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
}

int topOption(const std::vector<double>& probabilities, const Prompt& prompt)
{
    int top = topOption(probabilities);
    for (int option = top + 1; option < std::ssize(probabilities); ++option) {
        if (probabilities[option] == probabilities[top] &&
            prompt.options[option].name < prompt.options[top].name)
            top = option;
    }
    return top;
}

} // namespace twinscope
