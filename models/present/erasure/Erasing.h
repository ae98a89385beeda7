#pragma once

#include "store/CorpusStore.h"
#include "store/PersonSearch.h"

// Erasing for good. Either all of it is erased or none, and the file's bytes keep nothing of it. Both change
// the stored design, so a design that was loaded before must never be saved afterwards.
namespace twinscope {

/// Everybody else keeps their twins, their answers and their place in the sample. A corpus that is left
/// with nobody goes too.
void erasePerson(Database& database, const QList<Trace>& traces, const Progress& progress = {});

/// The questions that used it stay, without a corpus.
void eraseCorpus(Database& database, qint64 corpus, const Progress& progress = {});

/// One line that says where the trace is and what it holds.
QString traceText(const Trace& trace);

/// What goes, what stays, and that it cannot be undone.
QString personErasureText();
QString corpusErasureText(const Corpus& corpus, const Design& design);

} // namespace twinscope
