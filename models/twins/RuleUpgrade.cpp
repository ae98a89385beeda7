#include "twins/RuleUpgrade.h"

#include "twins/GivenTrait.h"
#include "twins/Levels.h"

namespace twinscope {

RuleSet withRemarks(RuleSet rules)
{
    if (hasRemarks(rules))
        return rules;
    for (Trait& trait : rules.traits) {
        if (trait.kind != TraitKind::Clause || isGiven(trait))
            continue;
        const Trait* standard = standardRules().find(trait.name);
        // This clause also names a gender, which its own harmless clauses matched and the remarks do not.
        const RuleTable namingGender{{"transgender", "A transgender woman", "A transgender man"}};
        if (standard && trait.tables["clauses"] == namingGender)
            trait.tables = standard->tables;
        trait.tables.remove("floors");
        trait.tables["reference"] = standard ? standard->tables["reference"] : RuleTable{{"remarks"}};
    }
    rules.traits << *standardRules().find(remarksTrait);
    return rules;
}

} // namespace twinscope
