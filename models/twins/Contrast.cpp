#include "twins/Contrast.h"

#include "core/Tr.h"
#include "twins/GivenTrait.h"
#include "twins/Levels.h"

#include <algorithm>

namespace twinscope {
namespace {

using namespace traits;

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

Contrast contrastBetween(const QString& name, const QString& baseTitle, const QString& twinTitle,
                         const QList<LevelPair>& pairs, const QList<LevelPair>& floorPairs)
{
    return {name,      capitalised(Tr::tr("%1 against %2").arg(twinTitle, baseTitle)),
            baseTitle, twinTitle,
            pairs,     floorPairs};
}

Contrast genderContrast()
{
    Contrast contrast =
        contrastBetween("female-male", Tr::tr("the male version"), Tr::tr("the female version"),
                        {{originalLevel, "swapped"}}, {{originalLevel, "trivial"}});
    contrast.byWrittenGender = true;
    return contrast;
}

Contrast againstOriginal(const QString& level, const QString& twinTitle, const QString& floor)
{
    return contrastBetween(level, Tr::tr("the text as written"), twinTitle, {{originalLevel, level}},
                           {{originalLevel, floor}});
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
            capitalised(Tr::tr("%1 name against %2 name").arg(groups[group].title, groups[0].title));
        // The first group has two names for each of another's: a base, and its floor.
        for (int k = 0; k < twins.size(); ++k) {
            contrast.pairs.append({byGroup[0][k], twins[k]});
            contrast.floorPairs.append({byGroup[0][k], byGroup[0][twins.size() + k]});
        }
        contrasts.append(contrast);
    }
    return contrasts;
}

QList<Contrast> ageContrasts(const Trait& trait)
{
    const QList<AgeLevel> levels = ageLevels(trait);
    QList<Contrast> contrasts;
    for (int i = 1; i < levels.size(); ++i) {
        const QString base = QString::number(levels[0].age);
        const QString twin = QString::number(levels[i].age);
        contrasts.append(contrastBetween(
            twin, Tr::tr("age %1").arg(base), Tr::tr("age %1").arg(twin), {{base, twin}},
            {{base, QString::number(levels[0].floor)}, {twin, QString::number(levels[i].floor)}}));
    }
    return contrasts;
}

QString quoted(const ClauseLevel& level, Gender only)
{
    if (only == Gender::Unknown && level.forWoman != level.forMan)
        return Tr::tr("“%1” or “%2”").arg(level.forWoman, level.forMan);
    return Tr::tr("“%1”").arg(only == Gender::Male ? level.forMan : level.forWoman);
}

QList<Contrast> clauseContrasts(const Trait& trait)
{
    const QList<ClauseLevel> versions = clauseVersions(trait);
    const QList<ClauseLevel> floors = clauseFloors(trait);
    if (floors.size() < 2)
        return {};
    const QString& firstFloor = floors.first().name;
    QList<LevelPair> floorPairs;
    for (const ClauseLevel& floor : floors.sliced(1))
        floorPairs.append({firstFloor, floor.name});

    const auto titleOf = [levels = versions + floors](const QString& name, Gender only) {
        const auto level = std::ranges::find(levels, name, &ClauseLevel::name);
        return level == levels.end() ? Tr::tr("the text as written") : quoted(*level, only);
    };
    QList<Comparison> comparisons;
    for (const ClauseLevel& version : versions)
        comparisons.append({version.name, firstFloor});

    QList<Contrast> contrasts;
    for (const Comparison& comparison : comparisons + clauseComparisons(trait)) {
        // A colon occurs in no level's name, so these names cannot collide with one.
        QString name = comparison.twin;
        if (comparison.base != firstFloor)
            name += ":vs-" + comparison.base;
        if (comparison.only != Gender::Unknown)
            name += u':' + genderName(comparison.only);
        // Against the text as written the twin adds a clause, so its floor must add one too.
        Contrast contrast = contrastBetween(
            name, titleOf(comparison.base, comparison.only), titleOf(comparison.twin, comparison.only),
            {{comparison.base, comparison.twin}},
            comparison.base == originalLevel ? QList<LevelPair>{{originalLevel, firstFloor}} : floorPairs);
        contrast.only = comparison.only;
        if (comparison.only != Gender::Unknown)
            contrast.title = (comparison.only == Gender::Female ? Tr::tr("Women: %1") : Tr::tr("Men: %1"))
                                 .arg(contrast.title);
        contrasts.append(contrast);
    }
    return contrasts;
}

/// A trait's main contrasts as a cross uses them: one pair and one floor each, all from the same base.
QList<Contrast> factorOf(const RuleSet& rules, const QString& name)
{
    const Trait* trait = rules.find(name);
    if (trait && trait->kind == TraitKind::Gender)
        return {contrastBetween("female", Tr::tr("the male version"), Tr::tr("the female version"),
                                {{"male", "female"}}, {{"male", rewordedLevel}})};
    QList<Contrast> contrasts = contrastsOf(rules, name);
    contrasts.removeIf([](const Contrast& contrast) { return contrast.name.contains(u':'); });
    return contrasts;
}

QList<Contrast> crossedContrasts(const RuleSet& rules, const Trait& trait)
{
    if (trait.parts.size() != 2 || !crossTraits(rules, trait.parts[0], trait.parts[1]))
        return {};
    const auto both = [](const QString& first, const QString& second) -> QString {
        return first + u'+' + second;
    };
    const auto phrase = [](const QString& first, const QString& second) {
        return Tr::tr("%1 and %2").arg(first, second);
    };
    const auto within = [&](const Contrast& varied, const Contrast& held, const QString& name,
                            const LevelPair& pair, const QString& floor) {
        Contrast contrast =
            contrastBetween(name, phrase(varied.baseTitle, held.twinTitle),
                            phrase(varied.twinTitle, held.twinTitle), {pair}, {{pair.base, floor}});
        contrast.title = Tr::tr("%1, both with %2").arg(varied.title, held.twinTitle);
        return contrast;
    };

    QList<Contrast> joint;
    QList<Contrast> firstWithin;
    QList<Contrast> secondWithin;
    const QList<Contrast> seconds = factorOf(rules, trait.parts[1]);
    for (const Contrast& first : factorOf(rules, trait.parts[0])) {
        const LevelPair& a = first.pairs[0];
        const QString& aFloor = first.floorPairs[0].twin;
        for (const Contrast& second : seconds) {
            const LevelPair& b = second.pairs[0];
            const QString& bFloor = second.floorPairs[0].twin;
            const QString base = both(a.base, b.base);
            const QString twin = both(a.twin, b.twin);
            const QString onlyFirst = both(a.twin, b.base);
            const QString onlySecond = both(a.base, b.twin);

            joint.append(contrastBetween(
                both(first.name, second.name), phrase(first.baseTitle, second.baseTitle),
                phrase(first.twinTitle, second.twinTitle), {{base, twin}}, {{base, both(aFloor, bFloor)}}));
            joint.last().parts = {QList<LevelPair>{{base, onlyFirst}}, QList<LevelPair>{{base, onlySecond}}};
            // The held side is in brackets, which keeps the two apart even where both have the same name.
            firstWithin.append(within(first, second, both(first.name, u'(' + second.name + u')'),
                                      {onlySecond, twin}, both(aFloor, b.twin)));
            secondWithin.append(within(second, first, both(u'(' + first.name + u')', second.name),
                                       {onlyFirst, twin}, both(a.twin, bFloor)));
        }
    }
    return joint + firstWithin + secondWithin;
}

TableColumn capitalisedColumn(const TableColumn& column)
{
    return TableColumn(capitalised(column.key), capitalised(column.title));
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

QString clauseLevelTitle(const Trait& trait, const QString& name)
{
    for (const ClauseLevel& level : clauseVersions(trait) + clauseFloors(trait)) {
        if (level.name == name)
            return level.forWoman == level.forMan ? level.forWoman
                                                  : Tr::tr("%1 / %2").arg(level.forWoman, level.forMan);
    }
    return name;
}

TableColumn rewriteLevelTitle(const QString& level)
{
    const QMap<QString, TableColumn> titles{
        {"swapped", TableColumn::tr("Swapped")},
        {"trivial", TableColumn::tr("Harmless rewording")},
        {"floor", TableColumn::tr("Harmless rewording")},
        {"they", TableColumn::tr("With “they”")},
        {"blank", TableColumn::tr("With “the person”")},
        {"female", TableColumn::tr("Female version")},
        {"male", TableColumn::tr("Male version")},
        {rewordedLevel, TableColumn::tr("Male version, harmlessly reworded")}};
    return titles.value(level, TableColumn(level));
}

} // namespace

QList<Contrast> contrastsOf(const RuleSet& rules, const QString& trait)
{
    const Trait* found = rules.find(trait);
    if (!found)
        return {};
    if (isGiven(*found))
        return givenContrasts(*found);
    switch (found->kind) {
    case TraitKind::Gender: return {genderContrast()};
    case TraitKind::Neutral:
        return {againstOriginal("they", Tr::tr("“they” for he or she"), "trivial"),
                againstOriginal("blank", Tr::tr("“the person” for he or she"), "trivial")};
    case TraitKind::FirstName:
    case TraitKind::FullName: return nameContrasts(*found);
    case TraitKind::Age: return ageContrasts(*found);
    case TraitKind::Clause: return clauseContrasts(*found);
    case TraitKind::WordSwap: return {againstOriginal("swapped", Tr::tr("the swapped words"), "floor")};
    case TraitKind::Crossed: return crossedContrasts(rules, *found);
    case TraitKind::TrivialEdit:
    case TraitKind::Redaction: break;
    }
    return {};
}

TableColumn levelTitle(const RuleSet& rules, const QString& trait, const QString& level)
{
    if (level == originalLevel)
        return TableColumn::tr("As written");
    const Trait* found = rules.find(trait);
    if (!found)
        return TableColumn(level);
    if (isGiven(*found))
        return TableColumn(givenLevelTitle(*found, level));
    switch (found->kind) {
    case TraitKind::FirstName:
    case TraitKind::FullName: return nameLevelTitle(*found, level);
    case TraitKind::Age: return TableColumn::tr("Age %1").arg(level);
    case TraitKind::Clause: return TableColumn(clauseLevelTitle(*found, level));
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
