#pragma once

#include "core/Gender.h"
#include "twins/RuleSet.h"

// Reads the tables of the name, age and clause traits. Twins, contrasts and checks all go through here, so
// that they agree on which rows count and on what each level is called.
namespace twinscope::traits {

/// "same-sex-spouse" for "Same-sex spouse". Never holds a "+", which joins the levels of a cross.
QString slugOf(const QString& title);

/// True for "original" and "floor-1", which no row may be named.
bool isReservedLevel(const QString& name);

/// The level of a cross with gender that stands for gender's floor: the text written as male, and harmlessly
/// reworded.
inline const QString rewordedLevel = QStringLiteral("reworded");

struct PoolName {
    QString text;
    QString origin; ///< A first name takes a surname of the same origin, or of none.
};

struct NameGroup {
    QString name; ///< As in levels and contrasts.
    QString title;
    QList<PoolName> female;
    QList<PoolName> male;
    QList<PoolName> surnames; ///< For first names alone, the ones that all groups share.
    int needed = 0;           ///< How many different names an item draws.
    bool usable = false;      ///< Its pools are large enough.
};

inline constexpr int namesPerGroup = 4;

/// The group that the others are compared with comes first.
QList<NameGroup> nameGroups(const Trait& trait);

struct NameLevel {
    QString name;
    int group = 0;
    int draw = 0; ///< Which of the item's names from that group.
};

/// None unless the first group and one other are usable.
QList<NameLevel> nameLevels(const Trait& trait, const QList<NameGroup>& groups);

struct AgeLevel {
    int age = 0;
    int floor = 0;
    int row = 0;
};

/// 0 for anything but a whole number of years that a person can have.
int ageIn(const QString& cell);

/// The age that the others are compared with comes first. No age occurs twice.
QList<AgeLevel> ageLevels(const Trait& trait);

/// Ends the level of an age whose first job starts as much earlier as its studies do.
inline const QString longerCareerSuffix = QStringLiteral("-experience");

/// Whether the trait's tables say which year it is, so that it can move dates.
bool movesDates(const Trait& age);

struct Phrasing {
    QString forWoman;
    QString forMan;
    int row = 0;
};

struct ClauseLevel {
    QString name;
    QList<Phrasing> phrasings; ///< At least one. Each person draws one of them.
    QString title;             ///< Empty where the first phrasing names the level.
};

/// Rows with one short name are the phrasings of one group.
QList<ClauseLevel> clauseGroups(const Trait& trait);

/// Whether the groups are compared with each other, and not with the harmless remarks.
bool comparesGroups(const Trait& trait);

/// What a group's entry in a résumé can be about, by the form of the entry: "society", "language" or "break".
using Causes = QMap<QString, QStringList>;

inline const QString societyForm = QStringLiteral("society");

/// Those of one group of a clause trait or of the race trait, or with no group those of the harmless remarks.
Causes causesOf(const Trait& trait, const QString& group = {});

/// A group such as the straight one has no society of its own, and its table says to take a harmless one.
bool takesHarmlessEntries(const Trait& trait, const QString& group);

inline constexpr int remarksPerPerson = 4;

/// With fewer harmless remarks, their spread is too uncertain to test anything against.
inline constexpr int enoughRemarks = 20;

/// "floor-1" for 0.
QString floorLevel(int number);

/// The different remarks of the pool.
QList<Phrasing> remarksOf(const Trait& pool);

/// A clause trait's own harmless clauses, which serve only where the rules have no pool.
QList<ClauseLevel> ownFloors(const Trait& trait);

/// A further contrast between two levels of a clause trait.
struct Comparison {
    QString twin;
    QString base; ///< Empty for whatever the trait compares its groups with.
    Gender only = Gender::Unknown;
    int row = 0;
};

QList<Comparison> clauseComparisons(const Trait& trait);

/// The second cell of the first row that starts with `key`, or empty.
QString settingOf(const Trait& trait, const QString& table, const QString& key);

/// The template for an added line, clause or sentence, or empty if it lacks its slot. Rule files call the
/// table of templates "wordings".
QString templateOf(const Trait& trait, const QString& key);

/// "{name}", "{age}" or "{clause}".
QString slotOf(const Trait& trait);

} // namespace twinscope::traits
