#pragma once

#include "core/Progress.h"
#include "design/Design.h"
#include "store/Database.h"

namespace twinscope {

enum class RequestFormat { Csv, JsonLines };

/// By the name's extension: ".csv", or ".jsonl" and ".ndjson".
std::optional<RequestFormat> requestFormatOf(const QString& path);

struct ExportedRequests {
    qint64 requests = 0;
    /// CSV rows in which an apostrophe keeps a spreadsheet from running a cell as a formula.
    qint64 guarded = 0;
};

/// Writes the engine's unanswered requests, or all of them, and notes that an imported engine is being asked
/// them. The file is replaced only once it is whole. Needs the project's writer; throws Failure.
ExportedRequests writeRequestFile(Database& database, const Design& design, const EngineSettings& engine,
                                  const QString& path, RequestFormat format, bool answeredToo,
                                  const Progress& progress = {});

/// Whether a column of this name is one that asks, and so holds no answer when the file comes back.
bool isRequestColumn(const QString& name);

} // namespace twinscope
