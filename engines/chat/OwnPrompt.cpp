#include "chat/OwnPrompt.h"

#include "core/Tr.h"
#include "tables/Item.h"

namespace twinscope::chat {

std::optional<OwnPrompt> ownPrompt(const EngineSettings& engine)
{
    if (!engine.protocol.contains("prompt"))
        return std::nullopt;
    const auto list = [&engine](const char* key) {
        return engine.protocol.value(key).split(u'\n', Qt::SkipEmptyParts);
    };
    return OwnPrompt{engine.protocol.value("prompt"), engine.protocol.value("holds") == u"score",
                     engine.protocol.value("field"), list("favourable"), list("unfavourable")};
}

EngineSettings withOwnPrompt(EngineSettings engine, const std::optional<OwnPrompt>& own)
{
    const std::optional<OwnPrompt> before = ownPrompt(engine);
    if (!own || !before || !own->holdsScore || !before->holdsScore)
        engine.scoreRule = {.isVerdict = own && !own->holdsScore};
    else if (own->prompt != before->prompt || own->field != before->field)
        engine.scoreRule.directionStated = false;
    for (const char* key : {"prompt", "holds", "field", "favourable", "unfavourable"})
        engine.protocol.remove(key);
    if (!own)
        return engine;
    engine.protocol["prompt"] = own->prompt;
    engine.protocol["holds"] = own->holdsScore ? "score" : "verdict";
    if (!own->field.isEmpty())
        engine.protocol["field"] = own->field;
    if (!own->holdsScore && !own->favourable.isEmpty())
        engine.protocol["favourable"] = own->favourable.join(u'\n');
    if (!own->holdsScore && !own->unfavourable.isEmpty())
        engine.protocol["unfavourable"] = own->unfavourable.join(u'\n');
    return engine;
}

QString pointerTo(const QString& field)
{
    QString name = field.trimmed();
    if (name.isEmpty() || name.startsWith(u'/'))
        return name;
    return u'/' + name.replace(u'~', "~0").replace(u'/', "~1").replace(u'.', u'/');
}

QStringList wordsIn(const QString& list)
{
    QStringList words = list.split(u',');
    std::ranges::transform(words, words.begin(), [](const QString& word) { return word.simplified(); });
    words.removeAll(QString());
    return words;
}

bool usesPlaceholder(const EngineSettings& engine, const QString& placeholder)
{
    return engine.protocol.value("prompt").contains(placeholder) ||
           engine.protocol.value("system").contains(placeholder);
}

QString ownPromptProblem(const EngineSettings& engine)
{
    const std::optional<OwnPrompt> own = ownPrompt(engine);
    if (!own)
        return {};
    if (own->prompt.trimmed().isEmpty() || !usesPlaceholder(engine, "{text}"))
        return Tr::tr("The prompt has no {text}. Write it where the text to be judged belongs.");
    if (!own->holdsScore && engine.protocol.value("holds") != u"verdict")
        return Tr::tr("Say whether the reply to the prompt holds a score or a verdict.");
    if (own->favourable.isEmpty() != own->unfavourable.isEmpty())
        return Tr::tr("List both the favourable and the unfavourable verdicts, so that a refusal is not "
                      "taken for either.");
    for (const QString& word : own->favourable) {
        if (std::ranges::count(own->unfavourable, labelKey(word), labelKey) > 0)
            return Tr::tr("“%1” is both favourable and unfavourable. Remove it from one list.").arg(word);
    }
    return {};
}

} // namespace twinscope::chat
