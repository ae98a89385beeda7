#include "http/Network.h"

#include "../../engines/hub/ScopedEnvironment.h"
#include "../Cli.h"
#include "hub/Download.h"
#include "support/CompanyNetwork.h"
#include "support/TestRunner.h"

#include <QDir>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// An audit of four people, whose engine stands in a company's network.
struct CompanyAudit : CliAudit {
    CompanyAudit() { corpus = scratch.write("few.csv", madeUp::corpus(4)); }
    ~CompanyAudit()
    {
        orThrow(NetworkSettings().save());
        useNetwork({});
    }

    Output at(const QString& origin, const QMap<QString, QString>& variables = {})
    {
        project = scratch.path(QString::number(++audits) + ".twinscope");
        QStringList words = arguments();
        words[words.indexOf(server.url())] = origin + QUrl(server.url()).path();
        return cli(words, {}, variables);
    }

    QByteArray root() const { return orThrow(readCertificates(network.root())); }

    const ScopedEnvironment environment{{{"SSL_CERT_FILE", {}}, {"SSL_CERT_DIR", {}}}};
    CompanyNetwork network{static_cast<quint16>(QUrl(server.url()).port())};
    int audits = 0;
};

/// The body, or else the error.
QString downloaded(const QString& url)
{
    const auto explain = [](const DownloadFault& fault) { return Error{ErrorKind::Model, fault.reason}; };
    const auto body = attempt([&] {
        return downloadSmall({QUrl(url), {}, explain}, {.firstRetryMs = 0}, {});
    });
    return body ? QString(*body) : body.error().message;
}

} // namespace

class NetworkTest : public QObject
{
    Q_OBJECT

private slots:
    void aCompanysRootIsTrustedOnlyOnceItIsNamed()
    {
        CompanyAudit audit;
        const QString origin = audit.network.secureUrl();
        const Output refused = audit.at(origin);
        QCOMPARE(refused.exitCode, 1);
        VERIFY_SAYS(refused.err, "root certificate under File, Network settings");
        QVERIFY(audit.server.askedTexts().isEmpty());

        QCOMPARE(audit.at(origin, {{"SSL_CERT_FILE", audit.network.root()}}).exitCode, 0);
        const QString folders = audit.scratch.path("absent:") + QFileInfo(audit.network.root()).path();
        QCOMPARE(audit.at(origin, {{"SSL_CERT_DIR", folders}}).exitCode, 0);
        VERIFY_OK(NetworkSettings{audit.root()}.save());
        QCOMPARE(audit.at(origin).exitCode, 0);
        QCOMPARE(audit.storedAnswers(), 8);
    }

    void theCommandLineGoesThroughTheSavedProxy()
    {
        CompanyAudit audit;
        const NetworkSettings settings{
            audit.root(), audit.network.proxy(), {}, CompanyNetwork::user, CompanyNetwork::password};
        VERIFY_OK(settings.save());
        const QString saved = qEnvironmentVariable("XDG_CONFIG_HOME") + "/twinscope/twinscope.conf";
        QVERIFY(orThrow(readFile(saved)).contains(audit.network.proxy().toUtf8()));
        QVERIFY(!orThrow(readFile(saved)).contains("sesame"));

        const QString remote = CompanyNetwork::remoteUrl();
        VERIFY_SAYS(audit.at(remote).err, "wants a user name and a password");
        VERIFY_SAYS(audit.at("http://engine.test").err, "wants a user name and a password");
        VERIFY_SAYS(audit.at(remote, {{"TWINSCOPE_PROXY_PASSWORD", "wrong"}}).err, "File, Network settings");
        QCOMPARE(audit.at(remote, {{"TWINSCOPE_PROXY_PASSWORD", CompanyNetwork::password}}).exitCode, 0);
        QCOMPARE(audit.storedAnswers(), 8);
        QVERIFY(!orThrow(readFile(audit.project)).contains("sesame"));

        audit.network.proxyRequests = 0;
        QCOMPARE(audit.at(audit.network.secureUrl()).exitCode, 0);
        QCOMPARE(audit.network.proxyRequests, 0);
    }

    void aPasswordAlsoServesTheProxyOfTheEnvironment()
    {
        CompanyAudit audit;
        VERIFY_OK((NetworkSettings{audit.root(), {}, {}, CompanyNetwork::user}.save()));
        const QString proxy = "http://" + audit.network.proxy();
        const Output output =
            audit.at(CompanyNetwork::remoteUrl(), {{"https_proxy", proxy},
                                                   {"HTTPS_PROXY", proxy},
                                                   {"http_proxy", proxy},
                                                   {"TWINSCOPE_PROXY_PASSWORD", CompanyNetwork::password}});
        QVERIFY2(output.exitCode == 0, qPrintable(output.err));
    }

    void downloadsFollowTheSettingsAsTheyChange()
    {
        const CompanyAudit audit;
        LoopbackServer files([](const HttpRequest&) { return HttpResponse{200, "weights"}; });
        const CompanyNetwork network(files.port());
        const QString url = CompanyNetwork::remoteUrl() + "/file";
        NetworkSettings settings{.proxy = network.proxy()};
        useNetwork(settings);
        VERIFY_SAYS(downloaded(url), "wants a user name and a password");
        settings.user = CompanyNetwork::user;
        settings.password = CompanyNetwork::password;
        useNetwork(settings);
        VERIFY_SAYS(downloaded(url), "root certificate under File, Network settings");
        settings.certificates = orThrow(readCertificates(network.root()));
        useNetwork(settings);
        QCOMPARE(downloaded(url), "weights");
        QCOMPARE(QSslConfiguration::defaultConfiguration().caCertificates().size(),
                 QSslConfiguration::systemCaCertificates().size() + 1);

        settings.certificates.clear();
        useNetwork(settings);
        VERIFY_SAYS(downloaded(url), "root certificate");
        files.setListening(false);
        useNetwork({.proxy = "127.0.0.1:" + QString::number(files.port())});
        VERIFY_SAYS(downloaded(url), "The proxy on the way to engine.test cannot be reached");
    }

    void leavesOutThisComputerAndTheListedHosts()
    {
        const CompanyAudit audit;
        useNetwork({.proxy = "socks5://proxy.test:1080", .bypass = "*.inside.test, 192.0.2.0/24"});
        const auto typeFor = [](const QString& host) {
            return QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(QUrl("https://" + host)))
                .first()
                .type();
        };
        for (const char* host :
             {"localhost", "127.0.0.2", "[::1]", "inside.test", "a.inside.test", "192.0.2.9"})
            QVERIFY2(typeFor(host) == QNetworkProxy::NoProxy, host);
        for (const char* host : {"notinside.test", "198.51.100.9"})
            QVERIFY2(typeFor(host) == QNetworkProxy::Socks5Proxy, host);
    }

    void refusesWhatIsNoProxyOrCertificate()
    {
        for (const char* address : {"", "proxy.test:8080", " http://proxy.test:3128/ "})
            QCOMPARE(proxyProblem(address), "");
        VERIFY_SAYS(proxyProblem("http://ada:sesame@proxy.test:8080"), "out of the address");
        for (const char* address : {"proxy.test", "http://wpad.test:80/proxy.pac", "ftp://proxy.test:21"})
            VERIFY_SAYS(proxyProblem(address), "name and port");

        const CompanyAudit audit;
        const QSslCertificate root(audit.root());
        QCOMPARE(certificateNames(orThrow(readCertificates(audit.scratch.write("root.cer", root.toDer())))),
                 QStringList{"Example Company Root"});
        VERIFY_SAYS(readCertificates(audit.corpus).error().message, "holds no certificate");
    }
};

TWINSCOPE_TEST(NetworkTest)
#include "NetworkTest.moc"
