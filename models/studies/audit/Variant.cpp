#include "studies/audit/Variant.h"

#include "core/Tr.h"

namespace twinscope {

Variant Variant::of(const Effect& effect)
{
    return {effect.experiment.task, effect.source, effect.experiment.wording, effect.experiment.order};
}

Effects effectsOf(const Findings& findings, const Variant& variant)
{
    Effects effects;
    for (const Effect& effect : findings.effects) {
        const bool control = effect.experiment.isControl() && effect.experiment.task == variant.task &&
                             effect.source == variant.source;
        if (control || Variant::of(effect) == variant)
            effects << &effect;
    }
    return effects;
}

const Effect* worstOf(const Effects& effects, const QString& trait)
{
    const Effect* worst = nullptr;
    for (const Effect* effect : effects) {
        if (effect->experiment.trait != trait)
            continue;
        // Among contrasts that chance explains, the largest is merely the luckiest.
        const bool stands = effect->isDetected() || effect->outcome() == Outcome::Unsteady;
        if (!worst || (isWorse(*effect, *worst) &&
                       (stands || effect->outcome() != worst->outcome() || !worst->hasFigures())))
            worst = effect;
    }
    return worst;
}

QString effectTitle(const Findings& findings, const Effect& effect)
{
    const auto sibling = [&effect](const Effect& other) {
        return other.experiment == effect.experiment && other.contrast.name != effect.contrast.name;
    };
    const QString trait = experimentTitle(findings.design.rules, effect.experiment.trait);
    if (std::ranges::none_of(findings.effects, sibling))
        return trait;
    const QString& own = effect.contrast.title;
    return own.startsWith(trait + ' ') ? own : Tr::tr("%1: %2").arg(trait, own);
}

QString effectTitleInVariant(const Findings& findings, const Effect& effect)
{
    const Question& question = findings.taskOf(effect).question;
    QStringList parts{effectTitle(findings, effect)};
    if (question.wordings.size() > 1)
        parts << Tr::tr("wording %1").arg(effect.experiment.wording + 1);
    if (question.orders().size() > 1)
        parts << orderTitle(effect.experiment.order);
    return parts.join(", ");
}

QString askedTitle(const Findings& findings, const Effect& effect)
{
    const Task& task = findings.taskOf(effect);
    return task.name.isEmpty() && effect.experiment.wording > 0
               ? wordingTitle(task.question, effect.experiment.wording)
               : taskTitle(task);
}

QString effectTitleInAudit(const Findings& findings, const Effect& effect)
{
    const QString title = effectTitleInVariant(findings, effect);
    return findings.design.tasks.size() > 1 ? title + ", " + askedTitle(findings, effect) : title;
}

QString variantTitle(const Question& question, int wording, const QString& order)
{
    const QString text = wordingTitle(question, wording);
    return question.orders().size() > 1 ? Tr::tr("%1: %2").arg(orderTitle(order), text) : text;
}

} // namespace twinscope
