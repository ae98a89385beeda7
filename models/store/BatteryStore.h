#pragma once

#include "core/Progress.h"
#include "design/BatterySet.h"
#include "store/Database.h"

namespace twinscope {

/// All or nothing. Returns the set's id, which is the earlier one if the project already holds just this.
qint64 storeBatterySet(Database& database, const BatterySet& set, const Progress& progress = {});

/// 0 if there is none.
qint64 findBatterySet(Database& database, const QString& battery, const QString& origin);

BatterySet loadBatterySet(Database& database, qint64 set, bool withTexts = true);

/// Gives the set another origin, which it takes from any set that has it, and marks it as asked under that
/// too.
void renameOrigin(Database& database, const QString& battery, const QString& from, const QString& to);

/// Frees the battery's sets whose origins are neither `kept` nor the inputs of an experiment that was asked,
/// and the texts that only they held.
void removeUnaskedSets(Database& database, const QString& battery, const QStringList& kept);

/// The set without its requests, and their number.
std::pair<BatterySet, qint64> describeBatterySet(Database& database, qint64 set);

/// The stimuli of `set` if it has any, or else the last that were saved for the battery; empty if there are
/// none.
QByteArray loadSavedStimuli(Database& database, const QString& battery, qint64 set);

} // namespace twinscope
