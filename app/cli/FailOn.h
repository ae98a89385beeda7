#pragma once

#include "cli/Arguments.h"
#include "studies/audit/Findings.h"

// `--fail-on`, by which a pipeline fails on a finding. What could not be judged never passes: it is
// Unfinished.
namespace twinscope {

QCommandLineOption failOnDetectedFlag();
QCommandLineOption failOnRatioFlag();

/// Whether the flag is given. Throws Failure unless its value is `condition`.
bool failsOn(const Arguments& arguments, const QString& condition);

/// A finding that is judged, with the title under which a note names it.
struct Judged {
    QString title;
    std::optional<Outcome> outcome;
};

QList<Judged> judgedEffects(const Findings& findings, const std::function<bool(const Effect&)>& wanted);

/// The exit code of the findings' overall outcome. It says why on standard error.
ExitCode judge(const QList<Judged>& findings);

/// `below` names what has a ratio under the threshold.
ExitCode judgeRatios(const QStringList& below, bool allDefined);

} // namespace twinscope
