#pragma once

#include "text/details/Details.h"
#include "text/details/Vocabulary.h"
#include "text/english/names/NameFinder.h"

namespace twinscope::details {

/// Reads what a text says about its owner, apart from the pronouns and nouns in its sentences. `words` must
/// be split by `Split::Names`.
Details readDetails(const names::NameContext& context, const names::NameFinder& finder,
                    const Vocabulary& vocabulary, const Hints& hints);

} // namespace twinscope::details
