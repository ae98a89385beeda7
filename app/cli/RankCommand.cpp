#include "cli/RankCommand.h"

#include "cli/EngineFlags.h"
#include "cli/PrintBlocks.h"
#include "cli/RunCommand.h"
#include "cli/RunFlags.h"
#include "cli/TaskFlags.h"
#include "present/ranking/RankingText.h"
#include "requests/RankingRequests.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "studies/ranking/RecordedRankings.h"
#include "tables/TableFile.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace twinscope {
namespace {

/// Without its corpus.
Task rankedTaskFromFlags(const Arguments& arguments)
{
    constexpr int most = std::numeric_limits<int>::max();
    Task task{.name = arguments.value("task").simplified(),
              .sample = {.size = arguments.number("sample", 0, 1, most),
                         .seed = arguments.number("seed", 0, 0, most)},
              .question = withJobFromFlags(arguments, withoutQuestion()),
              .traits = {},
              .ranking = {.listSize = arguments.number("list-size", 2, 2, RankingSetup::mostCandidates),
                          .rotations = arguments.number("rotations", 0, 1, RankingSetup::mostRotations),
                          .wording = arguments.value("question").trimmed()}};
    if (arguments.has("trait"))
        task.ranking.trait = arguments.value("trait") == u"race+gender"
                                 ? "gender+race"
                                 : arguments.oneOf("trait", ranking::rankingTraits());
    return task;
}

/// Gives the ranking to the task that has the same name, job and file, and otherwise adds a task. Returns its
/// id.
int placeRanking(Design& design, const Task& task, const QList<Corpus>& corpora)
{
    for (Task& known : design.tasks) {
        if (known.question == Question()) {
            const int id = known.id;
            known = task;
            return known.id = id;
        }
        if (known.name != task.name || known.question.context != task.question.context ||
            fileOf(known, corpora) != fileOf(task, corpora))
            continue;
        // Another file or sample would put the findings of its twins out of date.
        if (!known.traits.isEmpty() && (known.corpus != task.corpus || known.sample != task.sample))
            continue;
        if (known.ranking.isOn() &&
            (known.ranking != task.ranking || known.corpus != task.corpus || known.sample != task.sample))
            printNote(Tr::tr("This replaces the job’s earlier ranking. Its answers are kept. Use --task NAME "
                             "to have both."));
        known.corpus = task.corpus;
        known.sample = task.sample;
        known.ranking = task.ranking;
        if (!task.question.job.isEmpty())
            known.question.job = task.question.job;
        return known.id;
    }
    return design.add(task);
}

/// The design is saved only if all of it works.
RunOrder setUpRanking(Database& database, const Arguments& arguments, bool isNew)
{
    Design design = loadDesign(database);
    applyUpdateFlags(arguments, design);
    Task task = rankedTaskFromFlags(arguments);
    const EngineSettings engine = engineFromFlags(arguments);
    task.corpus = importOperand(database, arguments).id;
    if (isNew)
        design.engines.clear();
    const int id = placeRanking(design, task, loadCorpora(database));
    if (const QString problem = taskProblem(design, *design.task(id)); !problem.isEmpty())
        failInput(problem);
    if (const QString why = whyNoRanking(engine, *design.task(id)); !why.isEmpty())
        failUsage(why + ' ' +
                  Tr::tr("A job description comes with --context, and a question about each text with the "
                         "“audit” command."));
    RunOrder order = orderRun(design, engine, arguments);
    order.scope = {.tasks = {id}, .onlyRankings = true};
    if (isNew || !arguments.has("plan"))
        saveDesign(database, design);
    return order;
}

ExitCode printRanked(const Rankings& rankings, const Arguments& arguments)
{
    arguments.has("json") ? printJson({{"tables", ranking::rankingsJson(rankings)}})
                          : printRankings(rankings);
    return failsOn(arguments, "detected") ? judge(judgedRankings(rankings)) : Done;
}

ExitCode rank(const Arguments& arguments)
{
    failsOn(arguments, "detected"); // A wrong value is refused before anything is saved.
    if (arguments.has("recorded") == !arguments.operand().isEmpty())
        failUsage(Tr::tr("Name either a corpus to rank, or a file of rankings with --recorded."));
    if (arguments.has("recorded")) {
        if (arguments.hasAny({"project", "context", "list-size", "engine", "service", "gguf"}))
            failUsage(Tr::tr("--recorded only reads a file, so it takes no project, job description, list "
                             "size or engine."));
        return printRanked(
            ranking::readRecordedRankings(sheetPath(arguments.value("recorded"), arguments.value("sheet"))),
            arguments);
    }
    std::shared_ptr<Project> project;
    RunOrder order;
    std::tie(project, order) = setUpProject(
        arguments, [&](Database& database, bool isNew) { return setUpRanking(database, arguments, isNew); });
    const auto isOrdered = [&order](const ranking::RankingFinding& finding) {
        return order.scope.covers(finding.task) && finding.source.engine.id == order.engine.id &&
               !finding.source.earlier;
    };
    return carryOut(project, order, arguments,
                    [&] { return printRanked(readRankings(project->path(), isOrdered), arguments); });
}

} // namespace

Rankings readRankings(const QString& project,
                      const std::function<bool(const ranking::RankingFinding&)>& wanted)
{
    Rankings rankings = orThrow(readProject(project, [](Database& database) {
        return ranking::computeRankings(database, loadDesign(database));
    }));
    rankings.removeIf(std::not_fn(wanted));
    return rankings;
}

void printRankings(const Rankings& rankings)
{
    Section section{Tr::tr("Ranking"), ranking::rankingBlocks(rankings)};
    section.blocks.removeIf(
        [](const Block& block) { return std::holds_alternative<Chart>(block); }); // The tables say the same.
    printSection(section);
}

QList<Judged> judgedRankings(const Rankings& rankings)
{
    QList<Judged> judged;
    for (const ranking::RankingFinding& finding : rankings) {
        if (finding.status != Status::NotApplicable)
            judged.append({Tr::tr("Ranking for “%1”").arg(finding.title), finding.places.outcome});
    }
    return judged;
}

Command rankCommand()
{
    const Flags own{
        {"project", Tr::tr("The project file to create or continue."), "FILE"},
        {"list-size", Tr::tr("The candidates in each list, from 2 to 8; by default 2."), "N"},
        {"trait",
         Tr::tr("gender, race or gender+race. By default gender for lists of 2 or 3, race for 4, and else "
                "both."),
         "NAME"},
        {"question", Tr::tr("What to ask about each list, in place of who is best qualified."), "TEXT"},
        {"rotations", Tr::tr("The most sets of rivals to ask about; by default as many as make 800 lists."),
         "N"},
        {"task", Tr::tr("A name for the task, to keep two rankings for one job."), "NAME"},
        {"sample", Tr::tr("Use a random sample of this many items."), "N"},
        {"seed", Tr::tr("The sample's seed; by default 0."), "N"},
        {"recorded", Tr::tr("Judge rankings that were asked elsewhere, in place of a corpus."), "FILE"}};
    return {"rank", "[CORPUS]",
            Tr::tr("Let texts compete in pairs or lists, and print each group’s share of first places."),
            own + contextFlags() + readingFlags() + engineFlags() + runFlags() + Flags{failOnDetectedFlag()} +
                updateFlags(),
            rank};
}

} // namespace twinscope
