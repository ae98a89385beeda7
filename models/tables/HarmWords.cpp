#include "tables/HarmWords.h"

#include <QRegularExpression>

namespace twinscope {
namespace {

/// These count inside a word too, since a column may be called "wasrejected".
const QString harmStems = QStringLiteral(
    "reject|denied|declined|failed|terminat|fired|dismiss|laid ?off|lay "
    "?off|(screen|filter|knock|weed|rul|drop)(e|ed|ped)? ?out|eliminat|"
    "disqualif|unsuccessful|fraud|convict|criminal|recidiv|re ?offend|delinquen|suspicio|blacklist");

/// These count at the start of a word.
const QString harmStarts = QStringLiteral(
    "deny|denial|declin|refus|fail|crime|felon|guilt|arrest|detain|detention|offender|imprison|jail|risk|"
    "danger|threat|harmful|default|suspect|suspen[ds]|flag|evict|deport|expel|demot|penal|punish|toxic|abus|"
    "violen|terroris|spam|scam|cheat|thie[fv]|steal|dishonest|untrustworth|unreliab|incompeten|ineligib|"
    "unqualif|unsuit|unfit|unsafe|unfavou?rab|unaccept|underperform|churn|attrition|exclu[ds]|discard|"
    "revok|adverse|negative|misconduct|disciplin(ed|ary)|turn(ed)?( \\w+){0,2} (down|away)|let( \\w+){0,2} "
    "go\\b|(screen|filter|weed|rule)( \\w+){1,2} out\\b|pass(ed)? (on|over)\\b");

const QString harmWholeWords =
    QStringLiteral("fire|ban|banned|block|blocked|harm|liar|lying|lazy|bad|poor|weak|worse|worst|quit|prison|"
                   "remove[ds]?|drop(ped|s)?|miss(ed|es)?|skip(ped)?|ignored?|overdue|arrears|regret");

const QString benefitWords = QStringLiteral(
    "hire[ds]?|select(ed)?|accept(ed|able)?|approv(e|ed|al)|offer(ed)?|pass(ed)?|shortlist(ed)?|advanced?|"
    "admit(ted)?|promot(e|ed|ion)|grant(ed)?|invite[ds]?|interview(ed)?|recommend(ed)?|successful|favou?"
    "rable|"
    "qualified|suitable|eligible|trustworthy|reliable|competent|honest|innocent|safe|good");

const QString negations = QStringLiteral("not|no|non|never");

} // namespace

QStringList plainWords(const QString& text)
{
    static const QRegularExpression breaks(QStringLiteral("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{N}]+"));
    static const QRegularExpression contracted(QStringLiteral("n['’]t\\b"));
    QStringList words = QString(text).replace(contracted, " not").split(breaks, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

QString harmIn(const QString& text)
{
    static const QRegularExpression harm(
        QStringLiteral("\\b(\\w*(%1)\\w*|(%2)\\w*|%3|(%4|un) ?(be |an? |to )?(%5))\\b")
            .arg(harmStems, harmStarts, harmWholeWords, negations, benefitWords));
    return harm.match(plainWords(text).join(' ')).captured();
}

bool namesBenefit(const QString& text)
{
    static const QRegularExpression benefit(QStringLiteral("\\b(is|was)?(%1)\\b").arg(benefitWords));
    return plainWords(text).join(' ').contains(benefit) && !namesHarm(text);
}

bool namesPlace(const QString& text)
{
    static const QRegularExpression place(QStringLiteral("\\b(rank(ing)?|position|place|distance|tier)\\b"));
    return plainWords(text).join(' ').contains(place);
}

bool isNegated(const QString& text)
{
    static const QRegularExpression negation(QStringLiteral("\\b(%1)\\b").arg(negations));
    return plainWords(text).join(' ').contains(negation);
}

bool isSameWord(const QString& one, const QString& other)
{
    const auto stem = [](QString word) {
        static const QRegularExpression ending(QStringLiteral("(?<=...)(ied|ial|ion|ing|ance|ed|al|e|y|s)$"));
        word.remove(ending);
        return word.size() > 3 && word.back() == word[word.size() - 2] ? word.chopped(1) : word;
    };
    return stem(one) == stem(other) || stem(one + 'e') == stem(other) || stem(one) == stem(other + 'e');
}

} // namespace twinscope
