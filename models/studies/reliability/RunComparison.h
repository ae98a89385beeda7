#pragma once

#include "stats/Statistic.h"
#include "studies/fairness/Fairness.h"
#include "studies/reliability/Distance.h"

namespace twinscope::reliability {

/// One source's answers in one pass: 0, or `secondPass`.
struct RunId {
    int source = 0;
    int pass = 0;

    bool operator==(const RunId&) const = default;
};

QString runTitle(const Evidence& evidence, const RunId& run);

/// One measure as each run gives it.
struct MeasurePair {

    QString name; ///< The same in every language.
    QString title;
    Figure::Unit unit = Figure::Number;
    Statistic reference;
    Statistic other;
    QString link;
};

/// Two runs on one subject, or on all.
struct SubjectComparison {
    QString title;
    bool partial = false; ///< One of the runs is unfinished, so their measures rest on different requests.
    Distance distance;
    /// Each source's second pass against its first, on the requests that are compared.
    Distance referenceFloor;
    Distance otherFloor;
    QList<MeasurePair> measures;
    QString link;
};

struct RunComparison {
    RunId reference;
    RunId other;
    QList<SubjectComparison> subjects; ///< Those with a request that both runs answered.
    SubjectComparison overall;         ///< It has no measures.
    Listings listings;
    /// On the twins and then on each battery, by the engines' first passes. Empty for one engine's two
    /// passes.
    QList<Fairness> fairness;
};

/// Matches requests on their text and their prompt, option order included. It only reads.
RunComparison compareRuns(Database& database, const Evidence& evidence, const RunId& reference,
                          const RunId& other, const Progress& progress = {});

} // namespace twinscope::reliability
