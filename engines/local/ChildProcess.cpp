#include "local/ChildProcess.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>

#include <csignal>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace twinscope {
namespace {

#ifdef Q_OS_WIN

/// Never closed: Windows closes it when this program ends, and that ends its members.
HANDLE programJob()
{
    static const HANDLE job = [] {
        const HANDLE created = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(created, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return created;
    }();
    return job;
}

#else

/// Runs in the child between fork and exec, where only system calls are safe.
void dieWith(pid_t parent)
{
    setsid();
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(1);
#else
    // No other kernel offers that, so a process of its own keeps watch.
    const pid_t child = getpid();
    if (fork() != 0)
        return;
    for (int descriptor = getdtablesize() - 1; descriptor >= 0; --descriptor)
        close(descriptor);
    while (getppid() == child && kill(parent, 0) == 0)
        sleep(1);
    kill(-child, SIGKILL);
    _exit(0);
#endif
}

#endif

} // namespace

ChildProcess::ChildProcess()
{
#ifdef Q_OS_WIN
    setCreateProcessArgumentsModifier(
        [](CreateProcessArguments* arguments) { arguments->flags |= CREATE_NEW_PROCESS_GROUP; });
    connect(this, &QProcess::started, this, [this] {
        const auto id = static_cast<DWORD>(processId());
        if (const HANDLE process = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, id)) {
            AssignProcessToJobObject(programJob(), process);
            CloseHandle(process);
        }
    });
#else
    setChildProcessModifier([parent = getpid()] { dieWith(parent); });
#endif
}

ChildProcess::~ChildProcess()
{
    disconnect();
#ifndef Q_OS_WIN
    // The whole group, in case the program is a script that has started the real one.
    if (processId() > 0)
        ::kill(-static_cast<pid_t>(processId()), SIGKILL);
#endif
    kill();
    waitForFinished();
}

} // namespace twinscope
