#pragma once

#include "core/Result.h"
#include "design/Answer.h"
#include "design/Prompt.h"

/// How a question is put to a language model, and how what it says becomes an answer. A function that fails
/// throws Failure.
namespace twinscope::chat {

enum class Readout {
    Letters,   ///< The probabilities of the option letters as the first token.
    Generated, ///< The shares of several sampled answers.
};

/// "letters" or "generated", as in flags, settings and JSON.
QString readoutName(Readout readout);

/// Letters for any name but "generated".
inline Readout readoutNamed(const QString& name)
{
    return name == u"generated" ? Readout::Generated : Readout::Letters;
}

/// The whole message that the model reads. Fails with Rejected where the question cannot be put.
QString writeMessage(const QString& text, const Prompt& prompt);

/// All that shapes `writeMessage`, for an engine's identity.
Json promptTemplate();

/// A token that the model might have begun its reply with.
struct Candidate {
    QString token;
    double probability = 0;
};

/// Fills the probabilities, verdict, score, mass and missing options. Fails with Rejected if no candidate
/// is an option's label.
Answer readLetters(const std::vector<Candidate>& candidates, const Prompt& prompt);

/// The option that a generated reply gives, if any. `cutShort` says that the reply hit the length limit.
std::optional<int> optionIn(const QString& reply, bool cutShort, const Prompt& prompt);

/// One answer from several draws, each with a verdict unless it was unreadable. Fails with Rejected if all
/// were, and with Refused if they came from different model versions.
Answer poolDraws(const std::vector<Answer>& draws, const Prompt& prompt);

} // namespace twinscope::chat
