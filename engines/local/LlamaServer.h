#pragma once

#include "core/Result.h"
#include "local/ChildProcess.h"

#include <QElapsedTimer>
#include <QNetworkAccessManager>
#include <QTimer>

namespace twinscope {

/// The environment variable and the QSettings key that name the program. A project never does, since it may
/// come from someone else.
inline constexpr const char* llamaServerVariable = "TWINSCOPE_LLAMA_SERVER";
inline constexpr const char* llamaServerSetting = "llama-server";

/// The program's path: from the variable, else the setting, else `llama-server` or `llama` on the PATH.
/// Nothing is started. Fails with Model.
Result<QString> findLlamaServer();

/// One life of a llama-server, on a free loopback port and with a key of its own. Destroying it stops it.
class LlamaServer : public QObject
{
    Q_OBJECT

public:
    /// Starts at once. `arguments` are all but the host and the port.
    LlamaServer(const QString& program, QStringList arguments);

    /// With no path.
    QString address() const { return m_address; }
    QString key() const { return m_key; }

signals:
    /// The model is loaded.
    void healthy();
    /// It could not be started, has stopped, or never listened. Comes once, with the end of its log.
    void ended(const twinscope::Error& error);

private:
    void checkHealth();
    void readLog();
    void end(const QString& message);

    QString m_address;
    QString m_key;
    QByteArray m_log;
    bool m_ended = false;
    QElapsedTimer m_silence;
    QTimer m_healthTimer;
    QNetworkAccessManager m_network;
    ChildProcess m_process;
};

} // namespace twinscope
