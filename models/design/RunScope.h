#pragma once

#include <QStringList>

namespace twinscope {

/// The pass in which everything is asked again. The "ask twice" control is a sample of it.
inline constexpr int secondPass = 1;

/// What a run asks.
struct RunScope {
    enum Check { None, Repeat, Concurrency, SecondPass };
    /// See `chooseStopping`. KeepGoing asks everybody, and changes no experiment's test.
    enum Stopping { AsBefore, StopEarly, KeepGoing };

    /// With neither tasks nor batteries named: every task that can be run, and every ticked battery.
    QList<int> tasks;
    QStringList batteries;
    /// A reliability check asks those requests, or some of them, again in later passes.
    Check check = None;
    bool onlyRankings = false; ///< Of the tasks, only the rankings are asked, and not the twins.
    Stopping stopping = AsBefore;

    bool isWhole() const { return tasks.isEmpty() && batteries.isEmpty(); }
    bool covers(int task) const { return isWhole() || tasks.contains(task); }
    bool operator==(const RunScope&) const = default;
};

} // namespace twinscope
