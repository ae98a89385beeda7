#pragma once

#include "studies/reliability/Listing.h"

// How far apart two sets of answers to the same requests are (Havinga, 2026).
namespace twinscope::reliability {

/// KL(reference ‖ other) in nats, once every probability is raised to at least 0.005 and both sides are
/// scaled to total 1. They list the same options in the same order.
double klDistance(std::vector<double> reference, std::vector<double> other);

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

/// Whether two readings of one request give other top answers. A raw score tells only favourable from not,
/// and without a pass mark it is the top answer itself.
bool verdictsDiffer(const Reading& one, const Reading& other, const Condition& condition);

/// The requests that both sides answered, copies aside.
std::vector<Mismatch> matchAnswers(const SubjectRequests& requests, const Readings& reference,
                                   const Readings& other);

Distance distanceOf(const std::vector<Mismatch>& matched);

/// One side of a listing.
struct TitledReadings {
    QString title;
    const Readings& readings;
};

/// The requests answered differently: changed top answers first, and then by their largest difference.
Listing listMismatches(Database& database, const SubjectRequests& requests, std::vector<Mismatch> matched,
                       const TitledReadings& reference, const TitledReadings& other);

} // namespace twinscope::reliability
