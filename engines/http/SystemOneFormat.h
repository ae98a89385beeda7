#pragma once

#include "engine/Engine.h"
#include "http/Endpoint.h"

/// The System One wire format, as a function each way. Those two throw Failure.
namespace twinscope::systemOne {

enum class Shape {
    Plain,
    Wrapped, ///< The text and the question under `input`, as Cloudflare's route to Jev wants them.
    OpenAi,  ///< OpenAI's decision API.
};

/// One text and one question. Fails with Rejected where servers would refuse or misread the request.
QByteArray writeRequest(const QString& model, const Request& request, Shape shape = Shape::Plain);

/// The answer to `prompt`, checked. The model version is empty if the reply names none.
Answer readReply(const Endpoint& endpoint, const Prompt& prompt, int status, const QByteArray& body);

/// Only the token counts and the cost.
Answer usageIn(const Json& reply);

/// Marks the answer as cut where the server counted far fewer tokens than `text` holds.
void markIfCut(Answer& answer, const QString& text);

} // namespace twinscope::systemOne
