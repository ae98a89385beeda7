#pragma once

#include "core/Result.h"

#include <QStringList>

class QNetworkReply;

// How this computer reaches other ones. It is the user's setting and no project's, and holds for every
// request of the process.
namespace twinscope {

struct NetworkSettings {
    QByteArray certificates; ///< As PEM. They are trusted beside the system's own.
    QString proxy;           ///< Empty for the one that the desktop or the environment names, if any.
    QString bypass;          ///< Hosts, domains and subnets that are reached without it, with commas between.
    QString user;
    QString password; ///< It is neither saved nor loaded here.

    static NetworkSettings load();
    Result<> save() const;
};

/// Why the proxy's address will not do, with the remedy; empty if it will.
QString proxyProblem(const QString& address);

/// The certificates in a PEM or DER file, as PEM. Nothing else of the file is kept.
Result<QByteArray> readCertificates(const QString& path);
/// To whom each of them belongs.
QStringList certificateNames(const QByteArray& certificates);

/// For the connections that are opened from now on. It also trusts what SSL_CERT_FILE and SSL_CERT_DIR name.
void useNetwork(const NetworkSettings& settings);
NetworkSettings networkInUse();

/// The error, if the reply failed for a reason that these settings can mend.
std::optional<Error> networkError(const QNetworkReply& reply);

} // namespace twinscope
