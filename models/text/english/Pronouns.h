#pragma once

#include "core/Gender.h"
#include "text/english/Words.h"

namespace twinscope::english {

/// The part that a gendered word plays. The pronouns come first.
enum class Role {
    Subject,    ///< he, she
    Object,     ///< him, her
    Owner,      ///< his book, her book
    Standalone, ///< it is his, it is hers
    Reflexive,  ///< himself, herself
    Title,
    Noun,
};

struct PronounReading {
    Role role = Role::Subject;
    bool sure = true;
};

/// Unknown unless word `i` is a pronoun for one person: not "Dr. He", "HER-2" or "his or her".
Gender pronounGender(const Words& words, int i);

/// Word `i` must be a gendered pronoun.
PronounReading readPronoun(const Words& words, int i);

} // namespace twinscope::english
