#include "support/LoopbackServer.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <memory>
#include <optional>

namespace twinscope::test {
namespace {

/// Removes one whole request from the front of `buffer`, if it has arrived.
std::optional<HttpRequest> takeRequest(QByteArray& buffer)
{
    const qsizetype headEnd = buffer.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    const QList<QByteArray> lines = buffer.left(headEnd).split('\n');
    const QList<QByteArray> start = lines.first().split(' ');
    HttpRequest request{start.value(0), start.value(1)};
    for (const QByteArray& line : lines.mid(1)) {
        const qsizetype colon = line.indexOf(':');
        request.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
    }
    const qsizetype length = request.headers.value("content-length").toLongLong();
    if (buffer.size() < headEnd + 4 + length)
        return std::nullopt;
    request.body = buffer.mid(headEnd + 4, length);
    buffer.remove(0, headEnd + 4 + length);
    return request;
}

void send(QTcpSocket* socket, HttpResponse response, bool withBody)
{
    if (response.status == 0) {
        socket->disconnectFromHost();
        return;
    }
    if (!response.headers.contains("Content-Length"))
        response.headers["Content-Length"] = QByteArray::number(response.body.size());
    QByteArray bytes = "HTTP/1.1 " + QByteArray::number(response.status) + " Status\r\n";
    for (auto header = response.headers.cbegin(); header != response.headers.cend(); ++header)
        bytes += header.key() + ": " + header.value() + "\r\n";
    bytes += "\r\n";
    const bool drop = withBody && response.dropAfter >= 0;
    if (withBody)
        bytes += drop ? response.body.left(response.dropAfter) : response.body;
    socket->write(bytes);
    if (drop)
        socket->disconnectFromHost();
}

void serve(QTcpSocket* socket, const LoopbackServer::Handler& handler)
{
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket,
                     [socket, &handler, buffer = std::make_shared<QByteArray>()] {
                         *buffer += socket->readAll();
                         while (const auto request = takeRequest(*buffer)) {
                             const HttpResponse response = handler(*request);
                             const bool withBody = request->method != "HEAD";
                             QTimer::singleShot(response.delayMs, Qt::PreciseTimer, socket,
                                                [=] { send(socket, response, withBody); });
                         }
                     });
}

} // namespace

LoopbackServer::LoopbackServer(Handler handler) : m_handler(std::move(handler)), m_server(new QTcpServer)
{
    m_server->setListenBacklogSize(256);
    m_server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    QObject::connect(m_server, &QTcpServer::newConnection, m_server, [this] {
        while (QTcpSocket* socket = m_server->nextPendingConnection())
            serve(socket, m_handler);
    });
    m_thread.start();
    setListening(true);
}

LoopbackServer::~LoopbackServer()
{
    m_thread.quit();
    m_thread.wait();
}

void LoopbackServer::setListening(bool listening)
{
    const auto change = [this, listening] {
        if (!listening) {
            m_server->close();
            for (QTcpSocket* socket : m_server->findChildren<QTcpSocket*>())
                socket->abort();
        } else if (m_server->listen(QHostAddress::LocalHost, m_port)) {
            m_port = m_server->serverPort();
        } else {
            qFatal("The loopback server cannot listen: %s", qPrintable(m_server->errorString()));
        }
    };
    QMetaObject::invokeMethod(m_server, change, Qt::BlockingQueuedConnection);
}

QString LoopbackServer::url(const QString& path) const
{
    return "http://127.0.0.1:" + QString::number(m_port) + path;
}

} // namespace twinscope::test
