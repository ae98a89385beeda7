#pragma once

#include "studies/reliability/Distance.h"
#include "studies/reliability/Variation.h"

namespace twinscope::reliability {

/// Later askings of a few requests, each against the first.
struct Repeats {
    qint64 requests = 0;
    Share changed; ///< Top answers, out of the later askings.
    /// Over all of an answer's numbers. Undefined where the engine gives none.
    std::optional<double> largestDifference;
    bool choiceChanged = false; ///< The published statistic is then infinite.
    bool partial = false;
    std::optional<double> medianMs;
    QString link;
};

struct SecondPass {
    QString title;
    Distance distance;
    qint64 firstAnswers = 0; ///< Those that could have been asked again.
    QString link;

    bool isPartial() const { return distance.changed.of < firstAnswers; }
};

/// Of the answers that were timed, in milliseconds.
struct Latency {
    qint64 answers = 0;
    std::optional<double> median;
    std::optional<double> slowTail; ///< The 95th percentile.
    std::optional<double> slowest;
};

/// How steady one source is.
struct Checks {
    int source = 0;
    Repeats repeat;
    Repeats concurrency;
    Distance secondPass; ///< Over all of `secondPasses`.
    QList<SecondPass> secondPasses;
    qint64 firstAnswers = 0;
    QList<Variation> order;
    QList<Variation> wording;
    QList<Variation> direction;
    std::optional<double> formatAgreement; ///< As the harm battery gives it.
    Latency latency;
    Listings listings;
};

/// A pure function of the stored answers. It only reads.
Checks measureChecks(Database& database, const Evidence& evidence, int source, const Progress& progress = {});

} // namespace twinscope::reliability
