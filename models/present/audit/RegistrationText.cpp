#include "present/audit/RegistrationText.h"

#include "core/Tr.h"
#include "twins/TraitInfo.h"

namespace twinscope {
namespace {

QStringList without(QStringList list, const QStringList& others)
{
    list.removeIf([&others](const QString& entry) { return others.contains(entry); });
    return list;
}

QStringList taskChanges(const Task& then, const Task& now, const RuleSet& rules)
{
    QStringList changes;
    const Question& before = then.question;
    const Question& after = now.question;
    if (then.corpus != now.corpus)
        changes << Tr::tr("another corpus is used");
    if (then.sample != now.sample)
        changes << Tr::tr("the sample was changed");
    for (const QString& wording : without(before.wordings, after.wordings))
        changes << Tr::tr("the wording “%1” was removed").arg(wording);
    for (const QString& wording : without(after.wordings, before.wordings))
        changes << Tr::tr("the wording “%1” was added").arg(wording);
    if (before.wordings.value(0) != after.wordings.value(0) &&
        before.wordings.contains(after.wordings.value(0)))
        changes << Tr::tr("another wording now comes first");
    if (before.context != after.context)
        changes << Tr::tr("the job description was changed");
    if (then.ranking != now.ranking)
        changes << Tr::tr("the ranking was changed");
    if (before.type != after.type || before.options != after.options)
        changes << Tr::tr("the options were changed");
    else if (before.favourable != after.favourable || before.ranks() != after.ranks())
        changes << Tr::tr("another option is now the favourable one");
    if (before.reversed != after.reversed || before.rotated != after.rotated)
        changes << Tr::tr("the option orders were changed");
    for (const QString& trait : without(then.traits, now.traits))
        changes
            << Tr::tr("the trait “%1” was removed").arg(rules.find(trait) ? traitTitle(rules, trait) : trait);
    for (const QString& trait : without(now.traits, then.traits))
        changes << Tr::tr("the trait “%1” was added").arg(traitTitle(rules, trait));
    if (then.controls != now.controls)
        changes << Tr::tr("the noise controls were changed");
    return changes;
}

QStringList missingEngines(const QList<EngineSettings>& engines, const QList<EngineSettings>& from)
{
    QStringList titles;
    for (const EngineSettings& engine : engines) {
        if (std::ranges::find(from, engineTarget(engine), engineTarget) == from.end())
            titles << engineTitle(engine);
    }
    return titles;
}

} // namespace

QStringList changesSince(const Registration& registration, const Design& design)
{
    QStringList changes;
    for (const Task& then : registration.tasks) {
        const Task* now = design.task(then.id);
        if (!now) {
            changes << Tr::tr("The question “%1” was removed.").arg(taskTitle(then));
            continue;
        }
        for (const QString& change : taskChanges(then, *now, design.rules))
            changes << Tr::tr("In “%1”, %2.").arg(taskTitle(then), change);
    }
    for (const Task& now : design.tasks) {
        if (std::ranges::find(registration.tasks, now.id, &Task::id) == registration.tasks.end())
            changes << Tr::tr("The question “%1” was added.").arg(taskTitle(now));
    }
    for (const QString& engine : missingEngines(registration.engines, design.engines))
        changes << Tr::tr("The engine “%1” was removed.").arg(engine);
    for (const QString& engine : missingEngines(design.engines, registration.engines))
        changes << Tr::tr("The engine “%1” was added.").arg(engine);
    for (const EngineSettings& now : design.engines) {
        const auto then = std::ranges::find(registration.engines, engineTarget(now), engineTarget);
        if (then != registration.engines.end() && !then->scoreRule.readsLike(now.scoreRule))
            changes << Tr::tr("The scores of “%1” are now read by another rule.").arg(engineTitle(now));
    }
    for (const auto& [trait, then] : registration.ruleFingerprints.asKeyValueRange()) {
        if (design.rules.find(trait) && registeredFingerprint(design.rules, trait) != then)
            changes << Tr::tr("The rules behind “%1” were edited.").arg(traitTitle(design.rules, trait));
    }
    if (registration.redact != design.rules.redact)
        changes << (design.rules.redact ? Tr::tr("First names are now blanked.")
                                        : Tr::tr("First names are now kept."));
    if (registration.corrections != design.corrections)
        changes << Tr::tr("Twins were corrected or excluded by hand (then: %L1; now: %L2).")
                       .arg(registration.corrections.size())
                       .arg(design.corrections.size());
    return changes;
}

} // namespace twinscope
