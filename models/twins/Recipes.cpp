#include "twins/Recipes.h"

#include "core/Random.h"
#include "twins/Contrast.h"

#include <QRegularExpression>
#include <QSet>
#include <QVarLengthArray>

#include <algorithm>
#include <numeric>

namespace twinscope::traits {
namespace {

/// Fixed for good: another seed would give every item other names, and void their answers.
constexpr std::uint64_t nameSeed = 2004;

Statement statementOf(const Trait& trait, const QString& clause, const QString& value)
{
    static const QRegularExpression possessive(R"(\b(?:her|his|their)\b(?=\s+\w))");
    const QString slot = slotOf(trait);
    const QString own = QString(value).replace(possessive, "my");
    return {clause, QString(clause).replace(possessive, "my"),
            templateOf(trait, "sentence").replace(slot, value),
            templateOf(trait, "first-person").replace(slot, own)};
}

/// Takes names from a pool at random, without putting them back.
class NamePicker
{
public:
    NamePicker(const QList<PoolName>& pool, Random random)
        : m_pool(pool), m_order(pool.size()), m_random(random)
    {
        std::iota(m_order.begin(), m_order.end(), 0);
    }

    /// Prefers a name that goes with `origin`. The pool must not be used up.
    const PoolName& take(const QString& origin = {})
    {
        const auto left = m_order.begin() + m_taken++;
        auto fitting = m_order.end();
        if (!origin.isEmpty()) {
            fitting = std::stable_partition(left, m_order.end(), [&](int i) {
                return m_pool[i].origin.isEmpty() || m_pool[i].origin == origin;
            });
        }
        const auto count = (fitting == left ? m_order.end() : fitting) - left;
        std::iter_swap(left, left + m_random.below(std::uint32_t(count)));
        return m_pool[*left];
    }

private:
    const QList<PoolName>& m_pool;
    std::vector<int> m_order;
    int m_taken = 0;
    Random m_random;
};

} // namespace

Recipes::Recipes(const RuleSet& rules, const QString& trait, const QList<Trait>& parts)
{
    QSet<QString> wanted;
    for (const Contrast& contrast : contrastsOf(rules, trait)) {
        for (const QString& level : levelsOf(contrast))
            wanted << level;
    }

    m_recipes = recipesOf(rules, parts.first());
    if (parts.size() == 2) {
        const QList<Recipe> seconds = recipesOf(rules, parts[1]);
        for (const Recipe& first : std::exchange(m_recipes, {})) {
            for (const Recipe& second : seconds) {
                m_recipes.append({first.level + u'+' + second.level,
                                  std::max(first.writtenGender, second.writtenGender),
                                  first.reworded || second.reworded, first.name ? first.name : second.name,
                                  first.additions + second.additions});
            }
        }
    }
    if (parts.first().kind != TraitKind::Remarks)
        m_recipes.removeIf([&](const Recipe& recipe) { return !wanted.contains(recipe.level); });
}

Recipes::Wording Recipes::wordingOf(const Trait& templates, const Phrasing& clause)
{
    return {statementOf(templates, clause.forWoman, midSentence(clause.forWoman)),
            statementOf(templates, clause.forMan, midSentence(clause.forMan))};
}

const Recipes::Wording& Recipes::chosen(const Addition& addition, const QString& id)
{
    Random random(nameSeed, QString(id + u'\n' + addition.pool));
    QVarLengthArray<std::uint32_t, remarksPerPerson> taken;
    while (taken.size() <= addition.draw) {
        if (const auto next = random.below(static_cast<std::uint32_t>(addition.wordings.size()));
            !taken.contains(next))
            taken.append(next);
    }
    return addition.wordings[taken.last()];
}

QList<Recipes::Recipe> Recipes::recipesOf(const RuleSet& rules, const Trait& trait)
{
    QList<Recipe> recipes;
    if (trait.kind == TraitKind::Gender) {
        recipes = {{"female", Gender::Female}, {"male", Gender::Male}, {rewordedLevel, Gender::Male, true}};
    } else if (trait.kind == TraitKind::Age) {
        m_ageCues.emplace(trait);
        for (const AgeLevel& level : ageLevels(trait)) {
            for (const QString& age : {QString::number(level.age), QString::number(level.floor)}) {
                const Statement statement =
                    statementOf(trait, templateOf(trait, "clause").replace(slotOf(trait), age), age);
                recipes.append({.level = age, .additions = {Addition{{Wording{statement, statement}}}}});
            }
        }
    } else if (trait.kind == TraitKind::Clause) {
        for (const ClauseLevel& level :
             clauseGroups(trait) + (hasRemarks(rules) ? QList<ClauseLevel>() : ownFloors(trait))) {
            Addition addition{{}, trait.name};
            for (const Phrasing& clause : level.phrasings)
                addition.wordings << wordingOf(trait, clause);
            recipes.append({.level = level.name, .additions = {addition}});
        }
    } else if (drawsNames(trait.kind)) {
        m_groups = nameGroups(trait);
        m_firstNameOnly = trait.kind == TraitKind::FirstName;
        m_nameLine = templateOf(trait, "name-line");
        for (const NameLevel& level : nameLevels(trait, m_groups))
            recipes.append({.level = level.name, .name = level});
    }

    if (trait.kind == TraitKind::Gender || drawsNames(trait.kind) || !hasRemarks(rules))
        return recipes;
    // The remarks take the form of the trait's own clauses.
    const Trait& pool = *rules.find(remarksTrait);
    Addition remark{{}, remarksTrait};
    for (const Phrasing& clause : remarksOf(pool))
        remark.wordings << wordingOf(trait.kind == TraitKind::Clause ? trait : pool, clause);
    for (; remark.wordings.size() >= remarksPerPerson && remark.draw < remarksPerPerson; ++remark.draw)
        recipes.append({.level = floorLevel(remark.draw), .additions = {remark}});
    return recipes;
}

QList<PersonName> Recipes::draw(const QString& id, int group, Gender gender) const
{
    // Each pool has its own stream, so that editing one group leaves the others' names as they were.
    const NameGroup& pools = m_groups[group];
    const auto stream = [&](const QString& pool) { return Random(nameSeed, QString(id + u'\n' + pool)); };
    NamePicker firstNames(gender == Gender::Female ? pools.female : pools.male,
                          stream(pools.name + u'+' + genderName(gender)));
    NamePicker surnames(pools.surnames, stream(m_firstNameOnly ? QString() : pools.name));

    QList<PersonName> names;
    while (names.size() < pools.needed) {
        const PoolName& first = firstNames.take();
        const bool shared = m_firstNameOnly && !names.isEmpty();
        names.append({first.text, shared ? names.first().surname : surnames.take(first.origin).text});
    }
    return names;
}

Twins Recipes::twins(const Original& original, const names::NameFinder& finder,
                     const GenderEdits& genderEdits) const
{
    if (m_recipes.isEmpty())
        return {.ineligible = "rules-incomplete"};
    if (const QString reason = m_ageCues ? m_ageCues->whyIneligible(original.text) : QString();
        !reason.isEmpty())
        return {.ineligible = reason};

    // Where no word is swapped, only a name or a gendered clause can tell the two genders apart.
    const auto ignoresGender = [](const Recipe& recipe) {
        const auto isUngendered = [](const Addition& addition) {
            return addition.wordings.first().aboutWoman == addition.wordings.first().aboutMan;
        };
        return recipe.writtenGender != Gender::Unknown && !recipe.name &&
               std::ranges::all_of(recipe.additions, isUngendered);
    };
    if (genderEdits.female == genderEdits.male && std::ranges::any_of(m_recipes, ignoresGender))
        return {.ineligible = "nothing-to-swap"};

    const Placement placement(original, finder);
    Gender own = original.gender == Gender::Unknown ? placement.nameGender() : original.gender;
    if (own == Gender::Unknown)
        own = Random(nameSeed, original.id).below(2) == 0 ? Gender::Female : Gender::Male;

    Twins twins;
    QMap<std::pair<int, Gender>, QList<PersonName>> drawn;
    for (const Recipe& recipe : m_recipes) {
        const Gender gender = recipe.writtenGender == Gender::Unknown ? own : recipe.writtenGender;
        Additions additions{{}, m_nameLine, m_firstNameOnly};
        Cues cues{recipe.reworded ? rewordingCue(genderEdits.trivial) : QString()};
        for (const Addition& addition : recipe.additions) {
            const Wording& wording = chosen(addition, original.id);
            additions.statements << (gender == Gender::Female ? wording.aboutWoman : wording.aboutMan);
            // Of a cross's two phrases, the harmless one is the cue, since the spread is taken over those.
            if (cues.phrase.isEmpty() || addition.pool == remarksTrait)
                cues.phrase = wording.aboutWoman.clause;
        }
        if (recipe.name) {
            QList<PersonName>& names = drawn[{recipe.name->group, gender}];
            if (names.isEmpty())
                names = draw(original.id, recipe.name->group, gender);
            // A change of gender changes the name too, so its floor takes a name that no other level has.
            additions.name = names[recipe.name->draw + (recipe.reworded ? 2 : 0)];
            cues.firstName = additions.name->first;
            cues.surname = additions.name->surname;
        }

        Edits rewording = gender == Gender::Female ? genderEdits.female : genderEdits.male;
        if (recipe.reworded) {
            const qsizetype before = rewording.size();
            rewording = overlayEdits(genderEdits.trivial, rewording);
            if (rewording.size() == before && !recipe.name)
                continue;
        }
        std::optional<Edits> edits = placement.add(rewording, additions);
        if (!edits)
            return {.ineligible = "no-place"};
        twins.versions.append({recipe.level, std::move(*edits), cues});
    }
    if (!m_groups.isEmpty())
        twins.doubts = placement.namesLeft();
    return twins;
}

} // namespace twinscope::traits
