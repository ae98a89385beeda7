#pragma once

#include "store/PersonSearch.h"

// Deletes people's rows with all that was made from them. The design is the caller's to change; see
// present/erasure. Call all but `wipeFreeSpace` inside a transaction.
namespace twinscope {

/// The corpus and the id of each text among the traces.
QList<std::pair<qint64, QString>> itemsOf(Database& database, const QList<Trace>& traces);

void deleteTraces(Database& database, const QList<Trace>& traces, const Progress& progress);

/// Its number is never used again, so nothing on record can be taken to be about a later corpus.
void deleteCorpus(Database& database, qint64 corpus, const Progress& progress);

/// Every what-if trial and every answer that was given outside a run.
void deleteAllTrials(Database& database);

/// The tables that only save time.
void deleteWorkedOutResults(Database& database);

/// Writes the file anew, which leaves nothing of any row that was ever deleted.
void wipeFreeSpace(Database& database);

} // namespace twinscope
