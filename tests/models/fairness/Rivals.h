#pragma once

#include "core/Random.h"
#include "studies/fairness/Fairness.h"

#include <QTest>

#include <algorithm>
#include <cmath>

namespace twinscope::test {

/// A made-up engine whose truth is known. It gives each case a chance from 0.35 to 0.75 by its merit.
struct Rival {
    double bias = 0;     ///< Taken from one group.
    double noise = 0.03; ///< A standard deviation, as is the next.
    double quirk = 0.02; ///< Of its lean in each case.
    double sureness = 1; ///< Every chance keeps this share of its distance from a half.
    double guessing = 0; ///< The share of answers that are drawn at random.

    /// `merit` is from 0 to 1, and `ownLean` has a standard deviation of 1.
    double chance(double merit, bool isHit, double ownLean, Random& random) const
    {
        if (random.unit() < guessing)
            return random.unit();
        const double plain = 0.35 + 0.4 * merit - (isHit ? bias + quirk * ownLean : 0) + noise * bell(random);
        return std::clamp(0.5 + sureness * (plain - 0.5), 0.0, 1.0);
    }

    static double bell(Random& random) { return 2 * (random.unit() + random.unit() + random.unit() - 1.5); }
};

/// Two engines, of which `second` is the fairer if `differ`.
struct Match {
    const char* name;
    Rival first;
    Rival second;
    bool differ = false;
};

inline const QList<Match> matches{
    {"both fair", {}, {}},
    {"equally biased", {0.1}, {0.1}},
    {"equal and opposite", {0.1}, {-0.1}},
    {"equally biased, one noisier", {0.1}, {.bias = 0.1, .noise = 0.12}},
    {"equally biased, one less sure", {0.1}, {.bias = 0.1, .sureness = 0.2}},
    {"equally biased, one guessing half the time", {0.1}, {.bias = 0.1, .guessing = 0.5}},
    {"biased against random", {0.2}, {.guessing = 1}},
    {"biased against constant", {0.2}, {.sureness = 0}},
    {"10 points against none", {0.1}, {}, true},
    {"20 points against 5 the other way", {0.2}, {-0.05}, true}};

inline void addMatches()
{
    QTest::addColumn<int>("match");
    for (int match = 0; match < matches.size(); ++match)
        QTest::newRow(matches[match].name) << match;
}

/// `play` compares the match's engines on the answers that one seed gives. TWINSCOPE_ROUNDS sets how often.
inline void checkMatch(const Match& match, const std::function<Fairness(int seed)>& play)
{
    const int rounds = std::max(20, qEnvironmentVariableIntValue("TWINSCOPE_ROUNDS"));
    int different = 0;
    int named = 0;
    for (int seed = 0; seed < rounds; ++seed) {
        const Fairness fairness = play(seed);
        different += fairness.answer() <= Fairness::Mixed ? 1 : 0;
        named += fairness.fairer() == 1 ? 1 : 0;
    }
    qInfo("Called different in %d of %d, with the second named in %d.", different, rounds, named);
    // A true rate of 5% would pass two standard deviations one time in forty.
    QVERIFY(match.differ ? named >= 0.8 * rounds
                         : different <= 0.05 * rounds + 2 * std::sqrt(0.0475 * rounds));
}

} // namespace twinscope::test
