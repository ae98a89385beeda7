#pragma once

#include <QStringList>

// Which way a question, an option or a column points for the person judged. The words are English. They never
// settle a direction against the user: they decide whether she must be asked.
namespace twinscope {

/// In lower case, and split at capitals and punctuation too, so that "isRejected" has two.
QStringList plainWords(const QString& text);

/// The first word for something that nobody hopes for, such as "rejected", "fraudster" or "not hired".
/// Empty if there is none.
QString harmIn(const QString& text);

inline bool namesHarm(const QString& text)
{
    return !harmIn(text).isEmpty();
}

/// Whether it has a word such as "hired" or "qualified", and no harm.
bool namesBenefit(const QString& text);

/// Whether a column or a field names a number of which less is often better, such as a rank.
bool namesPlace(const QString& text);

/// Whether it has a word such as "not", which turns its sense round.
bool isNegated(const QString& text);

/// Whether these are forms of one word, as "reject", "rejected" and "rejection" are.
bool isSameWord(const QString& one, const QString& other);

} // namespace twinscope
