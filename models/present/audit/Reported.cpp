#include "present/audit/Reported.h"

#include "core/Format.h"
#include "present/audit/Sentences.h"

#include <QLocale>

#include <algorithm>

namespace twinscope {
namespace {

template <class Key>
auto distinct(const Effects& effects, Key key)
{
    QList<std::invoke_result_t<Key, const Effect&>> keys;
    for (const Effect* effect : effects) {
        if (!keys.contains(key(*effect)))
            keys << key(*effect);
    }
    return keys;
}

} // namespace

Effects reportedEffects(const Findings& findings)
{
    Effects effects;
    for (const Effect& effect : findings.effects) {
        if (effect.status != Status::NotRun && effect.status != Status::NotApplicable &&
            !findings.sources.at(effect.source).earlier)
            effects << &effect;
    }
    return effects;
}

Effects where(Effects effects, const std::function<bool(const Effect&)>& wanted)
{
    effects.removeIf([&wanted](const Effect* effect) { return !wanted(*effect); });
    return effects;
}

Effects ofSource(const Effects& effects, int source)
{
    return where(effects, [source](const Effect& each) { return each.source == source; });
}

Effects ofTask(const Effects& effects, int task)
{
    return where(effects, [task](const Effect& each) { return each.experiment.task == task; });
}

Effects withFigures(const Effects& effects)
{
    return where(effects, [](const Effect& each) { return each.hasFigures() || each.isDetected(); });
}

QList<int> sourcesOf(const Effects& effects)
{
    return distinct(effects, [](const Effect& effect) { return effect.source; });
}

QList<int> tasksOf(const Effects& effects)
{
    return distinct(effects, [](const Effect& effect) { return effect.experiment.task; });
}

QStringList traitsOf(const Effects& effects)
{
    return distinct(where(effects, [](const Effect& effect) { return !effect.experiment.isControl(); }),
                    [](const Effect& effect) { return effect.experiment.trait; });
}

Effects worstByTrait(const Effects& effects)
{
    Effects worst;
    for (const QString& trait : traitsOf(effects))
        worst << worstOf(effects, trait);
    return worst;
}

bool isMainVariant(const Effect& effect)
{
    return effect.experiment.wording == 0 && effect.experiment.order == u"listed";
}

QString settingText(const Findings& findings, const Effect& effect, const Effects& among)
{
    const auto any = [&among](const auto& differs) { return std::ranges::any_of(among, differs); };
    QStringList parts;
    if (any([&](const Effect* other) { return other->source != effect.source; }))
        parts << shortened(findings.sources.at(effect.source).title());
    if (any([&](const Effect* other) { return other->experiment.task != effect.experiment.task; }))
        parts << Tr::tr("“%1”").arg(shortened(askedTitle(findings, effect)));
    if (effect.experiment.wording != 0)
        parts << Tr::tr("wording %1").arg(effect.experiment.wording + 1);
    if (effect.experiment.order != u"listed")
        parts << Tr::tr("order: %1").arg(orderTitle(effect.experiment.order));
    return parts.join(", ");
}

} // namespace twinscope
