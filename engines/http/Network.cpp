#include "http/Network.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "http/Retries.h"

#include <QCoreApplication>
#include <QDir>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSettings>
#include <QSslConfiguration>

#include <algorithm>
#include <mutex>

namespace twinscope {
namespace {

constexpr qint64 maxCertificateBytes = 8 << 20;

/// The window's, which the command line shares.
QSettings userSettings()
{
    return QSettings("twinscope", "twinscope");
}

QUrl proxyUrl(const QString& address)
{
    return {address.contains(u"://") ? address.trimmed() : "http://" + address.trimmed(), QUrl::StrictMode};
}

bool isBypassed(const QString& host, const QString& bypass)
{
    static const QRegularExpression separators(R"([,;\s]+)");
    static const QRegularExpression wildcard(R"(^\*?\.)");
    const QHostAddress address(host);
    const auto covers = [&](QString entry) {
        if (entry.contains(u'/'))
            return address.isInSubnet(QHostAddress::parseSubnet(entry));
        return QString(u'.' + host).endsWith(u'.' + entry.remove(wildcard), Qt::CaseInsensitive);
    };
    return address.isLoopback() || covers("localhost") ||
           std::ranges::any_of(bypass.split(separators, Qt::SkipEmptyParts), covers);
}

class ChosenProxy : public QNetworkProxyFactory
{
public:
    explicit ChosenProxy(NetworkSettings settings) : m_settings(std::move(settings)) {}

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override
    {
        if (query.queryType() == QNetworkProxyQuery::TcpServer ||
            isBypassed(query.peerHostName(), m_settings.bypass))
            return {QNetworkProxy::NoProxy};
        const QUrl url = proxyUrl(m_settings.proxy);
        QList<QNetworkProxy> proxies =
            m_settings.proxy.isEmpty()
                ? systemProxyForQuery(query)
                : QList{QNetworkProxy(url.scheme() == u"socks5" ? QNetworkProxy::Socks5Proxy
                                                                : QNetworkProxy::HttpProxy,
                                      url.host(), url.port())};
        for (QNetworkProxy& proxy : proxies) {
            if (proxy.type() != QNetworkProxy::NoProxy && proxy.user().isEmpty()) {
                proxy.setUser(m_settings.user);
                proxy.setPassword(m_settings.password);
            }
        }
        return proxies;
    }

private:
    const NetworkSettings m_settings;
};

/// libproxy reads the desktop's settings through modules, which it looks for where Debian puts them. The
/// archive has its own.
void findCarriedProxyModules()
{
    const QDir carried(QCoreApplication::applicationDirPath() + "/../lib/twinscope/libproxy");
    if (!carried.exists() || qEnvironmentVariableIsSet("PX_MODULE_PATH"))
        return;
    qputenv("PX_MODULE_PATH", QFile::encodeName(carried.absoluteFilePath("modules")));
    qputenv("PX_GSETTINGS", QFile::encodeName(carried.absoluteFilePath("read-gsettings")));
}

QList<QSslCertificate> certificatesIn(const QByteArray& bytes)
{
    QList<QSslCertificate> found = QSslCertificate::fromData(bytes, QSsl::Pem);
    if (found.isEmpty())
        found = QSslCertificate::fromData(bytes, QSsl::Der);
    found.removeIf([](const QSslCertificate& certificate) { return certificate.isNull(); });
    return found;
}

/// Qt ignores these variables, which most other programs follow.
QList<QSslCertificate> certificatesOfEnvironment()
{
    QStringList files{qEnvironmentVariable("SSL_CERT_FILE")};
    for (const QString& folder :
         qEnvironmentVariable("SSL_CERT_DIR").split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
            files << file.canonicalFilePath();
    }
    files.removeAll(QString());
    files.removeDuplicates();
    QList<QSslCertificate> found;
    for (const QString& file : std::as_const(files)) {
        if (const Result<QByteArray> bytes = readFile(file, maxCertificateBytes))
            found += certificatesIn(*bytes);
    }
    return found;
}

void trust(const QList<QSslCertificate>& added)
{
    static std::optional<QSslConfiguration> standard;
    if (added.isEmpty() && !standard) // Most users need not wait for the TLS library to load.
        return;
    if (!standard)
        standard = QSslConfiguration::defaultConfiguration();
    QSslConfiguration configuration = *standard;
    // Once it is given any, Qt no longer looks for the system's by itself.
    if (!added.isEmpty())
        configuration.setCaCertificates(QSslConfiguration::systemCaCertificates() + added);
    QSslConfiguration::setDefaultConfiguration(configuration);
}

/// A reply keeps only the words of its first certificate error.
bool isUntrusted(const QNetworkReply& reply)
{
    static constexpr std::array untrusted{
        QSslError::UnableToGetIssuerCertificate,   QSslError::UnableToGetLocalIssuerCertificate,
        QSslError::UnableToVerifyFirstCertificate, QSslError::SelfSignedCertificate,
        QSslError::SelfSignedCertificateInChain,   QSslError::CertificateUntrusted};
    return reply.error() == QNetworkReply::SslHandshakeFailedError &&
           std::ranges::any_of(untrusted, [&reply](QSslError::SslError error) {
               return reply.errorString().contains(QSslError(error).errorString());
           });
}

bool isProxyAway(const QNetworkReply& reply)
{
    // Qt 6.4 has no code for the first of these, only its own words.
    const char* refused = "Proxy connection refused";
    return reply.errorString() == QCoreApplication::translate("QHttpSocketEngine", refused) ||
           reply.error() == QNetworkReply::ProxyConnectionRefusedError ||
           reply.error() == QNetworkReply::ProxyNotFoundError ||
           reply.error() == QNetworkReply::ProxyTimeoutError;
}

struct InUse {
    std::mutex mutex;
    NetworkSettings settings;
};

InUse& inUse()
{
    static InUse current;
    return current;
}

} // namespace

NetworkSettings NetworkSettings::load()
{
    const QSettings saved = userSettings();
    return {saved.value("network/certificates").toString().toLatin1(),
            saved.value("network/proxy").toString(), saved.value("network/bypass").toString(),
            saved.value("network/user").toString()};
}

Result<> NetworkSettings::save() const
{
    QSettings saved = userSettings();
    saved.setValue("network/certificates", QString::fromLatin1(certificates));
    saved.setValue("network/proxy", proxy);
    saved.setValue("network/bypass", bypass);
    saved.setValue("network/user", user);
    saved.sync();
    if (saved.status() == QSettings::NoError)
        return {};
    return Error{ErrorKind::Storage,
                 Tr::tr("The settings could not be saved in “%1”, so they hold only until "
                        "Twinscope is closed. Check that you may write there.")
                     .arg(QDir::toNativeSeparators(saved.fileName()))};
}

QString proxyProblem(const QString& address)
{
    if (address.trimmed().isEmpty())
        return {};
    const QUrl url = proxyUrl(address);
    if (address.contains(u'@'))
        return Tr::tr("Take the user name and the password out of the address, and enter them in their own "
                      "fields.");
    if (url.host().isEmpty() || url.port() <= 0 || url.path().size() > 1 || url.hasQuery() ||
        !QStringList{"http", "socks5"}.contains(url.scheme()))
        return Tr::tr(
            "Give the proxy's name and port, such as proxy.example.com:8080, with socks5:// in front "
            "for a SOCKS proxy. If your desktop has a configuration script, leave the address empty.");
    return {};
}

Result<QByteArray> readCertificates(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, maxCertificateBytes);
    if (!bytes)
        return bytes.error();
    QByteArray certificates;
    for (const QSslCertificate& certificate : certificatesIn(*bytes))
        certificates += certificate.toPem();
    if (certificates.isEmpty())
        return Error{ErrorKind::Input, Tr::tr("“%1” holds no certificate. Ask your IT department for the "
                                              "company's root certificate as a .pem, .crt or .cer file.")
                                           .arg(QDir::toNativeSeparators(path))};
    return certificates;
}

QStringList certificateNames(const QByteArray& certificates)
{
    QStringList names;
    if (certificates.isEmpty())
        return names;
    for (const QSslCertificate& certificate : certificatesIn(certificates))
        names << certificate.subjectDisplayName();
    return names;
}

void useNetwork(const NetworkSettings& settings)
{
    const std::lock_guard lock(inUse().mutex);
    findCarriedProxyModules();
    const QList<QSslCertificate> chosen =
        settings.certificates.isEmpty() ? QList<QSslCertificate>() : certificatesIn(settings.certificates);
    trust(chosen + certificatesOfEnvironment());
    QNetworkProxyFactory::setApplicationProxyFactory(new ChosenProxy(settings));
    inUse().settings = settings;
}

NetworkSettings networkInUse()
{
    const std::lock_guard lock(inUse().mutex);
    return inUse().settings;
}

std::optional<Error> networkError(const QNetworkReply& reply)
{
    const QString host = reply.url().host();
    // Refusals are not tried again, which could lock the user's account at the proxy.
    if (isUntrusted(reply))
        return Error{
            ErrorKind::Refused,
            Tr::tr("The certificate of %1 is signed by nobody whom this computer trusts, so nothing "
                   "was sent. If your company inspects secure connections or runs that server, add its "
                   "root certificate under File, Network settings, or name it in SSL_CERT_FILE.")
                .arg(host)};
    if (reply.error() == QNetworkReply::ProxyAuthenticationRequiredError || statusOf(reply) == 407)
        return Error{
            ErrorKind::Refused,
            Tr::tr("The proxy on the way to %1 wants a user name and a password, or did not accept "
                   "yours. Enter them under File, Network settings. On a computer without a keychain, "
                   "the command line takes the password from TWINSCOPE_PROXY_PASSWORD.")
                .arg(host)};
    if (isProxyAway(reply))
        return Error{
            ErrorKind::Unreachable,
            Tr::tr("The proxy on the way to %1 cannot be reached. Check the network, and the proxy's "
                   "address under File, Network settings.")
                .arg(host)};
    return std::nullopt;
}

} // namespace twinscope
