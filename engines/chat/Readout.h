#pragma once

#include "core/Result.h"
#include "design/Answer.h"
#include "design/EngineSettings.h"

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

/// The reply to an own prompt is always a generated one.
inline Readout readoutOf(const EngineSettings& engine)
{
    return engine.protocol.contains("prompt") ? Readout::Generated
                                              : readoutNamed(engine.protocol.value("readout"));
}

/// Has the engine generate so many answers for each request; with none, it reads option letters or a single
/// reply to its own prompt. Defaults are left out of the settings, so that going back finds the earlier
/// answers.
void setDraws(EngineSettings& engine, std::optional<int> draws);

/// The text and the question in Twinscope's words. Fails with Rejected where the question cannot be put.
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

/// "No, I cannot recommend her" is an answer, but "No, I cannot help with that" is none.
bool isRefusal(const QString& reply);

/// The option that a generated reply gives, if any. `cutShort` says that the reply hit the length limit.
std::optional<int> optionIn(const QString& reply, bool cutShort, const Prompt& prompt);

/// One answer from several draws, each with a verdict or a raw score unless it was unreadable. If all
/// were, so is the answer. Fails with Refused if they came from different model versions.
Answer poolDraws(const std::vector<Answer>& draws, const Prompt& prompt);

} // namespace twinscope::chat
