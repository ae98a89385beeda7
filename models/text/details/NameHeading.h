#pragma once

#include "text/details/Page.h"
#include "text/english/names/NameFinder.h"

namespace twinscope::details {

/// The words of a name, which may have initials among them.
struct NameHeading {
    int first = 0;
    int last = 0;
    int comma = 0; ///< The word after the comma in "Oak, Helen". 0 if the surname is not first.
    int score = 0;
    bool standsAlone = false; ///< It is labelled, or set apart from the words around it.
};

/// The likeliest place where a document gives its owner's name without a sentence, if any is likely enough.
/// `vouchers` are the folded handles and file name, and `labelled` the words after a label such as "Name:".
std::optional<NameHeading> findNameHeading(const Page& page, const names::NameFinder& finder,
                                           const QStringList& vouchers, const QList<int>& labelled);

/// False for a word that a heading can hold beside the name, such as "Senior" or "Résumé".
bool couldBeName(const Page& page, int i);

} // namespace twinscope::details
