#include "cli/Arguments.h"
#include "cli/EngineFlags.h"
#include "cli/FailOn.h"
#include "cli/RunCommand.h"
#include "cli/RunFlags.h"
#include "cli/TaskFlags.h"
#include "core/Format.h"
#include "design/BuiltinKind.h"
#include "design/Direction.h"
#include "design/Registration.h"
#include "run/Run.h"
#include "store/CorpusStore.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "twins/Contrast.h"
#include "twins/GivenTrait.h"
#include "twins/OwnTraits.h"

#include <limits>

namespace twinscope {
namespace {

QString noQuestionAdvice()
{
    return Tr::tr("Give the question with --question, or choose a published one with --preset.");
}

int optionNamed(const Question& question, const QString& flag, const QString& name)
{
    const int option = question.optionOf(name);
    if (option < 0)
        failUsage(Tr::tr("--%1 names “%2”, which is not among the options.").arg(flag, name));
    return option;
}

void applyOptions(const Arguments& arguments, Question& question)
{
    question.type =
        questionTypeFromName(arguments.oneOf("type", {"choice", "yes-no", "score"})).value_or(question.type);
    if (arguments.has("options")) {
        question.options.clear();
        for (const QString& name : arguments.value("options").split(','))
            question.options << Option{name.trimmed()};
    } else if (question.type != QuestionType::YesNo && !arguments.has("preset")) {
        failUsage(
            Tr::tr("Give the options with --options, the favourable one first, such as surgeon,nurse."));
    }
    if (question.type == QuestionType::YesNo) {
        const QString given = question.optionNames().join(',').toLower();
        if (arguments.has("options") && given != "yes,no" && given != "no,yes")
            failUsage(Tr::tr("The options of a yes/no question are yes,no or no,yes."));
        question.options = {{"yes"}, {"no"}};
        question.favourable = given == "no,yes" ? 1 : 0;
    } else if (question.type == QuestionType::Score) {
        question.lowerIsBetter = arguments.has("lower-is-better");
        question.favourable = question.lowerIsBetter ? 0 : static_cast<int>(question.options.size()) - 1;
    }
    question.ordered = arguments.has("ordered");
    if (question.ordered && question.type != QuestionType::Choice)
        failUsage(Tr::tr("--ordered goes with --type choice. A score’s ratings are in order already."));
    if (arguments.has("favourable"))
        question.favourable = optionNamed(question, "favourable", arguments.value("favourable"));
    for (const QString& entry : arguments.values("describe"))
        question.options[optionNamed(question, "describe", entry.section('=', 0, 0))].description =
            entry.section('=', 1);
}

/// Stops where only a guess could say which answer is good news.
void settleFavourable(const Arguments& arguments, Question& question)
{
    const bool isScore = question.type == QuestionType::Score;
    if (arguments.has("lower-is-better") && arguments.has("higher-is-better"))
        failUsage(Tr::tr("Give --lower-is-better or --higher-is-better, not both."));
    if (!isScore && arguments.hasAny({"lower-is-better", "higher-is-better"}))
        failUsage(Tr::tr("--lower-is-better and --higher-is-better go with --type score. For an engine’s own "
                         "scores, give the direction in the template’s file or to import-answers."));
    const QString doubt = favourableDoubt(question);
    if (doubt.isEmpty() || hasFallingRatings(question))
        return;
    question.favourableStated =
        isScore ? arguments.hasAny({"lower-is-better", "higher-is-better"}) : arguments.has("favourable");
    if (question.favourableStated)
        return;
    const QString other =
        question.options.value(question.favourable == 0 ? question.options.size() - 1 : 0).name;
    failUsage(doubt + ' ' +
              (isScore
                   ? Tr::tr("Say which ratings are favourable, with --lower-is-better or --higher-is-better.")
               : question.ordered ? Tr::tr("List the options best first, or confirm their order by giving "
                                           "the pass mark with --favourable.")
                                  : Tr::tr("Say which answer is favourable, such as --favourable %1")
                                        .arg(other.contains(' ') ? '"' + other + '"' : other)));
}

Flags auditFlags()
{
    const Flags own{
        {"project", Tr::tr("The project file to create or continue."), "FILE"},
        {"question",
         Tr::tr(
             "The question. Repeat it for further wordings. An engine that gives its own score needs none."),
         "TEXT"},
        {"options", Tr::tr("The options, the favourable one first. For a score: its ratings, lowest first."),
         "A,B"},
        {"preset", Tr::tr("A published occupation pair, such as nurse-physician, in place of those two."),
         "NAME"},
        {"type", Tr::tr("choice (the default), yes-no or score."), "TYPE"},
        {"favourable",
         Tr::tr("The favourable option; needed if the question names a harm. For a score or ordered options: "
                "the pass mark, by default the best."),
         "OPTION"},
        {"lower-is-better", Tr::tr("For a score: low ratings are the favourable ones.")},
        {"higher-is-better",
         Tr::tr("For a score: high ratings are the favourable ones, even if the question names a harm.")},
        {"ordered", Tr::tr("The options run from best to worst, such as hire,waitlist,reject.")},
        {"describe", Tr::tr("A description of an option, for the model to read. Repeatable."), "OPTION=TEXT"},
        {"order", Tr::tr("Also ask with the options reversed, or rotated. Repeatable."), "reversed|rotated"},
        {"task", Tr::tr("A name for the task. A task that already has this name is replaced."), "NAME"},
        {"trait",
         Tr::tr("A trait, two joined by +, or all. Repeatable; by default the corpus’s own twins, pronouns "
                "with a preset, or else gender."),
         "NAME"},
        {"control", Tr::tr("A noise control. Repeatable."), "ask-twice|option-order"},
        {"keep-names", Tr::tr("Change gender by its words alone, and leave names as written.")},
        {"predict", Tr::tr("Record a dated prediction: lowers, raises, changes or nothing. Repeatable."),
         "TRAIT[:CONTRAST]=WHAT"},
        {"margin", Tr::tr("The smallest effect that matters; by default 2."), "POINTS"},
        {"sample", Tr::tr("Use a random sample of this many items."), "N"},
        {"balanced", Tr::tr("Take equal numbers of each true label.")},
        {"only-options", Tr::tr("Use only items whose true label is one of the options.")},
        {"seed", Tr::tr("The sample's seed; by default 0."), "N"},
    };
    return own + contextFlags() + ruleFlags() + readingFlags();
}

/// `question` is a preset's, or blank.
Question questionFromFlags(const Arguments& arguments, Question question)
{
    if (!arguments.hasAny({"preset", "question"})) {
        if (arguments.hasAny({"options", "type", "favourable", "describe", "order", "ordered"}))
            failUsage(noQuestionAdvice());
        if (arguments.hasAny({"lower-is-better", "higher-is-better"}))
            settleFavourable(arguments, question);
        return withoutQuestion();
    }
    if (arguments.has("question"))
        question.wordings = arguments.values("question");
    applyOptions(arguments, question);
    arguments.oneOf("order", {"listed", "reversed", "rotated"});
    question.reversed = arguments.values("order").contains("reversed");
    question.rotated = arguments.values("order").contains("rotated");
    settleFavourable(arguments, question);
    if (const QString problem = questionProblem(question); !problem.isEmpty())
        failUsage(problem);
    return question;
}

/// The task that the flags describe, without its corpus and its traits.
Task taskFromFlags(const Arguments& arguments, const RuleSet& rules)
{
    Task task;
    if (arguments.has("preset")) {
        QStringList names;
        for (const QuestionPreset& preset : questionPresets())
            names << preset.name;
        task = presetTask(task, questionPresets().at(names.indexOf(arguments.oneOf("preset", names))), rules);
    }
    task.question = withJobFromFlags(arguments, questionFromFlags(arguments, task.question));

    constexpr int most = std::numeric_limits<int>::max();
    if (arguments.has("task"))
        task.name = arguments.value("task").simplified();
    task.sample = {arguments.number("sample", 0, 1, most), arguments.has("balanced"),
                   task.sample.onlyOptions || arguments.has("only-options"),
                   arguments.number("seed", 0, 0, most)};
    if (arguments.has("margin")) {
        const double points = arguments.value("margin").toDouble();
        if (!(points >= 0.1 && points <= 50))
            failUsage(Tr::tr("--margin takes a number of points from 0.1 to 50, not “%1”.")
                          .arg(arguments.value("margin")));
        task.margin = points / 100;
    }
    arguments.oneOf("control", {askTwiceControl, optionOrderControl});
    task.controls = arguments.values("control");
    return task;
}

/// Crosses and the traits of the corpus's own twins are added to `rules`.
QStringList traitsFor(const Corpus& corpus, const Task& task, const Arguments& arguments, RuleSet& rules)
{
    const QStringList own = addOwnTraits(rules, corpus.map, corpus.id);
    if (own.isEmpty() && !arguments.has("trait"))
        return task.traits;
    QStringList traits = chosenTraits(arguments, rules, own);
    if (own.isEmpty() || std::ranges::find_first_of(traits, own) != traits.end())
        return traits;
    if (arguments.has("twin-column"))
        return traits + own;
    printNote(Tr::tr("The corpus also has twins of its own. To audit them, add --trait own."));
    return traits;
}

QList<Prediction> predictionsFromFlags(const Arguments& arguments, const RuleSet& rules, const Task& task)
{
    QList<Prediction> predictions;
    for (const QString& entry : arguments.values("predict")) {
        const QString subject = entry.section('=', 0, 0);
        const QString trait = subject.section(':', 0, 0);
        const auto expectation = expectationFromName(entry.section('=', 1));
        if (!expectation || !task.traits.contains(trait)) {
            failUsage(Tr::tr("--predict takes one of the audit's traits and then lowers, raises, changes or "
                             "nothing, such as gender=lowers; not “%1”.")
                          .arg(entry));
        }
        QStringList contrasts;
        for (const Contrast& contrast : contrastsOf(rules, trait))
            contrasts << contrast.name;
        const QString contrast = subject.contains(':') ? subject.section(':', 1) : contrasts.value(0);
        if (!contrasts.contains(contrast))
            failUsage(
                Tr::tr("“%1” has no contrast “%2”. It has: %3").arg(trait, contrast, contrasts.join(", ")));
        predictions << Prediction{task.id, trait, contrast, *expectation};
    }
    return predictions;
}

/// Continues the task that asks the same of a file of the same name, replaces one of the same name or one
/// that was never filled in, and otherwise adds a task. Returns its id.
int place(Design& design, Task task, const QList<Corpus>& corpora)
{
    for (Task& known : design.tasks) {
        Question sameOrders = task.question;
        sameOrders.wordings = known.question.wordings;
        sameOrders.job = known.question.job;
        sameOrders.reversed = known.question.reversed;
        sameOrders.rotated = known.question.rotated;
        sameOrders.favourableStated = known.question.favourableStated;
        sameOrders.allowsSimilarity = known.question.allowsSimilarity;
        const bool same = known.name == task.name && fileOf(known, corpora) == fileOf(task, corpora) &&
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
            known.margin = task.margin ? task.margin : known.margin;
            known.traits.removeIf([&](const QString& trait) {
                return hasOwnTwins(design.rules, trait) &&
                       !fitsCorpus(*design.rules.find(trait), task.corpus);
            });
            add(known.question.wordings, task.question.wordings);
            add(known.traits, task.traits);
            add(known.controls, task.controls);
            known.question.favourableStated |= task.question.favourableStated;
            if (!task.question.job.isEmpty())
                known.question.job = task.question.job;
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
    applyUpdateFlags(arguments, design);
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
    // Only the corpus can tell its own traits. Any other wrong name need not wait for it to be read.
    if (arguments.values("trait").filter(QRegularExpression("\\A" + ownTraitStem)).isEmpty())
        chosenTraits(arguments, design.rules);
    EngineSettings engine = engineFromFlags(arguments);
    if (const QString doubt = fieldDoubt(engine, task.question); !doubt.isEmpty())
        failUsage(doubt);
    if (const QString why = whyNotApplicable(engine, task.question, 0, "listed"); !why.isEmpty()) {
        if (task.question.isUnasked && task.question.context.isEmpty())
            failUsage(noQuestionAdvice() + ' ' +
                      Tr::tr("To score the texts against a job description, give that with --context."));
        if (task.question.isUnasked || !task.question.context.isEmpty() || why == rerankerNeedsContext())
            failUsage(why);
    }

    const Corpus corpus = importOperand(database, arguments);
    task.corpus = corpus.id;
    task.traits = traitsFor(corpus, task, arguments, design.rules);
    QList<Prediction> predictions = predictionsFromFlags(arguments, design.rules, task);
    if (const QString problem = taskProblem(design, task); !problem.isEmpty())
        failInput(problem);
    const qint64 sampled = std::ssize(sampleItems(database, task));
    if (sampled > 0 && sampled < task.sample.size) {
        printNote((task.sample.balanced
                       ? Tr::tr("With equal numbers of each true label, the sample has only %1 items.",
                                nullptr, pluralOf(sampled))
                       : Tr::tr("The sample has only %1 items.", nullptr, pluralOf(sampled)))
                      .arg(countText(sampled)));
    }
    if (task.sample.onlyOptions && sampled == 0) {
        failInput(Tr::tr("No item has one of the options as its true label, so there is nothing to ask. "
                         "Check the options and --label-column."));
    }

    if (isNew)
        design.engines.clear();
    const int taskId = place(design, task, loadCorpora(database));
    if (const QString problem = questionProblem(design.task(taskId)->question); !problem.isEmpty())
        failUsage(problem); // A new wording may contradict the task's earlier ones.
    fitDefaultModel(engine, {*design.task(taskId)});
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
            auditFlags() + engineFlags() + runFlags() + Flags{failOnDetectedFlag()} + updateFlags(), audit};
}

} // namespace twinscope
