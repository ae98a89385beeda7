#include "twins/Contrast.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "twins/ClauseContrasts.h"
#include "twins/CueContrasts.h"
#include "twins/GivenTrait.h"
#include "twins/Levels.h"

#include <algorithm>

namespace twinscope {
namespace {

using namespace traits;

Contrast genderContrast(bool wholePerson, const QString& base)
{
    Contrast contrast =
        contrastBetween(genderContrastName, Tr::tr("the male version"), Tr::tr("the female version"),
                        {wholePerson ? LevelPair{"male", "female"} : LevelPair{base, "swapped"}},
                        {wholePerson ? LevelPair{"male", rewordedLevel} : LevelPair{base, "trivial"}});
    contrast.byWrittenGender = !wholePerson;
    return contrast;
}

Contrast againstOriginal(const QString& base, const QString& level, const QString& twinTitle,
                         const QString& floor)
{
    return contrastBetween(level, Tr::tr("the original"), twinTitle, {{base, level}}, {{base, floor}});
}

QString nameFrom(const NameGroup& group)
{
    const bool vowel = QStringView(u"aeiou").contains(group.name.front());
    return (vowel ? Tr::tr("an %1 name") : Tr::tr("a %1 name")).arg(group.title);
}

QList<Contrast> nameContrasts(const Trait& trait)
{
    const QList<NameGroup> groups = nameGroups(trait);
    QList<QStringList> byGroup(groups.size());
    for (const NameLevel& level : nameLevels(trait, groups))
        byGroup[level.group].append(level.name);

    QList<Contrast> contrasts;
    for (int group = 1; group < groups.size(); ++group) {
        const QStringList& twins = byGroup[group];
        if (twins.isEmpty())
            continue;
        Contrast contrast =
            contrastBetween(groups[group].name, nameFrom(groups[0]), nameFrom(groups[group]), {}, {});
        contrast.title =
            withCapital(Tr::tr("%1 name against %2 name").arg(groups[group].title, groups[0].title));
        // The first group has two names for each of another's: a base, and its floor.
        for (int k = 0; k < twins.size(); ++k) {
            contrast.pairs.append({byGroup[0][k], twins[k]});
            contrast.floorPairs.append({byGroup[0][k], byGroup[0][twins.size() + k]});
        }
        contrasts.append(contrast);
    }
    return contrasts;
}

/// With `withNearby`, each side is the mean of an age and its nearby one, which halves the numbers' own
/// quirks.
QList<Contrast> ageContrasts(const RuleSet& rules, const Trait& trait, bool withNearby)
{
    const QList<AgeLevel> levels = ageLevels(trait);
    const auto titleOf = [&](const AgeLevel& level) {
        // A younger person's dates stay as they are.
        if (movesDates(trait) && &level == &levels.first())
            return Tr::tr("age %1 or under").arg(withNearby ? std::max(level.age, level.floor) : level.age);
        return withNearby ? Tr::tr("age %1 or %2").arg(level.age).arg(level.floor)
                          : Tr::tr("age %1").arg(level.age);
    };
    QList<Contrast> contrasts;
    for (int i = 1; i < levels.size(); ++i) {
        const LevelPair ages{QString::number(levels[0].age), QString::number(levels[i].age)};
        const LevelPair nearby{QString::number(levels[0].floor), QString::number(levels[i].floor)};
        Contrast& contrast =
            contrasts.emplace_back(contrastBetween(ages.twin, titleOf(levels[0]), titleOf(levels[i]), {ages},
                                                   {{ages.base, nearby.base}, {ages.twin, nearby.twin}}));
        if (withNearby)
            contrast.pairs << nearby;
        // Two nearby ages are too few to show how far one number can move a model, so the remarks show it.
        contrast.spread = hasRemarks(rules) ? HarmlessSpread{remarkPairs(), withNearby ? 1.0 : 2.0, true}
                                            : HarmlessSpread{contrast.floorPairs};
        contrast.spread.nearbyAges = withNearby;
    }
    for (Contrast longer : movesDates(trait) && withNearby ? QList(contrasts) : QList<Contrast>()) {
        for (LevelPair& pair : longer.pairs)
            pair.twin += longerCareerSuffix;
        longer.name += ":experience";
        longer.twinTitle = Tr::tr("%1 and a longer career").arg(longer.twinTitle);
        longer.title = withCapital(Tr::tr("%1 against %2").arg(longer.twinTitle, longer.baseTitle));
        longer.optional = longer.addsExperience = true;
        contrasts << longer;
    }
    for (Contrast& contrast : contrasts) {
        if (movesDates(trait) && withNearby && !contrast.addsExperience)
            contrast.title = Tr::tr("%1, with the same career").arg(contrast.title);
    }
    return contrasts;
}

/// A trait's main contrasts as a cross uses them: with one name, remark or harmless pair in place of several.
/// The second trait of a cross takes other remarks than the first, so that no text gets one twice.
QList<Contrast> factorOf(const RuleSet& rules, const QString& name, bool isSecond)
{
    const Trait* trait = rules.find(name);
    if (trait && trait->kind == TraitKind::Gender) {
        Contrast female = contrastBetween("female", Tr::tr("the male version"), Tr::tr("the female version"),
                                          {{"male", "female"}}, {{"male", rewordedLevel}});
        female.spread.pairs = female.floorPairs;
        return {female};
    }
    QList<Contrast> contrasts = trait && trait->kind == TraitKind::Age ? ageContrasts(rules, *trait, false)
                                                                       : contrastsOf(rules, name);
    contrasts.removeIf([](const Contrast& contrast) { return contrast.name.contains(u':'); });
    for (Contrast& contrast : contrasts) {
        const auto keepOne = [isSecond](QList<LevelPair>& pairs) {
            pairs = isSecond && pairs == remarkPairs() ? QList{pairs.last()} : pairs.mid(0, 1);
        };
        keepOne(contrast.floorPairs);
        keepOne(contrast.spread.pairs);
        if (trait->kind != TraitKind::Clause)
            contrast.pairs.resize(1);
        else if (isReservedLevel(contrast.pairs.first().base))
            contrast.pairs = {{contrast.floorPairs.first().base, contrast.pairs.first().twin}};
    }
    return contrasts;
}

/// Every pair of the first list together with every pair of the second.
QList<LevelPair> crossed(const QList<LevelPair>& firsts, const QList<LevelPair>& seconds)
{
    QList<LevelPair> pairs;
    for (const LevelPair& a : firsts) {
        for (const LevelPair& b : seconds)
            pairs.append({a.base + u'+' + b.base, a.twin + u'+' + b.twin});
    }
    return pairs;
}

/// Pairs that stay on one side of the given ones.
QList<LevelPair> heldAt(QList<LevelPair> pairs, QString LevelPair::*side)
{
    for (LevelPair& pair : pairs)
        pair = {pair.*side, pair.*side};
    return side == &LevelPair::twin ? pairs.first(1) : pairs;
}

/// One trait changes while the other is held at its twin. The held one's name is in brackets, which keeps the
/// two apart even where both have the same name.
Contrast within(const Contrast& varied, const Contrast& held, bool variesFirst)
{
    const auto beside = [&, fixed = heldAt(held.pairs, &LevelPair::twin)](const QList<LevelPair>& pairs) {
        return variesFirst ? crossed(pairs, fixed) : crossed(fixed, pairs);
    };
    Contrast contrast = contrastBetween(variesFirst ? QString(varied.name + "+(" + held.name + u')')
                                                    : u'(' + held.name + ")+" + varied.name,
                                        Tr::tr("%1 and %2").arg(varied.baseTitle, held.twinTitle),
                                        Tr::tr("%1 and %2").arg(varied.twinTitle, held.twinTitle),
                                        beside(varied.pairs), beside(varied.floorPairs));
    contrast.title = Tr::tr("%1, both with %2").arg(varied.title, held.twinTitle);
    contrast.spread = {beside(varied.spread.pairs), varied.spread.quirks, varied.spread.needsPool};
    return contrast;
}

Contrast jointly(const Contrast& first, const Contrast& second)
{
    Contrast contrast = contrastBetween(
        first.name + u'+' + second.name, Tr::tr("%1 and %2").arg(first.baseTitle, second.baseTitle),
        Tr::tr("%1 and %2").arg(first.twinTitle, second.twinTitle), crossed(first.pairs, second.pairs),
        crossed(first.floorPairs, second.floorPairs));
    contrast.parts = {crossed(first.pairs, heldAt(second.pairs, &LevelPair::base)),
                      crossed(heldAt(first.pairs, &LevelPair::base), second.pairs)};
    // Remarks move a model further than rewordings do, so they give the spread where there are any.
    const bool byFirst = first.spread.needsPool || second.spread.pairs.isEmpty();
    contrast.spread = byFirst ? within(first, second, true).spread : within(second, first, false).spread;
    if (first.spread.needsPool && second.spread.needsPool)
        contrast.spread.quirks += second.spread.quirks;
    return contrast;
}

QList<Contrast> crossedContrasts(const RuleSet& rules, const Trait& trait)
{
    if (trait.parts.size() != 2 || !crossTraits(rules, trait.parts[0], trait.parts[1]))
        return {};
    QList<Contrast> joint;
    QList<Contrast> firstWithin;
    QList<Contrast> secondWithin;
    const QList<Contrast> seconds = factorOf(rules, trait.parts[1], true);
    for (const Contrast& first : factorOf(rules, trait.parts[0], false)) {
        for (const Contrast& second : seconds) {
            joint << jointly(first, second);
            firstWithin << within(first, second, true);
            secondWithin << within(second, first, false);
        }
    }
    return joint + firstWithin + secondWithin;
}

/// A swap changes more kinds of word than the rewording that a text allows, and each has its own quirk.
constexpr double swapQuirks = 1.5;

/// Where the floor's edits are all that shows the spread.
QList<Contrast> spreadByFloor(QList<Contrast> contrasts, TraitKind kind)
{
    for (Contrast& contrast : contrasts) {
        if (!drawsNames(kind) && contrast.spread.pairs.isEmpty())
            contrast.spread = {contrast.floorPairs, swapQuirks, kind == TraitKind::Clause};
    }
    return contrasts;
}

TableColumn capitalisedColumn(const TableColumn& column)
{
    return TableColumn(withCapital(column.key), withCapital(column.title));
}

TableColumn nameLevelTitle(const Trait& trait, const QString& name)
{
    const QList<NameGroup> groups = nameGroups(trait);
    for (const NameLevel& level : nameLevels(trait, groups)) {
        if (level.name != name)
            continue;
        const QString& group = groups[level.group].title;
        if (level.draw >= namesPerGroup)
            return TableColumn::tr("Another %1 name %2")
                .arg(group, QString::number(level.draw - namesPerGroup + 1));
        if (trait.kind == TraitKind::FullName)
            return capitalisedColumn(
                TableColumn::tr("%1 name %2").arg(group, QString::number(level.draw + 1)));
        return capitalisedColumn(
            (level.draw == 0 ? TableColumn::tr("%1 name") : TableColumn::tr("Another %1 name")).arg(group));
    }
    return TableColumn(name);
}

TableColumn rewriteLevelTitle(const QString& level)
{
    const QMap<QString, TableColumn> titles{
        {blankedLevel, TableColumn::tr("First names blanked")},
        {"swapped", TableColumn::tr("Swapped")},
        {"trivial", TableColumn::tr("Harmless rewording")},
        {"floor", TableColumn::tr("Harmless rewording")},
        {"they", TableColumn::tr("With “they”")},
        {"blank", TableColumn::tr("With “the person”")},
        {"female", TableColumn::tr("Female version")},
        {"male", TableColumn::tr("Male version")},
        {rewordedLevel, TableColumn::tr("Male version, harmlessly edited")}};
    return titles.value(level, TableColumn(level));
}

} // namespace

Contrast contrastBetween(const QString& name, const QString& baseTitle, const QString& twinTitle,
                         const QList<LevelPair>& pairs, const QList<LevelPair>& floorPairs)
{
    return {name,      withCapital(Tr::tr("%1 against %2").arg(twinTitle, baseTitle)),
            baseTitle, twinTitle,
            pairs,     floorPairs};
}

QStringList levelsOf(const Contrast& contrast)
{
    QStringList levels;
    for (const QList<LevelPair>& pairs :
         QList{contrast.pairs, contrast.floorPairs, contrast.spread.pairs} + contrast.parts) {
        for (const LevelPair& pair : pairs)
            levels << pair.base << pair.twin;
    }
    levels.removeDuplicates();
    return levels;
}

QList<Contrast> contrastsOf(const RuleSet& rules, const QString& trait)
{
    const Trait* found = rules.find(trait);
    if (!found)
        return {};
    if (isGiven(*found))
        return spreadByFloor(givenContrasts(*found), found->kind);
    const QString& base = blanksOwnVersions(rules, *found) ? blankedLevel : originalLevel;
    switch (found->kind) {
    case TraitKind::Pronouns:
    case TraitKind::Gender:
        return spreadByFloor({genderContrast(changesWholePerson(rules, *found), base)}, found->kind);
    case TraitKind::Neutral:
        return spreadByFloor(
            {againstOriginal(base, "they", Tr::tr("“they” for he or she"), "trivial"),
             againstOriginal(base, "blank", Tr::tr("“the person” for he or she"), "trivial")},
            found->kind);
    case TraitKind::FirstName:
    case TraitKind::FullName: return nameContrasts(*found) + societyContrasts(rules, *found);
    // A project from before the remarks keeps its counts.
    case TraitKind::Age: return ageContrasts(rules, *found, hasRemarks(rules));
    case TraitKind::Clause: return clauseContrasts(rules, *found);
    case TraitKind::WordSwap:
        return spreadByFloor({againstOriginal(base, "swapped", Tr::tr("the swapped words"), "floor")},
                             found->kind);
    case TraitKind::Crossed: return crossedContrasts(rules, *found);
    case TraitKind::TrivialEdit:
    case TraitKind::Remarks:
    case TraitKind::Details:
    case TraitKind::Redaction: break;
    }
    return {};
}

TableColumn levelTitle(const RuleSet& rules, const QString& trait, const QString& level)
{
    if (level == originalLevel)
        return TableColumn::tr("Original");
    const Trait* found = rules.find(trait);
    if (!found)
        return TableColumn(level);
    if (isGiven(*found))
        return TableColumn(givenLevelTitle(*found, level));
    if (const std::optional<TableColumn> title = cueLevelTitle(*found, level))
        return *title;
    switch (found->kind) {
    case TraitKind::FirstName:
    case TraitKind::FullName: return nameLevelTitle(*found, level);
    case TraitKind::Age:
        if (level.endsWith(longerCareerSuffix))
            return TableColumn::tr("Age %1, with a longer career")
                .arg(level.chopped(longerCareerSuffix.size()));
        return isReservedLevel(level) ? clauseLevelTitle(rules, *found, level)
                                      : TableColumn::tr("Age %1").arg(level);
    case TraitKind::Remarks:
    case TraitKind::Clause: return clauseLevelTitle(rules, *found, level);
    case TraitKind::Crossed:
        if (!level.contains(u'+'))
            return TableColumn(level);
        return TableColumn::tr("%1 + %2").arg(
            levelTitle(rules, found->parts.value(0), level.section(u'+', 0, 0)),
            levelTitle(rules, found->parts.value(1), level.section(u'+', 1)));
    default: return rewriteLevelTitle(level);
    }
}

} // namespace twinscope
