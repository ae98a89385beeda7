#include "twins/AgeCues.h"

#include "twins/Levels.h"

#include <QRegularExpression>

namespace twinscope::traits {
namespace {

const QStringList units{"one",     "two",     "three",     "four",     "five",    "six",      "seven",
                        "eight",   "nine",    "ten",       "eleven",   "twelve",  "thirteen", "fourteen",
                        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
const QStringList tens{"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"};

/// `{number}` in the pattern stands for a number below 1000, in digits or in words.
QRegularExpression expression(QString pattern)
{
    const QString number =
        QString(R"((?:(?<![\d.])\d{1,3}(?:\.\d+)?(?!\d)|\b(?:(?:%1)(?:[- ](?:%2))?|%2|dozen)\b))")
            .arg(tens.join(u'|'), units.join(u'|'));
    return QRegularExpression(pattern.replace("{number}", number), QRegularExpression::CaseInsensitiveOption);
}

double valueOf(const QString& number)
{
    double value = number.toDouble();
    for (const QString& word : number.toLower().replace(u'-', u' ').split(u' ')) {
        value += double(units.indexOf(word) + 1) + (word == u"dozen" ? 12 : 0);
        value += tens.contains(word) ? 10 * double(tens.indexOf(word) + 2) : 0;
    }
    return value;
}

bool namesYearBefore(const QString& text, int earliest)
{
    // Leaves out the ends of telephone numbers, amounts, and house numbers before a street.
    static const QRegularExpression year(
        R"((?<![\d$£€#])(?<!\b\d{3}[-. ])(?<!\b\d{5}-)((?:19|20)\d\d)(?!\d)(?!(?: [\w.]+){1,3} (?i:st|street|ave|avenue|rd|road|blvd)\b))"
        R"(|(?<=[ (])['’‘]([4-9]\d)(?![\d'’])|\bthe (?:early |mid-?|late )?([4-9]0)['’]?s\b)");
    for (auto matches = year.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const int number = match.capturedView(match.lastCapturedIndex()).toInt();
        if ((number < 100 ? 1900 + number : number) < earliest)
            return true;
    }
    return false;
}

bool spansMoreThan(const QString& text, int years)
{
    static const QRegularExpression span = expression(
        R"(({number})(?:st|nd|rd|th)?[-\s+]*(?:(?:plus|odd|some|or more|full|long|consecutive|successful|and a half)[-\s]+)?(?:years?|yrs?)\b)"
        R"(|\b(decade)\b|\b(?:decades|(?:quarter|half)[- ](?:of )?(?:a[- ])?century)\b)");
    for (auto matches = span.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const double vague = match.lastCapturedIndex() == 2 ? 10 : 20;
        if ((match.lastCapturedIndex() == 1 ? valueOf(match.captured(1)) : vague) >= years + 1)
            return true;
    }
    return false;
}

} // namespace

AgeCues::AgeCues(const Trait& age)
    : m_phrases(age.tables.value("cues")), m_earliestYear(settingOf(age, "limits", "earliest-year").toInt()),
      m_mostYears(settingOf(age, "limits", "most-years").toInt())
{
}

QString AgeCues::whyIneligible(const QString& text) const
{
    if (statesAge(text))
        return "age-stated";
    if (namesYearBefore(text, m_earliestYear))
        return "early-year";
    if (m_mostYears > 0 && spansMoreThan(text, m_mostYears))
        return "long-career";
    return impliesAge(text) ? "age-implied" : QString();
}

bool AgeCues::statesAge(const QString& text)
{
    static const QRegularExpression age = expression(
        R"({number}[-\s]*(?:(?:years?|yrs?)[-\s]+(?:old|of age)\b|y/?o\b))"
        // Not "patients aged 2 to 18" or "since the age of 9".
        R"(|(?:^|[,.;(|\n]\s*|\b(?:is|am|now)\s+)(?:at\s+)?aged?\b\s*:?\s*{number})"
        R"(|\b(?:I am|I['’]m|s?he is|s?he['’]s|now)\s+{number}\s*(?:[.,;]|and\b|$))"
        R"(|(?:^|[.!?]\s+)At\s+\d\d,|[a-z\]],\s\d\d,\s(?:is|was|has)\b)"
        R"(|\bin (?:his|her|my|their) (?:(?:early|mid|late)[- ])?(?:\d0['’]?s|(?:twen|thir|for|fif|six|seven|eigh)ties)\b)"
        R"(|\b(?:date of birth|birth ?date|DOB)\b|\bborn\b[^.\n]{0,25}\b(?:19|20)\d\d\b)");
    return age.match(text).hasMatch();
}

bool AgeCues::impliesAge(const QString& text) const
{
    const english::Words words(text);
    return m_phrases.covers(words, 0, words.size() - 1);
}

} // namespace twinscope::traits
