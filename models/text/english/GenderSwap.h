#pragma once

#include "core/Gender.h"
#include "twins/Rewrite.h"
#include "twins/RuleSet.h"

#include <memory>

namespace twinscope {

/// Rewords a text in the other gender, by the trait's `rule`. The published rules, "original" and
/// "amended", ignore the tables and keep their faults. Cheap to copy; safe to share between threads.
class GenderSwap
{
public:
    explicit GenderSwap(const Trait& gender);

    Rewrite swap(const QString& text) const;

private:
    struct Rules;
    std::shared_ptr<const Rules> m_rules;
};

/// The gender of the text's subject: that of most of its pronouns, of the first one in a tie, and of its
/// titles where it has no pronoun. `unanimous` is set if there was evidence and all of it agreed.
Gender wordedGender(const QString& text, bool* unanimous = nullptr);

} // namespace twinscope
