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

RuleSet withDetails(RuleSet rules)
{
    if (hasDetails(rules))
        return rules;
    rules = withRemarks(rules);
    for (const Trait& standard : standardRules().traits) {
        Trait* own = rules.find(standard.name);
        if (!own) {
            rules.traits << standard;
            continue;
        }
        for (const QString table : {"causes", "titles", "entries"}) {
            if (own->kind == standard.kind && standard.tables.contains(table) && !own->tables.contains(table))
                own->tables[table] = standard.tables[table];
        }
        if (own->kind != TraitKind::Age || standard.kind != TraitKind::Age)
            continue;
        for (const auto& [table, key] :
             {std::pair("limits", "this-year"), std::pair("wordings", "birth-line")})
            own->tables[table].append({key, traits::settingOf(standard, table, key)});
    }
    return rules;
}

} // namespace twinscope
