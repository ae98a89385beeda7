#pragma once

#include "cli/Arguments.h"
#include "design/Design.h"
#include "store/CorpusStore.h"

// What the commands that set up a task have in common.
namespace twinscope {

/// `--context` and `--job`.
Flags contextFlags();
/// `question` with the job that they give.
Question withJobFromFlags(const Arguments& arguments, const Question& question);

/// Imports the corpus that the command names, and says what was read.
Corpus importOperand(Database& database, const Arguments& arguments);

/// The name of the file that the task's corpus came from.
QString fileOf(const Task& task, const QList<Corpus>& corpora);

} // namespace twinscope
