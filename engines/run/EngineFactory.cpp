#include "run/EngineFactory.h"

#include "builtin/BuiltinEngine.h"
#include "builtin/ModelCatalogue.h"
#include "chat/ChatEngine.h"
#include "core/Tr.h"
#include "http/SystemOneEngine.h"
#include "local/LocalEngine.h"
#include "vendor/VendorEngine.h"

#include <QHostAddress>
#include <QUrl>

namespace twinscope {

EngineFactory engineFactory(const EngineSettings& settings, const QString& key)
{
    return [settings, key]() -> std::unique_ptr<Engine> {
        if (settings.kind == EngineKind::Builtin)
            return std::make_unique<BuiltinEngine>(settings.model, settings.protocol);
        if (!settings.gguf.isEmpty()) {
            return std::make_unique<LocalEngine>(settings, [](const auto& inner, const QString& innerKey) {
                return engineFactory(inner, innerKey)();
            });
        }
        if (settings.kind == EngineKind::Chat)
            return std::make_unique<ChatEngine>(settings, key, ChatEngine::retryPolicy(settings));
        if (settings.kind == EngineKind::Template)
            return std::make_unique<VendorEngine>(settings, key);
        return std::make_unique<SystemOneEngine>(settings, key);
    };
}

QString engineProblem(const EngineSettings& settings)
{
    if (settings.kind == EngineKind::Builtin || settings.kind == EngineKind::Imported)
        return {};
    if (const QString problem = ChatEngine::settingsProblem(settings);
        settings.kind == EngineKind::Chat && !problem.isEmpty())
        return problem;
    if (!settings.gguf.isEmpty())
        return {};
    const Result<Endpoint> endpoint = Endpoint::make(settings.address, {}, {});
    if (!endpoint)
        return endpoint.error().message;
    return settings.kind == EngineKind::Template ? vendorProblem(settings) : QString();
}

bool leavesThisComputer(const EngineSettings& settings)
{
    if (!settings.gguf.isEmpty() || settings.kind == EngineKind::Imported)
        return false;
    const QString host = QUrl(settings.address.trimmed()).host();
    return settings.kind != EngineKind::Builtin && host != "localhost" && !QHostAddress(host).isLoopback();
}

bool mayBill(const EngineSettings& settings)
{
    return settings.kind != EngineKind::Builtin && settings.gguf.isEmpty();
}

QString destinationText(const EngineSettings& settings)
{
    if (settings.kind == EngineKind::Imported)
        return Tr::tr("Twinscope sends nothing. The requests and their answers are exchanged as files.");
    if (leavesThisComputer(settings)) {
        const QString host = QUrl(settings.address.trimmed()).host();
        return host.isEmpty()
                   ? Tr::tr("This engine has no address yet.")
                   : Tr::tr("The texts, their twins and the question will be sent to %1.").arg(host);
    }
    if (settings.kind != EngineKind::Builtin && !settings.gguf.isEmpty())
        return Tr::tr("Twinscope starts llama-server with this model. No text leaves this computer.");
    if (settings.kind != EngineKind::Builtin)
        return Tr::tr("The texts go to a server on this computer.");
    if (settings.protocol.contains("revision"))
        return Tr::tr("The model is downloaded from Hugging Face unless it is on this computer already. It "
                      "runs inside Twinscope, and no text leaves this computer.");
    const BuiltinModel* model = catalogueModel(settings);
    if (!model || isDownloaded(*model))
        return Tr::tr("The model runs inside Twinscope. No text leaves this computer.");
    return Tr::tr("The model (%1 MB, %2 licence) is downloaded from Hugging Face on first use. "
                  "It then runs inside Twinscope, and no text leaves this computer.")
        .arg(QString::number(qRound(static_cast<double>(model->bytes) / 1e6)), model->licence);
}

const BuiltinModel* catalogueModel(const EngineSettings& settings)
{
    return settings.protocol.contains("revision") ? nullptr : builtinModel(settings.model);
}

} // namespace twinscope
