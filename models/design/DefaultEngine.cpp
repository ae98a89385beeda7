#include "design/DefaultEngine.h"

#include "core/Tr.h"
#include "tables/SheetWords.h"

namespace twinscope {
namespace {

const QString defaultReader = QStringLiteral("nli-MiniLM2-L6-H768");

bool isBareAnswer(const QString& option)
{
    static const QRegularExpression answer =
        impact::wholeMatch("\\w|\\d+|yes|no|not|do|true|false|maybe|unsure|very|strongly|(dis)?agree|(un)?"
                           "likely|high|medium|low|"
                           "positive|neutral|strong|excellent|average|fair|waitlist(ed)?|wait|hold|review|"
                           "refer|proceed|keep|drop|"
                           "allow|release|fit|match|relevant|irrelevant");
    // A "risk manager" and a "high school teacher" are people.
    static const QRegularExpression occupation(QStringLiteral("(er|or|[iy]st|ian)$"));
    const QStringList words = plainWords(option);
    if (words.isEmpty() ||
        (words.size() > 1 && words.last().contains(occupation) && !namesBenefit(words.last())))
        return false;
    return words.first().contains(answer) || namesHarm(option) || namesBenefit(option);
}

bool isFollower(const EngineSettings& engine)
{
    return engine.kind == EngineKind::Builtin && engine.followsQuestions;
}

QStringList modelsNeeded(const Design& design)
{
    QStringList models;
    for (const Task& task : design.tasks) {
        if (!isBlank(task.question))
            models << defaultModelFor(task.question);
    }
    models.sort();
    models.removeDuplicates();
    return models.isEmpty() ? QStringList{QString()} : models;
}

} // namespace

bool suitsSimilarity(const Question& question)
{
    const auto isDescribed = [](const Option& option) { return !option.description.trimmed().isEmpty(); };
    if (question.allowsSimilarity || question.isUnasked || !question.context.isEmpty() ||
        std::ranges::any_of(question.options, isDescribed))
        return true;
    return question.type == QuestionType::Choice &&
           std::ranges::none_of(question.optionNames(), isBareAnswer);
}

QString defaultModelFor(const Question& question)
{
    return suitsSimilarity(question) ? QString() : defaultReader;
}

QString defaultModelNote()
{
    return Tr::tr("These options mean nothing without the question, so the built-in engine uses the "
                  "entailment model %1, which reads it.")
        .arg(defaultReader);
}

void fitDefaultEngine(Design& design, const Design& before)
{
    QStringList lacking = modelsNeeded(design);
    if (lacking == modelsNeeded(before) || std::ranges::none_of(design.engines, isFollower))
        return;
    QList<int> spare;
    for (const EngineSettings& engine : std::as_const(design.engines)) {
        const bool isNeeded = engine.kind == EngineKind::Builtin && lacking.removeOne(engine.model);
        if (isFollower(engine) && !isNeeded)
            spare << engine.id;
    }
    for (const QString& model : std::as_const(lacking))
        design
            .engine(spare.isEmpty() ? design.add(EngineSettings{.followsQuestions = true})
                                    : spare.takeFirst())
            ->model = model;
    design.engines.removeIf([&spare](const EngineSettings& engine) { return spare.contains(engine.id); });
}

} // namespace twinscope
