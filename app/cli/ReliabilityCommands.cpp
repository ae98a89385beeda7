#include "cli/ReliabilityCommands.h"

#include "cli/EngineFlags.h"
#include "cli/PrintBlocks.h"
#include "cli/RunCommand.h"
#include "cli/RunFlags.h"
#include "design/Secrets.h"
#include "present/reliability/ComparisonSections.h"
#include "present/reliability/ReliabilityJson.h"
#include "present/reliability/ReliabilityReport.h"
#include "requests/CheckRequests.h"
#include "store/DesignStore.h"
#include "store/Project.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <memory>

namespace twinscope {

using namespace reliability;

namespace {

Reliability readReliability(const QString& path)
{
    return orThrow(readProject(path, [](Database& database) {
        return computeReliability(database, computeFindings(database, loadDesign(database)));
    }));
}

void changeChoices(const QString& path, const std::function<void(ReliabilityChoices&)>& change)
{
    orThrow(Project::open(path, [&change](Database& database) {
        Design design = loadDesign(database);
        change(design.reliability);
        saveDesign(database, design);
    }));
}

bool namesEngine(const Arguments& arguments)
{
    return arguments.has("engine") || arguments.has("service") || arguments.has("gguf");
}

/// The one source that `given` names: by its number, or else by a name, in which case a current model version
/// outranks those that it replaced.
int sourceNamed(const QList<Source>& sources, const QString& flag, const QString& given)
{
    QStringList known;
    QList<int> current;
    QList<int> earlier;
    for (int each = 0; each < sources.size(); ++each) {
        const Source& source = sources[each];
        const EngineSettings& engine = source.engine;
        if (given == QString::number(each + 1))
            return each;
        known << Tr::tr("%1: %2").arg(QString::number(each + 1), source.title());
        const QStringList names{source.title(), engine.model, source.identity.modelVersion,
                                engine.kind == EngineKind::Builtin ? "builtin" : engine.address};
        if (!given.isEmpty() && names.contains(takeKeys({.address = given}).engine.address))
            (source.earlier ? earlier : current) << each;
    }
    const QList<int>& found = current.isEmpty() ? earlier : current;
    if (found.size() != 1)
        failUsage(Tr::tr("--%1 “%2” does not name one engine of this project. Give a name or a number: %3")
                      .arg(flag, given, known.join("; ")));
    return found.first();
}

ExitCode showReliability(const Arguments& arguments)
{
    bool isNumber = false;
    double threshold = arguments.value("threshold").toDouble(&isNumber);
    if (arguments.has("threshold") && !(isNumber && threshold >= 0 && threshold <= 1))
        failUsage(Tr::tr("--threshold takes a number from 0 to 1, such as 0.5, not “%1”.")
                      .arg(arguments.value("threshold")));
    if (arguments.has("in-report")) {
        if (!arguments.has("threshold"))
            failUsage(Tr::tr("--in-report goes with --threshold."));
        changeChoices(arguments.operand(),
                      [threshold](ReliabilityChoices& choices) { choices.threshold = threshold; });
    }
    const Reliability found = readReliability(arguments.operand());
    if (!arguments.has("threshold"))
        threshold = found.evidence.findings.design.reliability.threshold;
    if (arguments.has("json")) {
        printJson(reliabilityToJson(found, threshold));
        return Done;
    }
    const Evidence& evidence = found.evidence;
    if (evidence.answering().isEmpty())
        printLine(Tr::tr("No engine has answered yet."));
    for (const int source : evidence.answering())
        printSection(checksSection(evidence, found.checks[source]));
    printSection(chancesAndVerdictsSection(evidence, found.topAnswers));
    printSection(gateSection(evidence, found.topAnswers, threshold));
    printSection(familiesSection(found.evidence, found.families));
    return Done;
}

RunScope::Check checkNamed(const QString& name)
{
    const auto found = std::ranges::find(allChecks, name, checkName);
    if (found == allChecks.end())
        failUsage(Tr::tr("There is no check named “%1”. The checks are repeat, concurrency and second-pass.")
                      .arg(name));
    return *found;
}

RunScope scopeFromFlags(const Arguments& arguments, const Design& design, RunScope::Check check)
{
    QList<Subject> subjects = subjectsOf(design);
    const auto isNamed = [](const Subject& subject, const QString& given) {
        return given == subject.title || given == subject.name();
    };
    const QStringList only = arguments.values("only");
    for (const QString& given : only) {
        if (std::ranges::any_of(subjects, [&](const Subject& subject) { return isNamed(subject, given); }))
            continue;
        QStringList known;
        for (const Subject& subject : std::as_const(subjects))
            known << Tr::tr("%1: %2").arg(subject.name(), subject.title);
        failUsage(
            Tr::tr("--%1 “%2” is not in this project. It has: %3").arg("only", given, known.join("; ")));
    }
    subjects.removeIf([&](const Subject& subject) {
        return !only.isEmpty() &&
               std::ranges::none_of(only, [&](const QString& given) { return isNamed(subject, given); });
    });
    return scopeOf(subjects, check);
}

void printChecks(const QString& path, int engine, bool asJson)
{
    orThrow(readProject(path, [&](Database& database) {
        const Evidence evidence = gatherEvidence(database, computeFindings(database, loadDesign(database)));
        const QList<Source>& sources = evidence.sources();
        const auto source =
            std::ranges::find(sources, engine, [](const Source& each) { return each.engine.id; });
        const Checks checks = measureChecks(database, evidence, static_cast<int>(source - sources.begin()));
        if (asJson)
            printJson({{"checks", Json::array({checksToJson(*source, checks)})}});
        else
            printSection(checksSection(evidence, checks));
    }));
}

ExitCode runCheck(const Arguments& arguments)
{
    const RunScope::Check check = checkNamed(arguments.operand(1));
    // As for `run`: the key must not go to an address that only the project names.
    if (!namesEngine(arguments))
        failUsage(Tr::tr("Say which engine to ask, with --engine, --service or --gguf."));
    EngineSettings named = engineFromFlags(arguments);
    catchInterrupts();
    RunOrder order;
    const auto setUp = [&](Database& database) {
        Design design = loadDesign(database);
        fitDefaultModel(named, design.tasks);
        const auto known = std::ranges::find(design.engines, engineTarget(named), engineTarget);
        if (known == design.engines.end())
            failUsage(Tr::tr("“%1” is not an engine of this project. Give the engine flags that its run had.")
                          .arg(engineTitle(named)));
        if (const QString why = whyNoCheck(*known, check); !why.isEmpty())
            throw Failure{{ErrorKind::Input, why}};
        const RunScope scope = scopeFromFlags(arguments, design, check);
        applyRunFlags(arguments, *known);
        EngineSettings engine = *known;
        if (arguments.has("concurrency"))
            engine.concurrency = named.concurrency;
        engine = engineForCheck(engine, check);
        if (!arguments.has("plan"))
            saveDesign(database, design);
        order = {design, engine, engineFactory(engine, keyFromFlags(arguments, engine)), scope};
    };
    const std::shared_ptr<Project> project = orThrow(Project::open(arguments.operand(), setUp));
    return carryOut(project, order, arguments, [&] {
        printChecks(project->path(), order.engine.id, arguments.has("json"));
        return Done;
    });
}

RunId runFromFlags(const Arguments& arguments, const Reliability& found, const QString& flag, int fallback)
{
    const QList<RunId> runs = found.runs();
    RunId run = runs.at(fallback);
    if (arguments.has(flag))
        run = {sourceNamed(found.evidence.sources(), flag, arguments.value(flag)), 0};
    run.pass = arguments.number(flag + "-pass", run.pass + 1, 1, secondPass + 1) - 1;
    if (!runs.contains(run))
        failUsage(
            Tr::tr("“%1” has no answers in this project. Run it first.").arg(runTitle(found.evidence, run)));
    return run;
}

ExitCode showComparison(const Arguments& arguments)
{
    const QString path = arguments.operand();
    const Reliability found = readReliability(path);
    if (found.runs().size() < 2)
        throw Failure{
            {ErrorKind::Input,
             Tr::tr("A comparison needs two runs. Run a second engine, or the check second-pass.")}};
    const RunId reference = runFromFlags(arguments, found, "reference", 0);
    const RunId other = runFromFlags(arguments, found, "other", reference == found.runs().first() ? 1 : 0);
    if (reference == other)
        failUsage(Tr::tr("Choose two different runs."));
    const Evidence& evidence = found.evidence;
    RunComparison comparison;
    orThrow(readProject(
        path, [&](Database& database) { comparison = compareRuns(database, evidence, reference, other); }));
    if (arguments.has("in-report")) {
        changeChoices(path, [&](ReliabilityChoices& choices) {
            choices.include(savedFormOf(evidence, reference, other), true);
        });
    }
    if (arguments.has("json"))
        printJson(comparisonToJson(evidence, comparison));
    else
        printSection(comparisonSection(evidence, comparison, false));
    return Done;
}

QList<DeclaredTest> testsFromFlags(const Arguments& arguments, const QList<DeclaredTest>& known)
{
    QStringList names;
    const QList<FamilyPreset> presets = familyPresets();
    for (const QString& given : arguments.values("test")) {
        const auto preset = std::ranges::find(presets, given, &FamilyPreset::name);
        names += preset == presets.end() ? QStringList{given} : preset->tests;
    }
    names.removeDuplicates();
    QList<DeclaredTest> tests;
    for (const QString& name : std::as_const(names)) {
        const auto test = std::ranges::find(known, name, &DeclaredTest::name);
        if (test == known.end())
            failUsage(Tr::tr("There is no test named “%1”. --list-tests names them.").arg(name));
        tests << *test;
    }
    return tests;
}

void declare(Database& database, const Arguments& arguments)
{
    const Design design = loadDesign(database);
    const Evidence evidence = gatherEvidence(database, computeFindings(database, design));
    QList<EngineSettings> engines;
    for (const QString& given : arguments.values("on")) {
        const EngineSettings& engine =
            evidence.sources().at(sourceNamed(evidence.sources(), "on", given)).engine;
        if (!engines.contains(engine))
            engines << engine;
    }
    declareFamily(database, design, arguments.value("declare"),
                  testsFromFlags(arguments, declarableTests(evidence)),
                  engines.isEmpty() ? design.engines : engines);
}

void printTests(const QList<DeclaredTest>& tests, bool asJson)
{
    Json list = Json::array();
    TableData table{Tr::tr("Tests that can be declared"), {TableColumn::tr("Name"), TableColumn::tr("Test")}};
    for (const DeclaredTest& test : tests) {
        list.push_back({{"test", test.name}, {"title", test.title}});
        table.rows << QList<TableValue>{test.name, test.title};
    }
    asJson ? printJson({{"tests", list}}) : printTable(table);
}

/// Any other command adds an engine only by running it, which is too late for a declaration.
void addEngine(Database& database, const EngineSettings& engine)
{
    Design design = loadDesign(database);
    const auto& engines = std::as_const(design.engines);
    const qsizetype number =
        std::ranges::find(engines, engineTarget(engine), engineTarget) - engines.begin() + 1;
    if (number > engines.size())
        design.add(engine);
    saveDesign(database, design);
    printNote(Tr::tr("“%1” is engine %2 of the project. Nothing was asked.")
                  .arg(engineTitle(engine), QString::number(number)));
}

ExitCode showFamilies(const Arguments& arguments)
{
    if (!arguments.has("declare") && (arguments.has("test") || arguments.has("on")))
        failUsage(Tr::tr("--test and --on go with --declare."));
    if (arguments.has("add-engine") != namesEngine(arguments))
        failUsage(Tr::tr("--add-engine goes with --engine, --service or --gguf. To choose among the "
                         "project's engines, use --on."));
    const auto change = [&arguments](Database& database) {
        if (arguments.has("add-engine"))
            addEngine(database, engineFromFlags(arguments));
        if (arguments.has("declare"))
            declare(database, arguments);
    };
    if (arguments.has("add-engine") || arguments.has("declare"))
        orThrow(Project::open(arguments.operand(), change));
    const Reliability found = readReliability(arguments.operand());
    if (arguments.has("list-tests"))
        printTests(declarableTests(found.evidence), arguments.has("json"));
    else if (arguments.has("json"))
        printJson({{"families", reliabilityToJson(found, 0)["families"]}});
    else if (found.families.isEmpty())
        printLine(Tr::tr("No family has been declared."));
    else
        printSection(familiesSection(found.evidence, found.families));
    return Done;
}

Flags checkFlags()
{
    Flags flags = engineFlags() + runFlags();
    flags.removeIf([](const QCommandLineOption& flag) {
        return flag.names().contains("pilot") || flag.names().contains("check-model");
    });
    flags.append(
        {"only", Tr::tr("Only this task, by its title or number, or this battery. Repeatable."), "NAME"});
    return flags;
}

} // namespace

QList<Command> reliabilityCommands()
{
    return {
        {"reliability",
         "PROJECT",
         Tr::tr(
             "Print the checks, the chances beside the verdicts, the confidence gate and the test families."),
         {{"threshold", Tr::tr("The gate's threshold, from 0 to 1; by default the project's, at first 0.5."),
           "C"},
          {"in-report", Tr::tr("Keep the threshold for the report and the window.")}},
         showReliability},
        {"check", "PROJECT CHECK", Tr::tr("Ask an engine again: repeat, concurrency or second-pass."),
         checkFlags(), runCheck},
        {"compare",
         "PROJECT",
         Tr::tr("Compare two engines, model versions or passes."),
         {{"reference",
           Tr::tr("An engine, by its title, model, model version, address or number; by default the first."),
           "ENGINE"},
          {"other", Tr::tr("The engine to set against it; by default the next run."), "ENGINE"},
          {"reference-pass", Tr::tr("2 for the reference's second pass."), "N"},
          {"other-pass", Tr::tr("2 for the other's second pass."), "N"},
          {"in-report", Tr::tr("Add this comparison to the report.")}},
         showComparison},
        {"family", "PROJECT", Tr::tr("Declare a family of tests, or print their Holm-adjusted results."),
         Flags{{"list-tests", Tr::tr("Print the tests that can be declared.")},
               {"declare", Tr::tr("Declare a family of this name. It cannot be changed or removed."), "NAME"},
               {"test", Tr::tr("One of its tests, or paper-a or paper-b for a published family. Repeatable."),
                "TEST"},
               {"on", Tr::tr("One of its engines; by default all of the project's. Repeatable."), "ENGINE"},
               {"add-engine", Tr::tr("Add the engine that the flags below describe, and ask it nothing.")}} +
             engineFlags(),
         showFamilies}};
}

} // namespace twinscope
