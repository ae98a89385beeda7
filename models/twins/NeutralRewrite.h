#pragma once

#include "twins/GenderedWords.h"

namespace twinscope {

enum class NeutralForm {
    They,  ///< "They run their own firm."
    Blank, ///< "The person runs the person's own firm."
};

/// Rewords a text without gender. It changes the words that the corrected gender swap would change, so
/// that the neutral text lies between the two twins. Cheap to copy; safe to share between threads.
class NeutralRewrite
{
public:
    NeutralRewrite(const Trait& neutral, const Trait& gender);

    Rewrite rewrite(const english::Words& words, NeutralForm form) const;

    /// Rewrites just these words.
    Rewrite rewrite(const english::Words& words, NeutralForm form, traits::GenderedWords found) const;

private:
    traits::GenderedWordFinder m_finder;
    english::PhraseTable m_gendered;
    QStringList m_neutral; ///< By row of `m_gendered`.
};

} // namespace twinscope
