#include "hub/HubTransfer.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QThread>
#include <QTimer>

#include <algorithm>
#include <memory>

namespace twinscope {
namespace {

constexpr int maxFailuresInARow = 4;
constexpr int maxRedirects = 10;
constexpr int maxRetryWaitMs = 60'000;
constexpr int pollMs = 20;
constexpr int maxApiBytes = 32 << 20;

/// A failure that another try may cure. Any other is thrown.
struct FailedAttempt {
    QString reason;
    int waitMs = 0; ///< What the server asked for.
};

bool sameOrigin(const QUrl& a, const QUrl& b)
{
    const int usualPort = a.scheme() == "https" ? 443 : 80;
    return a.scheme() == b.scheme() && a.host() == b.host() && a.port(usualPort) == b.port(usualPort);
}

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

int requestedWaitMs(const QNetworkReply& reply)
{
    const auto limit = QRegularExpression(R"(\bt=(\d+))").match(reply.rawHeader("RateLimit"));
    const int seconds = limit.hasMatch() ? limit.captured(1).toInt() : reply.rawHeader("Retry-After").toInt();
    return std::clamp(seconds, 0, maxRetryWaitMs / 1000) * 1000;
}

bool mayRecover(int status)
{
    return QList{408, 429, 500, 502, 503, 504}.contains(status);
}

void requireUsable(const QUrl& source, const HubSettings& settings)
{
    if (source.host().isEmpty() || !QStringList{"http", "https"}.contains(source.scheme()))
        throw Failure{{ErrorKind::Usage, Tr::tr("HF_ENDPOINT is not a web address. Correct it so that it "
                                                "begins with https://, or unset it.")}};
    if (std::ranges::any_of(settings.token, [](char c) { return c <= ' ' || c > '~'; }))
        throw Failure{{ErrorKind::Authentication,
                       Tr::tr("The Hugging Face token holds a space or another character that no token "
                              "has. Correct HF_TOKEN, or unset it.")}};
}

/// `source` is the hub's own address, the only one that gets the token.
QNetworkRequest requestFor(const QUrl& url, const QUrl& source, const HubSettings& settings)
{
    QNetworkRequest request(url);
    // Qt's own redirects would hand the token to the storage host.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setRawHeader("User-Agent", "twinscope/" TWINSCOPE_VERSION);
    request.setRawHeader("Accept-Encoding", "identity");
    if (!settings.token.isEmpty() && sameOrigin(url, source))
        request.setRawHeader("Authorization", "Bearer " + settings.token);
    return request;
}

/// `file.path` is empty if the model as a whole was asked about.
Error refusal(const QNetworkReply& reply, const HubFile& file, const HubSettings& settings)
{
    const int status = statusOf(reply);
    const QByteArray code = reply.rawHeader("X-Error-Code");
    const QUrl source(settings.endpoint);
    if (code == "GatedRepo")
        return {ErrorKind::Authentication,
                Tr::tr("The makers of “%1” ask you to accept their terms first. Do so on its page at %2, "
                       "then set HF_TOKEN to your access token.")
                    .arg(file.repository, source.host())};
    if (file.path.isEmpty() &&
        (status == 404 || code.endsWith("NotFound") || (status == 401 && settings.token.isEmpty())))
        return {ErrorKind::Model,
                Tr::tr("%1 has no model “%2”, or not that revision of it. Check the spelling, set HF_TOKEN "
                       "if the model is private, or choose a folder that holds the model.")
                    .arg(source.host(), file.repository)};
    if (status == 404 || code.endsWith("NotFound"))
        return {ErrorKind::Model,
                Tr::tr("%1 does not offer “%2” of the model “%3”. Check HF_ENDPOINT if you have set it, "
                       "set HF_TOKEN if the model is private, or choose a folder that holds the model.")
                    .arg(source.host(), file.path, file.repository)};
    if (status == 401 && !settings.token.isEmpty())
        return {ErrorKind::Authentication,
                Tr::tr("%1 did not accept your Hugging Face token. Set HF_TOKEN to a valid one, or remove "
                       "the token: a public model needs none.")
                    .arg(source.host())};
    return {ErrorKind::Model,
            Tr::tr("%1 refused the download with error %2. Ask whether your network blocks that site, or "
                   "choose a folder that holds the model.")
                .arg(source.host(), QString::number(status))};
}

class Transfer
{
public:
    Transfer(const HubFile& file, const HubSettings& settings, QFile& part, const Progress& progress)
        : m_file(file), m_settings(settings), m_part(part), m_progress(progress),
          m_source(settings.endpoint + '/' + QUrl::toPercentEncoding(file.repository, "/") + "/resolve/" +
                   file.revision + '/' + QUrl::toPercentEncoding(file.path, "/"))
    {
    }

    /// Throws Failure.
    void run()
    {
        requireUsable(m_source, m_settings);
        qint64 furthest = m_part.size();
        for (int failures = 0; m_part.size() < m_file.bytes;) {
            const FailedAttempt failure = tryOnce();
            if (m_part.size() == m_file.bytes)
                return;
            failures = m_part.size() > furthest ? 1 : failures + 1;
            furthest = std::max(furthest, m_part.size());
            if (failures == maxFailuresInARow)
                throw Failure{{ErrorKind::Unreachable,
                               Tr::tr("The model could not be downloaded from %1 (%2). Check the network and "
                                      "try again: the download continues where it stopped. Or choose a "
                                      "folder that holds the model.")
                                   .arg(m_source.host(), failure.reason)}};
            const QDeadlineTimer wait(std::max(failure.waitMs, m_settings.firstRetryMs << (failures - 1)));
            for (; !wait.hasExpired(); QThread::msleep(pollMs))
                report();
        }
    }

private:
    void report() const { m_progress.step(m_part.size(), m_file.bytes); }

    /// Always starts from the hub, because the address that it redirects to is signed and expires.
    FailedAttempt tryOnce()
    {
        QUrl url = m_source;
        for (int redirects = 0; redirects <= maxRedirects; ++redirects) {
            const std::unique_ptr<QNetworkReply> reply(m_network.get(request(url)));
            if (!receive(*reply))
                return {Tr::tr("the server stopped answering")};
            const int status = statusOf(*reply);
            if (status / 100 != 3 || !reply->hasRawHeader("Location"))
                return setbackOf(*reply);
            const QUrl next = url.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
            if (next.scheme() != "https" && next.scheme() != url.scheme())
                return {Tr::tr("the server points to an insecure address")};
            url = next;
        }
        return {Tr::tr("the server keeps pointing elsewhere")};
    }

    QNetworkRequest request(const QUrl& url) const
    {
        QNetworkRequest request = requestFor(url, m_source, m_settings);
        if (m_part.size() > 0)
            request.setRawHeader("Range", "bytes=" + QByteArray::number(m_part.size()) + '-');
        return request;
    }

    /// Saves the body if it is the file's. Returns false if the server fell silent. The work is done between
    /// turns of the event loop, because an exception must not pass through it.
    bool receive(QNetworkReply& reply)
    {
        QEventLoop loop;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
        QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        poll.start(pollMs);
        int heads = 0;
        QObject::connect(&reply, &QNetworkReply::metaDataChanged, &loop, [&] { ++heads; });
        QDeadlineTimer silence(m_settings.silenceMs);
        for (bool first = true; !silence.hasExpired(); loop.exec()) {
            if (heads > 1) // Qt has sent the request again by itself, so the body would start over.
                return true;
            const QByteArray bytes = reply.readAll();
            const int status = statusOf(reply);
            if (!bytes.isEmpty() && (status == 200 || status == 206)) {
                if (std::exchange(first, false) && !alignWith(reply))
                    return true;
                append(bytes);
                silence.setRemainingTime(m_settings.silenceMs);
            }
            report();
            if (reply.isFinished())
                return true;
        }
        return false;
    }

    /// Makes the part end where the body starts, or empties it and returns false if that cannot be done.
    bool alignWith(const QNetworkReply& reply)
    {
        const QByteArray expected = "bytes " + QByteArray::number(m_part.size()) + '-';
        if (statusOf(reply) == 206 && reply.rawHeader("Content-Range").startsWith(expected))
            return true;
        startAfresh();
        return statusOf(reply) == 200;
    }

    void startAfresh()
    {
        if (!m_part.resize(0))
            throwUnwritable();
    }

    void append(const QByteArray& bytes)
    {
        if (m_part.size() + bytes.size() > m_file.bytes) {
            startAfresh();
            throw Failure{wrongContent(m_file)};
        }
        if (m_part.write(bytes) != bytes.size())
            throwUnwritable();
    }

    [[noreturn]] void throwUnwritable() const
    {
        throw Failure{{ErrorKind::Storage,
                       Tr::tr("The model cannot be saved as “%1” (%2). Free some space and try again, or set "
                              "TWINSCOPE_MODELS to a folder on another disk.")
                           .arg(QDir::toNativeSeparators(m_part.fileName()), m_part.errorString())}};
    }

    FailedAttempt setbackOf(const QNetworkReply& reply)
    {
        const int status = statusOf(reply);
        if (status == 0) // Qt's text may quote the address, whose query is a signature.
            return {reply.errorString().replace(reply.url().toString(), reply.url().host())};
        if (status == 200 && m_part.size() < m_file.bytes &&
            reply.header(QNetworkRequest::ContentLengthHeader) == m_part.size()) {
            startAfresh(); // All of something else has arrived, such as a sign-in page.
            throw Failure{wrongContent(m_file)};
        }
        if (status == 200 || status == 206)
            return {Tr::tr("only part of the file arrived")};
        if (status == 416)
            startAfresh();
        const bool fromStorage = !sameOrigin(reply.url(), m_source);
        if (fromStorage || status == 416 || mayRecover(status))
            return {Tr::tr("the server answered with error %1").arg(status), requestedWaitMs(reply)};
        throw Failure{refusal(reply, m_file, m_settings)};
    }

    const HubFile& m_file;
    const HubSettings& m_settings;
    QFile& m_part;
    const Progress& m_progress;
    QUrl m_source;
    QNetworkAccessManager m_network;
};

} // namespace

Result<> transferRest(const HubFile& file, const HubSettings& settings, QFile& part, const Progress& progress)
{
    return attempt([&] { Transfer(file, settings, part, progress).run(); });
}

Result<QByteArray> askHub(const QString& repository, const QString& path, const HubSettings& settings,
                          const Progress& progress)
{
    return attempt([&] {
        const QUrl url(settings.endpoint + "/api/models/" + QUrl::toPercentEncoding(repository, "/") + '/' +
                       path);
        requireUsable(url, settings);
        QNetworkRequest request = requestFor(url, url, settings);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                             QNetworkRequest::SameOriginRedirectPolicy);
        QNetworkAccessManager network;
        for (int failures = 1;; ++failures) {
            const std::unique_ptr<QNetworkReply> reply(network.get(request));
            QEventLoop loop;
            QTimer poll;
            QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
            poll.start(pollMs);
            const QDeadlineTimer patience(settings.silenceMs);
            for (; !reply->isFinished() && !patience.hasExpired() && reply->bytesAvailable() < maxApiBytes;
                 loop.exec())
                progress.step(0, 0);
            const int status = statusOf(*reply);
            if (status == 200 && reply->isFinished() && reply->error() == QNetworkReply::NoError)
                return reply->readAll();
            if (status >= 300 && !mayRecover(status))
                throw Failure{refusal(*reply, {repository}, settings)};
            if (failures == maxFailuresInARow)
                throw Failure{
                    {ErrorKind::Unreachable,
                     Tr::tr("%1 could not be asked about “%2” (%3). Check the network and try again, or "
                            "choose a folder that holds the model.")
                         .arg(url.host(), repository,
                              reply->isFinished() ? reply->errorString()
                                                  : Tr::tr("the server stopped answering"))}};
            const QDeadlineTimer wait(
                std::max(requestedWaitMs(*reply), settings.firstRetryMs << (failures - 1)));
            for (; !wait.hasExpired(); QThread::msleep(pollMs))
                progress.step(0, 0);
        }
    });
}

Error wrongContent(const HubFile& file)
{
    return {
        ErrorKind::Model,
        Tr::tr("What arrived as “%1” is not the published file, so it was discarded. Try again, on another "
               "network if this one has a sign-in page or a filter.")
            .arg(file.path)};
}

} // namespace twinscope
