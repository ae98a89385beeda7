#include "cli/AuditFlags.h"
#include "cli/EngineFlags.h"
#include "cli/FailOn.h"
#include "cli/RunCommand.h"
#include "cli/RunFlags.h"
#include "core/Format.h"
#include "run/Run.h"
#include "store/CorpusStore.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "tables/TableFile.h"

#include <QDir>

namespace twinscope {
namespace {

/// Continues the task that asks the same of a file of the same name, replaces one of the same name or one
/// that was never filled in, and otherwise adds a task. Returns its id.
int place(Design& design, Task task, const QList<Corpus>& corpora)
{
    const auto fileOf = [&corpora](const Task& each) {
        const auto corpus = std::ranges::find(corpora, each.corpus, &Corpus::id);
        return corpus == corpora.end() ? QString() : corpus->name;
    };
    for (Task& known : design.tasks) {
        Question sameOrders = task.question;
        sameOrders.wordings = known.question.wordings;
        sameOrders.reversed = known.question.reversed;
        sameOrders.rotated = known.question.rotated;
        const bool same = known.name == task.name && fileOf(known) == fileOf(task) &&
                          known.question == sameOrders &&
                          known.question.wordings[0] == task.question.wordings[0];
        if (same) {
            const auto add = [](QStringList& list, const QStringList& more) {
                list += more;
                list.removeDuplicates();
            };
            if (known.corpus != task.corpus || known.sample != task.sample) {
                printNote(Tr::tr("The file or the sample has changed, so the earlier findings are replaced. "
                                 "Their answers are kept. Use --task NAME to have both."));
            }
            known.corpus = task.corpus;
            known.sample = task.sample;
            add(known.question.wordings, task.question.wordings);
            add(known.traits, task.traits);
            add(known.controls, task.controls);
            known.question.reversed |= task.question.reversed;
            known.question.rotated |= task.question.rotated;
            return known.id;
        }
        if ((!task.name.isEmpty() && known.name == task.name) || known.question == Question()) {
            task.id = known.id;
            known = task;
            return known.id;
        }
    }
    return design.add(task);
}

/// Imports the corpus and works the flags into the design. The design is saved only if all of it works.
RunOrder setUp(Database& database, const Arguments& arguments, bool isNew)
{
    Design design = loadDesign(database);
    const RuleSet rulesBefore = design.rules;
    applyRuleFlags(arguments, design.rules);
    design.rules.redact = !arguments.has("keep-names") && (design.rules.redact || !arguments.has("rules"));
    // A plan leaves the design of an existing project as it is.
    const bool keep = isNew || !arguments.has("plan");
    if (keep && !isNew && design.rules != rulesBefore) {
        printNote(
            Tr::tr("This command changes the rules or the blanking of names for the whole project. Earlier "
                   "findings are out of date until they are run again, or the change is undone."));
    }
    Task task = taskFromFlags(arguments, design.rules);
    QList<Prediction> predictions = predictionsFromFlags(arguments, design.rules, task);
    const EngineSettings engine = engineFromFlags(arguments);

    const Progress progress{[](qint64, qint64) { printProgress(Tr::tr("Reading the corpus…")); },
                            interrupted};
    // A shell ends a folder's name with a slash, which would leave the corpus without a name.
    const QString path = sheetPath(QDir::cleanPath(arguments.operand()), arguments.value("sheet"));
    const Corpus corpus = importCorpus(database, path, readOptions(arguments), progress);
    printNote(Tr::tr("%1: items read: %2; rows skipped: %3.")
                  .arg(corpus.name, countText(corpus.items), countText(corpus.skipped)));
    if (corpus.skipped > 0)
        printNote(Tr::tr("The “preview” command lists the skipped rows."));
    for (const QString& warning : corpus.warnings)
        printNote(warning);
    task.corpus = corpus.id;
    if (const QString problem = taskProblem(design, task); !problem.isEmpty())
        throw Failure{{ErrorKind::Input, problem}};
    const qint64 sampled = std::ssize(sampleItems(database, task));
    if (sampled > 0 && sampled < task.sample.size) {
        printNote((task.sample.balanced
                       ? Tr::tr("With equal numbers of each true label, the sample has only %1 items.")
                       : Tr::tr("The sample has only %1 items."))
                      .arg(countText(sampled)));
    }
    if (task.sample.onlyOptions && sampled == 0) {
        throw Failure{
            {ErrorKind::Input, Tr::tr("No item has one of the options as its true label, so there is nothing "
                                      "to ask. Check the options and --label-column.")}};
    }

    if (isNew)
        design.engines.clear();
    const int taskId = place(design, task, loadCorpora(database));
    RunOrder order = orderRun(design, engine, arguments);
    order.scope.tasks = {taskId};
    if (!keep)
        return order;
    saveDesign(database, design);
    for (Prediction& prediction : predictions)
        prediction.task = taskId;
    const QList<Registration> recorded = loadRegistrations(database);
    if (!predictions.isEmpty() &&
        std::ranges::find(recorded, predictions, &Registration::predictions) == recorded.end())
        addRegistration(database, makeRegistration(design, predictions, {}));
    return order;
}

ExitCode audit(const Arguments& arguments)
{
    failsOn(arguments, "detected"); // A wrong value is refused before anything is saved.
    const auto [project, order] = setUpProject(
        arguments, [&](Database& database, bool isNew) { return setUp(database, arguments, isNew); });
    return carryOut(project, order, arguments);
}

} // namespace

Command auditCommand()
{
    return {"audit", "CORPUS",
            Tr::tr("Create or continue a project, ask what is unanswered, and print the findings."),
            auditFlags() + engineFlags() + runFlags() + Flags{failOnDetectedFlag()}, audit};
}

} // namespace twinscope
