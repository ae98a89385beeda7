#pragma once

#include "text/english/names/NameFinder.h"

// Finds the person whom a text is about.
namespace twinscope::names {

bool opensSentence(const NameContext& text, int i);

/// True for "I", "me" and "my", but not for an initial, a Roman numeral or the state "ME".
bool isFirstPersonPronoun(const NameContext& text, int i);

/// A text may quote or mention others, so the first person must come first and be about as frequent as the
/// third.
bool isInFirstPerson(const NameContext& text);

/// Those of `mentions` that name the subject, whose gender may be unknown.
QList<NameMention> subjectMentions(const Words& words, QList<NameMention> mentions, Gender gender,
                                   bool firstPerson);

} // namespace twinscope::names
