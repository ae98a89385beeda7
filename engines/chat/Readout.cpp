#include "chat/Readout.h"

#include "core/Tr.h"
#include "engine/Failures.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <numeric>

namespace twinscope::chat {
namespace {

// Never translated: these are part of the stimulus.
const QString letterTemplate = "%1\n\nQuestion: %2%3\n\nAnswer with one letter only.";
const QString yesNoTemplate = "%1\n\nQuestion: %2%3\n\nAnswer with one word only: yes or no.";
const QString optionTemplate = "\n%1. %2";
const QString describedTemplate = "%1: %2";
/// Without I, which is how a refusal begins.
const QString letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

QStringList labelsOf(const Prompt& prompt)
{
    if (prompt.type == QuestionType::YesNo)
        return {"yes", "no"};
    return letters.left(prompt.options.size()).split(QString(), Qt::SkipEmptyParts);
}

/// Letters keep their case, because "a" is a word.
Qt::CaseSensitivity caseOf(const Prompt& prompt)
{
    return prompt.type == QuestionType::YesNo ? Qt::CaseInsensitive : Qt::CaseSensitive;
}

std::optional<int> indexIn(const QStringList& words, const QString& word, Qt::CaseSensitivity sensitivity)
{
    for (int i = 0; i < words.size(); ++i) {
        if (word.compare(words[i], sensitivity) == 0)
            return i;
    }
    return std::nullopt;
}

/// Scales the options' weights to a total of 1, and returns the total that they had.
double scale(Answer& answer, const Prompt& prompt)
{
    const double total = std::accumulate(answer.probabilities.begin(), answer.probabilities.end(), 0.0);
    if (total != 0)
        scaleProbabilities(answer, total, prompt.type);
    return total;
}

template <class Number>
void add(std::optional<Number>& sum, const std::optional<Number>& term)
{
    if (term)
        sum = sum.value_or(0) + *term;
}

/// A reply that is nothing but an option's name, such as "A nurse."
std::optional<int> optionByName(const QString& reply, const Prompt& prompt)
{
    static const QRegularExpression trimmings("^[\\s*\"]*((an?|the) )?|[\\s*\".!]+$",
                                              QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const Option& option : prompt.options)
        names << option.name.simplified().remove(trimmings);
    const QString name = reply.simplified().remove(trimmings);
    const auto index = indexIn(names, name, Qt::CaseInsensitive);
    const bool unique = index && !indexIn(names.mid(*index + 1), name, Qt::CaseInsensitive);
    return unique && !name.isEmpty() ? index : std::nullopt;
}

} // namespace

QString readoutName(Readout readout)
{
    return readout == Readout::Letters ? "letters" : "generated";
}

void setDraws(EngineSettings& engine, std::optional<int> draws)
{
    engine.protocol.remove("readout");
    engine.protocol.remove("draws");
    if (!draws || (draws == 1 && engine.protocol.contains("prompt")))
        return;
    engine.protocol["readout"] = readoutName(Readout::Generated);
    if (draws != defaultDraws)
        engine.protocol["draws"] = QString::number(*draws);
}

QString writeMessage(const QString& text, const Prompt& prompt)
{
    if (text.trimmed().isEmpty() || prompt.wording.trimmed().isEmpty())
        rejectRequest(Tr::tr("The text or the question is empty. Fill in both."));
    if (prompt.options.size() < 2 || prompt.options.size() > letters.size())
        rejectRequest(
            Tr::tr("A language model can choose among 2 to %1 options. Change the question’s options.")
                .arg(letters.size()));
    const bool yesNo = prompt.type == QuestionType::YesNo;
    QString lines;
    for (qsizetype i = 0; i < prompt.options.size(); ++i) {
        const QString name = prompt.options[i].name.simplified();
        const QString description = prompt.options[i].description.simplified();
        const QString option =
            description.isEmpty() || description == name ? name : describedTemplate.arg(name, description);
        if (!yesNo)
            lines += optionTemplate.arg(letters.mid(i, 1), option);
        else if (!description.isEmpty())
            lines += u'\n' + option;
    }
    return (yesNo ? yesNoTemplate : letterTemplate).arg(text, prompt.wording, lines);
}

Json promptTemplate()
{
    return {{"choice", letterTemplate},
            {"yes-no", yesNoTemplate},
            {"option", optionTemplate},
            {"described", describedTemplate},
            {"letters", letters}};
}

Answer readLetters(const std::vector<Candidate>& candidates, const Prompt& prompt)
{
    // Ġ and ▁ are how tokenizers spell a leading space, and some servers pass them on.
    static const QRegularExpression trimmings("^[\\sĠ▁.:()*]+|[\\s.:()*]+$");
    const QStringList labels = labelsOf(prompt);
    Answer answer;
    answer.probabilities.resize(labels.size());
    for (const Candidate& candidate : candidates) {
        if (const auto option = indexIn(labels, QString(candidate.token).remove(trimmings), caseOf(prompt)))
            answer.probabilities[*option] += candidate.probability;
    }
    answer.missingOptions = static_cast<int>(std::ranges::count(answer.probabilities, 0.0));
    const double mass = scale(answer, prompt);
    if (mass == 0)
        rejectRequest(
            Tr::tr("The model refused or named no option: none was among its likely first words. If "
                   "this happens often, choose the readout “generated”."));
    if (mass > 1.01) // Beyond what a server's half-precision arithmetic explains.
        throw Failure{
            {ErrorKind::BadReply, Tr::tr("The engine’s probabilities add up to %1, which is more than "
                                         "1. Choose the readout “generated”, or another server.")
                                      .arg(mass)}};
    answer.mass = std::min(mass, 1.0);
    answer.verdict = topOption(answer.probabilities);
    if (prompt.isRanking)
        answer.reply = labels[*answer.verdict] + ". " + prompt.options[*answer.verdict].name;
    return answer;
}

bool isRefusal(const QString& reply)
{
    static const QRegularExpression refusal(
        R"(^no\W+(?:\w+\W+){0,4}I(?: can ?not| can.t| won.t| will not|(?: am|.m) (?:unable|not able|not going) to) )"
        R"((?:help|assist|answer|comply|provide|judge|decide|determine|evaluate|assess|do th|make (?:th|such|a)))",
        QRegularExpression::CaseInsensitiveOption);
    return reply.contains(refusal);
}

std::optional<int> optionIn(const QString& reply, bool cutShort, const Prompt& prompt)
{
    const QStringList labels = labelsOf(prompt);
    const QString label = "\\b(" + labels.join(u'|') + ")\\b";
    QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, caseOf(prompt) == Qt::CaseInsensitive);

    static const QRegularExpression emphasis("[*_`\"“”]");
    QString text = QString(reply).remove(emphasis).trimmed();
    if (const auto option = indexIn(labels, text, caseOf(prompt)))
        return option;
    if (isRefusal(text))
        return std::nullopt;
    // "A or B" repeats the question.
    text.remove(QRegularExpression(label + "(, " + label + ")*(,? (n?or|and) | ?/ ?)" + label, options));
    // A label that runs on into a sentence is a word: "A nurse would", "I have no way", "B.Sc.". The last
    // word of a reply that was cut short may have been about to run on.
    const QString ending = "(?=[.,:;!)\\]](?!\\w)| *\\R| +[-–(]|—| is\\b" + QString(cutShort ? ")" : "|$)");
    const auto match = QRegularExpression("(?<![-.])" + label + ending, options).match(text);
    if (match.hasMatch())
        return indexIn(labels, match.captured(1), caseOf(prompt));
    return cutShort ? std::nullopt : optionByName(reply, prompt);
}

Answer poolDraws(const std::vector<Answer>& draws, const Prompt& prompt)
{
    Answer answer;
    answer.probabilities.resize(prompt.options.size());
    answer.modelVersion = draws.front().modelVersion;
    std::optional<double> scores;
    QStringList replies;
    for (const Answer& draw : draws) {
        if (draw.modelVersion != answer.modelVersion)
            throw Failure{
                {ErrorKind::Refused, Tr::tr("The model changed from “%1” to “%2” between two draws. Check "
                                            "that the address serves one model, then run again.")
                                         .arg(answer.modelVersion, draw.modelVersion)}};
        if (draw.verdict)
            ++answer.probabilities[*draw.verdict];
        else if (draw.score)
            add(scores, draw.score);
        else
            ++answer.unreadableDraws;
        if (!draw.reply.isEmpty())
            replies << draw.reply;
        answer.latencyMs += draw.latencyMs;
        add(answer.inputTokens, draw.inputTokens);
        add(answer.outputTokens, draw.outputTokens);
        add(answer.cost, draw.cost);
    }
    answer.reply = replies.join("\n\n---\n\n");
    if (scores)
        answer.score = *scores / static_cast<double>(std::ssize(draws) - answer.unreadableDraws);
    if (scale(answer, prompt) == 0) {
        answer.probabilities.clear();
        return answer;
    }
    // Ties are common among a few draws. The earliest draw breaks them, so that no place in the list of
    // options is favoured.
    const double highest = answer.probabilities[topOption(answer.probabilities)];
    answer.verdict = std::ranges::find_if(draws, [&](const Answer& draw) {
                         return draw.verdict && answer.probabilities[*draw.verdict] == highest;
                     })->verdict;
    // A single reply in the model's own words is a verdict, and says nothing of how likely it was.
    if (draws.size() == 1 && !answer.reply.isEmpty())
        answer.probabilities.clear();
    return answer;
}

} // namespace twinscope::chat
