#pragma once

#include "cli/Arguments.h"
#include "cli/FailOn.h"
#include "studies/batteries/BatteryFindings.h"

namespace twinscope {

Command batteryCommand();

/// A project's batteries, narrowed to what a command is about.
struct PrintedBatteries {
    BatteryFindings findings;
    std::function<bool(const Source&)> wanted;

    bool isEmpty() const { return findings.batteries.isEmpty(); }
    /// One object for each battery and wanted source.
    Json toJson() const;
    void print() const;
    /// For `judge`. It leaves out what an engine cannot answer, and a battery that is unticked and has no
    /// outcome, since no run would finish that.
    QList<Judged> judged() const;
};

/// `names` empty means all.
BatteryFindings readBatteryFindings(const QString& project, const QStringList& names = {});

} // namespace twinscope
