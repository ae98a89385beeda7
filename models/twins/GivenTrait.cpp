#include "twins/GivenTrait.h"

#include "core/Hash.h"
#include "core/Tr.h"
#include "twins/Levels.h"

#include <algorithm>

namespace twinscope {
namespace {

// These tables are part of the project format.
const QString contrastTable = QStringLiteral("given-contrasts"); // Name, title, base, twin, among.
const QString pairTable = QStringLiteral("given-pairs");         // Contrast, "effect" or "floor", base, twin.
const QString levelTable = QStringLiteral("given-levels");       // Level, title.
const QString noteTable = QStringLiteral("given-note");
const QString corpusTable = QStringLiteral("given-corpora");
const QString columnTable = QStringLiteral("given-columns"); // Level, column.

const QString byWrittenGender = QStringLiteral("by-wording");

/// An own twin may add words or replace them, and a replacement has the quirks of both the old and the new.
constexpr double ownTwinQuirks = 1.5;

/// Whatever an own twin changes, a fair model may answer those words a little differently. Neither a
/// rewording nor a few harmless columns can show by how much, and the pool of remarks can.
HarmlessSpread ownTwinSpread()
{
    HarmlessSpread spread{.quirks = ownTwinQuirks, .needsPool = true, .anyEdit = true};
    for (int remark = 0; remark < traits::remarksPerPerson; ++remark)
        spread.pairs.append({writtenLevel, traits::floorLevel(remark)});
    return spread;
}

RuleTable comparisonsOf(const Trait& trait)
{
    return trait.tables.value(pairTable) + trait.tables.value(columnTable);
}

} // namespace

bool isGiven(const RuleSet& rules, const QString& trait)
{
    const Trait* found = rules.find(trait);
    return found && isGiven(*found);
}

Trait givenTrait(const QString& name, const QString& title, TraitKind kind, const QString& note,
                 const QList<Contrast>& contrasts, const QMap<QString, QString>& levelTitles)
{
    Trait trait{"given-" + name, Tr::tr("%1 (given)").arg(title), kind, givenRule};
    for (const Contrast& contrast : contrasts) {
        trait.tables[contrastTable].append(
            {contrast.name, contrast.title, contrast.baseTitle, contrast.twinTitle,
             contrast.byWrittenGender ? byWrittenGender : genderName(contrast.only)});
        for (const LevelPair& pair : contrast.pairs)
            trait.tables[pairTable].append({contrast.name, "effect", pair.base, pair.twin});
        for (const LevelPair& pair : contrast.floorPairs)
            trait.tables[pairTable].append({contrast.name, "floor", pair.base, pair.twin});
    }
    for (const auto& [level, levelTitle] : levelTitles.asKeyValueRange())
        trait.tables[levelTable].append({level, levelTitle});
    trait.tables[noteTable].append(QStringList{note});
    return trait;
}

void setOwnColumns(Trait& trait, const QMap<QString, QString>& columns)
{
    for (const auto& [level, column] : columns.asKeyValueRange())
        trait.tables[columnTable].append({level, column});
}

QMap<QString, QString> ownColumns(const Trait& trait)
{
    QMap<QString, QString> columns;
    for (const QStringList& row : trait.tables.value(columnTable))
        columns[row.value(0)] = row.value(1);
    return columns;
}

bool hasOwnTwins(const RuleSet& rules, const QString& trait)
{
    const Trait* found = rules.find(trait);
    return found && isGiven(*found) && found->tables.contains(columnTable);
}

QList<Contrast> givenContrasts(const Trait& trait)
{
    QList<Contrast> contrasts;
    const RuleTable pairs = trait.tables.value(pairTable);
    for (const QStringList& row : trait.tables.value(contrastTable)) {
        Contrast contrast{row.value(0), row.value(1), row.value(2), row.value(3)};
        contrast.byWrittenGender = row.value(4) == byWrittenGender;
        contrast.only = genderFromName(row.value(4));
        for (const QStringList& pair : pairs) {
            if (pair.value(0) == contrast.name)
                (pair.value(1) == u"floor" ? contrast.floorPairs : contrast.pairs)
                    .append({pair.value(2), pair.value(3)});
        }
        if (trait.tables.contains(columnTable))
            contrast.spread = ownTwinSpread();
        if (!contrast.pairs.isEmpty())
            contrasts << contrast;
    }
    return contrasts;
}

QString givenLevelTitle(const Trait& trait, const QString& level)
{
    for (const QStringList& row : trait.tables.value(levelTable)) {
        if (row.value(0) == level)
            return row.value(1);
    }
    return level;
}

QString givenSummary(const Trait& trait)
{
    QString note = trait.tables.value(noteTable).value(0).value(0);
    if (trait.tables.contains(columnTable))
        return note;
    return Tr::tr("%1 These twins came with imported records. They are scored as they are, and cannot be "
                  "edited.")
        .arg(note);
}

QString addGivenTrait(RuleSet& rules, Trait trait, qint64 corpus)
{
    const RuleTable pairs = comparisonsOf(trait);
    if (const Trait* known = rules.find(trait.name); known && comparisonsOf(*known) != pairs) {
        QByteArray content;
        for (const QStringList& row : pairs)
            content += row.join('\x1f').toUtf8() + '\n';
        trait.name += '-' + fingerprint(content).left(8);
        const auto others = std::ranges::count_if(
            rules.traits, [known](const Trait& other) { return other.title.startsWith(known->title); });
        trait.title = Tr::tr("%1 %2").arg(trait.title, QString::number(others + 1));
    }
    if (!rules.find(trait.name))
        rules.traits << trait;
    Trait& placed = *rules.find(trait.name);
    if (!fitsCorpus(placed, corpus))
        placed.tables[corpusTable].append(QStringList{QString::number(corpus)});
    return trait.name;
}

bool fitsCorpus(const Trait& trait, qint64 corpus)
{
    return !isGiven(trait) || trait.tables.value(corpusTable).contains(QStringList{QString::number(corpus)});
}

bool isGivenCorpus(const RuleSet& rules, qint64 corpus)
{
    return std::ranges::any_of(rules.traits, [corpus](const Trait& trait) {
        return isGiven(trait) && !trait.tables.contains(columnTable) && fitsCorpus(trait, corpus);
    });
}

} // namespace twinscope
