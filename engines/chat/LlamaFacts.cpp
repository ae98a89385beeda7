#include "chat/LlamaFacts.h"

#include "core/Tr.h"
#include "http/HttpQueue.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QUrlQuery>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

constexpr int attempts = 3;
constexpr int pauseMs = 500;
constexpr int deadlineMs = 15'000;

/// Gets JSON, or null where the server has no such page.
void get(QNetworkAccessManager* manager, const Endpoint& endpoint, const QUrl& url, int attemptsLeft,
         const std::function<void(const Result<Json>&)>& done)
{
    QNetworkRequest request(url);
    if (const QByteArray authorization = endpoint.authorization(); !authorization.isEmpty())
        request.setRawHeader("Authorization", authorization);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QNetworkReply* reply = manager->get(request);
    reply->setReadBufferSize(maxReplyBytes);
    QTimer::singleShot(deadlineMs, reply, &QNetworkReply::abort);
    QObject::connect(reply, &QNetworkReply::finished, manager, [=] {
        reply->deleteLater();
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const bool broken = status < 300 && reply->error() != QNetworkReply::NoError;
        if (!broken && status != 429 && status < 502) {
            const Result<Json> json = parseJson(reply->readAll());
            done(json && status == 200 ? *json : Json());
        } else if (attemptsLeft > 1) {
            QTimer::singleShot(pauseMs, manager,
                               [=] { get(manager, endpoint, url, attemptsLeft - 1, done); });
        } else {
            done(Error{ErrorKind::Unreachable,
                       Tr::tr("The llama-server at %1 does not answer at %2, so its model cannot be "
                              "identified. Check that it is running, then try again.")
                           .arg(endpoint.host(), url.path())});
        }
    });
}

qint64 wholeNumber(const Json& json)
{
    return json.is_number_integer() ? json.get<qint64>() : 0;
}

LlamaFacts readFacts(const Endpoint& endpoint, const QString& model, const Json& props, const Json& models)
{
    const auto text = [&](const char* key) {
        const Json& json = member(props, key);
        const QString value = json.is_string() ? json.get<QString>().left(1000) : QString();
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
    get(manager, endpoint, propsUrl, attempts, [=](const Result<Json>& props) {
        if (!props)
            return finish(props.error());
        get(manager, endpoint, modelsUrl, attempts, [=](const Result<Json>& models) {
            models ? finish(readFacts(endpoint, model, *props, *models)) : finish(models.error());
        });
    });
}

} // namespace twinscope
