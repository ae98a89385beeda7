#include "http/Endpoint.h"

#include "core/Tr.h"
#include "design/KeyPlaces.h"
#include "design/Secrets.h"

#include <QNetworkRequest>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <tuple>

namespace twinscope {
namespace {

constexpr qsizetype secretLength = 12;

QString reasonIn(const Json& json)
{
    if (json.is_string())
        return json.get<QString>();
    if (json.is_array())
        return json.empty() ? QString() : reasonIn(json.front());
    for (const char* key : {"error", "message", "detail", "msg", "errors", "error_type"}) {
        if (const Json& inner = member(json, key); !inner.is_null()) {
            if (QString reason = reasonIn(inner); !reason.isEmpty())
                return reason;
        }
    }
    return {};
}

/// Of one text, and not of the account.
bool speaksOfModeration(const QString& reason)
{
    static const QRegularExpression words(
        QStringLiteral("\\b(input|prompt|content|text|message) (was|has been|is) flagged|requires moderation|"
                       "content (management |moderation )?(policy|filter)"),
        QRegularExpression::CaseInsensitiveOption);
    return reason.contains(words);
}

Error moderated()
{
    return {ErrorKind::Rejected, Tr::tr("The service’s moderation refused this text. It counts as a failed "
                                        "request, and the other texts are still asked about.")};
}

} // namespace

Result<Endpoint> Endpoint::make(const QString& address, const QString& defaultPath, const QString& key,
                                int places)
{
    // No message repeats the address: a key may have been pasted into it.
    const DealtKeys keys(key, std::max(places, keyPlaces(address)));
    if (std::ranges::any_of(keys.placed.join(QString()) + keys.rest,
                            [](QChar c) { return c <= u' ' || c > u'~'; }))
        return Error{ErrorKind::Usage, Tr::tr("The key holds a space, a line break or another character that "
                                              "no key has. Copy it again, with nothing around it.")};

    QUrl url(keys.filledAddress(address.trimmed()), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        return Error{ErrorKind::Usage, Tr::tr("The engine’s address is not a web address. Enter all of it, "
                                              "starting with https:// or http://.")};
    if (!url.userInfo().isEmpty() || addressHoldsSecret(address, key))
        return Error{ErrorKind::Usage,
                     Tr::tr("The engine’s address holds a name, a password or a key, which would be saved "
                            "with the project. Remove it, and give the key separately.")};
    if (url.path().isEmpty() || url.path() == u"/")
        url.setPath(defaultPath);
    Endpoint endpoint(url.adjusted(QUrl::RemoveFragment), keys.rest);
    endpoint.m_otherKeys = keys.placed;
    return endpoint;
}

Endpoint Endpoint::at(const QString& reference) const
{
    Endpoint other = *this;
    other.m_url = m_url.resolved(QUrl(reference));
    if (!sameOrigin(m_url, other.m_url))
        other.m_key.clear();
    return other;
}

Endpoint Endpoint::withKeyHeader(const QByteArray& name, const QByteArray& prefix) const
{
    Endpoint other = *this;
    other.m_keyHeader = name;
    other.m_keyPrefix = prefix;
    return other;
}

Endpoint Endpoint::withHeader(const QByteArray& name, const QByteArray& value) const
{
    Endpoint other = *this;
    other.m_headers.append({name, value});
    return other;
}

Endpoint Endpoint::withKey(const QString& key) const
{
    Endpoint other = *this;
    other.m_otherKeys << std::exchange(other.m_key, key);
    return other;
}

QNetworkRequest Endpoint::request() const
{
    QNetworkRequest request(m_url);
    request.setRawHeader("Accept", "application/json");
    request.setRawHeader("User-Agent", "Twinscope/" TWINSCOPE_VERSION);
    for (const auto& [name, value] : m_headers)
        request.setRawHeader(name, value);
    if (!m_key.isEmpty() && !m_keyHeader.isEmpty())
        request.setRawHeader(m_keyHeader, m_keyPrefix + m_key.toLatin1());
    // Following a redirect would hand the key and the text to an address that the user never saw.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // With a connection each, giving up on one request cannot disturb another.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    return request;
}

QString Endpoint::withoutSecretKey(const QString& name) const
{
    QString masked = name;
    for (const QString& key : m_otherKeys + QStringList{m_key})
        masked = key.size() >= secretLength ? maskKey(masked, key) : masked;
    return masked;
}

QString Endpoint::withoutKey(QString text) const
{
    for (const QString& key : m_otherKeys)
        text = maskKey(text, key);
    return maskKey(text, m_key);
}

Error Endpoint::withReason(Error error, const QString& reason) const
{
    // Masked before the last cut, which could otherwise leave the start of a key.
    const QString shown = withoutKey(reason.left(2000)).simplified().left(300);
    if (!shown.isEmpty())
        error.message = Tr::tr("%1 The engine said: “%2”").arg(error.message, shown);
    return error;
}

Error Endpoint::statusError(int status, const QString& reason) const
{
    const auto error = [&](ErrorKind kind, const QString& message) {
        return withReason({kind, message.arg(host(), QString::number(status))}, reason);
    };
    if (status < 400)
        return error(ErrorKind::Refused, Tr::tr("The engine at %1 points to another address (status %2), and "
                                                "nothing was sent there. If you trust that address, enter it "
                                                "as the engine’s."));
    if ((status == 400 || status == 403) && speaksOfModeration(reason))
        return withReason(moderated(), reason);
    switch (status) {
    case 401:
    case 403:
        return error(ErrorKind::Authentication,
                     m_key.isEmpty() && m_otherKeys.isEmpty()
                         ? Tr::tr("The engine at %1 needs a key (status %2). Give its key and try again.")
                         : Tr::tr("The engine at %1 did not accept the key (status %2). Check the key and "
                                  "try again."));
    case 402:
        return error(ErrorKind::Refused, Tr::tr("The account at %1 has no credit left (status %2). Add "
                                                "credit, then continue the run."));
    case 404:
    case 405:
    case 410:
    case 415:
    case 501:
        return error(ErrorKind::Refused,
                     Tr::tr("The engine at %1 does not offer this address or this model "
                            "(status %2). Check the whole address and the model’s name."));
    case 429:
    case 529:
        return error(ErrorKind::Transient,
                     Tr::tr("The engine at %1 is getting too many requests (status %2). "
                            "Continue later, or send fewer at once."));
    default: break;
    }
    if (status == 408 || status >= 500)
        return error(ErrorKind::Transient,
                     Tr::tr("The engine at %1 is busy or failing (status %2). Continue later."));
    return error(ErrorKind::Rejected, Tr::tr("The engine at %1 will not answer this request (status %2). "
                                             "Check the text and the question."));
}

Error Endpoint::replyError(int status, const QByteArray& body) const
{
    static const QRegularExpression wrongKey(
        QStringLiteral("API key (not valid|expired)|pass a valid API key"));
    const QString reason = reasonInReply(body);
    if (status == 403 && body.contains("\"flagged_input\""))
        return withReason(moderated(), reason);
    // OpenAI reports spent credit with the status of a rate limit, and Anthropic with that of a bad request.
    if (body.contains("insufficient_quota") || body.contains("\"billing_error\"") ||
        reason.contains(u"credit balance is too low") || reason.contains(u"specified API usage limits"))
        return withReason(
            {ErrorKind::Refused,
             Tr::tr("The account at %1 has no credit left. Add credit, then continue the run.").arg(host())},
            reason);
    // Google reports a wrong key as a bad request.
    return statusError(status == 400 && reason.contains(wrongKey) ? 401 : status, reason);
}

bool sameOrigin(const QUrl& one, const QUrl& other)
{
    const auto origin = [](const QUrl& url) {
        return std::tuple(url.scheme(), url.host() == u"localhost" ? QStringLiteral("127.0.0.1") : url.host(),
                          url.port(url.scheme() == u"https" ? 443 : 80));
    };
    return !one.host().isEmpty() && origin(one) == origin(other);
}

QString reasonInReply(const QByteArray& body)
{
    if (const auto json = parseJson(body))
        return reasonIn(*json);
    const QString text = QString::fromUtf8(body.left(4000)).trimmed();
    return text.startsWith(u'<') ? QString() : text;
}

int statusInReply(const Json& body, int status)
{
    const Json& code = member(member(body, "error"), "code");
    return code.is_number_integer() && code >= 400 && code < 600 ? code.get<int>() : status;
}

std::optional<int> countIn(const Json& json, int most)
{
    return json.is_number() && json >= 0 && json <= most ? std::optional(json.get<int>()) : std::nullopt;
}

std::optional<double> costIn(const Json& usage)
{
    const Json& cost = member(usage, "cost");
    return cost.is_number() && cost >= 0 ? std::optional(cost.get<double>()) : std::nullopt;
}

} // namespace twinscope
