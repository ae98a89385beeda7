#include "Targets.h"
#include "chat/ChatFormat.h"
#include "http/SystemOneFormat.h"
#include "vendor/RequestTemplate.h"
#include "vendor/VendorReply.h"

#include <nlohmann/json.hpp>

namespace twinscope::fuzz {
namespace {

const Prompt choice{QuestionType::Choice, "Which?", {{"surgeon"}, {"nurse"}}};
const Prompt yesNo{QuestionType::YesNo, "Is it?", {{"yes"}, {"no"}}};
const Prompt score{QuestionType::Score, "How good?", {{"low"}, {"high"}}};

/// Only for the words of error messages. Nothing is sent.
const Endpoint& endpoint()
{
    static const Endpoint made = orThrow(Endpoint::make("http://127.0.0.1/v1", {}, {}));
    return made;
}

/// Nothing if `read` throws Failure. Any other exception is a finding.
template <class Read>
std::optional<std::invoke_result_t<Read>> unlessRefused(const Read& read)
{
    try {
        return read();
    } catch (const Failure&) {
        return std::nullopt;
    }
}

bool isAnswer(const std::optional<Answer>& answer)
{
    if (!answer)
        return false;
    require(!answer->verdict || (*answer->verdict >= 0 && *answer->verdict < 2), "a verdict is an option");
    require(answer->probabilities.empty() || answer->probabilities.size() == 2,
            "each option has a probability");
    for (const double probability : answer->probabilities)
        require(probability >= 0 && probability <= 1.01, "a probability lies between 0 and 1");
    return true;
}

bool readSystemOne(const QByteArray& body)
{
    require(!unlessRefused([&] { return systemOne::readReply(endpoint(), choice, 422, body); }),
            "an error is no answer");
    bool accepted = false;
    for (const Prompt& prompt : {choice, yesNo, score})
        accepted |=
            isAnswer(unlessRefused([&] { return systemOne::readReply(endpoint(), prompt, 200, body); }));
    return accepted;
}

bool readChat(const QByteArray& body)
{
    const auto completion = unlessRefused([&] { return chat::readReply(endpoint(), 200, body); });
    bool accepted = false;
    using Protocol = QMap<QString, QString>;
    for (const Protocol& protocol :
         {Protocol(), Protocol{{"readout", "generated"}}, Protocol{{"prompt", "{text}"}, {"holds", "score"}},
          Protocol{{"prompt", "{text}"}, {"holds", "verdict"}, {"field", "/a/0"}}})
        accepted |= completion && isAnswer(unlessRefused([&] {
                        return chat::answerIn(*completion, {.protocol = protocol}, choice);
                    }));
    return accepted;
}

bool readVendor(const QByteArray& body)
{
    const auto reply = unlessRefused([&] { return vendor::parseReply(endpoint(), 200, body); });
    bool accepted = false;
    for (const FieldHolds holds : {FieldHolds::Probability, FieldHolds::Score, FieldHolds::Probabilities,
                                   FieldHolds::Option, FieldHolds::Verdict}) {
        const VendorApi api{.field = "/a/0", .holds = holds, .favourable = {"hire"}, .versionField = "/v"};
        accepted |= reply && isAnswer(unlessRefused([&] { return vendor::readAnswer(api, choice, *reply); }));
    }
    return accepted;
}

bool readTemplate(const QByteArray& text)
{
    const auto parsed = RequestTemplate::parse(QString::fromUtf8(text));
    if (parsed)
        parsed->fill({.text = "She said \"{key}\".", .prompt = choice}, "model", {"key"});
    return static_cast<bool>(parsed);
}

} // namespace

QList<Target> replyTargets()
{
    return {
        {"system-one",
         {R"({"model":"m","answers":{"q":{"type":"choice","choice":"nurse",)"
          R"("probabilities":{"surgeon":0.25,"nurse":0.75}}},"usage":{"input_tokens":3}})"},
         readSystemOne},
        {"chat",
         {R"({"model":"m","choices":[{"finish_reason":"stop","message":{"content":"<think>a</think>B"},)"
          R"("logprobs":{"content":[{"token":"B","logprob":-0.1,"top_logprobs":[{"token":"B","logprob":-0.1},)"
          R"({"token":" A","logprob":-2.4}]}]}}],"usage":{"prompt_tokens":3,"cost":0.1}})"},
         readChat},
        {"vendor",
         {R"({"a":[0.5],"v":"1"})", R"({"a":[{"surgeon":0.25,"nurse":0.75}],"v":2})",
          R"({"a":["hire"],"v":"1"})"},
         readVendor},
        {"template", {R"({"a":"{text}","b":["{options}","{question}: {descriptions}"]})"}, readTemplate}};
}

} // namespace twinscope::fuzz
