#pragma once

#include "exchange/RequestList.h"

// What one cell of a file of answers says.
#include <QSet>

namespace twinscope {

/// The option that a cell names: by its name, or by a word such as "accept" or "no" where only one option can
/// be meant.
std::optional<int> verdictIn(const QString& cell, const ListedPrompt& prompt);

/// Tells what a cell could be for any prompt of a list. A battery has thousands of prompts, each with options
/// of its own, so it does not try them one by one.
class KnownVerdicts
{
public:
    /// The list must outlive it.
    explicit KnownVerdicts(const RequestList& list);

    /// Whether `verdictIn` finds an option of some prompt.
    bool isVerdict(const QString& cell);
    /// Whether it is an option's name, letter for letter.
    bool isOption(const QString& cell) const { return m_options.contains(cell); }

private:
    const RequestList& m_list;
    QSet<QString> m_options;
    QHash<QString, bool> m_verdicts; ///< By `labelKey`.
};

} // namespace twinscope
