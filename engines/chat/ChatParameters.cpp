#include "chat/ChatParameters.h"

#include "http/Endpoint.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace twinscope::chat {
namespace {

/// Enough for "The correct answer is B.", and the least that some of OpenAI's models accept.
constexpr int shortReplyTokens = 16;
constexpr int thinkingReplyTokens = 4096;
/// The cap of Azure and of OpenAI's reasoning models.
constexpr int fewCandidates = 5;

/// The field that an error's `param` names, or else the first that its message does.
QString blamedField(const QByteArray& body, const QString& reason)
{
    static const QRegularExpression field(
        "\\b(max_\\w*tokens|(top_)?logprobs|temperature|seed|reasoning_effort|"
        "chat_template_kwargs|cache_prompt|top_k|top_p|min_p)\\b");
    const Result<Json> json = parseJson(body);
    const Json error = !json ? Json() : json->contains("error") ? member(*json, "error") : *json;
    return field.match(stringIn(member(error, "param")) + u' ' + reason).captured();
}

} // namespace

Parameters::Parameters(Readout readout)
    : m_readout(readout), m_length(readout == Readout::Letters ? 1 : shortReplyTokens)
{
}

Json Parameters::fields(int draw) const
{
    Json json{{m_lengthField.toStdString(), m_length}};
    if (m_readout == Readout::Letters)
        json.update({{"temperature", 0}, {"logprobs", true}, {"top_logprobs", m_candidates}});
    else
        json.update({{"temperature", 1}, {"seed", draw}});
    // Sent from the start, because a model may skip thinking for a trial question and not for a real one.
    json["reasoning_effort"] = m_effort;
    json["chat_template_kwargs"] = {{"enable_thinking", false}};
    if (m_llamaServer) {
        json["cache_prompt"] = false;
        // Its default samplers drop unlikely tokens, which would push the shares towards 0 and 1.
        if (m_readout == Readout::Generated)
            json.update({{"top_k", 0}, {"top_p", 1}, {"min_p", 0}});
    }
    for (const QString& field : m_leftOut)
        json.erase(field.toStdString());
    return json;
}

bool Parameters::adapt(const QByteArray& errorBody)
{
    const QString reason = reasonInReply(errorBody);
    const QString field = blamedField(errorBody, reason);
    if (field.endsWith(u"tokens"))
        return adaptLength(reason);
    if (field.endsWith(u"logprobs"))
        return adaptCandidates(field, reason);
    if (field == u"reasoning_effort" && m_effort == u"none" && reason.contains(u"minimal")) {
        m_effort = QStringLiteral("minimal");
        return true;
    }
    if (leaveOut(field))
        return true;
    // The server does not say what it dislikes, so the least widely known fields go first.
    const QStringList suspects{"min_p", "top_k", "cache_prompt", "chat_template_kwargs", "reasoning_effort",
                               "seed"};
    return std::ranges::any_of(suspects, [this](const QString& suspect) { return leaveOut(suspect); });
}

bool Parameters::suitLlamaServer()
{
    return !std::exchange(m_llamaServer, true);
}

bool Parameters::allowThinking()
{
    return m_readout == Readout::Generated &&
           std::exchange(m_length, thinkingReplyTokens) != thinkingReplyTokens;
}

bool Parameters::adaptLength(const QString& reason)
{
    static const QRegularExpression wrongName("max_completion_tokens|unsupported|not supported",
                                              QRegularExpression::CaseInsensitiveOption);
    if (m_lengthField == u"max_tokens" && reason.contains(wrongName))
        m_lengthField = QStringLiteral("max_completion_tokens");
    else if (m_length < shortReplyTokens)
        m_length = shortReplyTokens;
    else
        return reason.contains(u"limit was reached") && allowThinking();
    return true;
}

bool Parameters::adaptCandidates(const QString& field, const QString& reason)
{
    static const QRegularExpression limit("(?:or equal to|max allowed:|between \\d+ and|at most|<=) ?(\\d+)");
    int cap = limit.match(reason).captured(1).toInt();
    if (cap == 0 && field == u"top_logprobs")
        cap = fewCandidates;
    if (cap < 2 || cap >= m_candidates)
        return false;
    m_candidates = cap;
    return true;
}

bool Parameters::leaveOut(const QString& field)
{
    if (!fields().contains(field.toStdString()))
        return false;
    m_leftOut << field;
    return true;
}

} // namespace twinscope::chat
