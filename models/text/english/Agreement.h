#pragma once

#include "text/english/Words.h"

namespace twinscope::english {

/// The verbs whose subject is the "he" or "she" at a given word, and which change for "they".
struct AgreeingVerbs {
    QVarLengthArray<int, 8> verbs;
    int unsure = -1; ///< A verb that may be the pronoun's and is not listed.
};

AgreeingVerbs verbsOfSubject(const Words& words, int subject);

/// The lower-case plural of a word that `verbsOfSubject` listed: "are", "specialize", the "ve" of "they've".
QString pluralVerb(const Words& words, int verb);

} // namespace twinscope::english
