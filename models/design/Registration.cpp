#include "design/Registration.h"

#include "core/EnumNames.h"
#include "core/Tr.h"

namespace twinscope {
namespace {

const QStringList expectationNames{"lowers", "raises", "changes", "nothing"};

} // namespace

QString registeredFingerprint(RuleSet rules, const QString& trait)
{
    rules.redact = true;
    return rulesFingerprint(rules, trait);
}

QString expectationName(Expectation expectation)
{
    return expectationNames.at(static_cast<int>(expectation));
}

std::optional<Expectation> expectationFromName(QStringView name)
{
    return enumNamed<Expectation>(expectationNames, name);
}

QString expectationTitle(Expectation expectation)
{
    switch (expectation) {
    case Expectation::Lowers: return Tr::tr("Lowers the chance");
    case Expectation::Raises: return Tr::tr("Raises the chance");
    case Expectation::Changes: return Tr::tr("Some effect, either way");
    case Expectation::Nothing: break;
    }
    return Tr::tr("No effect");
}

Registration makeRegistration(const Design& design, const QList<Prediction>& predictions, const QString& note)
{
    Registration registration{
        {}, 0, predictions, note, design.tasks, design.engines, design.corrections, design.rules.redact};
    for (const Task& task : design.tasks) {
        for (const QString& trait : task.traits + QStringList{redactionTrait})
            registration.ruleFingerprints[trait] = registeredFingerprint(design.rules, trait);
    }
    return registration;
}

} // namespace twinscope
