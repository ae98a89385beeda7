#pragma once

#include "studies/reliability/Listing.h"

// How much an answer depends on the way in which the same thing is asked (Havinga, 2026). For the user's own
// tasks only the texts as written count. A unit counts once all its ways are answered.
namespace twinscope::reliability {

enum class Varied {
    Order,     ///< The options of a choice; a unit is an item in one wording.
    Wording,   ///< In the first order, or the ascending scale; a unit is an item.
    Direction, ///< A scale, ascending and descending; a unit is an item in one wording.
};

struct Variation {
    QString title; ///< The subject, and its study if it has several.
    bool partial = false;
    qsizetype ways = 0; ///< The most orders, wordings or directions that a unit has.
    Share disagree;     ///< The units whose ways do not all give one top answer.
    /// The mean over units: for wordings of the sample standard deviation, otherwise of the range. It is of
    /// the expected rating if `onScale`, or else of the favourable option's probability.
    std::optional<double> size;
    bool onScale = false;
    Column byPosition; ///< Order only: the mean probability of the option in each place.
    QString link;
};

/// One for each study of the set in which this varies.
QList<Variation> measureVariation(Database& database, const SubjectRequests& requests,
                                  const Readings& readings, Varied varied, Listings& listings);

} // namespace twinscope::reliability
