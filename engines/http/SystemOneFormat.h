#pragma once

#include "engine/Engine.h"
#include "http/Endpoint.h"

/// The System One wire format, as a function each way.
namespace twinscope::systemOne {

/// One text and one question. Fails with Rejected where servers would refuse or misread the request.
Result<QByteArray> writeRequest(const QString& model, const Request& request);

/// The answer to `prompt`, checked, or what the failure means. The model version is empty if the reply
/// names none.
Result<Answer> readReply(const Endpoint& endpoint, const Prompt& prompt, int status, const QByteArray& body);

} // namespace twinscope::systemOne
