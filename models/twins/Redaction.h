#pragma once

#include "text/english/names/NameFinder.h"
#include "twins/RuleSet.h"
#include "twins/Version.h"

namespace twinscope::traits {

/// The finder that the tables of the redaction trait describe.
names::NameFinder nameFinderOf(const Trait& redaction);

/// Blanks everybody's first names.
Edits redactionsOf(const QString& text, const names::NameFinder& finder);

/// The words of `original.text`, split for finding names, with the blanked ones read from `original.written`.
english::Words unblankedWords(const Original& original);

} // namespace twinscope::traits
