#pragma once

#include "engine/Engine.h"
#include "http/Endpoint.h"

/// The System One wire format, as a function each way. Both throw Failure.
namespace twinscope::systemOne {

/// One text and one question. Fails with Rejected where servers would refuse or misread the request.
/// `wrapped` puts both under `input`, as Cloudflare's route to Jev wants them.
QByteArray writeRequest(const QString& model, const Request& request, bool wrapped = false);

/// The answer to `prompt`, checked. The model version is empty if the reply names none.
Answer readReply(const Endpoint& endpoint, const Prompt& prompt, int status, const QByteArray& body);

} // namespace twinscope::systemOne
