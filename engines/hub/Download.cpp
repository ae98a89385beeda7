#include "hub/Download.h"

#include "http/Endpoint.h"
#include "http/Network.h"
#include "http/Retries.h"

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

constexpr int downloadRetries = 3; ///< In a row, with nothing new arriving.
constexpr int maxRedirects = 10;
constexpr double maxRetryWaitMs = 60'000;
constexpr int maxPages = 200; // The hub lists a thousand files on each.
constexpr int pollMs = 20;
constexpr qint64 maxSmallBytes = 64 << 20; // Several times the largest file of a battery.

FailedAttempt transientFailure(const QString& reason, std::optional<double> waitMs = {})
{
    return {.error = {ErrorKind::Transient, reason}, .requestedWaitMs = waitMs};
}

/// The hub says in a header of its own when its rate limit ends.
std::optional<double> hubWaitMs(const QNetworkReply& reply)
{
    const auto limit = QRegularExpression(R"(\bt=(\d+))").match(reply.rawHeader("RateLimit"));
    const double waitMs =
        limit.hasMatch() ? 1000 * limit.captured(1).toDouble() : requestedWaitMs(reply).value_or(0);
    return waitMs > 0 ? std::optional(std::min(waitMs, maxRetryWaitMs)) : std::nullopt;
}

QUrl nextPageOf(const QNetworkReply& reply)
{
    const auto link = QRegularExpression(R"(<([^>]+)>[^<]*\brel="?next\b)").match(reply.rawHeader("Link"));
    return link.hasMatch() ? reply.url().resolved(QUrl(link.captured(1))) : QUrl();
}

class Transfer
{
public:
    /// With a `part`, `bytes` is its whole size, and each attempt continues the last. Without one, `bytes`
    /// is a limit, and each attempt starts afresh.
    Transfer(const Download& download, QFile* part, qint64 bytes, const HubSettings& settings,
             const Progress& progress)
        : m_download(download), m_part(part), m_bytes(bytes), m_settings(settings), m_progress(progress)
    {
    }

    /// Returns the body if there is no part to hold it.
    QByteArray run()
    {
        requireUsable();
        Retries retries({.retries = downloadRetries, .firstBackoffMs = m_settings.firstRetryMs});
        Retries::Record record;
        for (qint64 furthest = size(); !isPartWhole();) {
            const std::optional<FailedAttempt> failure = tryOnce();
            if (!failure || isPartWhole())
                break;
            if (size() > furthest)
                record = {};
            furthest = std::max(furthest, size());
            const Result<double> waitMs = retries.waitBeforeRetry(record, *failure);
            if (!waitMs)
                giveUp({DownloadFault::Unreachable, waitMs.error().message});
            for (const QDeadlineTimer wait(qRound64(*waitMs)); !wait.hasExpired(); QThread::msleep(pollMs))
                report();
        }
        return m_body;
    }

    /// Where the last reply says that a list goes on. Empty at its end.
    QUrl nextPage() const { return m_nextPage; }

private:
    qint64 size() const { return m_part ? m_part->size() : m_body.size(); }
    bool isPartWhole() const { return m_part && size() == m_bytes; }
    void report() const { m_part ? m_progress.step(size(), m_bytes) : m_progress.step(0, 0); }
    [[noreturn]] void giveUp(const DownloadFault& fault) const { throw Failure{m_download.explain(fault)}; }

    void requireUsable() const
    {
        const QUrl& url = m_download.url;
        if (url.host().isEmpty() || !QStringList{"http", "https"}.contains(url.scheme()))
            failUsage(Tr::tr("HF_ENDPOINT is not a web address. Correct it so that it "
                             "begins with https://, or unset it."));
        if (std::ranges::any_of(m_download.token, [](char c) { return c <= ' ' || c > '~'; }))
            throw Failure{{ErrorKind::Authentication,
                           Tr::tr("The Hugging Face token holds a space or another character that no token "
                                  "has. Correct HF_TOKEN, or unset it.")}};
    }

    /// Always starts from the first address, because the one that it redirects to is signed and expires.
    std::optional<FailedAttempt> tryOnce()
    {
        m_body.clear();
        QUrl url = m_download.url;
        for (int redirects = 0; redirects <= maxRedirects; ++redirects) {
            const std::unique_ptr<QNetworkReply> reply(m_network.get(request(url)));
            if (!receive(*reply))
                return transientFailure(Tr::tr("the server stopped answering"));
            m_nextPage = nextPageOf(*reply);
            if (statusOf(*reply) / 100 != 3 || !reply->hasRawHeader("Location"))
                return failureOf(*reply);
            const QUrl next = url.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
            if (next.scheme() != "https" && next.scheme() != url.scheme())
                return transientFailure(Tr::tr("the server points to an insecure address"));
            url = next;
        }
        return transientFailure(Tr::tr("the server keeps pointing elsewhere"));
    }

    QNetworkRequest request(const QUrl& url) const
    {
        QNetworkRequest request(url);
        // Qt's own redirects would hand the token to the storage host.
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setRawHeader("User-Agent", "twinscope/" TWINSCOPE_VERSION);
        if (!m_download.token.isEmpty() && sameOrigin(url, m_download.url))
            request.setRawHeader("Authorization", "Bearer " + m_download.token);
        if (m_part) // A range counts the bytes as they are sent.
            request.setRawHeader("Accept-Encoding", "identity");
        if (size() > 0)
            request.setRawHeader("Range", "bytes=" + QByteArray::number(size()) + '-');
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
        m_hasWholeReply = false;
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
            if (reply.isFinished()) {
                m_hasWholeReply = reply.error() == QNetworkReply::NoError;
                return true;
            }
        }
        return false;
    }

    /// Makes what is saved end where the body starts, or empties it and returns false if that cannot be done.
    bool alignWith(const QNetworkReply& reply)
    {
        const QByteArray expected = "bytes " + QByteArray::number(size()) + '-';
        if (statusOf(reply) == 206 && reply.rawHeader("Content-Range").startsWith(expected))
            return true;
        emptyPart();
        return statusOf(reply) == 200;
    }

    void emptyPart()
    {
        if (m_part && !m_part->resize(0))
            throwUnwritable();
    }

    void append(const QByteArray& bytes)
    {
        if (size() + bytes.size() > m_bytes)
            discardWrongContent();
        if (!m_part)
            m_body += bytes;
        else if (m_part->write(bytes) != bytes.size())
            throwUnwritable();
    }

    [[noreturn]] void discardWrongContent()
    {
        emptyPart();
        giveUp({DownloadFault::WrongContent});
    }

    [[noreturn]] void throwUnwritable() const
    {
        throw Failure{{ErrorKind::Storage,
                       Tr::tr("The model cannot be saved as “%1” (%2). Free some space and try again, or set "
                              "TWINSCOPE_MODELS to a folder on another disk.")
                           .arg(QDir::toNativeSeparators(m_part->fileName()), m_part->errorString())}};
    }

    /// Nothing if all has arrived. Throws unless another attempt may help.
    std::optional<FailedAttempt> failureOf(const QNetworkReply& reply)
    {
        const int status = statusOf(reply);
        if (m_part ? isPartWhole() : status == 200 && m_hasWholeReply)
            return std::nullopt;
        if (const std::optional<Error> blocked = networkError(reply))
            throw Failure{*blocked};
        if (status == 0) // Qt's text may quote the address, whose query is a signature.
            return transientFailure(reply.errorString().replace(reply.url().toString(), reply.url().host()));
        if (m_part && status == 200 && reply.header(QNetworkRequest::ContentLengthHeader) == size())
            discardWrongContent(); // All of something else has arrived, such as a sign-in page.
        if (status == 200 || status == 206)
            return transientFailure(Tr::tr("only part of the file arrived"));
        if (status == 416)
            emptyPart();
        const QString reason = Tr::tr("the server answered with error %1").arg(status);
        const bool fromStorage = !sameOrigin(reply.url(), m_download.url);
        if (!fromStorage && status < 500 && status != 408 && status != 416 && status != 429)
            giveUp({DownloadFault::Refused, reason, status, reply.rawHeader("X-Error-Code")});
        return transientFailure(reason, hubWaitMs(reply));
    }

    const Download& m_download;
    QFile* m_part;
    qint64 m_bytes;
    const HubSettings& m_settings;
    const Progress& m_progress;
    QNetworkAccessManager m_network;
    QByteArray m_body;
    QUrl m_nextPage;
    bool m_hasWholeReply = false; ///< Whether the last reply was read to its proper end.
};

} // namespace

QByteArray downloadSmall(const Download& download, const HubSettings& settings, const Progress& progress)
{
    return Transfer(download, nullptr, maxSmallBytes, settings, progress).run();
}

QByteArrayList downloadPages(Download download, const HubSettings& settings, const Progress& progress)
{
    QByteArrayList pages;
    for (qint64 room = maxSmallBytes; !download.url.isEmpty(); room -= pages.last().size()) {
        if (pages.size() == maxPages)
            throw Failure{download.explain({DownloadFault::WrongContent})};
        Transfer transfer(download, nullptr, room, settings, progress);
        pages << transfer.run();
        // A mirror passes on the hub's own links, and the token is for the mirror alone.
        const QUrl next = transfer.nextPage();
        download.url = next.isEmpty()
                           ? next
                           : download.url.resolved(next.adjusted(QUrl::RemoveScheme | QUrl::RemoveAuthority));
    }
    return pages;
}

void downloadRest(const Download& download, QFile& part, qint64 bytes, const HubSettings& settings,
                  const Progress& progress)
{
    Transfer(download, &part, bytes, settings, progress).run();
}

} // namespace twinscope
