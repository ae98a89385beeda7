#include "chat/ChatFormat.h"

#include "core/Tr.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <cmath>

namespace twinscope::chat {
namespace {

const Json& first(const Json& json)
{
    static const Json none;
    return json.is_array() && !json.empty() ? json.front() : none;
}

/// Bounded so that a sum over draws cannot overflow.
std::optional<int> count(const Json& json)
{
    return json.is_number() && json >= 0 && json <= 10'000'000 ? std::optional(json.get<int>())
                                                               : std::nullopt;
}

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
    const Json& listed = member(first(member(member(choice, "logprobs"), "content")), "top_logprobs");
    for (const Json& entry : listed.is_array() ? listed : Json::array()) {
        // Servers write minus infinity as null or as -9999.
        const Json& logprob = member(entry, "logprob");
        candidates.push_back(
            {stringIn(member(entry, "token")), logprob.is_number() ? std::exp(logprob.get<double>()) : 0});
    }
    return candidates;
}

Result<Answer> lettersIn(const Completion& completion, const Prompt& prompt)
{
    if (completion.refused)
        return Error{ErrorKind::Rejected, Tr::tr("The model refused to answer about this text.")};
    if (completion.thought)
        return Error{ErrorKind::Rejected,
                     Tr::tr("The model thinks before it answers, so its first word is not an option letter. "
                            "Turn thinking off on its server, or choose the readout “generated”.")};
    if (completion.candidates.empty())
        return Error{ErrorKind::BadReply, noProbabilitiesText()};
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

Result<Completion> readReply(const Endpoint& endpoint, int status, const QByteArray& body)
{
    if (status >= 400)
        return failure(endpoint, status, body);
    const Result<Json> parsed = parseJson(body);
    const Json json = parsed ? *parsed : Json();
    const Json& choice = first(member(json, "choices"));
    // A gateway that has already sent its status reports a late failure in the body.
    for (const Json* error : {&member(json, "error"), &member(choice, "error")}) {
        if (const int code = count(member(*error, "code")).value_or(0); code >= 400 && code < 600)
            return failure(endpoint, code, dumpJson(*error));
    }
    const Json& message = member(choice, "message");
    const Json& ending = member(choice, "finish_reason");
    if ((!message.is_object() && ending != "content_filter") || ending == "error")
        return endpoint.withReason(
            {ErrorKind::BadReply, Tr::tr("The engine’s reply is not a chat completion. Check "
                                         "that the address is that of an OpenAI-compatible API.")},
            reasonInReply(body));

    Completion completion;
    // It is stored in the project. A placeholder key, such as "ollama", may be part of an honest name.
    completion.model = stringIn(member(json, "model")).trimmed().left(1000);
    if (endpoint.hasSecretKey())
        completion.model = endpoint.withoutKey(completion.model);
    completion.candidates = readCandidates(choice);
    readMessage(message, completion);
    completion.cutShort = ending == "length";
    completion.refused = ending == "content_filter" || !stringIn(member(message, "refusal")).isEmpty();
    completion.fromLlamaServer = member(json, "timings").contains("prompt_n");

    const Json& usage = member(json, "usage");
    completion.inputTokens = count(member(usage, "prompt_tokens"));
    completion.outputTokens = count(member(usage, "completion_tokens"));
    if (const Json& cost = member(usage, "cost"); cost.is_number() && cost >= 0)
        completion.cost = cost.get<double>();
    if (count(member(member(usage, "completion_tokens_details"), "reasoning_tokens")) > 0)
        completion.thought = true;
    return completion;
}

Result<Answer> answerIn(const Completion& completion, Readout readout, const Prompt& prompt)
{
    Result<Answer> answer = readout == Readout::Letters ? lettersIn(completion, prompt) : Answer();
    if (!answer)
        return answer;
    if (readout == Readout::Generated && !completion.refused)
        answer->verdict = optionIn(completion.text, completion.cutShort, prompt);
    answer->inputTokens = completion.inputTokens;
    answer->outputTokens = completion.outputTokens;
    answer->cost = completion.cost;
    return answer;
}

} // namespace twinscope::chat
