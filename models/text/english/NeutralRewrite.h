#pragma once

#include "twins/Rewrite.h"
#include "twins/RuleSet.h"

#include <memory>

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

    Rewrite rewrite(const QString& text, NeutralForm form) const;

private:
    struct Rules;
    std::shared_ptr<const Rules> m_rules;
};

} // namespace twinscope
