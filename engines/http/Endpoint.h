#pragma once

#include "core/Json.h"

#include <QStringList>
#include <QUrl>

class QNetworkRequest;

namespace twinscope {

/// Where an HTTP engine is asked and with which key, whatever its protocol.
class Endpoint
{
public:
    /// Checks both without any request. `address` is the whole endpoint; only one with no path at all
    /// gets `defaultPath`. An empty key means that none is sent. Fails with Usage.
    /// The first keys go to the address's placeholders, or to as many as `places` if that is more.
    static Result<Endpoint> make(const QString& address, const QString& defaultPath, const QString& key,
                                 int places = 0);

    const QUrl& url() const { return m_url; }

    /// The host, with the port if the address names one.
    QString host() const { return m_url.authority(); }

    /// Another address, given whole or relative to this one. The key goes along only within the origin.
    Endpoint at(const QString& reference) const;

    /// Sends the key in this header, after `prefix`, and not as a Bearer token. With no name, in no header.
    Endpoint withKeyHeader(const QByteArray& name, const QByteArray& prefix = {}) const;

    /// Sends this header too. It goes along to any address, so do not call `at` if it holds a key.
    Endpoint withHeader(const QByteArray& name, const QByteArray& value) const;

    /// Sends this key in place of the present one, which stays masked.
    Endpoint withKey(const QString& key) const;

    /// Carries the key, asks for JSON and follows no redirect.
    QNetworkRequest request() const;

    /// Trimmed and checked, or empty.
    const QString& key() const { return m_key; }

    /// For a name that is stored or shown. Masks the key unless it is short enough to be a word: a
    /// placeholder key, such as "ollama", may be part of an honest name.
    QString withoutSecretKey(const QString& name) const;

    /// Masks the key, and any long piece of it. All that a server says must pass through here.
    QString withoutKey(QString text) const;

    /// What a status other than success means. `reason` is the server's own account, if any.
    Error statusError(int status, const QString& reason) const;

    /// For an error reply that means the same at every service, whatever its status: moderation has flagged
    /// the text, the credit is spent, or the key is wrong. Else as `statusError`.
    Error replyError(int status, const QByteArray& body) const;

    /// Adds the server's own account to a message: masked, on one line and cut short.
    Error withReason(Error error, const QString& reason) const;

private:
    Endpoint(QUrl url, QString key) : m_url(std::move(url)), m_key(std::move(key)) {}

    QUrl m_url;
    QString m_key;
    QStringList m_otherKeys; ///< They are masked too.
    QByteArray m_keyHeader = "Authorization";
    QByteArray m_keyPrefix = "Bearer ";
    QList<std::pair<QByteArray, QByteArray>> m_headers;
};

/// Whether the scheme, the host and the port are the same. "localhost" counts as 127.0.0.1.
bool sameOrigin(const QUrl& one, const QUrl& other);

/// The explanation in an error reply, wherever the known servers and gateways put it. Empty for a web page.
QString reasonInReply(const QByteArray& body);

/// The error code in a reply's body, else `status`. A gateway that has already sent its status reports a
/// late failure there.
int statusInReply(const Json& body, int status);

/// Undefined unless `json` is a number from 0 to `most`.
std::optional<int> countIn(const Json& json, int most);

/// The dollars that a reply's "usage" states.
std::optional<double> costIn(const Json& usage);

} // namespace twinscope
