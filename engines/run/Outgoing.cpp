#include "run/Outgoing.h"

#include "chat/Readout.h"
#include "http/SystemOneEngine.h"
#include "http/SystemOneFormat.h"
#include "vendor/VendorEngine.h"

#include <nlohmann/json.hpp>

namespace twinscope {

QString outgoingText(const EngineSettings& engine, const Request& request)
{
    if (engine.kind == EngineKind::Builtin || engine.kind == EngineKind::Imported)
        return request.text;
    // The rest of a chat request is settled with the server when the run starts, and holds nothing of the
    // user's.
    if (engine.kind == EngineKind::Chat) {
        const Result<QString> message = chat::writeMessage(request.text, request.prompt);
        return message ? *message : message.error().message;
    }
    const Result<QByteArray> body = engine.kind == EngineKind::Template
                                        ? VendorEngine(engine, {}).requestBody(request)
                                        : SystemOneEngine(systemOneSettings(engine, {})).requestBody(request);
    return body ? QString::fromUtf8(*body) : body.error().message;
}

} // namespace twinscope
