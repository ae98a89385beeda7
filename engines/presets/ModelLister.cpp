#include "presets/ModelLister.h"

#include "chat/ChatApi.h"
#include "engine/Engine.h"
#include "http/Fetch.h"

#include <QNetworkAccessManager>
#include <QRegularExpression>
#include <QSet>
#include <QTimer>

#include <nlohmann/json.hpp>

#include <cmath>

namespace twinscope {
namespace {

constexpr int deadlineMs = 15'000;
constexpr qsizetype longestName = 1000;

/// What the entry says that its model does, in each server's own words.
QStringList abilities(const Json& entry)
{
    QStringList words;
    for (const Json* said :
         {&member(member(entry, "architecture"), "output_modalities"), &member(entry, "output_modalities"),
          &member(entry, "capabilities"), &member(entry, "type")}) {
        if (said->is_object())
            continue;
        for (const Json& word : *said)
            words.append(stringIn(word));
    }
    if (entry.contains("release_date")) // TypeSafe's shape, which only lists of decision models have.
        words.append("decision");
    words.removeAll("model");
    return words;
}

/// OpenRouter gives dollars as text, and -1 for a price that varies.
double price(const Json& pricing, const char* name, double units)
{
    const Json& json = member(pricing, name);
    const double dollars = (json.is_number() ? json.get<double>() : stringIn(json).toDouble()) * units;
    return dollars > 0 && dollars < 1e6 ? std::round(dollars * 1e9) / 1e9 : 0;
}

const EnginePreset* presetOf(const EngineSettings& engine, const EnginePresets& presets)
{
    const EnginePreset* preset = presets.find(engine.preset);
    return preset && preset->kind == engine.kind ? preset : nullptr;
}

Result<Endpoint> answeringEndpoint(const EngineSettings& engine, const QString& key)
{
    return engine.kind == EngineKind::Chat ? chat::endpointOf(engine, key)
                                           : Endpoint::make(engine.address, "/v1/systemone", key);
}

/// Where servers customarily keep their list: beside the route that answers.
QString customaryList(const QUrl& address)
{
    static const QRegularExpression route(
        QStringLiteral("(/(systemone|decisions|messages|(chat/)?completions))?/*$"));
    return address.path(QUrl::FullyEncoded).remove(route) + "/models";
}

} // namespace

QList<OfferedModel> modelsIn(const Json& list, EngineKind kind, bool keepUndescribed)
{
    const QStringList wanted = kind == EngineKind::SystemOne
                                   ? QStringList{"decision", "decisions"}
                                   : QStringList{"text", "completion", "chat", "language", "llm", "vlm"};
    const Json& entries =
        list.is_array() ? list : member(list, member(list, "data").is_array() ? "data" : "models");
    QList<OfferedModel> models;
    QSet<QString> seen;
    for (size_t i = 0; entries.is_array() && i < entries.size(); ++i) {
        const Json& entry = entries[i];
        QString name = stringIn(entry);
        for (const char* key : {"id", "key", "name", "model"})
            name = name.isEmpty() ? stringIn(member(entry, key)) : name;
        const QStringList able = abilities(entry);
        // Ollama may credit a decision model with completion too, but it is another model when asked so.
        const bool isOther = kind != EngineKind::SystemOne && able.contains("decision");
        const bool fits =
            std::ranges::any_of(wanted, [&](const QString& word) { return able.contains(word); });
        if (name.isEmpty() || name.size() > longestName || seen.contains(name) || isOther ||
            !(able.isEmpty() ? keepUndescribed : fits))
            continue;
        seen.insert(name);
        const Json& pricing = member(entry, "pricing");
        models.append({name,
                       {price(pricing, "prompt", 1e6), price(pricing, "completion", 1e6),
                        price(pricing, "request", 1)}});
    }
    return models;
}

bool offersModelList(const EngineSettings& engine, const EnginePresets& presets)
{
    const EnginePreset* preset = presetOf(engine, presets);
    return (engine.kind == EngineKind::SystemOne || engine.kind == EngineKind::Chat) &&
           engine.gguf.isEmpty() && (!preset || !preset->modelList.isEmpty());
}

ModelLister::ModelLister(const EngineSettings& engine, const QString& key, QObject* parent,
                         const EnginePresets& presets)
    : QObject(parent)
{
    const Result<Endpoint> endpoint =
        offersModelList(engine, presets)
            ? answeringEndpoint(engine, key)
            : Error{ErrorKind::Usage, tr("This engine has no list of models. Type the model’s name.")};
    if (!endpoint) {
        QTimer::singleShot(0, this, [this, error = endpoint.error()] { emit failed(error); });
        return;
    }
    const EnginePreset* found = presetOf(engine, presets);
    const auto read = [this, kind = engine.kind, endpoint = *endpoint,
                       preset = found ? *found : EnginePreset{}](const Result<Json>& list) {
        QList<OfferedModel> models = modelsIn(orThrow(list), kind, true);
        for (OfferedModel& model : models) {
            model.name = endpoint.withoutSecretKey(model.name);
            if (model.prices == Prices{})
                model.prices = presetPrices(preset, model.name);
        }
        if (models.isEmpty())
            emit failed(
                {ErrorKind::Refused, tr("The engine at %1 lists no model of this kind. Load or download "
                                        "one there, or type the model’s name.")
                                         .arg(endpoint.host())});
        else
            emit listed(models);
    };
    fetchJson(*new QNetworkAccessManager(this),
              endpoint->at(found ? found->modelList : customaryList(endpoint->url())),
              singleAttempt(deadlineMs),
              [this, read](const Result<Json>& list) { runOrFail(this, [&] { read(list); }); });
}

} // namespace twinscope
