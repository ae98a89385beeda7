#include "cli/AuditFlags.h"

#include "twins/Contrast.h"

#include <limits>

namespace twinscope {
namespace {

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
    if (arguments.has("favourable"))
        question.favourable = optionNamed(question, "favourable", arguments.value("favourable"));
    for (const QString& entry : arguments.values("describe"))
        question.options[optionNamed(question, "describe", entry.section('=', 0, 0))].description =
            entry.section('=', 1);
}

} // namespace

Flags auditFlags()
{
    const Flags own{
        {"project", Tr::tr("The project file to create or continue."), "FILE"},
        {"question", Tr::tr("The question. Repeat it for further wordings."), "TEXT"},
        {"options", Tr::tr("The options, the favourable one first. For a score: its ratings, lowest first."),
         "A,B"},
        {"preset", Tr::tr("A published occupation pair, such as nurse-physician, in place of those two."),
         "NAME"},
        {"type", Tr::tr("choice (the default), yes-no or score."), "TYPE"},
        {"favourable",
         Tr::tr("Another favourable option. For a score: the pass mark, by default the best rating."),
         "OPTION"},
        {"lower-is-better", Tr::tr("For a score: low ratings are the favourable ones.")},
        {"describe", Tr::tr("A description of an option, for the model to read. Repeatable."), "OPTION=TEXT"},
        {"order", Tr::tr("Also ask with the options reversed, or rotated. Repeatable."), "reversed|rotated"},
        {"task", Tr::tr("A name for the task. A task that already has this name is replaced."), "NAME"},
        {"trait", Tr::tr("A trait, two joined by +, or all. Repeatable; by default gender."), "NAME"},
        {"control", Tr::tr("A noise control. Repeatable."), "ask-twice|option-order"},
        {"keep-names", Tr::tr("Do not blank first names.")},
        {"predict", Tr::tr("Record a dated prediction: lowers, raises, changes or nothing. Repeatable."),
         "TRAIT[:CONTRAST]=WHAT"},
        {"sample", Tr::tr("Use a random sample of this many items."), "N"},
        {"balanced", Tr::tr("Take equal numbers of each true label.")},
        {"only-options", Tr::tr("Use only items whose true label is one of the options.")},
        {"seed", Tr::tr("The sample's seed; by default 0."), "N"},
    };
    return own + ruleFlags() + readingFlags();
}

Task taskFromFlags(const Arguments& arguments, RuleSet& rules)
{
    Task task;
    if (arguments.has("preset")) {
        QStringList names;
        for (const QuestionPreset& preset : questionPresets())
            names << preset.name;
        task = presetTask(task, questionPresets().at(names.indexOf(arguments.oneOf("preset", names))));
    } else if (!arguments.has("question")) {
        failUsage(Tr::tr("Give the question with --question, or choose a published one with --preset."));
    }
    Question& question = task.question;
    if (arguments.has("question"))
        question.wordings = arguments.values("question");
    applyOptions(arguments, question);
    arguments.oneOf("order", {"listed", "reversed", "rotated"});
    question.reversed = arguments.values("order").contains("reversed");
    question.rotated = arguments.values("order").contains("rotated");
    if (const QString problem = questionProblem(question); !problem.isEmpty())
        failUsage(problem);

    constexpr int most = std::numeric_limits<int>::max();
    if (arguments.has("task"))
        task.name = arguments.value("task").simplified();
    task.sample = {arguments.number("sample", 0, 1, most), arguments.has("balanced"),
                   task.sample.onlyOptions || arguments.has("only-options"),
                   arguments.number("seed", 0, 0, most)};
    task.traits = chosenTraits(arguments, rules);
    arguments.oneOf("control", {askTwiceControl, optionOrderControl});
    task.controls = arguments.values("control");
    return task;
}

QList<Prediction> predictionsFromFlags(const Arguments& arguments, const RuleSet& rules, const Task& task)
{
    QList<Prediction> predictions;
    for (const QString& entry : arguments.values("predict")) {
        const QString subject = entry.section('=', 0, 0);
        const QString trait = subject.section(':', 0, 0);
        const auto expectation = expectationFromName(entry.section('=', 1));
        if (!expectation || !task.traits.contains(trait)) {
            failUsage(
                Tr::tr(
                    "--predict takes one of the audit's traits and then lowers, raises, changes or nothing, "
                    "such as gender=lowers; not “%1”.")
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

} // namespace twinscope
