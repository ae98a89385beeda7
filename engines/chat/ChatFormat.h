#pragma once

#include "chat/ChatApi.h"
#include "chat/Messages.h"
#include "chat/Readout.h"

/// The wire format of OpenAI's chat completions, as a function each way.
namespace twinscope::chat {

/// An empty model is left out, which suits a server that has only one.
QByteArray writeRequest(Api api, const QString& model, const Messages& messages, const Json& fields);

/// What a reply says, whichever readout wants it.
struct Completion {
    QString model;                     ///< Empty if the reply names none.
    QString host;                      ///< Where a router sent the request; else empty.
    QString text;                      ///< Without the model's thoughts.
    std::vector<Candidate> candidates; ///< For the first token.
    bool cutShort = false;             ///< It hit the length limit.
    bool refused = false;              ///< The server marks it as a refusal, or as filtered.
    bool thought = false;
    bool ranOut = false; ///< Its thinking, seen or unseen, left it no room to answer.
    bool fromLlamaServer = false;
    Answer usage;         ///< Only the token counts and the cost.
    int cachedTokens = 0; ///< Some servers leave these out of the input tokens.
};

/// Throws the Failure that an error reply stands for.
Completion readReply(const Endpoint& endpoint, int status, const QByteArray& body);

/// The token counts and the cost in a reply, with thoughts among the output wherever the server counts them.
Answer usageIn(const Json& reply);

/// Whether an error's reason is that the model thought until the length limit.
inline bool speaksOfRunningOut(const QString& reason)
{
    return reason.contains(u"limit was reached");
}

/// Fails with Rejected if the server counted too few tokens to have read all of the messages.
void requireWholeRead(const Completion& completion, const Messages& messages);

/// With option letters, the whole answer. With generated answers, one draw for `poolDraws`. The model
/// version is left to the caller. Throws Failure.
Answer answerIn(const Completion& completion, const EngineSettings& engine, const Prompt& prompt);

} // namespace twinscope::chat
