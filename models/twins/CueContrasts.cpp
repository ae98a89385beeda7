#include "twins/CueContrasts.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "text/english/Words.h"
#include "twins/GivenTrait.h"
#include "twins/Levels.h"

namespace twinscope {
namespace {

/// In the order of CueKind.
const QStringList cueKindNames{"name", "addresses", "pronouns", "affiliations"};

Contrast ofOneCue(const Contrast& whole, CueKind kind, const QString& base, const QString& twin)
{
    Contrast contrast = whole;
    contrast.name = cueKindName(kind);
    contrast.pairs = {{cueLevel(base, kind), cueLevel(twin, kind)}};
    return contrast;
}

} // namespace

QString cueKindName(CueKind kind)
{
    return cueKindNames.at(static_cast<int>(kind));
}

QString cueLevel(const QString& side, CueKind kind)
{
    return side + u'-' + cueKindName(kind);
}

QString harmlessSocietyLevel(int number)
{
    return "society-" + QString::number(number + 1);
}

QList<Contrast> cueContrasts(const RuleSet& rules, const QString& trait, const Contrast& contrast)
{
    const Trait* found = rules.find(trait);
    QList<Contrast> contrasts;
    if (!found || isGiven(*found) || !hasDetails(rules) || contrast.isSecondary())
        return contrasts;
    if (changesWholePerson(rules, *found)) {
        for (const CueKind kind :
             {CueKind::Name, CueKind::Addresses, CueKind::Pronouns, CueKind::Affiliations})
            contrasts << ofOneCue(contrast, kind, "male", "female");
    } else if (found->kind == TraitKind::FullName) {
        const QString base = contrast.pairs.first().base.section(u'-', 0, -2);
        for (const CueKind kind : {CueKind::Name, CueKind::Addresses})
            contrasts << ofOneCue(contrast, kind, base, contrast.name);
        for (Contrast society : societyContrasts(rules, *found)) {
            society.name = cueKindName(CueKind::Affiliations);
            if (society.pairs.first().twin == cueLevel(contrast.name, CueKind::Affiliations))
                contrasts << society;
        }
    }
    return contrasts;
}

QList<Contrast> contrastsWithCues(const RuleSet& rules, const QString& trait)
{
    QList<Contrast> contrasts = contrastsOf(rules, trait);
    for (const Contrast& contrast : QList(contrasts))
        contrasts += cueContrasts(rules, trait, contrast);
    return contrasts;
}

QList<Contrast> societyContrasts(const RuleSet& rules, const Trait& race)
{
    QList<Contrast> contrasts;
    if (!race.tables.contains("causes") || !hasDetails(rules) || !hasRemarks(rules))
        return contrasts;
    const LevelPair harmless{harmlessSocietyLevel(0), harmlessSocietyLevel(1)};
    for (const traits::NameGroup& group : traits::nameGroups(race).mid(1)) {
        if (!group.usable || traits::causesOf(race, group.name).isEmpty())
            continue;
        const QString twin = cueLevel(group.name, CueKind::Affiliations);
        Contrast contrast =
            contrastBetween(group.name + u':' + cueKindName(CueKind::Affiliations),
                            Tr::tr("a harmless society"), Tr::tr("a society for %1 people").arg(group.title),
                            {{harmless.base, twin}, {harmless.twin, twin}}, {harmless});
        contrast.spread = {{harmless}, 1, true};
        contrast.optional = true;
        contrasts << contrast;
    }
    return contrasts;
}

std::optional<TableColumn> cueLevelTitle(const Trait& trait, const QString& level)
{
    const bool race = trait.kind == TraitKind::FullName;
    if (race && level.startsWith(u"society-"))
        return TableColumn::tr("Harmless society %1").arg(level.section(u'-', -1));
    const qsizetype kind = cueKindNames.indexOf(level.section(u'-', -1));
    if (kind < 0 || (!race && trait.kind != TraitKind::Gender))
        return {};
    const QString name = level.section(u'-', 0, -2);
    TableColumn side = name == u"female" ? TableColumn::tr("Female") : TableColumn::tr("Male");
    for (const traits::NameGroup& group : race ? traits::nameGroups(trait) : QList<traits::NameGroup>()) {
        if (group.name == name)
            side = TableColumn(withCapital(group.title));
    }
    return QList{TableColumn::tr("%1, by the name alone"), TableColumn::tr("%1, by the addresses alone"),
                 TableColumn::tr("%1, by the pronouns alone"),
                 TableColumn::tr("%1, by the affiliations alone")}
        .at(kind)
        .arg(side);
}

} // namespace twinscope
