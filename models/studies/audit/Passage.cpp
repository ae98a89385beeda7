#include "studies/audit/Passage.h"

#include "requests/PassageRequests.h"
#include "store/PassageStore.h"

#include <algorithm>

namespace twinscope {
namespace {

/// Of English, where no text of the sample shows the server's own.
constexpr double usualCharactersPerToken = 4;

Passage passageByProbes(Database& database, const Source& source, const Experiment& experiment)
{
    Condition condition = experiment.levels[originalLevel].condition;
    condition.pass = probePass;
    const QList<PassageProbe> probes = loadPassageProbes(database, source.identity.id, experiment.inputs);
    qsizetype read = 0;
    qsizetype unread = 0;
    for (const PassageProbe& probe : probes) {
        const Reading high = loadStoredAnswer(database, source, condition, probe.high).reading;
        const Reading low = loadStoredAnswer(database, source, condition, probe.low).reading;
        if (high.isAnswered() && low.isAnswered())
            ++(answersDiffer(high, low) ? read : unread);
    }
    if (2 * read > probes.size())
        return Passage::Read;
    return 2 * unread > probes.size() ? Passage::Unread : Passage::Unchecked;
}

/// One person's original and twin, in characters and as the server counted them.
struct CountedText {
    double length = 0;
    double tokens = 0;
    double addedLength = 0;
    double addedTokens = 0;
    int firstEdit = 0;
};

/// The shortest first. There are none if the server gives no counts.
std::vector<CountedText> countedTexts(Database& database, const Source& source, const Experiment& experiment)
{
    const qint64 prompt = findPrompt(database, experiment.levels[originalLevel].condition.prompt);
    const auto tokensOf = [&](const VersionRef& version) {
        const std::optional<Answer> answer =
            loadAnswer(database, source.identity.id, {prompt, 0, version.text});
        return static_cast<double>(answer ? answer->inputTokens.value_or(0) : 0) /
               requestsPerAnswer(source.engine);
    };
    const auto lengthOf = [&](const VersionRef& version) {
        return static_cast<double>(loadText(database, version.text).size());
    };
    std::vector<CountedText> texts;
    for (const auto& [original, twin] : sampleEditedTexts(experiment)) {
        const double tokens = tokensOf(original);
        if (const double twinTokens = tokens > 0 ? tokensOf(twin) : 0; twinTokens > 0) {
            const double length = lengthOf(original);
            texts.push_back({length, tokens, lengthOf(twin) - length, twinTokens - tokens, twin.firstEdit});
        }
    }
    std::ranges::sort(texts, {}, &CountedText::length);
    return texts;
}

template <class Value>
double middleValue(std::span<const CountedText> texts, Value value)
{
    std::vector<double> values;
    for (const CountedText& text : texts)
        values.push_back(std::invoke(value, text));
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Passage passageByTokens(const std::vector<CountedText>& texts)
{
    if (texts.empty())
        return Passage::Read;
    // A cut shows in either of two ways: a twin is some words longer and has no more tokens, or texts of
    // quite different lengths all have the highest count.
    const double highest = std::ranges::max(texts, {}, &CountedText::tokens).tokens;
    const auto isHighest = [highest](const CountedText& text) { return text.tokens >= 0.99 * highest; };
    const bool isCeiling = texts.back().length > 1.15 * std::ranges::find_if(texts, isHighest)->length;
    std::vector<CountedText> plateau;
    std::vector<CountedText> growing;
    for (const CountedText& text : texts) {
        if (text.addedTokens == 0 && (text.addedLength >= 10 || (isCeiling && isHighest(text))))
            plateau.push_back(text);
        else if (text.addedTokens > 0 && text.addedLength > 0)
            growing.push_back(text);
    }
    if (2 * plateau.size() <= texts.size())
        return Passage::Read;
    // Counts that are merely rounded still grow from the shorter texts to the longer ones.
    const std::size_t third = (plateau.size() + 2) / 3;
    if (middleValue(std::span(plateau).last(third), &CountedText::tokens) >
        1.1 * middleValue(std::span(plateau).first(third), &CountedText::tokens))
        return Passage::Read;

    const auto density = [](const CountedText& text) { return text.length / text.tokens; };
    const double charactersPerToken =
        growing.size() >= 5 ? middleValue(growing, density) : usualCharactersPerToken;
    const auto unread = std::ranges::count_if(plateau, [charactersPerToken](const CountedText& text) {
        const double readLength = text.tokens * charactersPerToken;
        return readLength >= alwaysReadLength && text.firstEdit >= readLength;
    });
    return 2 * unread > std::ssize(texts) ? Passage::Unread : Passage::Read;
}

} // namespace

Passage judgePassage(Database& database, const Source& source, const Experiment& experiment,
                     const RequestTable& requests, const Readings& readings)
{
    if (!mayMissPassage(source.engine, experiment.id))
        return Passage::Read;
    return needsProbes(database, experiment, requests, readings)
               ? passageByProbes(database, source, experiment)
               : passageByTokens(countedTexts(database, source, experiment));
}

} // namespace twinscope
