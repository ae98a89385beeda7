#pragma once

#include "studies/impact/InputDoubt.h"
#include "studies/impact/Spellings.h"

namespace twinscope::impact {

inline constexpr int maxCategories = 200;
inline constexpr int maxJobs = 2000;

/// The rows sorted into categories, by one column or by two.
struct Grouping {
    QString kind; ///< "sex", "race", "sex-race", "other" or "job", as written in JSON.
    QString title;
    QStringList columns;
    QStringList categories; ///< The standard ones or the bands first, and then by name.
    std::vector<int> ofRow; ///< An index into `categories`; -1 for unknown.
    QString note;           ///< How the column was read, where that is not plain.
    /// Why there are no categories. Every row is then unknown.
    std::optional<InputDoubt> doubt;

    QList<Spelling> spellings; ///< Those that the user may assign.
    QList<double> bandStarts;  ///< Empty unless the column is cut into bands.
    QStringList bandNames;
    bool ofBirths = false; ///< The bands are of ages that were worked out from birth dates.
    QString dayColumn;     ///< Gives the day on which those ages are taken, if a column does.

    QString key() const { return columns.join(" + "); }
    /// The category of this name or spelling, in any case; or -1.
    int find(const QString& name) const;
};

/// `role` is Sex, Race, Job or none. Throws Failure if the sheet lacks the column.
Grouping groupRows(const Sheet& sheet, const QString& column, std::optional<Role> role,
                   const ImpactSetup& setup);

/// Sex by race or ethnicity. A row is unknown here if it is in either.
Grouping crossed(const Grouping& sex, const Grouping& race);

} // namespace twinscope::impact
