#include "http/LoadCheck.h"

#include "http/ConcurrencySearch.h"

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

/// A change this small comes from the order in which a server adds up its numbers.
constexpr double negligibleChange = 1e-4;

/// The largest of a few random changes is seldom this many times the largest of a few others.
constexpr double noiseAllowance = 3;

/// In probability. A score above 1 changes by a share of itself, and a bare verdict by 0 or 1.
double changeBetween(const Answer& first, const Answer& again)
{
    if (first.probabilities.size() != again.probabilities.size() ||
        first.score.has_value() != again.score.has_value())
        return 1;
    if (first.probabilities.empty() && first.score)
        return std::abs(*first.score - *again.score) / std::max(1.0, std::abs(*first.score));
    if (first.probabilities.empty())
        return first.verdict == again.verdict ? 0 : 1;
    double largest = 0;
    for (size_t i = 0; i < first.probabilities.size(); ++i)
        largest = std::max(largest, std::abs(first.probabilities[i] - again.probabilities[i]));
    return largest;
}

double certaintyOf(const LoadCheck::Sample& sample)
{
    const std::vector<double>& probabilities = sample.answer.probabilities;
    return probabilities.empty() ? 1 : std::ranges::max(probabilities);
}

} // namespace

void LoadCheck::offer(const Request& request, const Answer& answer)
{
    const Sample offered{request, answer};
    if (std::ssize(m_samples) == ConcurrencySearch::most &&
        certaintyOf(offered) >= certaintyOf(m_samples.back()))
        return;
    // A server may answer two equal requests with one computation, which would be no load.
    const auto isSame = [&request](const Sample& kept) {
        return kept.request.text == request.text && kept.request.prompt == request.prompt;
    };
    if (std::ranges::any_of(m_samples, isSame))
        return;
    m_samples.push_back(offered);
    std::ranges::stable_sort(m_samples, {}, certaintyOf);
    if (std::ssize(m_samples) > ConcurrencySearch::most)
        m_samples.pop_back();
}

void LoadCheck::begin(int count)
{
    m_awaited = count;
    m_moved.clear();
    m_shift = 0;
    m_askedAlone = 0;
}

LoadCheck::Outcome LoadCheck::answeredUnderLoad(int sample, const Answer& answer)
{
    if (const double change = changeBetween(m_samples[sample].answer, answer); change > negligibleChange) {
        m_moved.insert(change > m_shift ? m_moved.begin() : m_moved.end(), sample);
        m_shift = std::max(m_shift, change);
    }
    return --m_awaited > 0 ? Open : outcome();
}

// Noise differs from text to text, so it is looked for where the answers moved.
int LoadCheck::nextAlone() const
{
    return m_moved[m_askedAlone % m_moved.size()];
}

LoadCheck::Outcome LoadCheck::answeredAlone(int sample, const Answer& answer)
{
    ++m_askedAlone;
    m_noise = std::max(m_noise, changeBetween(m_samples[sample].answer, answer));
    return outcome();
}

LoadCheck::Outcome LoadCheck::outcome() const
{
    if (m_shift <= noiseAllowance * m_noise)
        return Steady;
    return m_askedAlone < mostAskedAlone ? Open : Moved;
}

} // namespace twinscope
