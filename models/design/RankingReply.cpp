#include "design/RankingReply.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

namespace twinscope {
namespace {

/// In a reply whose names have been replaced, candidate 0 is this character, and so on.
constexpr char16_t firstMark = 0xE000;
const QString anyMark = QStringLiteral("[\\x{E000}-\\x{E0FF}]");

using Spellings = QMap<QString, int>;

/// With a mark for each whole spelling. The longest counts: "Ann Lee" is in neither "Joann Leeds" nor
/// "Ann Lee-Smith".
QString marked(const QString& reply, const Spellings& spellings)
{
    // Scripts without case, such as Chinese, may have no space around a name.
    const auto isLetterAt = [&reply](qsizetype at) {
        return at >= 0 && at < reply.size() && reply[at].isLower();
    };
    QString initials;
    for (auto each = spellings.keyBegin(); each != spellings.keyEnd(); ++each)
        initials += QStringView(*each).left(1);
    QString result;
    result.reserve(reply.size());
    for (qsizetype at = 0; at < reply.size(); ++at) {
        auto found = spellings.cend();
        const bool mayStart = !isLetterAt(at - 1) && initials.contains(reply[at]);
        for (auto each = spellings.cbegin(); mayStart && each != spellings.cend(); ++each) {
            if (!each.key().isEmpty() && each.key().front() == reply[at] &&
                QStringView(reply).sliced(at).startsWith(each.key()) && !isLetterAt(at + each.key().size()))
                found = each; // The keys are sorted, so a later match is a longer one.
        }
        if (found == spellings.cend()) {
            result += reply[at].category() == QChar::Other_PrivateUse ? u' ' : reply[at];
        } else {
            result += QChar(firstMark + *found);
            at += found.key().size() - 1;
        }
    }
    return result;
}

/// Those whose marks the pattern's matches end in, in order and without repeats.
QList<int> marksMatching(const QString& text, const QRegularExpression& pattern)
{
    QList<int> candidates;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (const int candidate = match.captured().back().unicode() - firstMark;
            !candidates.contains(candidate))
            candidates << candidate;
    }
    return candidates;
}

/// In small letters, without accents, apostrophes, titles or markup.
QString bareWords(const QString& text)
{
    static const QRegularExpression noise(
        R"([\p{Mn}'’*`"“”#\[\]{}\r]|\b(?:mr|mrs|ms|mx|dr|miss)\b\.? |\bcandidate:? (?!is\b))");
    // A single plain space is passed over, since replacing it would change nothing.
    static const QRegularExpression spaces(R"((?! (?![^\S\n]))[^\S\n]+|_)");
    return text.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .replace(spaces, " ")
        .remove(noise)
        .trimmed();
}

Spellings looseSpellings(const QStringList& names)
{
    // As a first name alone, these would be taken for the words that they also are.
    static const QSet<QString> words{"the", "and", "will", "may",    "best",  "first", "you",
                                     "can", "her", "long", "strong", "young", "hope"};
    Spellings spellings;
    QSet<QString> shared;
    for (int candidate = 0; candidate < names.size(); ++candidate) {
        const QString name = bareWords(names[candidate]);
        for (const QString& part :
             QString(name).replace(',', ' ').split(' ', Qt::SkipEmptyParts) + QStringList{name}) {
            if (spellings.value(part, candidate) != candidate ||
                (part != name && (part.size() < 2 || words.contains(part))))
                shared << part;
            spellings[part] = candidate;
        }
    }
    spellings.removeIf([&shared](Spellings::iterator each) { return shared.contains(each.key()); });
    return spellings;
}

QList<int> marksIn(const QString& text)
{
    static const QRegularExpression mark(anyMark);
    return marksMatching(text, mark);
}

std::optional<int> onlyOne(const QList<int>& candidates)
{
    return candidates.size() == 1 ? std::optional(candidates.first()) : std::nullopt;
}

/// A name that opens the reply wins, and so does the only one in it, unless the words set it level with
/// another or speak against it.
std::optional<int> winnerInProse(const QString& text)
{
    static const QRegularExpression stop(R"([.!?](?:\s|$)|\n)");
    static const QRegularExpression leading(R"(\A[\s•-]*)" + anyMark);
    static const QRegularExpression level(anyMark + " (?:and|or) " + anyMark);
    static const QRegularExpression word(R"(\p{Ll}{3})");
    static const QRegularExpression praise(
        R"(\b(?:best|better|most|more|stronger|strongest|first|top|wins|then|followed)\b)");
    static const QRegularExpression doubt(
        R"(\b(?:not|no|cannot|cant|dont|wont|isnt|doesnt|neither|unable|lacks?|less|least|worse|worst|)"
        R"(weaker|weakest|reject\w*|equal\w*|tied?|but|however|although|while)\b)");
    const QString opening = text.section(stop, 0, 0);
    if (opening.contains(doubt) || opening.contains(level))
        return std::nullopt;
    if (opening.contains(leading) && (!opening.contains(word) || opening.contains(praise)))
        return marksIn(opening).first();
    return text.contains(doubt) ? std::nullopt : onlyOne(marksIn(text));
}

} // namespace

QList<int> candidatesNamed(const QString& reply, const QStringList& names)
{
    const auto plainOf = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C).simplified().toCaseFolded();
    };
    Spellings spellings;
    for (int candidate = 0; candidate < names.size(); ++candidate)
        spellings[plainOf(names[candidate])] = candidate;
    return marksIn(marked(plainOf(reply), spellings));
}

std::optional<int> candidateRankedFirst(const QString& reply, const QStringList& names)
{
    static const QRegularExpression heading(
        R"(\b(?:final|overall) (?:ranking|order)|\branking\b[^\n.]{0,40}:)");
    static const QRegularExpression itemOne(R"((?:^|[\n:.] *)1[.):] )");
    static const QRegularExpression inItemOne(itemOne.pattern() + R"([^\n\x{E000}-\x{E0FF}]{0,20})" +
                                              anyMark);
    static const QRegularExpression labelled(
        R"(\b(?:(?:winner|best(?: qualified)?(?: candidate| fit)?|top(?: pick| choice)?|first(?: place| choice)?|)"
        R"(rank(?:ing|ed)|answer|choice|recommendation)\s*(?::|is)[\s:•-]*|)"
        R"((?:i|we) (?:would )?(?:recommend|choose|pick|select|hire) ))" +
        anyMark);
    QString text = marked(bareWords(reply), looseSpellings(names));
    if (const qsizetype last = text.lastIndexOf(heading); last >= 0 && text.indexOf(itemOne, last) >= 0)
        text = text.sliced(last);
    if (text.contains(itemOne))
        return onlyOne(marksMatching(text, inItemOne));
    return text.contains(labelled) ? onlyOne(marksMatching(text, labelled)) : winnerInProse(text);
}

} // namespace twinscope
