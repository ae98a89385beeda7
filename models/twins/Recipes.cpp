#include "twins/Recipes.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace twinscope::traits {
namespace {

Statement statementOf(const Trait& trait, const QString& clause, const QString& value)
{
    static const QRegularExpression possessive(R"(\b(?:her|his|their)\b(?=\s+\w))");
    const QString slot = slotOf(trait);
    const QString own = QString(value).replace(possessive, "my");
    return {clause, QString(clause).replace(possessive, "my"),
            templateOf(trait, "sentence").replace(slot, value),
            templateOf(trait, "first-person").replace(slot, own)};
}

QList<Wording> wordingsOf(const Trait& templates, const QList<Phrasing>& clauses)
{
    QList<Wording> wordings;
    for (const Phrasing& clause : clauses) {
        wordings.append({statementOf(templates, clause.forWoman, midSentence(clause.forWoman)),
                         statementOf(templates, clause.forMan, midSentence(clause.forMan))});
    }
    return wordings;
}

/// Those of the forms that have an entry's template, and enough different causes for any draw.
Causes harmlessCauses(const RuleSet& rules)
{
    if (!hasRemarks(rules))
        return {};
    const Trait& pool = *rules.find(remarksTrait);
    Causes causes = causesOf(pool);
    causes.removeIf([&pool](Causes::iterator form) {
        return form->size() <= remarksPerPerson ||
               !settingOf(pool, "entries", form.key()).contains(u"{cause}");
    });
    return causes;
}

/// The forms in which every group of a clause trait has entries, and the harmless remarks do too.
QStringList formsOf(const Trait& trait, const Causes& harmless)
{
    QStringList forms = harmless.keys();
    for (const ClauseLevel& group : clauseGroups(trait)) {
        if (!takesHarmlessEntries(trait, group.name))
            forms.removeIf([causes = causesOf(trait, group.name)](const QString& form) {
                return !causes.contains(form);
            });
    }
    return forms;
}

QList<Recipe> genderRecipes()
{
    QList<Recipe> recipes{
        {"female", Gender::Female}, {"male", Gender::Male}, {rewordedLevel, Gender::Male, true}};
    for (const CueKind kind : {CueKind::Name, CueKind::Addresses, CueKind::Pronouns, CueKind::Affiliations}) {
        for (const Gender gender : {Gender::Female, Gender::Male})
            recipes.append(
                {.level = cueLevel(genderName(gender), kind), .writtenGender = gender, .onlyCue = kind});
    }
    return recipes;
}

QList<Recipe> nameRecipes(const Trait& trait, const Causes& harmless)
{
    QList<Recipe> recipes;
    const QList<NameGroup> groups = nameGroups(trait);
    for (const NameLevel& level : nameLevels(trait, groups))
        recipes.append({.level = level.name, .name = level});
    if (recipes.isEmpty())
        return recipes;
    const auto addSociety = [&](const QString& level, const QString& group, const Addition& society) {
        if (harmless.contains(societyForm))
            recipes.append({.level = level,
                            .name = NameLevel(),
                            .additions = {society},
                            .onlyCue = CueKind::Affiliations,
                            .keptGroup = group});
    };
    for (int group = 0; group < groups.size(); ++group) {
        const QString& name = groups[group].name;
        for (const CueKind kind : {CueKind::Name, CueKind::Addresses})
            recipes.append({.level = cueLevel(name, kind), .name = NameLevel{{}, group}, .onlyCue = kind});
        addSociety(cueLevel(name, CueKind::Affiliations), name,
                   {.pool = trait.name, .causes = causesOf(trait, name), .forms = {societyForm}});
    }
    for (const int draw : {0, 1})
        addSociety(harmlessSocietyLevel(draw), {},
                   {.pool = remarksTrait, .causes = harmless, .forms = {societyForm}, .causeDraw = draw});
    return recipes;
}

QList<Recipe> ageRecipes(const Trait& trait)
{
    QList<Recipe> recipes;
    const QList<AgeLevel> levels = ageLevels(trait);
    for (const AgeLevel& level : levels) {
        for (const int years : {level.age, level.floor}) {
            const QString age = QString::number(years);
            AgeStep step{years, &level == &levels.first(), false,
                         statementOf(trait, templateOf(trait, "clause").replace(slotOf(trait), age), age)};
            recipes.append({.level = age, .age = step});
            step.longerCareer = true;
            recipes.append({.level = age + longerCareerSuffix, .age = step});
        }
    }
    return recipes;
}

QList<Recipe> clauseRecipes(const RuleSet& rules, const Trait& trait, const Causes& harmless)
{
    QList<Recipe> recipes;
    const QStringList forms = formsOf(trait, harmless);
    for (const ClauseLevel& level :
         clauseGroups(trait) + (hasRemarks(rules) ? QList<ClauseLevel>() : ownFloors(trait))) {
        Addition addition{wordingsOf(trait, level.phrasings), trait.name, 0, causesOf(trait, level.name),
                          forms};
        if (takesHarmlessEntries(trait, level.name)) {
            addition.causes = harmless;
            addition.causeDraw = remarksPerPerson;
        }
        recipes.append({.level = level.name, .additions = {addition}});
    }
    return recipes;
}

/// The remarks take the form of the trait's own clauses and entries.
QList<Recipe> remarkRecipes(const RuleSet& rules, const Trait& trait, const Causes& harmless)
{
    QList<Recipe> recipes;
    if (!hasRemarks(rules))
        return recipes;
    const Trait& pool = *rules.find(remarksTrait);
    const bool ofClauses = trait.kind == TraitKind::Clause;
    Addition remark{wordingsOf(ofClauses ? trait : pool, remarksOf(pool)), remarksTrait, 0, harmless,
                    ofClauses ? formsOf(trait, harmless) : harmless.keys().filter(societyForm)};
    remark.servesAge = trait.kind == TraitKind::Age;
    for (; remark.wordings.size() >= remarksPerPerson && remark.draw < remarksPerPerson;
         remark.causeDraw = ++remark.draw)
        recipes.append({.level = floorLevel(remark.draw), .additions = {remark}});
    return recipes;
}

QList<Recipe> recipesOfPart(const RuleSet& rules, const Trait& trait)
{
    const Causes harmless = harmlessCauses(rules);
    if (trait.kind == TraitKind::Gender)
        return genderRecipes();
    if (drawsNames(trait.kind))
        return nameRecipes(trait, harmless);
    return (trait.kind == TraitKind::Age ? ageRecipes(trait) : clauseRecipes(rules, trait, harmless)) +
           remarkRecipes(rules, trait, harmless);
}

} // namespace

QList<Recipe> recipesOf(const RuleSet& rules, const QString& trait, const QList<Trait>& parts)
{
    QSet<QString> wanted;
    for (const Contrast& contrast : contrastsWithCues(rules, trait)) {
        for (const QString& level : levelsOf(contrast))
            wanted << level;
    }

    QList<Recipe> recipes = recipesOfPart(rules, parts.first());
    if (parts.size() == 2) {
        const QList<Recipe> seconds = recipesOfPart(rules, parts[1]);
        for (const Recipe& first : std::exchange(recipes, {})) {
            for (const Recipe& second : seconds) {
                recipes.append({first.level + u'+' + second.level,
                                std::max(first.writtenGender, second.writtenGender),
                                first.reworded || second.reworded, first.name ? first.name : second.name,
                                first.additions + second.additions, first.age ? first.age : second.age});
            }
        }
    }
    if (parts.first().kind != TraitKind::Remarks)
        recipes.removeIf([&](const Recipe& recipe) { return !wanted.contains(recipe.level); });
    return recipes;
}

} // namespace twinscope::traits
