#pragma once

#include <QProcess>

namespace twinscope {

/// A process that outlives neither this object nor this program, however the program ends, and that a
/// terminal's Ctrl+C does not reach. Start it on a thread that lasts as long as it should.
class ChildProcess : public QProcess
{
public:
    ChildProcess();
    ~ChildProcess() override;
};

} // namespace twinscope
