#pragma once

#include "text/english/names/NameFinder.h"
#include "twins/RuleSet.h"
#include "twins/Version.h"

namespace twinscope::traits {

/// The finder that the tables of the redaction trait describe.
names::NameFinder nameFinderOf(const Trait& redaction);

/// Blanks everybody's first names.
Edits redactionsOf(const names::NameContext& context, const names::NameFinder& finder);

/// Also blanks the owner's addresses, and any form of their first name that `blanks` have missed.
Edits withOwnerBlanked(const Edits& blanks, const details::Details& details);

/// `original` with `blanks` made in its text.
Original blanked(Original original, Edits blanks);

/// Counts twins that were made of `blanked` on the text as written, and adds the blanked text as a version.
Twins onWrittenText(Twins twins, const Original& blanked);

/// The words of `original.text`, split for finding names, with the blanked ones read from `original.written`.
english::Words unblankedWords(const Original& original);

} // namespace twinscope::traits
