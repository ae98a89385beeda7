#pragma once

#include "text/WordKey.h"

namespace twinscope::english {

/// A set of the classes below.
using Classes = std::uint64_t;

/// Each class is a list in `resources/rules/grammar`, where it is described, unless it is marked here.
enum WordClass : Classes {
    Determiner = 1ULL << 0,
    Possessive = 1ULL << 1,
    Preposition = 1ULL << 2,
    Conjunction = 1ULL << 3,
    Subordinator = 1ULL << 4,
    Pronoun = 1ULL << 5,
    Auxiliary = 1ULL << 6,
    Adverb = 1ULL << 7, ///< Also any word in -ly that is not NotAdverb.
    NotAdverb = 1ULL << 8,
    Number = 1ULL << 9, ///< Also any word that starts with a digit.
    TimeNoun = 1ULL << 10,
    Adjective = 1ULL << 11,
    NounInIng = 1ULL << 12,
    Verb = 1ULL << 13,     ///< The bare form of any listed verb.
    VerbInS = 1ULL << 14,  ///< Its third person singular.
    OnlyVerb = 1ULL << 15, ///< Either form, of a verb that is seldom a noun.
    MostlyVerb = 1ULL << 16,
    Past = 1ULL << 17, ///< Also any longer word in -ed.
    State = 1ULL << 18,
    Giving = 1ULL << 19,
    Gift = 1ULL << 20,
    Causing = 1ULL << 21,
    Perceiving = 1ULL << 22,
    Naming = 1ULL << 23,
    Moving = 1ULL << 24,
    Reporting = 1ULL << 25,
    Abbreviation = 1ULL << 26,
    NameTitle = 1ULL << 27,
    Institution = 1ULL << 28,
    Topic = 1ULL << 29,
    Care = 1ULL << 30,
    Sport = 1ULL << 31,
    Membership = 1ULL << 32,
    Prefix = 1ULL << 33,
    CommonWord = 1ULL << 34,
    Surname = 1ULL << 35,
    Playing = 1ULL << 36,
    Keeping = 1ULL << 37,
    Handing = 1ULL << 38,
    Serving = 1ULL << 39,
    Clientele = 1ULL << 40,
    OwnThing = 1ULL << 41,
    Ing = 1ULL << 42,         ///< By its ending.
    InS = 1ULL << 43,         ///< By its ending, which is not -ss, -us or -is.
    BlankedName = 1ULL << 44, ///< The placeholder "[name]".
};

/// The words that cannot begin a bare noun phrase.
inline constexpr Classes FunctionWord =
    Determiner | Possessive | Preposition | Conjunction | Subordinator | Pronoun | Auxiliary;

/// The classes of the listed English words.
const WordTable<Classes>& lexicon();

} // namespace twinscope::english
