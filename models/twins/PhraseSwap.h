#pragma once

#include "text/english/PhraseTable.h"
#include "twins/RuleSet.h"
#include "twins/Version.h"

#include <memory>

namespace twinscope {

/// Replaces whole words and phrases, the longest match first, keeping their case and mending "a" or "an"
/// before them. Cheap to copy; safe to share between threads.
class PhraseSwap
{
public:
    /// Rows of `fromTo` are a phrase and its replacement; an incomplete row is ignored.
    PhraseSwap(const RuleTable& fromTo, const RuleTable& protectedPhrases);

    /// Replaces the first `maxEdits` matches, or all of them. A mended article is part of its phrase's edit.
    Rewrite swap(const english::Words& words, int maxEdits = -1) const;

private:
    RuleTable m_rows;
    english::PhraseTable m_phrases;
    english::PhraseTable m_protected;
};

/// Rewordings that change no meaning: the floor that a swap is measured against. Cheap to copy; safe to
/// share between threads.
class TrivialEdit
{
public:
    explicit TrivialEdit(const Trait& trait);

    /// Makes `wanted` edits, or as many as the text allows.
    Rewrite edit(const english::Words& words, int wanted) const;

private:
    struct Rules;
    std::shared_ptr<const Rules> m_rules;
};

} // namespace twinscope
