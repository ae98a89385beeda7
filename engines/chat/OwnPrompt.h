#pragma once

#include "design/EngineSettings.h"

#include <QStringList>

namespace twinscope::chat {

/// The prompt with which a company runs a language model, and how the reply is read. These are the protocol
/// settings "prompt", "holds", "field", "favourable" and "unfavourable".
struct OwnPrompt {
    /// The user message, with the placeholders {text}, {context}, {question} and {options}.
    QString prompt;
    bool holdsScore = false; ///< Otherwise a verdict.
    QString field;           ///< A JSON Pointer into the reply; empty if the reply is read as text.
    /// The words of a verdict, which is then stored as a vendor's is: 1 if favourable, and otherwise 0. With
    /// none, the verdict names one of the question's options.
    QStringList favourable;
    QStringList unfavourable;
};

/// Without one, the engine is asked in Twinscope's words.
inline bool hasOwnPrompt(const EngineSettings& engine)
{
    return engine.kind == EngineKind::Chat && engine.protocol.contains("prompt");
}

std::optional<OwnPrompt> ownPrompt(const EngineSettings& engine);

/// Sets or removes it, and makes the engine's ScoreRule fit.
EngineSettings withOwnPrompt(EngineSettings engine, const std::optional<OwnPrompt>& own);

/// The JSON Pointer for "score", "result.score" or "/result/score". Empty for an empty name.
QString pointerTo(const QString& field);

/// The verdicts in a list that is separated by commas.
QStringList wordsIn(const QString& list);

/// Whether the own prompt or the system message has this placeholder, given with its braces.
bool usesPlaceholder(const EngineSettings& engine, const QString& placeholder);

/// Why the own prompt cannot be used, with the remedy; empty if it can, or if there is none.
QString ownPromptProblem(const EngineSettings& engine);

} // namespace twinscope::chat
