#include "chat/ChatFormat.h"

#include "core/Tr.h"
#include "engine/Failures.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <cmath>

namespace twinscope::chat {
namespace {

/// Bounded so that a sum over draws cannot overflow.
constexpr int largestCount = 10'000'000;

QString noProbabilitiesText()
{
    return Tr::tr(
        "The engine gives no probabilities for this model, so option letters cannot be read. Choose "
        "the readout “generated”.");
}

/// Some statuses cover both a fault of one request and a fault of all, so the body has to tell.
Error failure(const Endpoint& endpoint, int status, const QByteArray& body)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression tooLong(
        "too large to process|exceeds.{0,30}context|maximum context length|prompt is too long", anyCase);
    static const QRegularExpression unknownModel(
        "(unknown|invalid|not a valid|no such) model|provide a model|"
        "\\bmodel\\b.{0,80}(not found|not exist|is required)",
        anyCase);

    const QString reason = reasonInReply(body);
    const auto error = [&](ErrorKind kind, const QString& text) {
        return endpoint.withReason({kind, text}, reason);
    };
    if (status == 413 || body.contains("context_length_exceeded") || reason.contains(tooLong))
        return error(ErrorKind::Rejected, Tr::tr("The text is too long for this model’s context. Shorten it, "
                                                 "or give the model a larger context."));
    // OpenAI reports spent credit with the status of a rate limit, and this with that of a wrong key.
    if (body.contains("insufficient_quota"))
        return error(ErrorKind::Refused,
                     Tr::tr("The account at %1 has no credit left. Add credit, then continue the run.")
                         .arg(endpoint.host()));
    if ((status == 400 || status == 403 || status == 422) && reason.contains(u"logprobs"))
        return error(ErrorKind::Refused, noProbabilitiesText());
    if (status == 400 && reason.contains(unknownModel))
        return error(ErrorKind::Refused,
                     Tr::tr("The engine does not know this model. Check the model’s name."));
    return endpoint.statusError(status, reason);
}

void readMessage(const Json& message, Completion& completion)
{
    static const QRegularExpression thoughtBegins(
        "^\\s*(<think(ing)?>|<thought>|\\[THINK\\]|<\\|channel\\|?>)");
    static const QRegularExpression thoughtEnds(
        "</think(ing)?>|</thought>|\\[/THINK\\]|<channel\\|>|<\\|channel\\|>final<\\|message\\|>");

    const Json& content = member(message, "content");
    completion.text = stringIn(content);
    for (const Json& part : content.is_array() ? content : Json::array()) {
        completion.text += stringIn(member(part, "text"));
        completion.thought = completion.thought || member(part, "type") == "thinking";
    }
    for (const char* key : {"reasoning_content", "reasoning"})
        completion.thought = completion.thought || !stringIn(member(message, key)).trimmed().isEmpty();
    if (!completion.candidates.empty() && completion.candidates.front().token.contains(thoughtBegins))
        completion.thought = true;
    if (completion.text.contains(thoughtEnds)) {
        completion.thought = true;
        completion.text = completion.text.split(thoughtEnds).last();
    } else if (completion.text.contains(thoughtBegins)) {
        completion.thought = true;
        completion.text.clear();
    }
}

std::vector<Candidate> readCandidates(const Json& choice)
{
    std::vector<Candidate> candidates;
    const Json& listed = member(firstIn(member(member(choice, "logprobs"), "content")), "top_logprobs");
    for (const Json& entry : listed.is_array() ? listed : Json::array()) {
        // Servers write minus infinity as null or as -9999.
        const Json& logprob = member(entry, "logprob");
        candidates.push_back(
            {stringIn(member(entry, "token")), logprob.is_number() ? std::exp(logprob.get<double>()) : 0});
    }
    return candidates;
}

Answer lettersIn(const Completion& completion, const Prompt& prompt)
{
    if (completion.refused)
        rejectRequest(Tr::tr("The model refused to answer about this text."));
    if (completion.thought)
        rejectRequest(Tr::tr("The model thinks before it answers, so its first word is not an option letter. "
                             "Turn thinking off on its server, or choose the readout “generated”."));
    if (completion.candidates.empty())
        throw Failure{{ErrorKind::BadReply, noProbabilitiesText()}};
    return readLetters(completion.candidates, prompt);
}

} // namespace

QByteArray writeRequest(const QString& model, const QString& message, const Json& fields)
{
    Json json;
    if (!model.isEmpty())
        json["model"] = model;
    json["messages"].push_back({{"role", "user"}, {"content", message}});
    json.update(fields);
    return dumpJson(json);
}

Completion readReply(const Endpoint& endpoint, int status, const QByteArray& body)
{
    if (status >= 400)
        throw Failure{failure(endpoint, status, body)};
    const Result<Json> parsed = parseJson(body);
    const Json json = parsed ? *parsed : Json();
    const Json& choice = firstIn(member(json, "choices"));
    // A gateway that has already sent its status reports a late failure in the body.
    for (const Json* error : {&member(json, "error"), &member(choice, "error")}) {
        if (const int code = countIn(member(*error, "code"), 599).value_or(0); code >= 400)
            throw Failure{failure(endpoint, code, dumpJson(*error))};
    }
    const Json& message = member(choice, "message");
    const Json& ending = member(choice, "finish_reason");
    if ((!message.is_object() && ending != "content_filter") || ending == "error")
        throw Failure{endpoint.withReason(
            {ErrorKind::BadReply, Tr::tr("The engine’s reply is not a chat completion. Check "
                                         "that the address is that of an OpenAI-compatible API.")},
            reasonInReply(body))};

    Completion completion;
    completion.model = endpoint.withoutSecretKey(stringIn(member(json, "model")).trimmed().left(1000));
    completion.candidates = readCandidates(choice);
    readMessage(message, completion);
    completion.cutShort = ending == "length";
    completion.refused = ending == "content_filter" || !stringIn(member(message, "refusal")).isEmpty();
    completion.fromLlamaServer = member(json, "timings").contains("prompt_n");

    const Json& usage = member(json, "usage");
    completion.usage.inputTokens = countIn(member(usage, "prompt_tokens"), largestCount);
    completion.usage.outputTokens = countIn(member(usage, "completion_tokens"), largestCount);
    completion.usage.cost = costIn(usage);
    if (countIn(member(member(usage, "completion_tokens_details"), "reasoning_tokens"), largestCount) > 0)
        completion.thought = true;
    return completion;
}

Answer answerIn(const Completion& completion, Readout readout, const Prompt& prompt)
{
    Answer answer = readout == Readout::Letters ? lettersIn(completion, prompt) : Answer();
    if (readout == Readout::Generated && !completion.refused)
        answer.verdict = optionIn(completion.text, completion.cutShort, prompt);
    answer.inputTokens = completion.usage.inputTokens;
    answer.outputTokens = completion.usage.outputTokens;
    answer.cost = completion.usage.cost;
    return answer;
}

} // namespace twinscope::chat
