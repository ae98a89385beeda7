#pragma once

#include "design/RunScope.h"
#include "studies/audit/Findings.h"
#include "studies/batteries/BatteryFindings.h"

// What the reliability checks work from: the findings of the user's own tasks, and those of the batteries.
namespace twinscope::reliability {

/// A task or a battery.
struct Subject {
    int task = 0;
    QString battery; ///< Empty for a task.
    QString title;

    /// The task's number or the battery's name, as in flags.
    QString name() const { return battery.isEmpty() ? QString::number(task) : battery; }
};

/// The tasks that can be run, and the batteries, ticked or not.
QList<Subject> subjectsOf(const Design& design);
RunScope scopeOf(const QList<Subject>& subjects, RunScope::Check check);

/// The findings of both kinds, which number their sources alike.
struct Evidence {
    Findings findings;
    BatteryFindings batteries;
    QList<Subject> subjects;

    const QList<Source>& sources() const { return findings.sources; }
    /// The sources that have answered.
    QList<int> answering() const;
    const BatteryFinding* battery(const QString& name) const;
};

Evidence gatherEvidence(Database& database, const Findings& findings, const Progress& progress = {});

} // namespace twinscope::reliability
