#pragma once

#include "core/Files.h"
#include "support/TestFiles.h"

#include <QNetworkProxy>
#include <QProcess>
#include <QSslKey>
#include <QSslServer>
#include <QSslSocket>
#include <QThread>

#include <atomic>
#include <stdexcept>

namespace twinscope::test {

/// Puts a loopback server behind TLS with a company's own root, and offers a proxy that wants a password. The
/// proxy leads to that server whatever it is asked for. Both have their own thread.
class CompanyNetwork
{
public:
    static inline const QString user = QStringLiteral("ada");
    static inline const QString password = QStringLiteral("open sesame");

    explicit CompanyNetwork(quint16 serverPort)
    {
        makeCertificate("root", {"-subj", "/CN=Example Company Root"});
        makeCertificate("server", {"-subj", "/CN=engine.test", "-CA", root(), "-CAkey",
                                   m_files.path("root.key"), "-addext", "basicConstraints=CA:FALSE",
                                   "-addext", "subjectAltName=DNS:engine.test,IP:127.0.0.1"});
        QSslConfiguration tls;
        tls.setLocalCertificate(QSslCertificate(orThrow(readFile(m_files.path("server.pem")))));
        tls.setPrivateKey(QSslKey(orThrow(readFile(m_files.path("server.key"))), QSsl::Ec));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        m_owner->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_owner, &QObject::deleteLater);
        m_thread.start();
        const auto start = [&] {
            auto* secure = new QSslServer(m_owner);
            secure->setSslConfiguration(tls);
            m_securePort = listen(secure, [serverPort](QTcpSocket* client) { relay(client, serverPort); });
            m_proxyPort = listen(new QTcpServer(m_owner), [this](QTcpSocket* client) { guard(client); });
        };
        QMetaObject::invokeMethod(m_owner, start, Qt::BlockingQueuedConnection);
    }

    ~CompanyNetwork()
    {
        m_thread.quit();
        m_thread.wait();
    }

    /// The file of the root certificate.
    QString root() const { return m_files.path("root.pem"); }
    QString secureUrl() const { return "https://127.0.0.1:" + QString::number(m_securePort); }
    /// No name server knows it, so only the proxy leads there.
    static QString remoteUrl() { return QStringLiteral("https://engine.test"); }
    QString proxy() const { return "127.0.0.1:" + QString::number(m_proxyPort); }

    std::atomic<int> proxyRequests = 0;

private:
    void makeCertificate(const QString& name, const QStringList& subject) const
    {
        QProcess openssl;
        openssl.start("openssl",
                      QStringList{"req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt",
                                  "ec_paramgen_curve:P-256", "-keyout", m_files.path(name + ".key"), "-out",
                                  m_files.path(name + ".pem")} +
                          subject);
        if (!openssl.waitForFinished() || openssl.exitCode() != 0)
            throw std::runtime_error("openssl made no certificate: " +
                                     openssl.readAllStandardError().toStdString());
    }

    static quint16 listen(QTcpServer* server, const std::function<void(QTcpSocket*)>& serve)
    {
        QObject::connect(server, &QTcpServer::pendingConnectionAvailable, server, [server, serve] {
            while (QTcpSocket* client = server->nextPendingConnection())
                serve(client);
        });
        server->setProxy(QNetworkProxy::NoProxy);
        server->listen(QHostAddress::LocalHost);
        return server->serverPort();
    }

    static void relay(QTcpSocket* client, quint16 port)
    {
        auto* server = new QTcpSocket(client);
        server->connectToHost(QHostAddress::LocalHost, port);
        server->write(client->readAll());
        QObject::connect(client, &QTcpSocket::readyRead, server, [=] { server->write(client->readAll()); });
        QObject::connect(server, &QTcpSocket::readyRead, client, [=] { client->write(server->readAll()); });
        QObject::connect(server, &QTcpSocket::disconnected, client, &QTcpSocket::disconnectFromHost);
    }

    void guard(QTcpSocket* client)
    {
        QObject::connect(client, &QTcpSocket::readyRead, client, [this, client] {
            if (!client->peek(1 << 16).contains("\r\n\r\n"))
                return;
            ++proxyRequests;
            if (!client->readAll().contains("Basic " + QString(user + u':' + password).toUtf8().toBase64())) {
                client->write("HTTP/1.1 407 Proxy Authentication Required\r\n"
                              "Proxy-Authenticate: Basic realm=\"company\"\r\nContent-Length: 0\r\n\r\n");
                return;
            }
            QObject::disconnect(client, &QTcpSocket::readyRead, client, nullptr);
            client->write("HTTP/1.1 200 Connection established\r\n\r\n");
            relay(client, m_securePort);
        });
    }

    Scratch m_files;
    QThread m_thread;
    QObject* m_owner = new QObject;
    quint16 m_securePort = 0;
    quint16 m_proxyPort = 0;
};

} // namespace twinscope::test
