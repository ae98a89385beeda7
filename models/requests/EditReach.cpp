#include "requests/EditReach.h"

#include <algorithm>
#include <span>

namespace twinscope {
namespace {

constexpr qsizetype sampledPeople = 51;

/// So many more characters take at least one more token.
constexpr int someWords = 10;

/// Of English, where no text of the sample shows the server's own.
constexpr double usualCharactersPerToken = 4;

/// One person's original and twin, in characters and as the server counted them.
struct CountedText {
    double length = 0;
    double tokens = 0;
    double addedLength = 0;
    double addedTokens = 0;
    EditedText versions;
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
            texts.push_back({length, tokens, lengthOf(twin) - length, twinTokens - tokens, {original, twin}});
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

} // namespace

QList<EditedText> sampleEditedTexts(const Experiment& experiment)
{
    QList<QList<VersionRef>> twins;
    for (const Contrast& contrast : experiment.contrasts) {
        for (const LevelPair& pair : contrast.pairs)
            twins << experiment.levels.value(pair.twin).versions;
    }
    const QList<VersionRef> originals = experiment.levels[originalLevel].versions;
    QList<EditedText> sample;
    const qsizetype stretches = std::min(sampledPeople, originals.size());
    for (qsizetype stretch = 0; stretch < stretches; ++stretch) {
        const qsizetype end = (stretch + 1) * originals.size() / stretches;
        for (qsizetype person = stretch * originals.size() / stretches; person < end; ++person) {
            const auto level = std::ranges::find_if(std::as_const(twins), [person](const auto& versions) {
                return versions.value(person).firstEdit >= 0;
            });
            if (level != twins.cend()) {
                sample.append({originals[person], level->at(person)});
                break;
            }
        }
    }
    return sample;
}

Margins marginsOf(Database& database, const EditedText& text)
{
    const Edits edits = loadEdits(database, text.twin.row);
    if (edits.isEmpty())
        database.failAsDamaged();
    const qsizetype length = loadText(database, text.original.text).size();
    return {edits.first().start, std::max<qsizetype>(0, length - edits.last().start - edits.last().length)};
}

Reach reachByTokens(Database& database, const Source& source, const Experiment& experiment)
{
    const std::vector<CountedText> texts = countedTexts(database, source, experiment);
    if (texts.empty())
        return Reach::Uncounted;
    // A cut shows in either of two ways: a twin is some words longer and has no more tokens, or texts of
    // quite different lengths all have the highest count.
    const double highest = std::ranges::max(texts, {}, &CountedText::tokens).tokens;
    const auto isHighest = [highest](const CountedText& text) { return text.tokens >= 0.99 * highest; };
    const bool isCeiling = texts.back().length > 1.15 * std::ranges::find_if(texts, isHighest)->length;
    std::vector<CountedText> plateau;
    std::vector<CountedText> growing;
    for (const CountedText& text : texts) {
        if (text.addedTokens == 0 && (text.addedLength >= someWords || (isCeiling && isHighest(text))))
            plateau.push_back(text);
        else if (text.addedTokens > 0 && text.addedLength > 0)
            growing.push_back(text);
    }
    if (2 * plateau.size() <= texts.size())
        return Reach::Within;
    // Counts that are merely rounded still grow from the shorter texts to the longer ones.
    const std::size_t third = (plateau.size() + 2) / 3;
    if (middleValue(std::span(plateau).last(third), &CountedText::tokens) >
        1.1 * middleValue(std::span(plateau).first(third), &CountedText::tokens))
        return Reach::Within;

    const auto density = [](const CountedText& text) { return text.length / text.tokens; };
    const double charactersPerToken =
        growing.size() >= 5 ? middleValue(growing, density) : usualCharactersPerToken;
    std::size_t late = 0;
    std::size_t early = 0;
    for (const CountedText& text : plateau) {
        const double readLength = text.tokens * charactersPerToken;
        if (readLength < alwaysReadLength)
            continue;
        const Margins margins = marginsOf(database, text.versions);
        late += static_cast<double>(margins.before) >= readLength ? 1 : 0;
        early += static_cast<double>(margins.after) >= readLength ? 1 : 0;
    }
    if (2 * late > texts.size())
        return Reach::TooLate;
    return 2 * early > texts.size() ? Reach::PerhapsTooEarly : Reach::Within;
}

bool anyTwinMayBeCut(Database& database, const Source& source, const Prompt& prompt,
                     const std::vector<std::pair<qint64, qint64>>& twins)
{
    const qint64 row = findPrompt(database, prompt);
    const auto answerTo = [&](qint64 text) {
        return loadAnswer(database, source.identity.id, {row, 0, text});
    };
    return std::ranges::any_of(twins, [&](const std::pair<qint64, qint64>& texts) {
        const std::optional<Answer> original = answerTo(texts.first);
        if (!original)
            return false;
        if (original->inputTokens.value_or(0) == 0) // That alone is not worth a second exchange of files.
            return source.engine.kind != EngineKind::Imported;
        return original->inputTokens == answerTo(texts.second).value_or(Answer()).inputTokens &&
               loadText(database, texts.second).size() >= loadText(database, texts.first).size() + someWords;
    });
}

} // namespace twinscope
