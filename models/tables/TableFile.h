#pragma once

#include "tables/TextSource.h"

#include <QStringList>

namespace twinscope {

/// Names one sheet of a workbook, as "book.xlsx[Spring]". Whatever reads a table takes this in place of a
/// path, and shows its end as the table's name. An empty `sheet` gives `path`.
QString sheetPath(const QString& path, const QString& sheet);

/// The file and the sheet of a `sheetPath`.
std::pair<QString, QString> splitSheetPath(const QString& path);

/// The sheets that have cells, in the workbook's order; hidden ones only if there are no others. Empty for
/// any file but a readable workbook. Blocks on the disk.
QStringList sheetsOf(const QString& path, const Progress& progress = {});

/// Whether the file would be read as text, in which a separator can be chosen.
bool isTextFile(const QString& path);

/// `excerptsOutsideUtf8` for a file or for a folder of résumés.
QList<Excerpt> excerptsAt(const QString& path, const Progress& progress);

/// For a file dialog: "*.csv *.tsv …".
QString tableFilePatterns();

} // namespace twinscope
