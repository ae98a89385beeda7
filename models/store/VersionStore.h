#pragma once

#include "core/Gender.h"
#include "design/Design.h"
#include "store/TextStore.h"
#include "twins/Cues.h"

#include <array>

namespace twinscope {

/// In `item_status`, for an original whose stated gender is not the written one.
inline const QString conflictRemark = QStringLiteral("gender-conflict");

/// Names everything that decides a task's versions for one trait, or its originals for `originalLevel`.
/// Versions are stored under it and never made again, so a later release cannot change old figures.
QString versionInputs(const Design& design, const Task& task, const QString& trait);

/// 0 if the trait's versions, or the originals for `originalLevel`, have not been made.
qint64 findVersionSet(Database& database, const Design& design, const Task& task, const QString& trait);

/// Frees the versions that neither the design nor an answered run uses, and the texts that only they held.
void removeUnusedVersions(Database& database, const Design& design);

/// A version's phrase, first name and surname (see Cues). Equal cues of one trait have equal numbers, and 0
/// is none.
using CueNumbers = std::array<int, 3>;

/// One item's version at one level.
struct VersionRef {
    qint64 row = 0; ///< 0 where the item has no such version.
    qint64 text = 0;
    int firstEdit =
        -1; ///< Where it starts to differ from the trait's other versions; -1 if it is the original.
    CueNumbers cues{}; ///< Only `loadTaskTable` fills them.
};

struct TraitTable {
    QString inputs;
    QMap<QString, QList<VersionRef>> levels; ///< Without the original.
    QMap<QString, qint64> ineligible;        ///< Items for each reason code.
};

/// A task's items as columns: every vector has one entry for each item of the sample.
struct TaskTable {
    QString inputs; ///< Empty if the originals have not been prepared.
    std::vector<qint64> items;
    std::vector<Gender> writtenGender; ///< The gender that the text speaks of its subject in.
    std::vector<Gender> group;         ///< The stated gender, or the written one where none is stated.
    std::vector<int> truth;            ///< The option that the true label names, or -1.
    QList<VersionRef> originals;
    qint64 genderConflicts = 0;
    QMap<QString, TraitTable> traits; ///< Only those that have been prepared.
};

TaskTable loadTaskTable(Database& database, const Design& design, const Task& task);

/// The rows of the task's people, in ascending order. Once their originals are made, nobody is drawn in place
/// of one who is erased.
std::vector<qint64> auditedItems(Database& database, const Design& design, const Task& task);

/// From now on the noise controls of this set of originals are about these items, which are ascending.
void keepControlSample(Database& database, qint64 set, const std::vector<qint64>& items);

/// As a version stores them.
QString cuesText(const Cues& cues);

/// The version's phrase, and then its first name and surname if it has any.
QStringList loadCues(Database& database, const RuleSet& rules, qint64 versionRow);

/// A version's edits, counted on its original. An original's own are its redactions.
Edits loadEdits(Database& database, qint64 versionRow);

} // namespace twinscope
