#include "design/Answer.h"

#include <algorithm>

namespace twinscope {

int topOption(const std::vector<double>& probabilities)
{
    return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
}

} // namespace twinscope
