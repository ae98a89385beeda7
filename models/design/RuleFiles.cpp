#include "design/RuleFiles.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "tables/TextSource.h"
#include "twins/GivenTrait.h"
#include "twins/RuleUpgrade.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace twinscope {

Result<> exportRules(const RuleSet& rules, const QString& path)
{
    RuleSet portable = rules; // Given twins mean nothing outside their project.
    portable.traits.removeIf([](const Trait& trait) { return isGiven(trait); });
    return writeFile(path, dumpJson(rulesToJson(portable), 1) + '\n');
}

Result<RuleSet> importRules(RuleSet rules, const QString& path)
{
    const Result<RuleSet> imported =
        attempt([&path] { return orThrow(rulesFromJson(orThrow(parseJson(readText(path).toUtf8())))); });
    if (!imported) {
        return Error{imported.error().kind,
                     Tr::tr("“%1” cannot be used as a rule set, and nothing was changed. %2")
                         .arg(QFileInfo(path).fileName(), imported.error().message)};
    }
    // A file with no harmless remarks leaves the project's own as they are.
    rules = hasDetails(*imported) ? withDetails(rules) : withRemarks(rules);
    for (const Trait& trait : (hasDetails(rules) ? withDetails(*imported) : withRemarks(*imported)).traits) {
        if (isGiven(trait) || isGiven(rules, trait.name) || !imported->find(trait.name))
            continue;
        if (Trait* own = rules.find(trait.name))
            *own = trait;
        else
            rules.traits << trait;
    }
    rules.redact = imported->redact;
    return rules;
}

} // namespace twinscope
