#include "twins/Levels.h"

#include "core/Format.h"
#include "twins/Contrast.h"

#include <QSet>

#include <algorithm>

namespace twinscope::traits {
namespace {

/// Without the comma or full stop that a user may have typed after it.
QString clauseIn(const QString& cell)
{
    QString clause = cell.simplified();
    if (clause.endsWith(u',') || (clause.endsWith(u'.') && clause.count(u'.') == 1))
        clause.chop(1);
    return withCapital(clause);
}

Phrasing clauseAt(const RuleTable& table, int row, int column)
{
    const QString forWoman = clauseIn(table[row].value(column));
    const QString forMan = clauseIn(table[row].value(column + 1));
    return {forWoman, forMan.isEmpty() ? forWoman : forMan, row};
}

/// Two equal harmless clauses could never disagree, and would make any effect look real.
QList<Phrasing> differentClauses(const RuleTable& table)
{
    QList<Phrasing> clauses;
    QSet<QString> forWomen{QString()};
    QSet<QString> forMen;
    for (int row = 0; row < table.size(); ++row) {
        const Phrasing clause = clauseAt(table, row, 0);
        if (forWomen.contains(slugOf(clause.forWoman)) || forMen.contains(slugOf(clause.forMan)))
            continue;
        forWomen.insert(slugOf(clause.forWoman));
        forMen.insert(slugOf(clause.forMan));
        clauses.append(clause);
    }
    return clauses;
}

} // namespace

QString slugOf(const QString& title)
{
    QString words = title.toLower();
    for (QChar& c : words) {
        if (!c.isLetterOrNumber() && !c.isMark())
            c = u' ';
    }
    return words.simplified().replace(u' ', u'-');
}

bool isReservedLevel(const QString& name)
{
    return name == originalLevel || name == u"floor" ||
           (name.startsWith(u"floor-") && QStringView(name).sliced(6).toInt() > 0);
}

QList<NameGroup> nameGroups(const Trait& trait)
{
    const bool full = trait.kind == TraitKind::FullName;
    QList<NameGroup> groups;
    QSet<QString> seen;
    const auto groupOf = [&](const QString& title) -> NameGroup* {
        const QString name = slugOf(title);
        if (name.isEmpty() || isReservedLevel(name))
            return nullptr;
        const auto found = std::ranges::find(groups, name, &NameGroup::name);
        return found != groups.end() ? &*found : &groups.emplace_back(NameGroup{name, title.simplified()});
    };
    // One set for first names and surnames, so that no person is called "Tran Tran".
    const auto add = [&](const NameGroup& group, QList<PoolName>& pool, const QString& name,
                         const QString& origin) {
        const QString key = group.name + u'+' + name.simplified().toCaseFolded();
        if (!name.trimmed().isEmpty() && !seen.contains(key))
            pool.append({name.simplified(), slugOf(origin)});
        seen.insert(key);
    };

    for (const QStringList& row : trait.tables.value("first-names")) {
        const Gender gender = genderFromName(row.value(1));
        if (NameGroup* group = gender == Gender::Unknown ? nullptr : groupOf(row.value(0)))
            add(*group, gender == Gender::Female ? group->female : group->male, row.value(2), row.value(3));
    }
    QList<PoolName> shared;
    for (const QStringList& row : trait.tables.value("surnames")) {
        if (!full)
            add({}, shared, row.value(0), {});
        else if (NameGroup* group = groupOf(row.value(0)))
            add(*group, group->surnames, row.value(1), row.value(2));
    }

    std::stable_partition(groups.begin(), groups.end(),
                          [](const NameGroup& group) { return group.name == u"white"; });
    for (NameGroup& group : groups) {
        if (!full)
            group.surnames = shared;
        group.needed = full && &group == &groups.first() ? 2 * namesPerGroup : namesPerGroup;
        group.usable = group.female.size() >= group.needed && group.male.size() >= group.needed &&
                       group.surnames.size() >= (full ? group.needed : 1);
    }
    return groups;
}

QList<NameLevel> nameLevels(const Trait& trait, const QList<NameGroup>& groups)
{
    if (std::ranges::count_if(groups, &NameGroup::usable) < 2 || !groups.first().usable)
        return {};

    const bool full = trait.kind == TraitKind::FullName;
    QList<NameLevel> levels;
    if (!full)
        levels = {{groups.first().name + "-a", 0, 0}, {groups.first().name + "-b", 0, 1}};
    for (int group = 0; group < groups.size(); ++group) {
        if (!groups[group].usable)
            continue;
        for (int draw = 0; full && draw < namesPerGroup; ++draw)
            levels.append({groups[group].name + u'-' + QString::number(draw + 1), group, draw});
        if (!full && group > 0 && groups[group].name != levels[0].name &&
            groups[group].name != levels[1].name)
            levels.append({groups[group].name, group, 0});
    }
    for (int draw = 0; full && draw < namesPerGroup; ++draw)
        levels.append({floorLevel(draw), 0, namesPerGroup + draw});
    return levels;
}

int ageIn(const QString& cell)
{
    const int age = cell.trimmed().toInt();
    return age >= 1 && age <= 120 ? age : 0;
}

QList<AgeLevel> ageLevels(const Trait& trait)
{
    const RuleTable table = trait.tables.value("ages");
    QList<AgeLevel> levels;
    QSet<int> taken{0};
    for (int row = 0; row < table.size(); ++row) {
        const AgeLevel level{ageIn(table[row].value(0)), ageIn(table[row].value(1)), row};
        if (taken.contains(level.age) || taken.contains(level.floor) || level.age == level.floor)
            continue;
        taken << level.age << level.floor;
        levels.append(level);
    }
    return levels;
}

bool movesDates(const Trait& age)
{
    return settingOf(age, "limits", "this-year").toInt() > 0;
}

Causes causesOf(const Trait& trait, const QString& group)
{
    Causes causes;
    const int column = trait.kind == TraitKind::Remarks ? 0 : 1;
    for (const QStringList& row : trait.tables.value("causes")) {
        const QString cause = row.value(column).simplified();
        const QString form = row.value(column + 1).isEmpty() ? societyForm : row[column + 1];
        if (!cause.isEmpty() && (column == 0 || slugOf(row.first()) == group) &&
            !causes.value(form).contains(cause))
            causes[form] << cause;
    }
    return causes;
}

bool takesHarmlessEntries(const Trait& trait, const QString& group)
{
    return std::ranges::any_of(trait.tables.value("causes"), [&group](const QStringList& row) {
        return row.value(2) == u"harmless" && slugOf(row.first()) == group;
    });
}

QList<ClauseLevel> clauseGroups(const Trait& trait)
{
    const RuleTable table = trait.tables.value("clauses");
    QList<ClauseLevel> groups;
    for (int row = 0; row < table.size(); ++row) {
        const Phrasing clause = clauseAt(table, row, 1);
        QString name = slugOf(table[row].value(0));
        if (name.isEmpty())
            name = slugOf(clause.forWoman);
        if (clause.forWoman.isEmpty() || name.isEmpty() || isReservedLevel(name))
            continue;
        const auto known = std::ranges::find(groups, name, &ClauseLevel::name);
        ClauseLevel& group = known == groups.end() ? groups.emplace_back(ClauseLevel{name}) : *known;
        group.phrasings.append(clause);
        // Such groups share their phrasings but for the group's own word, which is what the short name gives.
        if (group.phrasings.size() == 2 && comparesGroups(trait))
            group.title = table[row].value(0).simplified();
    }
    for (const QStringList& row : trait.tables.value("titles")) {
        if (const auto group = std::ranges::find(groups, slugOf(row.value(0)), &ClauseLevel::name);
            group != groups.end())
            group->title = row.value(1).simplified();
    }
    return groups;
}

bool comparesGroups(const Trait& trait)
{
    return trait.tables.value("reference").value(0).value(0) == u"groups";
}

QString floorLevel(int number)
{
    return "floor-" + QString::number(number + 1);
}

QList<Phrasing> remarksOf(const Trait& pool)
{
    return differentClauses(pool.tables.value("remarks"));
}

QList<ClauseLevel> ownFloors(const Trait& trait)
{
    QList<ClauseLevel> levels;
    for (const Phrasing& clause : differentClauses(trait.tables.value("floors")))
        levels.append({floorLevel(static_cast<int>(levels.size())), {clause}});
    return levels;
}

QList<Comparison> clauseComparisons(const Trait& trait)
{
    QSet<QString> versions;
    for (const ClauseLevel& level : clauseGroups(trait))
        versions.insert(level.name);

    const RuleTable table = trait.tables.value("comparisons");
    QList<Comparison> comparisons;
    for (int row = 0; row < table.size(); ++row) {
        Comparison comparison{slugOf(table[row].value(0)), slugOf(table[row].value(1)),
                              genderFromName(table[row].value(2)), row};
        const bool known = comparison.base.isEmpty()
                               ? comparison.only != Gender::Unknown
                               : comparison.base == originalLevel || versions.contains(comparison.base);
        const bool repeated = std::ranges::any_of(comparisons, [&](const Comparison& other) {
            return other.twin == comparison.twin && other.base == comparison.base &&
                   other.only == comparison.only;
        });
        if (known && !repeated && versions.contains(comparison.twin) && comparison.twin != comparison.base)
            comparisons.append(comparison);
    }
    return comparisons;
}

QString settingOf(const Trait& trait, const QString& table, const QString& key)
{
    for (const QStringList& row : trait.tables.value(table)) {
        if (row.value(0) == key)
            return row.value(1).trimmed();
    }
    return {};
}

QString templateOf(const Trait& trait, const QString& key)
{
    const QString text = settingOf(trait, "wordings", key);
    return text.contains(slotOf(trait)) ? text : QString();
}

QString slotOf(const Trait& trait)
{
    if (trait.kind == TraitKind::Age)
        return "{age}";
    return drawsNames(trait.kind) ? "{name}" : "{clause}";
}

} // namespace twinscope::traits
