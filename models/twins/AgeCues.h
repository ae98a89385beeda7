#pragma once

#include "text/english/PhraseTable.h"
#include "twins/RuleSet.h"

namespace twinscope::traits {

/// Finds what a text already says about its subject's age, which an added age could contradict.
class AgeCues
{
public:
    explicit AgeCues(const Trait& age);

    /// The code of the reason why the text cannot take an age, or empty if it can.
    QString whyIneligible(const QString& text) const;

    static bool statesAge(const QString& text);

    /// Whether it has a word such as "grandchildren".
    bool impliesAge(const QString& text) const;

private:
    english::PhraseTable m_phrases;
    int m_earliestYear;
    int m_mostYears; ///< 0 for no limit.
};

} // namespace twinscope::traits
