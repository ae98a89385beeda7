#include "cli/ChatFlags.h"

#include "chat/ChatEngine.h"
#include "chat/OwnPrompt.h"
#include "tables/TextSource.h"

namespace twinscope {
namespace {

void requireFor(const Arguments& arguments, const QStringList& flags, bool isMet, const QString& needed)
{
    for (const QString& flag : flags) {
        if (arguments.has(flag) && !isMet)
            failUsage(Tr::tr("--%1 goes with %2.").arg(flag, needed));
    }
}

/// Without the line break that ends a file, and with the same line breaks on every system.
QString messageFrom(const Arguments& arguments, const QString& flag)
{
    return withPlainLineEnds(readText(arguments.value(flag), 1 << 20)).trimmed();
}

void applyScoreRule(const Arguments& arguments, ScoreRule& rule)
{
    rule.lowerIsBetter = arguments.oneOf("reply-better", {"high", "low"}) == "low";
    rule.directionStated = arguments.has("reply-better");
}

void applyOwnPrompt(const Arguments& arguments, EngineSettings& engine)
{
    const bool isOwn = arguments.has("prompt");
    requireFor(arguments, {"reply-holds", "reply-field"}, isOwn, "--prompt");
    requireFor(arguments, {"prompt"}, arguments.has("reply-holds"), "--reply-holds");
    const bool holdsScore = isOwn && arguments.oneOf("reply-holds", {"score", "verdict"}) == "score";
    requireFor(arguments, {"reply-better"}, holdsScore, "--reply-holds score");
    requireFor(arguments, {"reply-favourable", "reply-unfavourable"}, isOwn && !holdsScore,
               "--reply-holds verdict");
    if (!isOwn)
        return;
    if (arguments.has("readout"))
        failUsage(Tr::tr("--%1 does not go with %2.").arg("readout", "--prompt"));
    engine =
        chat::withOwnPrompt(engine, chat::OwnPrompt{messageFrom(arguments, "prompt"), holdsScore,
                                                    chat::pointerTo(arguments.value("reply-field")),
                                                    chat::wordsIn(arguments.value("reply-favourable")),
                                                    chat::wordsIn(arguments.value("reply-unfavourable"))});
    if (holdsScore)
        applyScoreRule(arguments, engine.scoreRule);
}

void applyDraws(const Arguments& arguments, EngineSettings& engine)
{
    const bool isGenerated = arguments.has("readout")
                                 ? arguments.oneOf("readout", {"letters", "generated"}) == "generated"
                                 : chat::readoutOf(engine) == chat::Readout::Generated;
    if (!isGenerated && arguments.has("draws"))
        failUsage(Tr::tr("--draws goes with --readout generated."));
    const int usual = chat::hasOwnPrompt(engine)                            ? 1
                      : chat::readoutOf(engine) == chat::Readout::Generated ? requestsPerAnswer(engine)
                                                                            : defaultDraws;
    chat::setDraws(engine, isGenerated
                               ? std::optional(arguments.number("draws", usual, 1, ChatEngine::maxDraws))
                               : std::nullopt);
}

} // namespace

Flags chatFlags()
{
    return {{"readout", Tr::tr("For chat: letters (the default) or generated."), "NAME"},
            {"draws",
             Tr::tr("How many answers to generate for each request; by default 5, or 1 with --prompt."), "N"},
            {"effort", Tr::tr("The reasoning effort, such as low or high; default leaves it to the model."),
             "NAME"},
            {"system-message", Tr::tr("A file with the system message for a language model."), "FILE"},
            {"prompt",
             Tr::tr("A file with the company’s own prompt. It has {text}, and may have {context}, {question} "
                    "and {options}."),
             "FILE"},
            {"reply-holds", Tr::tr("What the reply to that prompt holds: score or verdict."), "NAME"},
            {"reply-field", Tr::tr("The field that holds it, if the reply is JSON, such as result.score."),
             "NAME"},
            {"reply-favourable", Tr::tr("The favourable verdicts, separated by commas."), "WORDS"},
            {"reply-unfavourable", Tr::tr("The unfavourable verdicts, separated by commas."), "WORDS"},
            {"reply-better", Tr::tr("Which scores are favourable: high (the default) or low."), "NAME"}};
}

void applyChatFlags(const Arguments& arguments, EngineSettings& engine)
{
    if (engine.kind != EngineKind::Chat) {
        for (const QCommandLineOption& flag : chatFlags())
            requireFor(arguments, flag.names(), false, "--protocol chat");
        return;
    }
    applyOwnPrompt(arguments, engine);
    applyDraws(arguments, engine);
    if (const QString system =
            arguments.has("system-message") ? messageFrom(arguments, "system-message") : QString();
        !system.isEmpty())
        engine.protocol["system"] = system;
    // Defaults are left out of the settings, so that spelling them out names the same engine.
    if (const QString effort = arguments.value("effort");
        !effort.isEmpty() && !(chat::hasOwnPrompt(engine) && effort == chat::modelsEffort))
        engine.protocol["effort"] = effort;
}

} // namespace twinscope
