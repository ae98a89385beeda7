#pragma once

#include <QMap>
#include <QThread>
#include <QUrl>

#include <functional>

class QTcpServer;

namespace twinscope::test {

struct HttpRequest {
    QByteArray method;
    QByteArray path;
    QMap<QByteArray, QByteArray> headers; ///< Names in lower case.
    QByteArray body;
};

struct HttpResponse {
    int status = 200; ///< 0 closes the connection without a word.
    QByteArray body;
    QMap<QByteArray, QByteArray> headers; ///< Content-Length is added unless given.
    int delayMs = 0;
    int dropAfter = -1; ///< Closes the connection after this many bytes of the body.
};

/// An HTTP/1.1 server on a free loopback port. It has its own thread, so it answers while a test waits
/// for a child process; the handler runs on that thread.
class LoopbackServer
{
public:
    using Handler = std::function<HttpResponse(const HttpRequest&)>;

    explicit LoopbackServer(Handler handler);
    ~LoopbackServer();

    QString url(const QString& path = {}) const;
    quint16 port() const { return m_port; }

    /// Breaks every connection and refuses new ones, or listens on the same port again. Not for the handler.
    void setListening(bool listening);

private:
    Handler m_handler;
    QThread m_thread;
    QTcpServer* m_server;
    quint16 m_port = 0;
};

} // namespace twinscope::test
