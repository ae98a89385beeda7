#include "http/ConcurrencySearch.h"

#include <algorithm>
#include <utility>

namespace twinscope {
namespace {

/// What a doubling must multiply the rate by. A server that merely queues the extra requests gives 1.
constexpr double leastGain = 1.25;

/// Answers come in waves, so a round spans several.
constexpr int wavesInARound = 4;
constexpr int leastAnswersInARound = 12;

constexpr int firstRest = 4;
constexpr int longestRest = 256;

} // namespace

ConcurrencySearch::ConcurrencySearch(double aloneMs, double answersPerMinute)
    : m_shortestRoundMs(aloneMs), m_laterRoundMs(aloneMs / 10), m_permittedRate(answersPerMinute / 60'000),
      m_nextRest(firstRest)
{
}

void ConcurrencySearch::answered(double waitedMs)
{
    m_round.ms += waitedMs;
    if (++m_round.answers < std::max(leastAnswersInARound, wavesInARound * m_wanted) ||
        m_round.ms <= m_shortestRoundMs)
        return;
    m_shortestRoundMs = m_laterRoundMs;
    conclude(std::exchange(m_round, {}));
}

void ConcurrencySearch::conclude(const Round& round)
{
    const double rate = round.answers / round.ms;
    if (m_rateToBeat > 0) {
        if (rate < m_rateToBeat)
            return goBack();
        m_rateToBeat = 0;
        m_nextRest = firstRest;
    }
    if (m_roundsToRest > 0) {
        --m_roundsToRest;
        return;
    }
    const bool isHeldByRate = m_permittedRate > 0 && rate * leastGain > m_permittedRate;
    if (!round.wasSlowed && !isHeldByRate && 2 * m_wanted <= m_ceiling) {
        m_wanted *= 2;
        m_rateToBeat = rate * leastGain;
    }
}

// Outside a trial the number stays, since the queue itself sends fewer until the server has recovered.
void ConcurrencySearch::slowedDown()
{
    if (m_rateToBeat > 0)
        goBack();
    m_round.wasSlowed = true;
}

void ConcurrencySearch::goBack()
{
    m_wanted /= 2;
    m_rateToBeat = 0;
    m_round = {};
    m_roundsToRest = std::exchange(m_nextRest, std::min(2 * m_nextRest, longestRest));
}

void ConcurrencySearch::keepTo(int ceiling)
{
    m_ceiling = std::min(m_ceiling, ceiling);
    if (m_wanted > m_ceiling) {
        m_wanted = m_ceiling;
        m_rateToBeat = 0;
    }
}

} // namespace twinscope
