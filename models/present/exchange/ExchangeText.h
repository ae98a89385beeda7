#pragma once

#include "exchange/AnswerFile.h"
#include "exchange/RecordImport.h"
#include "exchange/RequestFile.h"

// What the user is told about a file of requests, and about the answers or records that come back.
namespace twinscope {

/// What was written and what to look out for, in a few translated sentences.
QString exportedText(const ExportedRequests& exported, const QString& path);

/// Translated. In a preview, nothing has been stored yet.
QString rowFateTitle(RowFate fate, bool preview);

/// The counts that are not 0 and what is still unanswered, in translated sentences.
QString accountText(const AnswerAccount& account, bool preview);

/// The counts of an import of records, and then its notes, in sentences.
QStringList accountLines(const RecordAccount& account);

} // namespace twinscope
