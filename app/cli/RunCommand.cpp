#include "cli/RunCommand.h"

#include "cli/EngineFlags.h"
#include "cli/FailOn.h"
#include "cli/ResultsCommand.h"
#include "cli/RunFlags.h"
#include "core/Format.h"
#include "design/Design.h"
#include "present/earlier/Recording.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "studies/audit/EarlyStopping.h"
#include "twins/RuleUpgrade.h"

#include <QEventLoop>

namespace twinscope {
namespace {

RunStatus runToEnd(const std::shared_ptr<Project>& project, const RunOrder& order)
{
    printNote(destinationText(order.engine));
    Run run(project, order);
    QEventLoop loop;
    QObject::connect(&run, &Run::changed, &loop, [&] {
        if (interrupted())
            run.cancel();
        run.status().isOver() ? loop.quit() : printProgress(statusText(run.status()));
    });
    loop.exec();
    return run.status();
}

/// Returns what `--fail-on` makes of them.
ExitCode printOrdered(Project& project, const RunOrder& order, bool asJson, bool judged)
{
    const QString& path = project.path();
    const Findings findings = readAndRecordFindings(project);
    const auto isOrdered = [&order](const Source& source) {
        return source.engine.id == order.engine.id && !source.earlier;
    };
    const auto asked = [&](const Effect& effect) {
        return order.scope.covers(effect.experiment.task) && isOrdered(findings.sources.at(effect.source));
    };
    const PrintedBatteries batteries{order.scope.isWhole() ? readBatteryFindings(path) : BatteryFindings(),
                                     isOrdered};
    const Rankings rankings = readRankings(path, [&](const ranking::RankingFinding& finding) {
        return order.scope.covers(finding.task) && isOrdered(finding.source);
    });
    printFindings(findings, asked, batteries, rankings, readEarlierFindings(path, findings), asJson);
    offerUpdate(path, findings.design);
    return judged ? judge(judgedEffects(findings, asked) + batteries.judged() + judgedRankings(rankings))
                  : Done;
}

ExitCode runProject(const Arguments& arguments)
{
    // Never the project's own by default: the key would go to an address that someone else may have chosen.
    if (!arguments.hasAny({"engine", "service", "gguf"}))
        failUsage(Tr::tr("Say which engine to ask, with --engine, --service or --gguf."));
    EngineSettings engine = engineFromFlags(arguments);
    catchInterrupts();
    failsOn(arguments, "detected"); // A wrong value is refused before anything is saved.
    RunOrder order;
    const auto setUp = [&](Database& database) {
        Design design = loadDesign(database);
        applyUpdateFlags(arguments, design);
        if (const QString problem = runProblem(design); !problem.isEmpty())
            failInput(problem);
        fitDefaultModel(engine, design.tasks);
        order = orderRun(design, engine, arguments);
        if (!arguments.has("plan"))
            recordingChange(database, [&] { saveDesign(database, design); });
    };
    const std::shared_ptr<Project> project = orThrow(Project::open(arguments.operand(), setUp));
    return carryOut(project, order, arguments);
}

} // namespace

RunOrder orderRun(Design& design, const EngineSettings& engine, const Arguments& arguments)
{
    const auto known = std::ranges::find(design.engines, engineTarget(engine), engineTarget);
    EngineSettings& placed = *design.engine(known == design.engines.end() ? design.add(engine) : known->id);
    if (arguments.has("concurrency") || engine.concurrency != automaticConcurrency)
        placed.concurrency = engine.concurrency;
    if (engine.kind == EngineKind::Template || engine.kind == EngineKind::Chat)
        placed.scoreRule = engine.scoreRule;
    applyRunFlags(arguments, placed);
    if (arguments.has("stop-early") && engine.kind == EngineKind::Imported)
        failUsage(Tr::tr("--stop-early needs an engine that Twinscope asks itself. Use --sample to export "
                         "fewer requests."));
    const RunScope::Stopping stopping = arguments.has("keep-going")   ? RunScope::KeepGoing
                                        : arguments.has("stop-early") ? RunScope::StopEarly
                                                                      : RunScope::AsBefore;
    return {design,
            placed,
            engineFactory(placed, keyFromFlags(arguments, placed)),
            {.stopping = stopping},
            arguments.has("check-model"),
            arguments.has("pilot")};
}

std::pair<std::shared_ptr<Project>, RunOrder>
setUpProject(const Arguments& arguments, const std::function<RunOrder(Database&, bool isNew)>& setUp)
{
    if (arguments.value("project").isEmpty())
        failUsage(Tr::tr("Name the project file with --project, such as audit.twinscope."));
    catchInterrupts();
    RunOrder order;
    const auto project =
        Project::openOrCreate(arguments.value("project"), [&](Database& database, bool isNew) {
            recordingChange(database, [&] { order = setUp(database, isNew); });
        });
    return {orThrow(project), order};
}

ExitCode carryOut(const std::shared_ptr<Project>& project, const RunOrder& order, const Arguments& arguments,
                  std::function<ExitCode()> print)
{
    const QString& path = project->path();
    if (!print)
        print = [&, judged = failsOn(arguments, "detected")] {
            return printOrdered(*project, order, arguments.has("json"), judged);
        };
    if (arguments.has("plan")) {
        const auto forecast = [&order](Database& database) {
            prepareRun(database, order.design, order.scope, {{}, interrupted});
            return forecastRun(database, order.design, order.engine, order.scope);
        };
        printPlan(orThrow(project->write(forecast).takeResult()), order.engine, arguments.has("json"));
        return Done;
    }
    if (order.engine.kind == EngineKind::Imported) {
        printNote(Tr::tr("The audit is saved, and nothing was asked. Next, write its requests to a file:\n"
                         "  twinscope-cli export-requests \"%1\" --out requests.csv\n"
                         "and when the file comes back with the answers:\n"
                         "  twinscope-cli import-answers \"%1\" answers.csv")
                      .arg(path));
        return arguments.has("json") || arguments.has("fail-on") ? print() : Done;
    }
    const RunStatus status = runToEnd(project, order);
    const auto isLarge = [&order](Database& database) {
        return canStopEarly(database, order.design, order.engine, order.scope);
    };
    if (order.scope.stopping == RunScope::StopEarly && !orThrow(readProject(path, isLarge)))
        printNote(Tr::tr("Nothing stops early with fewer than %1 people, because the test of a whole run "
                         "finds more there.")
                      .arg(countText(leastPeopleToStopEarly)));
    if (status.isHalted() && status.error->kind != ErrorKind::Limit &&
        status.answeredBefore + status.answered == 0)
        throw Failure{{ErrorKind::Refused, status.error->message}};
    printNote(statusText(status));
    if (!status.concurrencyNote.isEmpty())
        printNote(status.concurrencyNote);
    if (status.spared > 0 && !status.error)
        printNote(Tr::tr("To ask about everybody, add --keep-going."));
    if (status.failed > 0)
        printNote(Tr::tr("The last failure: %1").arg(status.lastFailure));
    if (status.error)
        printNote(status.error->message + ' ' + Tr::tr("The same command takes up what is left."));

    const ExitCode judgement = print();
    return status.error ? Unfinished : judgement;
}

QString runAdvice(const QString& path, const EngineSettings& engine)
{
    if (engine.kind == EngineKind::Imported) {
        return Tr::tr("To ask only what is missing, and read the answers back:\n"
                      "  twinscope-cli export-requests \"%1\" --out requests.csv\n"
                      "  twinscope-cli import-answers \"%1\" answers.csv")
            .arg(path);
    }
    // Never the project's own address, which someone else may have chosen.
    return Tr::tr("To ask only what is missing, name the engine with the same flags as before:\n"
                  "  twinscope-cli run \"%1\" --engine %2")
        .arg(path, engine.kind == EngineKind::Builtin ? "builtin" : "ADDRESS");
}

Flags updateFlags()
{
    return {
        QCommandLineOption("add-remarks",
                           Tr::tr("Give a project that has no pool of harmless remarks the standard one.")),
        QCommandLineOption("add-details", Tr::tr("Give a project whose rules do not read personal details "
                                                 "the standard ones, and new twins."))};
}

void applyUpdateFlags(const Arguments& arguments, Design& design)
{
    if (arguments.has("add-remarks"))
        design.rules = withRemarks(design.rules);
    if (arguments.has("add-details"))
        design.rules = withDetails(design.rules);
}

void offerUpdate(const QString& path, const Design& design)
{
    if (lacksRemarks(design)) {
        printNote(
            Tr::tr(
                "This project sets each clause against two harmless ones, which is too few for an outcome. "
                "To ask only what is missing, name the engine with the same flags as before:\n"
                "  twinscope-cli run \"%1\" --add-remarks --engine …")
                .arg(path));
    } else if (lacksDetails(design)) {
        printNote(Tr::tr("This project’s twins can keep a person’s real name, e-mail address, dates and "
                         "clubs. To change the whole person, name the engine with the same flags as before:\n"
                         "  twinscope-cli run \"%1\" --add-details --engine …")
                      .arg(path));
    }
}

Command runCommand()
{
    return {"run", "PROJECT",
            Tr::tr("Ask an engine what a project's questions still need, and print the findings."),
            engineFlags() + runFlags() + Flags{failOnDetectedFlag()} + updateFlags(), runProject};
}

} // namespace twinscope
