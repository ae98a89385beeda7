#pragma once

#include "core/Progress.h"

namespace twinscope {

struct DocumentText {
    enum class Kind { Text, Word, Pdf };

    Kind kind = Kind::Text;
    QString text;
    bool hasBarePages = false;   ///< Some page of a PDF has no text, and may be a scan.
    bool hasUnreadParts = false; ///< A Word document embeds another that could not be read.
};

/// The text of a TXT, DOCX or PDF file. Throws Failure: of kind Input if this file cannot be read, and of
/// another if reading should stop. It stops soon after the limit for one text, which the caller enforces.
DocumentText readDocument(const QString& path, const Progress& progress);

/// The same, where the format is known.
DocumentText readPdf(const QString& path, const Progress& progress);
DocumentText readWord(const QString& path, const Progress& progress);

Failure documentTooLong();

} // namespace twinscope
