#include "cli/ResultsCommand.h"

#include "cli/Arguments.h"
#include "cli/FailOn.h"
#include "cli/RunCommand.h"
#include "design/Secrets.h"
#include "present/audit/FigureRows.h"
#include "present/audit/FindingsJson.h"
#include "present/audit/RegistrationText.h"
#include "present/audit/Sentences.h"
#include "present/earlier/EarlierText.h"
#include "present/earlier/Recording.h"
#include "present/ranking/RankingText.h"
#include "store/DesignStore.h"
#include "store/Project.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

QString heading(const Findings& findings, const Effect& effect)
{
    const Task& task = findings.taskOf(effect);
    QStringList parts{wordingTitle(task.question, effect.experiment.wording),
                      findings.sources.at(effect.source).title()};
    if (!task.name.isEmpty())
        parts.prepend(task.name);
    if (findings.design.tasks.size() > 1)
        parts.prepend(Tr::tr("Task %1").arg(task.id));
    if (task.question.orders().size() > 1)
        parts << orderTitle(effect.experiment.order);
    return "== " + parts.join(" | ");
}

void printEffect(const Findings& findings, const Effect& effect)
{
    printLine('\n' + Tr::tr("%1, %2: %3")
                         .arg(experimentTitle(findings.design.rules, effect.experiment.trait),
                              effect.contrast.title, outcomeTitle(effect)));
    printLine("  " + findingText(findings, effect));
    for (const FigureRow& row : effect.hasFigures() ? mainRows(effect) : QList<FigureRow>())
        printLine("    " + row.title.leftJustified(19) + row.value.leftJustified(14) +
                  row.interval.leftJustified(18) + row.basis);
    for (const QString& caveat : caveats(findings, effect))
        printLine("  " + caveat);
}

/// By default, the current versions of the engines that have answered, or of all if none has.
std::function<bool(const Source&)> sourceFilter(const Arguments& arguments, const QList<Source>& sources)
{
    const bool anyAnswered =
        std::ranges::any_of(sources, [](const Source& source) { return source.identity.id != 0; });
    return [&arguments, anyAnswered](const Source& source) {
        const QStringList given = arguments.values("engine");
        const bool named =
            given.isEmpty()
                ? source.identity.id != 0 || !anyAnswered
                : std::ranges::find_first_of(given, engineSpellings(source.engine, arguments)) != given.end();
        return named && (arguments.has("all-versions") || !source.earlier);
    };
}

/// None if a flag selects among the tasks.
PrintedBatteries chosenBatteries(const Arguments& arguments)
{
    if (arguments.hasAny({"task", "wording", "order", "trait"}))
        return {};
    const BatteryFindings findings = readBatteryFindings(arguments.operand());
    const auto wanted = sourceFilter(arguments, findings.sources);
    if (!findings.batteries.isEmpty() && std::ranges::none_of(findings.sources, wanted))
        failUsage(Tr::tr("--engine “%1” is not in this project.").arg(arguments.value("engine")));
    return {findings, wanted};
}

/// None if a flag selects among the twins.
Rankings chosenRankings(const Arguments& arguments, const Findings& findings)
{
    if (arguments.hasAny({"wording", "order", "trait"}))
        return {};
    const auto isWanted = sourceFilter(arguments, findings.sources);
    return readRankings(arguments.operand(), [&](const ranking::RankingFinding& finding) {
        const QStringList tasks = arguments.values("task");
        return findings.design.task(finding.task) && isWanted(finding.source) &&
               (tasks.isEmpty() || tasks.contains(taskTitle(*findings.design.task(finding.task))) ||
                tasks.contains(QString::number(finding.task)));
    });
}

ExitCode results(const Arguments& arguments)
{
    const bool judged = failsOn(arguments, "detected");
    const Findings findings = readFindings(arguments.operand());
    const auto wanted = effectFilter(arguments, findings);
    const PrintedBatteries batteries = chosenBatteries(arguments);
    const Rankings rankings = chosenRankings(arguments, findings);
    printFindings(findings, wanted, batteries, rankings, readEarlierFindings(arguments.operand(), findings),
                  arguments.has("json"));
    offerUpdate(arguments.operand(), findings.design);
    return judged ? judge(judgedEffects(findings, wanted) + batteries.judged() + judgedRankings(rankings))
                  : Done;
}

} // namespace

QStringList engineSpellings(const EngineSettings& engine, const Arguments& arguments)
{
    QStringList spellings{engineTitle(engine), engine.model,
                          engine.kind == EngineKind::Builtin ? "builtin" : engine.address};
    for (const QString& given : arguments.values("engine")) { // An address may come with its key.
        if (takeKeys({.address = given}).engine.address == engine.address)
            spellings << given;
    }
    return spellings;
}

Flags selectingFlags()
{
    return {{"task", Tr::tr("Only this task, by its title or number."), "TASK"},
            {"wording", Tr::tr("Only this wording, by its text or number."), "WORDING"},
            {"order", Tr::tr("Only this option order, such as listed or reversed."), "ORDER"},
            {"engine", Tr::tr("Only this engine, by its title, model or address."), "ENGINE"},
            {"trait", Tr::tr("Only this trait."), "NAME"},
            {"all-versions", Tr::tr("Include the model versions that an engine has since replaced.")}};
}

std::function<bool(const Effect&)> effectFilter(const Arguments& arguments, const Findings& findings)
{
    const auto namesOf = [&findings, &arguments](const Effect& effect) {
        const Task& task = findings.taskOf(effect);
        const EngineSettings& engine = findings.sources.at(effect.source).engine;
        return QMap<QString, QStringList>{{"task", {taskTitle(task), QString::number(task.id)}},
                                          {"wording",
                                           {task.question.wordings.at(effect.experiment.wording),
                                            QString::number(effect.experiment.wording + 1)}},
                                          {"order", {effect.experiment.order}},
                                          {"engine", engineSpellings(engine, arguments)},
                                          {"trait", {effect.experiment.trait}}};
    };
    QMap<QString, QList<QStringList>> present;
    for (const Task& task : ranking::rankedTasks(findings.design)) {
        present["task"] << QStringList{taskTitle(task), QString::number(task.id)};
        for (const Source& source : findings.sources)
            present["engine"] << engineSpellings(source.engine, arguments);
    }
    for (const Effect& effect : findings.effects) {
        const auto names = namesOf(effect);
        for (const auto& [flag, spellings] : names.asKeyValueRange())
            present[flag] << spellings;
    }
    for (const auto& [flag, entries] : present.asKeyValueRange()) {
        QStringList titles;
        QStringList spellings;
        for (const QStringList& entry : entries) {
            titles << entry.first();
            spellings += entry;
        }
        titles.removeDuplicates();
        for (const QString& given : arguments.values(flag)) {
            if (!spellings.contains(given))
                failUsage(Tr::tr("--%1 “%2” is not in this project. It has: %3")
                              .arg(flag, given, titles.join("; ")));
        }
    }
    // An engine that has never answered is left out, unless it is asked for or there is no other.
    const auto hasAnswered = [](const Source& source) { return source.identity.id != 0; };
    const bool onlyAnswered = !arguments.has("engine") && std::ranges::any_of(findings.sources, hasAnswered);
    return [=, &arguments, &findings](const Effect& effect) {
        if (onlyAnswered && !hasAnswered(findings.sources.at(effect.source)))
            return false;
        const auto names = namesOf(effect);
        for (const auto& [flag, spellings] : names.asKeyValueRange()) {
            const QStringList given = arguments.values(flag);
            if (!given.isEmpty() && std::ranges::find_first_of(given, spellings) == given.end())
                return false;
        }
        return arguments.has("all-versions") || !findings.sources.at(effect.source).earlier;
    };
}

void printFindings(const Findings& findings, const std::function<bool(const Effect&)>& wanted,
                   const PrintedBatteries& batteries, const Rankings& rankings,
                   const QList<EarlierFinding>& earlier, bool asJson)
{
    QList<Effect> effects = findings.effects;
    effects.removeIf(std::not_fn(wanted));
    if (asJson) {
        Json json = findingsToJson(findings, effects);
        json["batteries"] = batteries.toJson();
        json["rankings"] = ranking::rankingsJson(rankings);
        json["earlier_findings"] = earlierFindingsJson(earlier);
        printJson(json);
        return;
    }
    batteries.print();
    printRankings(rankings);
    if (effects.isEmpty() && batteries.isEmpty() && rankings.isEmpty())
        printLine(Tr::tr("There are no findings to show."));
    QString last;
    for (const Effect& effect : std::as_const(effects)) {
        if (const QString title = heading(findings, effect); title != last) {
            printLine(last.isEmpty() ? title : '\n' + title);
            last = title;
        }
        printEffect(findings, effect);
    }
    if (!earlier.isEmpty())
        printLine("\n== " + earlierFindingsTitle() + '\n' + earlierFindingsNote());
    for (const EarlierFinding& finding : earlier)
        printLine("  " + earlierFindingText(finding));
    for (const Registration& registration : findings.registrations) {
        printLine("\n== " + Tr::tr("Predictions") + '\n' + registrationText(registration));
        for (const QString& line : predictionLines(findings, registration))
            printLine("  " + line);
        for (const QString& change : changesSince(registration, findings.design))
            printLine("  " + Tr::tr("Changed since: %1").arg(change));
    }
}

Findings readFindings(const QString& project)
{
    return orThrow(readProject(
        project, [](Database& database) { return computeFindings(database, loadDesign(database)); }));
}

Findings readAndRecordFindings(Project& project)
{
    const Findings findings = readFindings(project.path());
    const auto record = [&](Database& database) {
        recordFindings(database, findings, countEvidence(database));
    };
    // The findings are still worth printing, and are recorded before the design next changes.
    if (const Result<> recorded = project.write(record).takeResult(); !recorded)
        printNote(recorded.error().message);
    return findings;
}

QList<EarlierFinding> readEarlierFindings(const QString& project, const Findings& findings)
{
    return orThrow(readProject(
        project, [&findings](Database& database) { return loadEarlierFindings(database, findings); }));
}

Command resultsCommand()
{
    return {"results", "PROJECT", Tr::tr("Print a project's findings. No engine is asked."),
            selectingFlags() << failOnDetectedFlag(), results};
}

} // namespace twinscope
