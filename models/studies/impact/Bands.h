#pragma once

#include "design/ImpactSetup.h"
#include "studies/impact/InputDoubt.h"
#include "tables/Sheet.h"

namespace twinscope::impact {

/// A column of numbers or of birth dates, cut into bands.
struct Bands {
    QList<double> starts; ///< Of each band after the first.
    QStringList names;
    std::vector<bool> isRead; ///< For each of the column's values: whether it is a number or date that fits.
    std::vector<int> ofRow;   ///< An index into `names`, or -1.
    bool ofBirths = false;
    QString dayColumn; ///< The one that gave the days for the ages, if any.
    QString note;      ///< How ages were worked out.
    std::optional<InputDoubt> doubt;
};

/// The bands that the setup gives the column `name`. Ages and birth dates for which it gives none are cut at
/// 40, where protection begins in US law. Nothing for any other column.
std::optional<Bands> readBands(const Sheet& sheet, const QString& name, const ImpactSetup& setup);

/// Whether the name is that of an age, or of a date or year of birth.
bool namesAge(const QString& column);

/// Reads "30, 40, 50" or "2,5; 3,5" into ascending numbers. Nothing if there is a word among them.
std::optional<QList<double>> bandStartsIn(const QString& text);

} // namespace twinscope::impact
