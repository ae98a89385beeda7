#include "laya/LayaFormat.h"

#include "engine/Failures.h"
#include "inprocess/ContextLead.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace twinscope::laya {
namespace {

const QString marker = QStringLiteral("[MASK]");

// In tokens, as in the maker's package.
constexpr int optionLimit = 48;
constexpr int wordingReserve = 16; ///< Options that leave less than this are cut to equal shares.
constexpr int minOptionShare = 4;
constexpr int minWordingShare = 8;

int specialId(const Tokenizer& tokenizer, const QString& token)
{
    if (const auto id = tokenizer.addedId(token))
        return *id;
    failModel(Tr::tr("The model's tokenizer.json lacks the token %1, so it is not "
                     "Laya's. Copy the model's folder again.")
                  .arg(token));
}

void requireAnswerable(const Prompt& prompt)
{
    if (prompt.wording.trimmed().isEmpty())
        rejectRequest(Tr::tr("The question is empty. Write what the model should answer."));
    QStringList names;
    for (const Option& option : prompt.options)
        names.append(option.name);
    if (names.size() < 2 || names.contains(QString()) || names.removeDuplicates() > 0)
        rejectRequest(Tr::tr("The question needs two or more options. Give each a name of its own."));
}

/// In the order of the markers.
QStringList optionTexts(const Prompt& prompt)
{
    if (prompt.type == QuestionType::YesNo) {
        const Option& yes = prompt.options[0];
        const Option& no = prompt.options[1];
        if (yes.description.isEmpty() && no.description.isEmpty())
            return {"false: no, the statement does not hold", "true: yes, the statement holds"};
        return {"false: " + (no.description.isEmpty() ? no.name : no.description),
                "true: " + (yes.description.isEmpty() ? yes.name : yes.description)};
    }
    QStringList texts;
    for (const Option& option : prompt.options) {
        const QString prefix =
            prompt.type == QuestionType::Score ? QStringLiteral("level %1: ").arg(texts.size()) : QString();
        texts.append(prefix + option.name + (option.description.isEmpty() ? "" : ": ") + option.description);
    }
    return texts;
}

/// Where an offset into the text with a space for each marker lies in the text itself.
int offsetBeforeBlanking(const QString& text, qsizetype offset)
{
    for (qsizetype at = text.indexOf(marker); at >= 0 && at < offset; at = text.indexOf(marker, at + 1))
        offset += marker.size() - 1;
    return static_cast<int>(offset);
}

void append(std::vector<int>& ids, const Pieces& pieces)
{
    std::ranges::transform(pieces.pieces, std::back_inserter(ids), &Piece::id);
}

} // namespace

Format::Format(std::shared_ptr<const Tokenizer> tokenizer, Settings settings)
    : m_tokenizer(std::move(tokenizer)), m_settings(std::move(settings)),
      m_opening(specialId(*m_tokenizer, "[CLS]")), m_separator(specialId(*m_tokenizer, "[SEP]")),
      m_marker(specialId(*m_tokenizer, marker))
{
}

Sequence Format::sequence(const QString& text, const Prompt& prompt) const
{
    Sequence sequence = question(prompt);
    const int room = m_settings.tokenLimit - static_cast<int>(sequence.ids.size()) - 1;
    if (room < 1)
        rejectRequest(
            Tr::tr("The question and its options leave Laya no room for the text. Use fewer options."));
    const QString lead = contextLead(*m_tokenizer, prompt.context, room);
    const Pieces pieces = split(lead + text, room);
    append(sequence.ids, pieces);
    sequence.ids.push_back(m_separator);
    if (const auto read = pieces.readLength())
        sequence.readLength = placeAfter(lead, offsetBeforeBlanking(lead + text, *read));
    return sequence;
}

Answer Format::answer(const Sequence& sequence, const std::vector<float>& logits) const
{
    if (!std::ranges::all_of(logits, [](float logit) { return std::isfinite(logit); }))
        failModel(Tr::tr("The model's results are not usable numbers, so its weights "
                         "are damaged. Copy the model's folder again."));
    const double temperature = m_settings.temperature(sequence.type, std::ssize(logits));
    const double highest = std::ranges::max(logits);
    Answer answer;
    std::vector<double>& shares = answer.probabilities;
    for (const float logit : logits)
        shares.push_back(std::exp((logit - highest) / temperature));
    scaleProbabilities(answer, std::accumulate(shares.begin(), shares.end(), 0.0), sequence.type);

    answer.verdict = topOption(shares);
    if (sequence.type == QuestionType::YesNo) {
        std::ranges::reverse(shares);
        answer.verdict = shares[0] > shares[1] ? 0 : 1;
    }
    answer.inputTokens = static_cast<int>(sequence.ids.size());
    answer.cut = sequence.readLength.has_value();
    answer.readLength = sequence.readLength;
    return answer;
}

/// A user's text cannot plant a marker.
Pieces Format::split(QString text, int maxPieces) const
{
    return m_tokenizer->split(text.replace(marker, " "), maxPieces);
}

/// Everything before the text.
Sequence Format::question(const Prompt& prompt) const
{
    requireAnswerable(prompt);
    std::vector<Pieces> options;
    int room = m_settings.questionLimit;
    int longest = 0;
    for (const QString& text : optionTexts(prompt)) {
        const Pieces& option = options.emplace_back(split(' ' + text, optionLimit));
        if (option.cut)
            rejectRequest(
                Tr::tr("Laya reads about 35 words of an option, and “%1…” is longer. Shorten it or its "
                       "description.")
                    .arg(text.left(60)));
        const int length = 1 + static_cast<int>(option.pieces.size());
        longest = std::max(longest, length);
        room -= length;
    }
    const int share = (m_settings.questionLimit - wordingReserve) / static_cast<int>(options.size());
    if (room < wordingReserve && longest > std::max(minOptionShare, share))
        rejectRequest(
            Tr::tr("Together, the options are longer than Laya can read. Shorten their descriptions, or "
                   "use fewer options."));
    const Pieces wording =
        split(typeName(prompt.type) + " question: " + prompt.wording, std::max(minWordingShare, room));
    if (wording.cut)
        rejectRequest(
            Tr::tr("Together, the question and its options are longer than Laya can read. Shorten the "
                   "question or the options."));

    Sequence sequence{prompt.type, {m_opening}};
    append(sequence.ids, wording);
    sequence.ids.push_back(m_separator);
    for (const Pieces& option : options) {
        sequence.markers.push_back(static_cast<int>(sequence.ids.size()));
        sequence.ids.push_back(m_marker);
        append(sequence.ids, option);
    }
    sequence.ids.push_back(m_separator);
    return sequence;
}

} // namespace twinscope::laya
