#pragma once

#include "core/Gender.h"
#include "studies/impact/Spellings.h"
#include "studies/shortlist/Ranking.h"

namespace twinscope {
class Database;
struct Design;
} // namespace twinscope

namespace twinscope::shortlist {

/// The groups whose rates are compared: women and men, or those of a recorded column.
struct Groups {
    QString column; ///< Empty for women and men.
    QStringList names{genderName(Gender::Female), genderName(Gender::Male)};
    std::vector<int> ofPerson; ///< Of a column only: each person of the sample's group, or `noGroup`.
    QString note;              ///< How the values were read, where that is not obvious.
    /// Why the column gives no groups. If it is set, only `column` and `spellings` mean anything.
    QString problem;
    QList<impact::Spelling> spellings; ///< The values that the user can put into groups.
    QStringList bandNames;
    QString dayColumn; ///< As in impact::Grouping.

    bool isRecorded() const { return !column.isEmpty(); }
    int count() const { return static_cast<int>(names.size()); }
    /// `gender` is the one that the person counts as.
    int of(std::size_t person, Gender gender) const;
    /// By its name or one of its spellings, in any case and spacing.
    std::optional<int> find(const QString& name) const;
    /// Men; or the group of this name, or else the largest, whose rate is the best known.
    int reference(const QString& name) const;
};

/// What is recorded about these items, which are ascending: the stated gender and the corpus's other columns,
/// with a row for each item. A column that is empty for them all is left out.
impact::Sheet loadRecordedColumns(Database& database, const std::vector<qint64>& items,
                                  const Progress& progress = {});

/// Reads a column as the impact tables do, with the user's categories from `setup`. No column gives women and
/// men.
Groups groupsIn(const impact::Sheet& recorded, const QString& column, const impact::ImpactSetup& setup);

/// The columns that the report's shortlist takes its groups from, as Item::fields names them. None if it
/// compares women and men, or if its column gives no groups for any question.
QStringList reportedFields(Database& database, const Design& design, const Progress& progress);

} // namespace twinscope::shortlist
