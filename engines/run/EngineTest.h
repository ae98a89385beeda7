#pragma once

#include "run/EngineHost.h"

namespace twinscope {

/// A harmless question that any engine can answer. It holds nothing of the user's.
Request testRequest();

/// The same, but a vendor's own API or the company's own prompt gets the design's first question, since it
/// may know no other options.
Request testRequest(const Design& design, const EngineSettings& engine);

/// Starts an engine and asks it one request. It stores nothing. Deleting it abandons the test.
class EngineTest : public QObject
{
    Q_OBJECT

public:
    EngineTest(const EngineFactory& factory, const Request& request, QObject* parent = nullptr);

    /// All that the test has been billed since the last call, for the caller to store.
    std::vector<Charge> takeCharges() { return m_host.takeCharges(); }

signals:
    void starting(const QString& step, qint64 done, qint64 total);
    void answered(const twinscope::Answer& answer);
    void failed(const twinscope::Error& error);

private:
    EngineHost m_host;
};

} // namespace twinscope
