#include "chat/LlamaFacts.h"

#include "http/Fetch.h"

#include <QNetworkAccessManager>
#include <QRegularExpression>
#include <QTimer>
#include <QUrlQuery>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

constexpr int attempts = 3;
constexpr int pauseMs = 500;
constexpr int deadlineMs = 15'000;

/// Gets JSON, or null where the server has no such page.
void get(QNetworkAccessManager* manager, const Endpoint& page, int attemptsLeft,
         const std::function<void(const Result<Json>&)>& done)
{
    fetchJson(*manager, page, deadlineMs, [=](const Result<Json>& json) {
        if (json)
            return done(json);
        const ErrorKind kind = json.error().kind;
        const bool away = kind == ErrorKind::Unreachable || kind == ErrorKind::Transient;
        if (attemptsLeft > 1 && (away || kind == ErrorKind::BadReply))
            QTimer::singleShot(pauseMs, manager, [=] { get(manager, page, attemptsLeft - 1, done); });
        else
            done(away ? json : Result<Json>(Json()));
    });
}

qint64 wholeNumber(const Json& json)
{
    return json.is_number_integer() ? json.get<qint64>() : 0;
}

LlamaFacts readFacts(const Endpoint& endpoint, const QString& model, const Json& props, const Json& models)
{
    const auto text = [&](const char* key) {
        const QString value = stringIn(member(props, key)).left(1000);
        return endpoint.hasSecretKey() ? endpoint.withoutKey(value) : value;
    };
    LlamaFacts facts{.build = text("build_info"),
                     .modelPath = text("model_path"),
                     .slotCount = wholeNumber(member(props, "total_slots")),
                     .context = wholeNumber(member(member(props, "default_generation_settings"), "n_ctx"))};
    const Json& listed = member(models, "data");
    for (const Json& entry : listed) {
        if (listed.size() == 1 || member(entry, "id") == Json(model))
            facts.weightBytes = wholeNumber(member(member(entry, "meta"), "size"));
    }
    return facts;
}

} // namespace

Json LlamaFacts::toJson() const
{
    Json json = Json::object();
    const Json all{{"build", build},
                   {"model_path", modelPath},
                   {"weight_bytes", weightBytes},
                   {"slots", slotCount},
                   {"context", context}};
    for (const auto& fact : all.items()) {
        if (fact.value().is_string() ? !fact.value().get<QString>().isEmpty() : fact.value() != 0)
            json[fact.key()] = fact.value();
    }
    return json;
}

QString LlamaFacts::modelVersion(const QString& name) const
{
    // The whole path, because fine-tunes of one model often share a file name and always a size.
    const bool isFileName = QString(u'/' + modelPath).replace(u'\\', u'/').endsWith(u'/' + name);
    QStringList details;
    if (!modelPath.isEmpty() && !isFileName)
        details << modelPath;
    if (weightBytes > 0)
        details << QString::number(weightBytes) + " bytes";
    const QString model = isFileName ? modelPath : name;
    return details.isEmpty() ? model : QString(model + " (" + details.join(", ") + u')');
}

void fetchLlamaFacts(const Endpoint& endpoint, const QString& model, QObject* context,
                     const std::function<void(const Result<LlamaFacts>&)>& done)
{
    static const QRegularExpression route("(/v1)?/chat/completions/?$");
    const QString root = endpoint.url().path().remove(route);
    QUrl modelsUrl = endpoint.url();
    modelsUrl.setPath(root + "/v1/models");
    QUrl propsUrl = endpoint.url();
    propsUrl.setPath(root + "/props");
    if (!model.isEmpty()) { // A server with several models needs to be told which.
        QUrlQuery query(propsUrl);
        query.addQueryItem("model", QString::fromLatin1(QUrl::toPercentEncoding(model)));
        propsUrl.setQuery(query);
    }

    auto* manager = new QNetworkAccessManager(context);
    const auto finish = [manager, done](const Result<LlamaFacts>& facts) {
        manager->deleteLater();
        done(facts);
    };
    get(manager, endpoint.at(propsUrl.toString(QUrl::FullyEncoded)), attempts,
        [=](const Result<Json>& props) {
            if (!props)
                return finish(props.error());
            get(manager, endpoint.at(modelsUrl.toString(QUrl::FullyEncoded)), attempts,
                [=](const Result<Json>& models) {
                    models ? finish(readFacts(endpoint, model, *props, *models)) : finish(models.error());
                });
        });
}

} // namespace twinscope
