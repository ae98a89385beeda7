#include "http/Fetch.h"

#include "core/Tr.h"
#include "http/HttpQueue.h"
#include "http/Network.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <nlohmann/json.hpp>

#include <cmath>

namespace twinscope {
namespace {

Result<Json> outcome(const Endpoint& endpoint, QNetworkReply& reply)
{
    if (const std::optional<Error> blocked = networkError(reply))
        return *blocked;
    const int status = statusOf(reply);
    const QByteArray body = reply.isReadable() ? reply.readAll() : QByteArray();
    if (status >= 300)
        return endpoint.statusError(status, reasonInReply(body));
    if (status == 0)
        return Error{ErrorKind::Unreachable,
                     Tr::tr("The engine at %1 does not answer. Check the address and the "
                            "network, and that the engine is running.")
                         .arg(endpoint.host())};
    Result<Json> json = parseJson(body);
    if (!json)
        return Error{ErrorKind::BadReply,
                     Tr::tr("The reply from %1 is a web page, or incomplete, or too large. Check that the "
                            "address is the engine’s.")
                         .arg(endpoint.host())};
    return json;
}

struct JsonFetch {
    QNetworkAccessManager* manager;
    Endpoint endpoint;
    RetryPolicy policy;
    std::function<void(const Result<Json>&)> done;
    std::function<void(const Error&)> onRetry;
    Retries::Record record;
};

void tryFetching(const JsonFetch& fetch)
{
    QNetworkReply* reply = fetch.manager->get(fetch.endpoint.request());
    QTimer::singleShot(fetch.policy.deadlineMs, reply, &QNetworkReply::abort);
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply] {
        if (reply->bytesAvailable() > maxReplyBytes)
            QTimer::singleShot(0, reply, &QNetworkReply::abort);
    });
    const auto finish = [reply, fetch] {
        reply->deleteLater();
        const Result<Json> json = attempt([&] { return orThrow(outcome(fetch.endpoint, *reply)); });
        JsonFetch next = fetch;
        const Result<double> waitMs =
            json ? Error{} : Retries(fetch.policy).waitBeforeRetry(next.record, {json.error()});
        if (!waitMs)
            return fetch.done(json);
        QTimer::singleShot(static_cast<int>(std::ceil(*waitMs)), fetch.manager, [next] {
            if (const Result<> sent = attempt([&] { tryFetching(next); }); !sent)
                next.done(sent.error());
        });
        if (fetch.onRetry)
            fetch.onRetry(json.error());
    };
    // Queued, so that `done` may destroy the manager.
    QObject::connect(reply, &QNetworkReply::finished, reply, finish,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

} // namespace

void fetchJson(QNetworkAccessManager& manager, const Endpoint& endpoint, const RetryPolicy& policy,
               const std::function<void(const Result<Json>&)>& done,
               const std::function<void(const Error&)>& onRetry)
{
    tryFetching({&manager, endpoint, policy, done, onRetry});
}

} // namespace twinscope
