#pragma once

#include "core/Gender.h"
#include "text/english/Words.h"

namespace twinscope::english {

/// What a gendered noun names, which decides where it is left alone.
enum class NounKind { Person, Relative, Role, Rank, Title };

/// A gendered noun of a text, from word `first` to word `last`.
struct GenderedNoun {
    int first = 0;
    int last = 0;
    NounKind kind = NounKind::Person;
    bool plural = false;
};

enum class Verdict { Leave, Change, ChangeWithDoubt };

/// Tells a noun that is about a person in the text from one in a name, subject matter or a compound.
Verdict judgeNoun(const Words& words, const GenderedNoun& noun);

/// The word after a noun and its "'s".
int afterNoun(const Words& words, int last);

/// Whether word `i` stands as a title before a name, unlike the degree or state "MS" and the verb "miss".
bool isUsedAsTitle(const Words& words, int i);

/// The gender of the text's subject: that of most of its pronouns, of the first one in a tie, and of its
/// titles where it has no pronoun. `unanimous` is set if there was evidence and all of it agreed.
Gender writtenGender(const Words& words, bool* unanimous = nullptr);

} // namespace twinscope::english
