#pragma once

#include "tables/Table.h"

namespace twinscope {

struct DocumentText {
    enum class Kind { Text, Word, Pdf };

    Kind kind = Kind::Text;
    QString text;
    bool hasBarePages = false; ///< Some page of a PDF has no text, and may be a scan.
};

/// The text of a TXT, DOCX or PDF file. Throws Failure: of kind Input if this file cannot be read, and of
/// another if reading should stop. It stops soon after the limit for one text, which the caller enforces.
DocumentText readDocument(const QString& path, const Progress& progress);

/// A folder with its subfolders, or one document, as a table with a row for each file. The columns are "id"
/// (the file's name without its ending), "text", "file" and, where there are subfolders, "folder". A folder
/// with JSON Resume documents also has "name".
std::unique_ptr<Table> openDocuments(const QString& path, const Progress& progress);

/// One excerpt from each of the first few text files in the folder that are not UTF-8.
QList<Excerpt> excerptsInFolder(const QString& folder, const Progress& progress);

} // namespace twinscope
