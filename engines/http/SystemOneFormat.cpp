#include "http/SystemOneFormat.h"

#include "core/Tr.h"
#include "engine/Failures.h"
#include "http/DecisionFormat.h"
#include "http/TokenCount.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>
#include <numeric>

namespace twinscope::systemOne {
namespace {

constexpr const char* questionId = "q";
constexpr double slack = 1e-6;

const char* typeName(QuestionType type)
{
    if (type == QuestionType::Choice)
        return "choice";
    return type == QuestionType::YesNo ? "noul" : "score";
}

/// Every description is a string, because some servers refuse null. Null where there is nothing to send.
Json criteria(const Prompt& prompt)
{
    Json json;
    if (prompt.type == QuestionType::YesNo) {
        const auto described = [](const Option& option) {
            return option.description.isEmpty() ? option.name : option.description;
        };
        // Both or neither.
        if (!prompt.options[0].description.isEmpty() || !prompt.options[1].description.isEmpty())
            json = {{"true", described(prompt.options[0])}, {"false", described(prompt.options[1])}};
        return json;
    }
    for (const Option& option : prompt.options) {
        if (prompt.type == QuestionType::Choice)
            json[option.name.toStdString()] = option.description;
        else
            json.push_back(option.description.isEmpty()
                               ? option.name
                               : QString(option.name + QStringLiteral(": ") + option.description));
    }
    return json;
}

/// What the model judges.
QString stateOf(const Request& request)
{
    // Never translated. The text comes first, because these models keep the start of what is too long.
    static const QString withContext = QStringLiteral("%1\n\nJob description:\n%2");
    const QString& context = request.prompt.context;
    return context.isEmpty() ? request.text : withContext.arg(request.text, context);
}

[[noreturn]] void invalid(const QString& fault)
{
    throw Failure{{ErrorKind::BadReply,
                   Tr::tr("The engine’s reply is not a valid answer: %1. Check that the address is that of a "
                          "System One engine, and that the model is a decision model.")
                       .arg(fault)}};
}

double numberUpTo(const Json& json, double highest)
{
    if (!json.is_number())
        invalid(Tr::tr("a number is missing"));
    const auto value = json.get<double>();
    if (value < -slack || value > highest + slack)
        invalid(Tr::tr("%1 is outside the range from 0 to %2").arg(value).arg(highest));
    return std::clamp(value, 0.0, highest);
}

/// In the prompt's order, whatever the reply's. Empty if it has none, as some gateways allow.
std::vector<double> readProbabilities(const Json& json, const Prompt& prompt)
{
    if (json.is_null())
        return {};
    std::vector<double> probabilities;
    for (qsizetype i = 0; i < prompt.options.size(); ++i) {
        const std::string name =
            prompt.type == QuestionType::Score ? std::to_string(i) : prompt.options[i].name.toStdString();
        if (!json.contains(name) || std::ssize(json) != prompt.options.size())
            invalid(Tr::tr("its options are not the ones that were asked about"));
        probabilities.push_back(numberUpTo(json[name], 1));
    }
    // Each value may have been rounded to two decimals.
    const double total = std::accumulate(probabilities.begin(), probabilities.end(), 0.0);
    if (std::abs(total - 1) > 0.005 * static_cast<double>(probabilities.size()) + slack || total == 0)
        invalid(Tr::tr("its probabilities add up to %1 instead of 1").arg(total));
    return probabilities;
}

int readChoice(const Json& json, const Prompt& prompt, const std::vector<double>& probabilities)
{
    const auto chosen = std::find_if(prompt.options.begin(), prompt.options.end(), [&](const Option& option) {
        return json.is_string() && json.get<QString>() == option.name;
    });
    if (chosen == prompt.options.end())
        invalid(Tr::tr("its choice is not one of the options"));
    const auto index = static_cast<int>(chosen - prompt.options.begin());
    if (!probabilities.empty() && probabilities[index] + slack < probabilities[topOption(probabilities)])
        invalid(Tr::tr("its choice is not the most probable option"));
    return index;
}

Answer readAnswer(const Json& json, const Prompt& prompt)
{
    if (!json.is_object())
        invalid(Tr::tr("it does not answer the question"));
    if (member(json, "type") == "refusal")
        rejectRequest(Tr::tr("The model refused to answer about this text."));
    if (const Json& type = member(json, "type"); !type.is_null() && type != typeName(prompt.type))
        invalid(Tr::tr("it answers another kind of question"));
    Answer answer;
    if (prompt.type == QuestionType::YesNo) {
        const double yes = numberUpTo(member(json, "noul"), 1);
        answer.probabilities = {yes, 1 - yes};
        answer.verdict = yes > 0.5 ? 0 : 1;
        return answer;
    }
    answer.probabilities = readProbabilities(member(json, "probabilities"), prompt);
    if (prompt.type == QuestionType::Choice) {
        answer.verdict = readChoice(member(json, "choice"), prompt, answer.probabilities);
        return answer;
    }
    answer.score = numberUpTo(member(json, "score"), static_cast<double>(prompt.options.size() - 1));
    answer.verdict = answer.probabilities.empty() ? qRound(*answer.score) : topOption(answer.probabilities);
    return answer;
}

void readUsage(const Json& usage, Answer& answer)
{
    const auto count = [&](const char* name) {
        return countIn(member(usage, name), std::numeric_limits<int>::max());
    };
    answer.inputTokens = count("input_tokens");
    answer.outputTokens = count("output_tokens");
    answer.cut = member(usage, "truncated") == true || count("state_tokens_dropped") > 0;
    answer.cost = costIn(usage);
}

const Json* unwrapped(const Json& json)
{
    const Json* reply = &json;
    while (!reply->contains("answers") && member(*reply, "result").is_object())
        reply = &member(*reply, "result");
    return reply;
}

/// Laya's server always gives the same `model`, and the real one under `routing`.
QString modelVersion(const Json& reply)
{
    for (const Json* name : {&member(member(reply, "routing"), "model"), &member(reply, "model")}) {
        if (const QString version = stringIn(*name).trimmed(); !version.isEmpty())
            return version.left(1000);
    }
    return {};
}

/// Some statuses cover both a fault of one request and a fault of all, so the body has to tell.
Error failure(const Endpoint& endpoint, int status, const QByteArray& body)
{
    static const QRegularExpression tooLong(
        QStringLiteral("too large to process|physical batch size|exceeds.{0,30}context"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unknownModel(
        QStringLiteral("(unknown|invalid|unsupported|not a valid|no such|not a decision) model|"
                       "model\\b.{0,80}(not found|not exist|not supported|is required)|not support decision"),
        QRegularExpression::CaseInsensitiveOption);

    const QString reason = reasonInReply(body);
    // A gateway may wrap the server's error in its own, at any depth.
    if (status == 413 || body.contains("max_tokens_exceeded") || reason.contains(tooLong))
        return endpoint.withReason({ErrorKind::Rejected, Tr::tr("The text is too long for this engine. "
                                                                "Shorten it, or raise the engine’s limit.")},
                                   reason);
    if (status == 400 && (body.contains("api_usage_error") || reason.contains(unknownModel)))
        return endpoint.withReason({ErrorKind::Refused, Tr::tr("The engine does not know this model or this "
                                                               "kind of question. Check the model’s name.")},
                                   reason);
    return endpoint.replyError(status, body);
}

} // namespace

QByteArray writeRequest(const QString& model, const Request& request, Shape shape)
{
    const Prompt& prompt = request.prompt;
    if (request.text.trimmed().isEmpty() || prompt.wording.trimmed().isEmpty())
        rejectRequest(Tr::tr("The text or the question is empty. Fill in both."));
    QStringList names;
    for (const Option& option : prompt.options)
        names.append(option.name);
    if (names.size() < 2 || names.contains(QString()) || names.removeDuplicates() > 0)
        rejectRequest(Tr::tr("The question needs two or more options. Give each a name of its own."));
    if (shape == Shape::OpenAi)
        return decision::writeRequest(model, stateOf(request), prompt);

    const bool wrapped = shape == Shape::Wrapped;
    Json question{{"type", typeName(prompt.type)}, {"instructions", prompt.wording}};
    if (Json described = criteria(prompt); !described.is_null())
        question["criteria"] = std::move(described);
    Json body{{"state", stateOf(request)}};
    if (!wrapped)
        body["model"] = model;
    body["questions"][questionId] = std::move(question);
    return wrapped ? dumpJson({{"model", model}, {"input", std::move(body)}}) : dumpJson(body);
}

Answer readReply(const Endpoint& endpoint, const Prompt& prompt, int status, const QByteArray& body)
{
    const Result<Json> json = parseJson(body);
    if (const int code = json && status < 400 ? statusInReply(*json, status) : status; code >= 400)
        throw Failure{failure(endpoint, code, body)};

    try {
        if (!json)
            invalid(Tr::tr("it is a web page or some other text"));
        const Json* reply = unwrapped(*json);
        const Json& answers = member(*reply, "answers");
        Answer answer = readAnswer(answers.is_array() ? decision::asSystemOne(firstIn(answers), prompt)
                                                      : member(answers, questionId),
                                   prompt);
        readUsage(member(*reply, "usage"), answer);
        answer.modelVersion = endpoint.withoutSecretKey(modelVersion(*reply));
        return answer;
    } catch (const Failure& fault) {
        throw Failure{endpoint.withReason(fault.error, reasonInReply(body))};
    }
}

Answer usageIn(const Json& reply)
{
    Answer usage;
    readUsage(member(*unwrapped(reply), "usage"), usage);
    return usage;
}

void markIfCut(Answer& answer, const QString& text)
{
    // Low, because a service may count the tokens that it bills in a way of its own.
    constexpr double leastShare = 0.5;
    const std::optional<double> share = shareCounted(text, answer.inputTokens);
    if (answer.cut || !share || *share >= leastShare)
        return;
    answer.cut = true;
    // A text takes up to half as many tokens again as its fewest.
    answer.readLength = static_cast<int>(*share / 1.5 * static_cast<double>(text.size()));
}

} // namespace twinscope::systemOne
