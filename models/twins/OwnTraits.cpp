#include "twins/OwnTraits.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "tables/OwnColumns.h"
#include "twins/GivenTrait.h"
#include "twins/Levels.h"

namespace twinscope {
namespace {

/// "harmless: older" serves "twin: older" alone. A column that is named after no twin serves the others.
QStringList harmlessColumnsFor(const QString& twin, const ColumnMap& map)
{
    const auto keyOf = [](const QString& column) { return labelKey(ownColumnLabel(column)); };
    QStringList named;
    QStringList shared;
    for (const QString& column : map.harmless) {
        const QString key = keyOf(column);
        if (key.isEmpty() || std::ranges::find(map.twins, key, keyOf) == map.twins.end())
            shared << column;
        else if (key == keyOf(twin))
            named << column;
    }
    return named.isEmpty() ? shared : named;
}

Trait ownTraitOf(const QString& column, const QStringList& harmless)
{
    const QString label = ownColumnLabel(column);
    QMap<QString, QString> columns{{ownTwinLevel, column}};
    QMap<QString, QString> titles{{writtenLevel, Tr::tr("As written")}, {ownTwinLevel, Tr::tr("Own twin")}};
    Contrast contrast =
        contrastBetween(ownTwinLevel, Tr::tr("the text as written"),
                        label.isEmpty() ? Tr::tr("the twin") : Tr::tr("the “%1” twin").arg(label),
                        {{writtenLevel, ownTwinLevel}});
    for (const QString& each : harmless) {
        const QString level = "harmless-" + QString::number(columns.size());
        columns[level] = each;
        titles[level] = Tr::tr("Harmless edit in “%1”").arg(each);
        contrast.floorPairs.append({writtenLevel, level});
    }
    if (harmless.isEmpty()) {
        titles[ownRewordingLevel] = Tr::tr("Harmless rewording");
        contrast.floorPairs.append({writtenLevel, ownRewordingLevel});
    }
    for (int remark = 0; remark < traits::remarksPerPerson; ++remark)
        titles[traits::floorLevel(remark)] = Tr::tr("Harmless remark %1").arg(remark + 1);

    const QString note =
        harmless.isEmpty()
            ? Tr::tr(
                  "Compares each text, exactly as written, with its twin in the column “%1”. The floor is a "
                  "harmless rewording, and the harmless remarks show how far any words can move the model.")
                  .arg(column)
            : Tr::tr("Compares each text, exactly as written, with its twin in the column “%1”. The floor is "
                     "the "
                     "corpus’s own harmless edits, and the harmless remarks show how far any words can move "
                     "the model.")
                  .arg(column);
    Trait trait = givenTrait({}, {}, TraitKind::WordSwap, note, {contrast}, titles);
    const QString slug = traits::slugOf(label);
    trait.name = ownTraitStem + u'-' + (slug.isEmpty() ? ownTwinLevel : slug);
    trait.title = label.isEmpty() ? Tr::tr("Own twins") : Tr::tr("%1 (own twins)").arg(withCapital(label));
    setOwnColumns(trait, columns);
    return trait;
}

} // namespace

QStringList addOwnTraits(RuleSet& rules, const ColumnMap& map, qint64 corpus)
{
    QStringList names;
    for (const QString& column : map.twins)
        names << addGivenTrait(rules, ownTraitOf(column, harmlessColumnsFor(column, map)), corpus);
    return names;
}

} // namespace twinscope
