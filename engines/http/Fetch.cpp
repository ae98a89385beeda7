#include "http/Fetch.h"

#include "core/Tr.h"
#include "http/HttpQueue.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

Result<Json> outcome(const Endpoint& endpoint, QNetworkReply& reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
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

} // namespace

void fetchJson(QNetworkAccessManager& manager, const Endpoint& endpoint, int deadlineMs,
               std::function<void(const Result<Json>&)> done)
{
    QNetworkReply* reply = manager.get(endpoint.request());
    QTimer::singleShot(deadlineMs, reply, &QNetworkReply::abort);
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply] {
        if (reply->bytesAvailable() > maxReplyBytes)
            QTimer::singleShot(0, reply, &QNetworkReply::abort);
    });
    // Queued, so that `done` may destroy the manager.
    const auto finish = [reply, endpoint, done = std::move(done)] {
        reply->deleteLater();
        done(outcome(endpoint, *reply));
    };
    QObject::connect(reply, &QNetworkReply::finished, reply, finish,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

} // namespace twinscope
