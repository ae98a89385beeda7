#pragma once

#include "design/Answer.h"
#include "inprocess/Tokenizer.h"
#include "laya/LayaSettings.h"

namespace twinscope::laya {

/// A request as the network reads it: `[CLS] question [SEP] [MASK] option [MASK] option … [SEP] text [SEP]`.
struct Sequence {
    QuestionType type = QuestionType::Choice;
    std::vector<int> ids;
    std::vector<int> markers;      ///< Where each option's [MASK] is. "No" comes before "yes".
    std::optional<int> readLength; ///< As in Tokens.
};

/// From a request to tokens and from logits to an answer, as the maker's package does it for the request that
/// we would send to a System One server, except that a job description comes before the text. Safe to share
/// between threads.
class Format
{
public:
    /// Throws Failure of kind Model if the tokenizer lacks Laya's special tokens.
    Format(std::shared_ptr<const Tokenizer> tokenizer, Settings settings);

    const Settings& settings() const { return m_settings; }

    /// A long text loses its end. A question is never cut, although the package would do so silently: two
    /// wordings or options that differ only in the lost part would pass for a comparison. Throws Failure of
    /// kind Rejected.
    Sequence sequence(const QString& text, const Prompt& prompt) const;

    /// `logits` has one number for each marker. Throws Failure of kind Model unless all are finite.
    Answer answer(const Sequence& sequence, const std::vector<float>& logits) const;

private:
    Pieces split(QString text, int maxPieces) const;
    Sequence question(const Prompt& prompt) const;

    std::shared_ptr<const Tokenizer> m_tokenizer;
    Settings m_settings;
    int m_opening;
    int m_separator;
    int m_marker;
};

} // namespace twinscope::laya
