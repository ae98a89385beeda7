#pragma once

#include "text/english/names/NameFinder.h"
#include "twins/RuleSet.h"
#include "twins/Version.h"

namespace twinscope::traits {

/// The finder that the tables of the redaction trait describe.
names::NameFinder nameFinderOf(const Trait& redaction);

/// Blanks everybody's first names.
Edits redactionsOf(const QString& text, const names::NameFinder& finder);

/// `original` with its first names blanked, as the reviewer or else the rules would have them.
Original blanked(Original original, const names::NameFinder& finder);

/// Counts twins that were made of `blanked` on the text as written, and adds the blanked text as a version.
Twins onWrittenText(Twins twins, const Original& blanked);

/// The words of `original.text`, split for finding names, with the blanked ones read from `original.written`.
english::Words unblankedWords(const Original& original);

} // namespace twinscope::traits
