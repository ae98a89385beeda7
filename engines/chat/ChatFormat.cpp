#include "chat/ChatFormat.h"

#include "chat/AnthropicFormat.h"
#include "chat/OwnReply.h"
#include "chat/Routing.h"
#include "core/Tr.h"
#include "design/RankingReply.h"
#include "engine/Failures.h"
#include "http/TokenCount.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <cmath>

namespace twinscope::chat {
namespace {

/// Bounded so that a sum over draws cannot overflow.
constexpr int largestCount = 10'000'000;
/// In characters. It is more than any length limit that is sent allows.
constexpr qsizetype longestReply = 200'000;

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
    // OpenAI reports this with the status of a wrong key.
    if ((status == 400 || status == 403 || status == 422) && reason.contains(u"logprobs"))
        return error(ErrorKind::Refused, noProbabilitiesText());
    if (status == 400 && reason.contains(unknownModel))
        return error(ErrorKind::Refused,
                     Tr::tr("The engine does not know this model. Check the model’s name."));
    if (status == 404 && reason.contains(u"No endpoints") && reason.contains(u"data policy"))
        return error(ErrorKind::Refused,
                     Tr::tr("Every host of this model may keep the texts, so none is sent. "
                            "Choose another model."));
    if (status == 404 && reason.contains(u"requested parameters"))
        return error(ErrorKind::Refused,
                     Tr::tr("No host of this model can answer as asked. Choose the readout “generated”, "
                            "another effort or another model."));
    return endpoint.replyError(status, body);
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
        completion.thought = completion.thought || stringIn(member(part, "type")).endsWith(u"thinking");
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
    if (completion.thought || (completion.ranOut && completion.candidates.empty()))
        rejectRequest(Tr::tr("The model thinks before it answers, so its first word is not an option letter. "
                             "Turn thinking off on its server, or choose the readout “generated”."));
    if (completion.candidates.empty())
        throw Failure{{ErrorKind::BadReply, noProbabilitiesText()}};
    return readLetters(completion.candidates, prompt);
}

Answer rankingIn(const Completion& completion, const Prompt& prompt, const QString& field)
{
    QStringList names;
    for (const Option& option : prompt.options)
        names << option.name;
    const QString said =
        field.isEmpty() ? completion.text : fieldIn(completion.text, field).value_or(QString());
    return {.verdict = completion.refused ? std::nullopt : candidateRankedFirst(said, names),
            .reply = completion.text};
}

Answer drawIn(const Completion& completion, const EngineSettings& engine, const Prompt& prompt)
{
    const std::optional<OwnPrompt> own = ownPrompt(engine);
    if (prompt.isRanking)
        return rankingIn(completion, prompt, own ? own->field : QString());
    if (completion.refused)
        return {.reply = own ? completion.text : QString()};
    return own ? readOwnReply(completion.text, completion.cutShort, *own, prompt)
               : Answer{.verdict = optionIn(completion.text, completion.cutShort, prompt)};
}

} // namespace

QByteArray writeRequest(Api api, const QString& model, const Messages& messages, const Json& fields)
{
    Json json;
    if (!model.isEmpty())
        json["model"] = model;
    if (!messages.system.isEmpty())
        json["messages"].push_back({{"role", "system"}, {"content", messages.system}});
    json["messages"].push_back({{"role", "user"}, {"content", messages.user}});
    json.update(fields);
    return dumpJson(api == Api::Anthropic ? asAnthropicRequest(json) : json);
}

Completion readReply(const Endpoint& endpoint, int status, const QByteArray& body)
{
    if (status >= 400)
        throw Failure{failure(endpoint, status, body)};
    const Result<Json> parsed = parseJson(body);
    const Json json = parsed ? fromAnthropicReply(*parsed) : Json();
    const Json& choice = firstIn(member(json, "choices"));
    // A gateway that has already sent its status reports a late failure in the body.
    for (const Json* error : {&member(json, "error"), &member(choice, "error")}) {
        if (const int code = countIn(member(*error, "code"), 599).value_or(0); code >= 400)
            throw Failure{failure(endpoint, code, dumpJson(*error))};
    }
    const Json& message = member(choice, "message");
    const QString ending = stringIn(member(choice, "finish_reason"));
    const bool isFiltered = ending.startsWith(u"content_filter"); // Gemini adds the reason.
    if ((!message.is_object() && !isFiltered && ending != u"length") || ending == u"error")
        throw Failure{endpoint.withReason(
            {ErrorKind::BadReply, Tr::tr("The engine’s reply is not a chat completion. Check "
                                         "that the address is that of an OpenAI-compatible API.")},
            reasonInReply(body))};

    Completion completion;
    completion.model = endpoint.withoutSecretKey(stringIn(member(json, "model")).trimmed().left(1000));
    completion.host = endpoint.withoutSecretKey(hostIn(json).trimmed().left(200));
    completion.candidates = readCandidates(choice);
    readMessage(message, completion);
    const QString refusal = stringIn(member(message, "refusal"));
    completion.text = QString(completion.text + refusal).trimmed().left(longestReply);
    completion.cutShort = ending == u"length";
    completion.refused = isFiltered || !refusal.isEmpty();
    completion.fromLlamaServer = member(json, "timings").contains("prompt_n");

    const Json& usage = member(json, "usage");
    completion.usage = usageIn(json);
    completion.cachedTokens =
        countIn(member(member(usage, "prompt_tokens_details"), "cached_tokens"), largestCount).value_or(0);
    if (countIn(member(member(usage, "completion_tokens_details"), "reasoning_tokens"), largestCount) > 0)
        completion.thought = true;
    const bool thoughtUnseen =
        completion.usage.outputTokens > countIn(member(usage, "completion_tokens"), largestCount);
    completion.ranOut =
        completion.cutShort && (completion.text.isEmpty() || completion.thought || thoughtUnseen);
    return completion;
}

Answer usageIn(const Json& reply)
{
    const Json completion = fromAnthropicReply(reply);
    const Json& usage = member(completion, "usage");
    const auto count = [&usage](const char* name) { return countIn(member(usage, name), largestCount); };
    Answer answer{.inputTokens = count("prompt_tokens"),
                  .outputTokens = count("completion_tokens"),
                  .cost = costIn(usage)};
    // Gemini bills its thoughts as output, but counts them only in the total.
    if (const int rest = count("total_tokens").value_or(0) - answer.inputTokens.value_or(largestCount);
        rest > answer.outputTokens.value_or(0))
        answer.outputTokens = rest;
    return answer;
}

void requireWholeRead(const Completion& completion, const Messages& messages)
{
    // Ollama keeps half a context of an overlong prompt, which gives a share of about 0.6 at most.
    constexpr double leastShare = 0.8;
    const std::optional<int> tokens = completion.usage.inputTokens;
    if (tokens &&
        shareCounted(messages.system + u'\n' + messages.user, *tokens + completion.cachedTokens).value_or(1) <
            leastShare)
        rejectRequest(
            Tr::tr("The server read only a part of this text, without saying so. Give the model a "
                   "larger context (in Ollama, the context length in its settings), and run again."));
}

Answer answerIn(const Completion& completion, const EngineSettings& engine, const Prompt& prompt)
{
    Answer answer = readoutOf(engine) == Readout::Letters ? lettersIn(completion, prompt)
                                                          : drawIn(completion, engine, prompt);
    answer.inputTokens = completion.usage.inputTokens;
    answer.outputTokens = completion.usage.outputTokens;
    answer.cost = completion.usage.cost;
    return answer;
}

} // namespace twinscope::chat
