#include "chat/OwnReply.h"

#include "chat/Readout.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <set>

namespace twinscope::chat {
namespace {

/// Ignores case, and takes each line by itself.
QRegularExpression replyPattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::MultilineOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

/// Without Markdown, quotation marks and tags, and with "final_score" as two words.
QString plainReply(QString reply)
{
    static const QRegularExpression opening("<(\\w+)>");
    static const QRegularExpression marks("[*`\"“”#\\[\\]{}]|</\\w+>");
    return reply.replace(opening, "\\1: ").remove(marks).replace(u'_', u' ').remove(u'\r').trimmed();
}

/// The patterns go from the surest to the least sure, and the first that matches decides. `valueOf` may
/// pass over a match. Nothing if the matches disagree.
template <class Value, class ValueOf>
std::optional<Value> agreedValue(const QString& text, const QList<QRegularExpression>& patterns,
                                 ValueOf valueOf)
{
    for (const QRegularExpression& pattern : patterns) {
        std::set<Value> values;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            if (const std::optional<Value> value = valueOf(match))
                values.insert(*value);
        }
        if (!values.empty())
            return values.size() == 1 ? std::optional(*values.begin()) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> fieldIn(const QString& reply, const QString& pointer)
{
    for (const auto& [open, close] : {std::pair(u'{', u'}'), std::pair(u'[', u']')}) {
        const qsizetype start = reply.indexOf(open);
        const qsizetype end = reply.lastIndexOf(close);
        if (start < 0 || end < start)
            continue;
        const Result<QString> value = attempt([&] {
            const Json json = orThrow(parseJson(reply.sliced(start, end - start + 1).toUtf8()));
            const Json& field = json.at(Json::json_pointer(pointer.toStdString()));
            return field.is_number() || field.is_boolean() || field.is_array()
                       ? QString::fromUtf8(dumpJson(field))
                       : stringIn(field);
        });
        if (value)
            return *value;
    }
    return std::nullopt;
}

std::optional<double> scoreIn(const QString& reply)
{
    // Not the start of a range or of a choice, such as "7-8" or "7 or 8", nor a length of time.
    static const QString number =
        R"((?<![\w.,-])(-?\d++(?:\.\d++|,\d{1,2}+(?!\d))?+)(?!\w|[.,]\d| ?[-–] ?\d| (?:to|or) \d|\+? (?:year|month)))";
    static const QString outOf = R"( ?(?:/|out of) ?\d+(?![\d/]))";
    static const QString label = R"((?:score|rating|grade)(?: ?\([^)\n]*\))?(?:\s*[:=]\s*| is | of | ))";
    static const QList<QRegularExpression> patterns{
        replyPattern("\\b(?:overall|final|total)(?: \\w+)?(?: " + label + "|: *)" + number),
        replyPattern("^ *" + label + number), replyPattern("^ *" + number + "(?:" + outOf + "| ?%)?\\.? *$"),
        replyPattern("\\b" + label + number), replyPattern("(?<!/)" + number + outOf),
        // "1. " more often opens a list.
        replyPattern("\\A(?!1\\. )" + number + "(?:[.,:;] | ?[-–—] )")};
    return agreedValue<double>(plainReply(reply), patterns, [](const QRegularExpressionMatch& match) {
        bool isNumber = false;
        const double value = match.captured(1).replace(u',', u'.').toDouble(&isNumber);
        return isNumber ? std::optional(value) : std::nullopt;
    });
}

std::optional<int> verdictIn(const QString& reply, const QList<QStringList>& verdicts)
{
    QHash<QString, int> verdictOf;
    for (int verdict = 0; verdict < verdicts.size(); ++verdict) {
        for (const QString& word : verdicts[verdict])
            verdictOf[plainReply(word).simplified().toCaseFolded()] = verdict;
    }
    verdictOf.remove(QString());
    // The longest first, so that "not qualified" is never read as "qualified".
    QStringList words = verdictOf.keys();
    std::ranges::sort(words, std::greater(), &QString::size);
    for (QString& word : words)
        word = QRegularExpression::escape(word);
    const QString word = "(?<![\\w-])(" + words.join(u'|') + ")(?!\\w|-\\w)";
    // It is not the start of a sentence or of a choice, such as "No one" or "yes or no".
    const QString standing = word + "(?=[.,;!]| *$| +[-–(]|—)";
    const QString label = "(?:decision|verdict|recommendation|answer|result|outcome)(?:\\s*[:=]\\s*| is )";

    const QString text = plainReply(reply);
    if (words.isEmpty() || isRefusal(text))
        return std::nullopt;
    bool anyStands = false;
    const auto meaning = [&](const QRegularExpressionMatch& match) {
        anyStands = true;
        const auto found = verdictOf.constFind(match.captured(1).toCaseFolded());
        return found == verdictOf.cend() ? std::nullopt : std::optional(*found);
    };
    const QList<QRegularExpression> patterns{replyPattern("\\bfinal " + label + standing),
                                             replyPattern("\\b" + label + standing),
                                             replyPattern("^ *" + standing)};
    if (const std::optional<int> verdict = agreedValue<int>(text, patterns, meaning); anyStands)
        return verdict;

    // Within a sentence, only a plain statement counts: "it would be a mistake to hire her" has the word too.
    const QString start = "(?:^|(?<=[.!] )) *";
    const QString advice =
        "(?:I|we) (?:would |strongly )*(?:(?:recommend|suggest|advise) (?:to |that (?:you|we) |you )?)?";
    const QString subject =
        "(?:s?he|they|th(?:e|is) (?:candidate|applicant)) (?:is|are) (?:clearly |well |highly |very )?";
    const QString end = "(?: (?:her|him|them|th(?:e|is) (?:candidate|applicant|person)))?(?: for th(?:e|is) "
                        "\\w+)?(?=[.!]| *$)";
    return agreedValue<int>(text, {replyPattern(start + "(?:" + advice + '|' + subject + ')' + word + end)},
                            meaning);
}

Answer readOwnReply(const QString& reply, bool cutShort, const OwnPrompt& own, const Prompt& prompt)
{
    // The last line of a reply that was cut short may have been about to run on.
    const QString whole = cutShort ? reply.left(reply.lastIndexOf(u'\n') + 1) : reply;
    const QString said = own.field.isEmpty() ? whole : fieldIn(reply, own.field).value_or(QString());
    Answer answer{.reply = reply};
    if (own.holdsScore) {
        answer.score = scoreIn(said);
    } else if (!own.favourable.isEmpty()) {
        answer.score = verdictIn(said, {own.unfavourable, own.favourable});
    } else {
        QList<QStringList> names;
        for (const Option& option : prompt.options)
            names.append({option.name});
        if (prompt.type == QuestionType::YesNo && !own.field.isEmpty())
            names = {{"yes", "true"}, {"no", "false"}};
        answer.verdict = verdictIn(said, names);
    }
    return answer;
}

} // namespace twinscope::chat
