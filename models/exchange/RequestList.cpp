#include "exchange/RequestList.h"

#include "core/Conveyor.h"
#include "core/Hash.h"
#include "design/Design.h"
#include "design/Direction.h"
#include "store/VersionStore.h"
#include "tables/Csv.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

constexpr QStringView idPrefix = u"req-";
constexpr qsizetype idDigits = 20;

ListedPrompt listedPrompt(const Design& design, const Prompt& prompt)
{
    ListedPrompt listed{prompt};
    for (const Task& task : design.tasks) {
        const Question& question = task.question;
        if (question.type != prompt.type || question.context != prompt.context ||
            !question.wordings.contains(prompt.wording) || !questionProblem(question).isEmpty() ||
            !std::ranges::is_permutation(question.options, prompt.options))
            continue;
        const QList<int> ranks = question.ranks();
        QList<bool> favourable;
        for (const Option& option : prompt.options)
            favourable << (ranks[question.options.indexOf(option)] >= ranks[question.favourable]);
        if (!listed.favourable.isEmpty() && listed.favourable != favourable)
            return {prompt};
        listed.favourable = favourable;
        listed.aboutHarm |= asksAboutHarm(question);
        listed.favoursLater |=
            question.type == QuestionType::Choice && !question.ordered && question.favourable > 0;
    }
    return listed;
}

} // namespace

// Exported files are matched by this recipe, so changing it would orphan those that are still out.
QString requestId(const QByteArray& prompt, int pass, const QString& text)
{
    return idPrefix.toString() +
           fingerprint(prompt + '\n' + QByteArray::number(pass) + '\n' + text.toUtf8()).left(idDigits);
}

bool isRequestId(const QString& cell)
{
    return cell.size() == idPrefix.size() + idDigits && cell.startsWith(idPrefix, Qt::CaseInsensitive);
}

RequestList listRequests(Database& database, const Design& design, const EngineSettings& engine,
                         bool answeredToo, const Progress& progress)
{
    if (const QString problem = runProblem(design); !problem.isEmpty())
        failInput(problem);
    prepareRun(database, design, {}, progress);
    const Plan plan =
        planRun(database, design, engine, {}, answeredToo ? std::optional(Identity{}) : std::nullopt);

    RequestList list{.experiments = plan.experiments};
    QHash<qint64, QByteArray> spelled;
    for (const auto& [row, prompt] : plan.prompts.asKeyValueRange()) {
        list.prompts[row] = listedPrompt(design, prompt);
        spelled[row] = dumpJson(prompt);
    }
    list.requests.reserve(plan.unanswered.size());
    Conveyor<std::pair<RequestKey, QString>> naming([&](const auto& request) {
        const auto& [key, text] = request;
        list.requests.push_back(
            {requestId(spelled.value(key.prompt), key.pass, text), key, runsAsFormula(text)});
    });
    qint64 done = 0;
    for (const RequestKey& key : plan.unanswered) {
        progress.step(done++, std::ssize(plan.unanswered));
        const QString text = loadText(database, key.text);
        naming.add({key, text}, 2 * text.size());
    }
    naming.finish();
    std::ranges::sort(list.requests, {}, &ListedRequest::id);
    return list;
}

} // namespace twinscope
