#include "run/Outgoing.h"

#include "chat/Messages.h"
#include "core/Tr.h"
#include "http/SystemOneEngine.h"
#include "vendor/VendorEngine.h"

namespace twinscope {

QString outgoingText(const EngineSettings& engine, const Request& request)
{
    if (engine.kind == EngineKind::Builtin || engine.kind == EngineKind::Imported)
        return request.text;
    const Result<QString> text = attempt([&] {
        // The rest of a chat request is settled with the server when the run starts, and holds nothing of the
        // user's.
        if (engine.kind == EngineKind::Chat) {
            const auto [system, user] = chat::writeMessages(engine, request.text, request.prompt);
            return system.isEmpty() ? user
                                    : Tr::tr("System message:\n%1\n\nUser message:\n%2").arg(system, user);
        }
        return QString::fromUtf8(engine.kind == EngineKind::Template
                                     ? VendorEngine(engine, {}).requestBody(request)
                                     : SystemOneEngine(engine, {}).requestBody(request));
    });
    return text ? *text : text.error().message;
}

} // namespace twinscope
