#include "chat/LlamaFacts.h"

#include "http/Fetch.h"

#include <QNetworkAccessManager>
#include <QRegularExpression>
#include <QUrlQuery>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

constexpr int factsDeadlineMs = 15'000;

/// Null where the server has no such page. Throws Failure if the server is away.
Json pageOrNull(const Result<Json>& page)
{
    const bool isAway =
        !page && (page.error().kind == ErrorKind::Unreachable || page.error().kind == ErrorKind::Transient);
    return page || isAway ? orThrow(page) : Json();
}

qint64 wholeNumber(const Json& json)
{
    return json.is_number_integer() ? json.get<qint64>() : 0;
}

LlamaFacts readFacts(const Endpoint& endpoint, const QString& model, const Json& props, const Json& models)
{
    const auto text = [&](const char* key) {
        return endpoint.withoutSecretKey(stringIn(member(props, key)).left(1000));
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

void fetchLlamaFacts(const Endpoint& endpoint, const QString& model, RetryPolicy policy, QObject* context,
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

    policy.deadlineMs = factsDeadlineMs;
    auto* manager = new QNetworkAccessManager(context);
    const auto get = [=](const QUrl& url, const std::function<void(const Json&)>& next) {
        fetchJson(*manager, endpoint.at(url.toString(QUrl::FullyEncoded)), policy,
                  [=](const Result<Json>& page) {
                      if (const Result<> read = attempt([&] { next(pageOrNull(page)); }); !read)
                          done(read.error());
                  });
    };
    get(propsUrl, [=](const Json& props) {
        get(modelsUrl, [=](const Json& models) {
            manager->deleteLater();
            done(readFacts(endpoint, model, props, models));
        });
    });
}

} // namespace twinscope
