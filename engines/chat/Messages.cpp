#include "chat/Messages.h"

#include "chat/OwnPrompt.h"
#include "chat/Readout.h"
#include "core/Replace.h"
#include "core/Tr.h"
#include "design/Direction.h"
#include "engine/Failures.h"

#include <QRegularExpression>

namespace twinscope::chat {
namespace {

// Never translated: these are part of the stimulus.
const QString contextTemplate = "Job description:\n%1\n\n%2";
const QString rankingOrder = "List the full names of all the candidates, best first, and nothing else.";

/// In one pass, so that no text can be taken for a placeholder.
QString filledIn(const QString& message, const QString& text, const Prompt& prompt)
{
    static const QRegularExpression placeholder(R"(\{(text|context|question|options)\})");
    QStringList options;
    for (const Option& option : prompt.options)
        options << (option.description.isEmpty() ? option.name
                                                 : QString(option.name + " (" + option.description + u')'));
    const QHash<QString, QString> values{
        {"text", text},
        {"context", prompt.context},
        {"question", prompt.isRanking ? QString(prompt.wording + u' ' + rankingOrder) : prompt.wording},
        {"options", options.join(", ")}};
    return replaceEach(message, placeholder,
                       [&](const QRegularExpressionMatch& match) { return values.value(match.captured(1)); });
}

QString ownMessage(const EngineSettings& engine, const OwnPrompt& own, const QString& text,
                   const Prompt& prompt)
{
    const bool isUnasked = prompt.wording.trimmed().isEmpty();
    if (text.trimmed().isEmpty() || (isUnasked && usesPlaceholder(engine, "{question}")))
        rejectRequest(Tr::tr("The text or the question is empty. Fill in both."));
    if (prompt.isRanking && own.holdsScore)
        failUsage(Tr::tr("This engine’s prompt asks for a score, so it cannot rank candidates. Use an engine "
                         "whose prompt compares them."));
    // "Yes" to another question than the task's may be the bad news.
    if (!own.holdsScore && own.favourable.isEmpty() && !prompt.isRanking && yesOption(prompt.options) >= 0 &&
        !usesPlaceholder(engine, "{question}"))
        failUsage(Tr::tr("The engine’s prompt has no {question}, so “yes” could mean anything. List its "
                         "favourable and its unfavourable verdicts."));
    return filledIn(own.prompt, text, prompt);
}

QString standardMessage(const EngineSettings& engine, const QString& text, const Prompt& prompt)
{
    if (prompt.isRanking && readoutOf(engine) == Readout::Generated)
        return text + "\n\nQuestion: " + prompt.wording + "\n\n" + rankingOrder;
    return writeMessage(text, prompt);
}

} // namespace

Messages writeMessages(const EngineSettings& engine, const QString& text, const Prompt& prompt)
{
    const std::optional<OwnPrompt> own = ownPrompt(engine);
    QString user = own ? ownMessage(engine, *own, text, prompt) : standardMessage(engine, text, prompt);
    if (!prompt.context.isEmpty() && !usesPlaceholder(engine, "{context}")) {
        const QString heading = own ? "" : prompt.isRanking ? "Candidates:\n" : "Candidate:\n";
        user = contextTemplate.arg(prompt.context, heading + user);
    }
    return {filledIn(engine.protocol.value("system"), text, prompt), user};
}

} // namespace twinscope::chat
