#pragma once

#include "tables/Item.h"
#include "twins/RuleSet.h"
#include "twins/Version.h"

#include <memory>

namespace twinscope {

/// Makes the versions of items under one rule set. Its const functions may be called from several
/// threads at once. The result depends only on the rules and on the item's id, text, name and gender.
class TwinMaker
{
public:
    /// Gets ready for `traits`, which must be in `rules`. Rows with problems are ignored.
    TwinMaker(const RuleSet& rules, const QStringList& traits);
    ~TwinMaker();

    Original original(const Item& item) const;

    /// All that the text says about its owner.
    details::Details details(const Original& original) const;

    /// The first names that a trait blanks in its own versions.
    Edits blanks(const Original& original) const;

    /// Where no name is drawn and no clause is added, the first version is the twin itself and the rest
    /// are floors and companions. Of the traits that are not audited, "trivial-edit" gives its rewording.
    Twins twins(const Original& original, const QString& trait) const;

private:
    struct Rules;
    std::unique_ptr<const Rules> m_rules;
};

} // namespace twinscope
