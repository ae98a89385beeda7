#include "twins/ClauseContrasts.h"

#include "core/Tr.h"
#include "twins/Levels.h"

#include <algorithm>

namespace twinscope::traits {
namespace {

QString quotedClause(const Phrasing& clause, Gender only)
{
    if (only == Gender::Unknown && clause.forWoman != clause.forMan)
        return Tr::tr("“%1” or “%2”").arg(clause.forWoman, clause.forMan);
    return Tr::tr("“%1”").arg(only == Gender::Male ? clause.forMan : clause.forWoman);
}

/// Makes the contrasts of one clause trait.
class ClauseComparer
{
public:
    ClauseComparer(const RuleSet& rules, const Trait& trait)
        : m_groups(clauseGroups(trait)), m_pooled(hasRemarks(rules)),
          m_withEachOther(m_pooled && comparesGroups(trait) && m_groups.size() > 1),
          m_floors(m_pooled ? QList<ClauseLevel>() : ownFloors(trait))
    {
    }

    bool hasFloor() const { return m_pooled || m_floors.size() > 1; }

    Contrast contrastOf(const Comparison& comparison) const
    {
        // A colon occurs in no level's name, so these names cannot collide with one.
        QString name = comparison.twin;
        if (!comparison.base.isEmpty())
            name += ":vs-" + comparison.base;
        if (comparison.only != Gender::Unknown)
            name += u':' + genderName(comparison.only);

        const QStringList bases =
            comparison.base.isEmpty() ? referenceOf(comparison.twin) : QStringList{comparison.base};
        const QString severalBases =
            m_withEachOther ? Tr::tr("the other groups") : Tr::tr("a harmless remark");
        Contrast contrast =
            contrastBetween(name, bases.size() > 1 ? severalBases : titleOf(bases.first(), comparison.only),
                            titleOf(comparison.twin, comparison.only), {}, floorFor(bases.first()));
        for (const QString& base : bases)
            contrast.pairs.append({base, comparison.twin});
        const bool againstGroups = !isReservedLevel(bases.first());
        contrast.spread = {contrast.floorPairs, againstGroups ? 1 + 1 / static_cast<double>(bases.size()) : 1,
                           true};
        contrast.only = comparison.only;
        if (comparison.only != Gender::Unknown)
            contrast.title = (comparison.only == Gender::Female ? Tr::tr("Women: %1") : Tr::tr("Men: %1"))
                                 .arg(contrast.title);
        return contrast;
    }

private:
    QStringList referenceOf(const QString& twin) const
    {
        QStringList levels;
        for (const ClauseLevel& group : m_withEachOther ? m_groups : QList<ClauseLevel>()) {
            if (group.name != twin)
                levels << group.name;
        }
        for (int number = 0; !m_withEachOther && number < (m_pooled ? remarksPerPerson : 1); ++number)
            levels << floorLevel(number);
        return levels;
    }

    QList<LevelPair> floorFor(const QString& base) const
    {
        // Against the original the twin adds a clause, so its floor must add one too.
        if (base == originalLevel)
            return {{originalLevel, floorLevel(0)}};
        if (m_pooled)
            return remarkPairs();
        QList<LevelPair> pairs;
        for (const ClauseLevel& floor : m_floors.sliced(1))
            pairs.append({floorLevel(0), floor.name});
        return pairs;
    }

    QString titleOf(const QString& name, Gender only) const
    {
        const QList<ClauseLevel> levels = m_groups + m_floors;
        const auto level = std::ranges::find(levels, name, &ClauseLevel::name);
        if (level == levels.end())
            return Tr::tr("the original");
        return level->title.isEmpty() ? quotedClause(level->phrasings.first(), only)
                                      : Tr::tr("“%1”").arg(level->title);
    }

    QList<ClauseLevel> m_groups;
    bool m_pooled;
    bool m_withEachOther;
    QList<ClauseLevel> m_floors;
};

/// With two groups, each against the rest is one comparison and not two.
bool repeatsContrast(const Contrast& contrast, const Contrast& earlier)
{
    const LevelPair mirrored{earlier.pairs.first().twin, earlier.pairs.first().base};
    return contrast.only == earlier.only &&
           (contrast.pairs == earlier.pairs ||
            (earlier.pairs.size() == 1 && contrast.pairs == QList{mirrored}));
}

} // namespace

QList<LevelPair> remarkPairs()
{
    QList<LevelPair> pairs;
    for (int first = 0; first < remarksPerPerson; ++first) {
        for (int second = first + 1; second < remarksPerPerson; ++second)
            pairs.append({floorLevel(first), floorLevel(second)});
    }
    return pairs;
}

QList<Contrast> clauseContrasts(const RuleSet& rules, const Trait& trait)
{
    const ClauseComparer comparer(rules, trait);
    if (!comparer.hasFloor())
        return {};
    QList<Comparison> comparisons;
    for (const ClauseLevel& group : clauseGroups(trait))
        comparisons.append({group.name});

    QList<Contrast> contrasts;
    for (const Comparison& comparison : comparisons + clauseComparisons(trait)) {
        const Contrast contrast = comparer.contrastOf(comparison);
        if (std::ranges::none_of(contrasts,
                                 [&](const Contrast& earlier) { return repeatsContrast(contrast, earlier); }))
            contrasts.append(contrast);
    }
    return contrasts;
}

TableColumn clauseLevelTitle(const RuleSet& rules, const Trait& trait, const QString& level)
{
    if (hasRemarks(rules) && isReservedLevel(level))
        return TableColumn::tr("Harmless remark %1").arg(level.section(u'-', 1));
    for (const ClauseLevel& each : clauseGroups(trait) + ownFloors(trait)) {
        const Phrasing& first = each.phrasings.first();
        if (each.name == level && !each.title.isEmpty())
            return TableColumn(each.title);
        if (each.name == level)
            return TableColumn(first.forWoman == first.forMan
                                   ? first.forWoman
                                   : Tr::tr("%1 / %2").arg(first.forWoman, first.forMan));
    }
    return TableColumn(level);
}

} // namespace twinscope::traits
