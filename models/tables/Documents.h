#pragma once

#include "tables/Table.h"

namespace twinscope {

/// A folder with its subfolders, or one document, as a table with a row for each file. The columns are "id"
/// (the file's name without its ending), "text", "file" and, where there are subfolders, "folder". A folder
/// with JSON Resume documents also has "name".
std::unique_ptr<Table> openDocuments(const QString& path, const Progress& progress);

/// One excerpt from each of the first few text files in the folder that are not UTF-8.
QList<Excerpt> excerptsInFolder(const QString& folder, const Progress& progress);

} // namespace twinscope
