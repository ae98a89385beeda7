#pragma once

#include "tables/Sheet.h"
#include "tables/Table.h"

namespace twinscope {

/// The sheet that `options` names for the corpus at `path`. Throws Failure.
impact::Sheet readDemographics(const QString& path, const ReadOptions& options, const Progress& progress);

/// What the sheet's columns are called beside the corpus's, which may have some of their names.
QStringList joinedColumnNames(const QStringList& corpus, const QStringList& sheet);

/// `path`, with the other sheet named if the demographics are one of its workbook's two.
QString corpusSheetPath(const QString& path, const ReadOptions& options);

/// The corpus's table with the sheet's columns after its own. A row is found by its id or its file's name,
/// with or without the ending, and otherwise as `joinSheets` finds it. Whether an id is unambiguous shows
/// only at the end of the file, so all of it is read at once and held in memory. Throws Failure.
std::unique_ptr<Table> joinDemographics(Table& corpus, const QString& path, const ReadOptions& options,
                                        DemographicsReading& reading, const Progress& progress);

} // namespace twinscope
