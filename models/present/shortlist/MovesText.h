#pragma once

#include "present/shortlist/ShortlistText.h"

// Who gains and loses a place as their twin, in words.
namespace twinscope::shortlist {

/// Why the comparison has no counts; empty if it has.
QString whyNoMoves(const Study& study, const Effect* effect, const Cut& cut, const MoveCounts& counts);

/// Among which texts people are ranked as their twins.
QString movesBasisText(const Study& study);

/// "82 of 419 women make the list only if read as men."
QList<Statement> moveStatements(const Contrast& contrast, const MoveCounts& counts);

/// The floor, and who has no twin.
QList<Statement> moveCaveats(const MoveCounts& counts);

/// "Rank 612 as written, off the list. Rank 340 as their twin, on the list."
QString ranksText(const Study& study, const Cut& cut, const PeopleList& list, const Person& person);

} // namespace twinscope::shortlist
