#pragma once

#include "presets/Presets.h"

#include <QObject>

namespace twinscope {

struct FoundEngine {
    QString server;          ///< "Ollama", or "Server" for one that is not recognised.
    EngineSettings settings; ///< Ready to use, with the first of `models`.
    QList<OfferedModel> models;
};

/// Those of llama.cpp (two), Ollama, LM Studio, and vLLM or Laya's server.
inline const QList<quint16> usualPorts{9931, 8080, 11434, 1234, 8000};

/// Looks for servers on this computer by asking each port for its models. It sends no key and no text. It
/// starts at once and signals once, unless it is deleted first.
class EngineFinder : public QObject
{
    Q_OBJECT

public:
    explicit EngineFinder(const QList<quint16>& ports, QObject* parent = nullptr, int deadlineMs = 3000);

signals:
    /// In the order of the ports. A server with both decision and language models appears once for each.
    void finished(const QList<twinscope::FoundEngine>& engines);
};

} // namespace twinscope
