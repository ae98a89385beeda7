#pragma once

#include "exchange/RowReader.h"

// Settles how the numbers in a file of answers are read. What only the user can settle becomes the account's
// problem.
namespace twinscope {

/// The user's, or the one that the file's other numbers were written with.
QChar decimalMarkOf(const AnswerSheet& sheet, const AnswerOptions& options, AnswerAccount& account);

/// Works the overrides and guesses into the account's rule, and checks that each column's numbers fit its
/// part. `hasAnswers` says that the engine's rule already applies to stored answers.
void settleNumbers(const RowReader& reader, const AnswerOptions& options, const RequestList& list,
                   bool hasAnswers, AnswerAccount& account);

} // namespace twinscope
