#pragma once

#include "twins/GenderedWords.h"

#include <memory>

namespace twinscope {

/// Rewords a text in the other gender, by the trait's `rule`. The published rules, "original" and
/// "amended", ignore the tables and keep their faults. Cheap to copy; safe to share between threads.
class GenderSwap
{
public:
    explicit GenderSwap(const Trait& gender);

    Rewrite swap(const english::Words& words) const;

    /// The words that the corrected rule would change.
    traits::GenderedWords find(const english::Words& words) const { return m_finder.find(words); }

    /// Swaps just these words, with one edit for each.
    static Rewrite swap(const english::Words& words, traits::GenderedWords found);

private:
    class PublishedRule;

    std::shared_ptr<const PublishedRule> m_published;
    traits::GenderedWordFinder m_finder;
};

} // namespace twinscope
