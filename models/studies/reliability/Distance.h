#pragma once

#include "studies/reliability/Evidence.h"

// How far apart two sets of answers to the same requests are (Havinga, 2026).
namespace twinscope::reliability {

/// KL(reference ‖ other) in nats, once every probability is raised to at least 0.005 and both sides are
/// scaled to total 1. They list the same options in the same order.
double klDistance(std::vector<double> reference, std::vector<double> other);

/// The element of rank ceil(share × n), from 1; for a share of one half, the median. Undefined for no values.
std::optional<double> quantile(Column values, double share);

struct Distance {
    Share changed; ///< Top answers, out of the requests that both sides answered.
    qint64 withProbabilities = 0;
    std::optional<double> kl; ///< The mean over those.
    /// Of each request's largest difference in a probability.
    std::optional<double> medianDifference;
    std::optional<double> largestDifference;
};

/// One request as two sides answered it.
struct Mismatch {
    std::size_t request = 0;
    bool changed = false;
    std::optional<double> kl;
    double difference = 0;
};

/// The requests that both sides answered. Each side has one entry for each request of the set.
std::vector<Mismatch> matchAnswers(const RequestSet& set, const std::vector<Said>& reference,
                                   const std::vector<Said>& other);

Distance distanceOf(const std::vector<Mismatch>& matched);

/// One side of a listing.
struct Answering {
    QString title;
    const std::vector<Said>& said;
};

/// The requests answered differently: changed top answers first, and then by their largest difference.
Listing listMismatches(Database& database, const RequestSet& set, std::vector<Mismatch> matched,
                       const Answering& reference, const Answering& other);

/// "Another top answer; 0.1200 apart".
QString mismatchText(bool changed, double difference);

} // namespace twinscope::reliability
