#include "presets/EngineFinder.h"

#include "http/Fetch.h"
#include "presets/ModelLister.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QTimer>

#include <nlohmann/json.hpp>

#include <array>
#include <memory>

namespace twinscope {
namespace {

enum Route { Models, Tags, StudioModels, Health };
constexpr std::array routes{"/v1/models", "/api/tags", "/api/v1/models", "/health"};

struct Port {
    QString origin;
    std::array<Json, routes.size()> replies; ///< Null where there was none.
};

/// Which program answered, as the start of its presets' names, and its list of models.
std::pair<QString, Json> recognise(const Port& port)
{
    const Json& models = port.replies[Models];
    // Before Ollama, whose route llama.cpp offers too.
    const QString owner = stringIn(member(firstIn(member(models, "data")), "owned_by"));
    if (owner == u"llamacpp" || owner == u"vllm")
        return {owner == u"vllm" ? "vllm" : "llama.cpp", models};
    if (firstIn(member(port.replies[StudioModels], "models")).contains("key"))
        return {"lm-studio", port.replies[StudioModels]};
    if (member(port.replies[Tags], "models").is_array())
        return {"ollama", port.replies[Tags]};
    if (const Json& health = port.replies[Health];
        member(health, "loaded").is_array() && health.contains("device"))
        return {"laya-serve", health["loaded"]};
    return {{}, models};
}

FoundEngine foundEngine(const Port& port, EngineKind kind, const QString& presetName,
                        const QList<OfferedModel>& models)
{
    const EnginePreset* preset = enginePresets().find(presetName);
    return {preset ? preset->title : EngineFinder::tr("Server"),
            {.kind = kind,
             .address = port.origin + (kind == EngineKind::Chat ? "/v1/chat/completions" : "/v1/systemone"),
             .model = models.first().name,
             .protocol = preset ? preset->protocol : QMap<QString, QString>(),
             .preset = preset ? preset->name : QString()},
            models};
}

QList<FoundEngine> enginesAt(const Port& port)
{
    const auto [program, list] = recognise(port);
    const bool isLaya = program == u"laya-serve";
    QList<OfferedModel> deciding = modelsIn(list, EngineKind::SystemOne, isLaya);
    if (isLaya && deciding.isEmpty()) // It loads a checkpoint when first asked.
        deciding = enginePresets().find(program)->models;
    QList<OfferedModel> talking = modelsIn(list, EngineKind::Chat, !isLaya);

    // granite-switch can chat too, but is another model when it does.
    const auto isGranite = [](const OfferedModel& model) {
        return model.name.contains(u"granite-switch", Qt::CaseInsensitive);
    };
    QList<OfferedModel> granite;
    if (program == u"llama.cpp") {
        std::ranges::copy_if(deciding, std::back_inserter(granite), isGranite);
        deciding.removeIf(isGranite);
        talking.removeIf([&](const OfferedModel& model) { return granite.contains(model); });
    }

    QList<FoundEngine> engines;
    if (!deciding.isEmpty())
        engines << foundEngine(port, EngineKind::SystemOne, program, deciding);
    if (!granite.isEmpty())
        engines << foundEngine(port, EngineKind::SystemOne, "granite-switch", granite);
    if (!talking.isEmpty())
        engines << foundEngine(port, EngineKind::Chat, program + "-chat", talking);
    return engines;
}

} // namespace

EngineFinder::EngineFinder(const QList<quint16>& ports, QObject* parent, int deadlineMs) : QObject(parent)
{
    const auto looked = std::make_shared<std::vector<Port>>(ports.size());
    const auto pending = std::make_shared<size_t>(looked->size() * routes.size() + 1);
    const auto countDown = [this, looked, pending] {
        if (--*pending > 0)
            return;
        QList<FoundEngine> engines;
        for (const Port& port : *looked) {
            if (const auto found = attempt([&] { return enginesAt(port); }))
                engines += *found;
        }
        emit finished(engines);
    };
    auto* manager = new QNetworkAccessManager(this);
    manager->setProxy(QNetworkProxy::NoProxy);
    for (qsizetype i = 0; i < ports.size(); ++i) {
        Port& port = looked->at(i);
        port.origin = "http://127.0.0.1:" + QString::number(ports[i]);
        for (const Route route : {Models, Tags, StudioModels, Health}) {
            fetchJson(*manager, *Endpoint::make(port.origin, routes[route], {}), singleAttempt(deadlineMs),
                      [&slot = port.replies[route], countDown](const Result<Json>& reply) {
                          if (reply)
                              slot = *reply;
                          countDown();
                      });
        }
    }
    QTimer::singleShot(0, this, countDown);
}

} // namespace twinscope
