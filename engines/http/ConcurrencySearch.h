#pragma once

namespace twinscope {

/// Finds how many requests are worth sending at once. It starts at one, and doubles the number for as long as
/// that brings answers markedly faster and the server does not object. After a doubling that did not pay, it
/// goes back and tries again later, more and more seldom. It reads no clock.
class ConcurrencySearch
{
public:
    /// A service is shared with others, so more than this is left to the user to ask for.
    static constexpr int most = 32;

    /// It stays at one for at least `aloneMs`. `answersPerMinute` is the user's limit, or 0 for none.
    ConcurrencySearch(double aloneMs, double answersPerMinute);

    int wanted() const { return m_wanted; }

    /// An answer has come while `wanted` were sent at once, `waitedMs` after the one before it.
    void answered(double waitedMs);
    /// The server has limited the rate, was overloaded or did not answer in time.
    void slowedDown();
    /// Never wants more than this again.
    void keepTo(int ceiling);

private:
    /// The answers over which one rate is measured.
    struct Round {
        int answers = 0;
        double ms = 0;
        bool wasSlowed = false;
    };

    void conclude(const Round& round);
    void goBack();

    double m_shortestRoundMs;
    const double m_laterRoundMs;
    const double m_permittedRate; ///< In answers a millisecond, as all rates here; 0 for any.
    int m_wanted = 1;
    int m_ceiling = most;
    Round m_round;
    double m_rateToBeat = 0; ///< Above 0 while a doubling is on trial.
    int m_roundsToRest = 0;
    int m_nextRest;
};

} // namespace twinscope
