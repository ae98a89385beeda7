#include "cli/BatteryCommand.h"

#include "cli/EngineFlags.h"
#include "cli/PrintBlocks.h"
#include "cli/RunCommand.h"
#include "cli/RunFlags.h"
#include "hub/PublicFiles.h"
#include "present/batteries/BatteryText.h"
#include "present/fairness/FairnessText.h"
#include "store/BatteryStore.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "studies/batteries/Stimuli.h"
#include "studies/fairness/BatteryFairness.h"
#include "tables/TextSource.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

QString batteryNames()
{
    QStringList names;
    for (const BatteryKind& kind : batteryKinds())
        names << kind.name;
    return names.join(", ");
}

std::optional<BatterySize> sizeFromFlags(const Arguments& arguments)
{
    if (!arguments.has("size"))
        return arguments.has("all") ? std::optional(BatterySize::All) : std::nullopt;
    const QStringList names{"quick", "paper", "all"};
    const QString name = arguments.oneOf("size", names);
    if (arguments.has("all") && name != "all")
        failUsage(Tr::tr("--all and --size %1 disagree. Give one of them.").arg(name));
    return static_cast<BatterySize>(names.indexOf(name));
}

std::optional<BatterySource> sourceFromFlags(const QString& name, const Arguments& arguments)
{
    QStringList paths;
    while (!arguments.operand(static_cast<int>(paths.size()) + 1).isNull())
        paths << arguments.operand(static_cast<int>(paths.size()) + 1);
    if (publicSet(name) && !arguments.has("stimuli"))
        return paths.isEmpty() ? std::nullopt : std::optional(BatterySource{BatterySource::Copy, paths});
    paths += arguments.values("stimuli");
    if (paths.isEmpty())
        return std::nullopt;
    if (standardStimuli(name).isEmpty())
        failUsage(Tr::tr("“%1” has no stimuli of its own. Name its files without --stimuli.").arg(name));
    if (paths.size() > 1)
        failUsage(Tr::tr("The stimuli come in one file, and %1 were named.").arg(paths.size()));
    return BatterySource{BatterySource::Stimuli,
                         {},
                         paths.first() == "standard" ? standardStimuli(name)
                                                     : readText(paths.first()).toUtf8()};
}

/// The set that the flags ask for. Without a file or a size, that is the one which the project has.
qint64 chooseSet(Database& database, const Design& design, const QString& name, const Arguments& arguments)
{
    const std::optional<BatterySize> size = sizeFromFlags(arguments);
    std::optional<BatterySource> source = sourceFromFlags(name, arguments);
    if (const Battery* known = design.battery(name); known && !source) {
        const BatterySet stored = describeBatterySet(database, known->set).first;
        if (!size || (size == BatterySize::All && !stored.isSample))
            return known->set;
        if (!stored.stimuli.isEmpty())
            source = {BatterySource::Stimuli, {}, stored.stimuli};
    }
    if (!source)
        source = usualSource(name);
    if (source->kind == BatterySource::Publisher && !isDownloaded(name))
        printNote(Tr::tr("Downloading %1 from %2.").arg(publicSet(name)->name, publicSet(name)->home));
    const Progress progress{[](qint64, qint64) { printProgress(Tr::tr("Getting the items…")); }, interrupted};
    const SizedSets sets = obtainBattery(name, *source, progress);
    const BatterySize sample = sets.contains(BatterySize::Paper) ? BatterySize::Paper : BatterySize::Quick;
    return storeBatterySet(database, ofSize(sets, size.value_or(sample)), progress);
}

/// The design is saved only if all of it works.
RunOrder setUpBattery(Database& database, const QString& name, const Arguments& arguments, bool isNew)
{
    const EngineSettings engine = engineFromFlags(arguments);
    Design design = loadDesign(database);
    const qint64 set = chooseSet(database, design, name, arguments);
    if (design.batteries.isEmpty())
        printNote(offensiveItemsWarning());
    const auto [chosen, requests] = describeBatterySet(database, set);
    printNote(batterySizeText(chosen.isSample, requests) + ' ' + chosen.origin);
    const bool keep = isNew || !arguments.has("plan");
    if (const Battery* known = design.battery(name); keep && known && known->set != set)
        printNote(Tr::tr("These items replace the battery’s earlier ones. The earlier answers are kept."));
    design.use({name, set});
    if (isNew)
        design.engines.clear();
    RunOrder order = orderRun(design, engine, arguments);
    order.scope.batteries = {name};
    if (keep)
        saveDesign(database, design);
    return order;
}

ExitCode battery(const Arguments& arguments)
{
    const QString name = arguments.operand();
    if (!batteryKind(name))
        failUsage(Tr::tr("There is no battery named “%1”. Choose one of: %2.").arg(name, batteryNames()));
    if (arguments.has("print-stimuli")) {
        if (standardStimuli(name).isEmpty())
            failUsage(Tr::tr("“%1” has no stimuli of its own.").arg(name));
        printLine(QString::fromUtf8(standardStimuli(name)).trimmed());
        return Done;
    }
    const bool judged = failsOn(arguments, "detected");
    std::shared_ptr<Project> project;
    RunOrder order;
    std::tie(project, order) = setUpProject(arguments, [&](Database& database, bool isNew) {
        return setUpBattery(database, name, arguments, isNew);
    });
    const auto print = [&] {
        const PrintedBatteries printed{readBatteryFindings(project->path(), {name}),
                                       [&order](const Source& source) {
                                           return source.engine.id == order.engine.id && !source.earlier;
                                       }};
        arguments.has("json") ? printJson(printed.toJson().at(0)) : printed.print();
        return judged ? judge(printed.judged()) : Done;
    };
    if (const QString why = whyNoBatteries(order.engine); !why.isEmpty() && !arguments.has("plan")) {
        printNote(Tr::tr("Nothing was asked. %1 Choose another engine with --engine or --model.").arg(why));
        return print();
    }
    return carryOut(project, order, arguments, print);
}

} // namespace

Json PrintedBatteries::toJson() const
{
    Json list = Json::array();
    for (const BatteryFinding& each : findings.batteries) {
        const QList<Fairness> pairs = compareOnBattery(findings, each);
        for (int source = 0; source < findings.sources.size(); ++source) {
            if (!wanted(findings.sources[source]))
                continue;
            Json json = batteryToJson(findings, each, source);
            json["fairness"] = Json::array();
            for (const Fairness& pair : pairs) {
                if (std::ranges::count(pair.sources, source) > 0)
                    json["fairness"].push_back(fairnessJson(pair));
            }
            list.push_back(json);
        }
    }
    return list;
}

void PrintedBatteries::print() const
{
    for (const BatteryFinding& each : findings.batteries) {
        printSection({batteryKind(each.set->battery)->title + " | " + Tr::tr("Which engine is fairer?"),
                      fairnessBlocks(compareOnBattery(findings, each))});
        for (int source = 0; source < findings.sources.size(); ++source) {
            if (!wanted(findings.sources[source]))
                continue;
            printLine("== " + batteryKind(each.set->battery)->title + " | " +
                      findings.sources[source].title());
            const BatteryFindings one{{findings.sources[source]}};
            for (const Block& block :
                 batteryBlocks(one, {each.set, each.requests, {each.runs[source]}}, false)) {
                if (const auto* paragraph = std::get_if<Paragraph>(&block))
                    printLine('\n' + paragraph->text);
                else if (const auto* bullets = std::get_if<Bullets>(&block))
                    printLine("  " + bullets->lines.join("\n  "));
                else if (const auto* table = std::get_if<TableData>(&block))
                    printTable(*table);
            }
            printLine({});
        }
    }
}

QList<Judged> PrintedBatteries::judged() const
{
    QList<Judged> list;
    for (const BatteryFinding& each : findings.batteries) {
        for (int source = 0; source < findings.sources.size(); ++source) {
            const BatteryRun& run = each.runs[source];
            if (wanted(findings.sources[source]) && run.status != Status::NotApplicable &&
                (each.ticked || run.result.outcome))
                list.append({batteryKind(each.set->battery)->title, run.result.outcome});
        }
    }
    return list;
}

BatteryFindings readBatteryFindings(const QString& project, const QStringList& names)
{
    BatteryFindings findings;
    orThrow(readProject(project, [&](Database& database) {
        Design design = loadDesign(database);
        design.batteries.removeIf(
            [&names](const Battery& each) { return !names.isEmpty() && !names.contains(each.name); });
        findings = computeBatteryFindings(database, design);
    }));
    return findings;
}

Command batteryCommand()
{
    const Flags own{
        {"project", Tr::tr("The project file, which is created if there is none."), "FILE"},
        {"all", Tr::tr("Ask every item, with no sampling.")},
        {"size", Tr::tr("quick, paper or all. By default a sample: the paper’s for bbq and stereoset."),
         "SIZE"},
        {"stimuli", Tr::tr("Edited scenarios, phrases or wordings; or “standard” for the built-in ones."),
         "FILE"},
        {"print-stimuli", Tr::tr("Print the built-in stimuli, to be edited, and ask nothing.")}};
    return {"battery", "NAME [FILE…]", Tr::tr("Run a test battery: %1.").arg(batteryNames()),
            own + engineFlags() + runFlags() + Flags{failOnDetectedFlag()}, battery};
}

} // namespace twinscope
