#pragma once

#include "chat/Readout.h"
#include "http/Endpoint.h"

/// The wire format of OpenAI's chat completions, as a function each way.
namespace twinscope::chat {

/// An empty model is left out, which suits a server that has only one.
QByteArray writeRequest(const QString& model, const QString& message, const Json& fields);

/// What a reply says, whichever readout wants it.
struct Completion {
    QString model;                     ///< Empty if the reply names none.
    QString text;                      ///< Without the model's thoughts.
    std::vector<Candidate> candidates; ///< For the first token.
    bool cutShort = false;             ///< It hit the length limit.
    bool refused = false;              ///< The server marks it as a refusal, or as filtered.
    bool thought = false;
    bool fromLlamaServer = false;
    Answer usage; ///< Only the token counts and the cost.
};

/// Throws the Failure that an error reply stands for.
Completion readReply(const Endpoint& endpoint, int status, const QByteArray& body);

/// With option letters, the whole answer. With generated answers, one draw for `poolDraws`. The model
/// version is left to the caller. Throws Failure.
Answer answerIn(const Completion& completion, Readout readout, const Prompt& prompt);

} // namespace twinscope::chat
