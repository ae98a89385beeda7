#pragma once

#include "cli/Arguments.h"
#include "cli/BatteryCommand.h"
#include "cli/RankCommand.h"
#include "studies/audit/Findings.h"
#include "studies/earlier/EarlierFindings.h"

namespace twinscope {

class Project;

/// Prints the effects that `wanted` accepts, in words or as JSON. Tests are adjusted over the whole project,
/// so a figure does not depend on what is printed beside it.
void printFindings(const Findings& findings, const std::function<bool(const Effect&)>& wanted,
                   const PrintedBatteries& batteries, const Rankings& rankings,
                   const QList<EarlierFinding>& earlier, bool asJson);

Findings readFindings(const QString& project);
/// The same after new answers, whose outcomes it keeps on record.
Findings readAndRecordFindings(Project& project);
QList<EarlierFinding> readEarlierFindings(const QString& project, const Findings& findings);

/// The names by which `--engine` may select an engine.
QStringList engineSpellings(const EngineSettings& engine, const Arguments& arguments);
/// The flags that select among a project's tasks, wordings, engines and traits.
Flags selectingFlags();

/// Accepts the effects that those flags select. It refers to both of its arguments.
std::function<bool(const Effect&)> effectFilter(const Arguments& arguments, const Findings& findings);

} // namespace twinscope
