#pragma once

#include "support/TestFiles.h"
#include "tables/Sheet.h"

namespace twinscope::test {

inline Result<impact::Sheet> sheetIn(const QByteArray& content, const impact::SheetOptions& options = {})
{
    const Scratch scratch;
    return attempt([&] { return impact::readSheet(scratch.write("people", content), options); });
}

/// The lines that were skipped, as "2 5", or the error's message.
inline QString skippedLines(const Result<impact::Sheet>& sheet)
{
    if (!sheet)
        return sheet.error().message;
    QStringList lines;
    for (const SkippedRow& row : sheet->skipped)
        lines << QString::number(row.line);
    return lines.join(' ');
}

} // namespace twinscope::test
