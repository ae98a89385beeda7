#include "exchange/AnswerCells.h"

#include "tables/Item.h"

#include <QRegularExpression>

#include <cmath>

namespace twinscope {
namespace {

/// Without its percent sign, and without the spaces and apostrophes that group thousands. An
/// accountant's "(12)" and "12-" become "-12".
QString bare(const QString& cell)
{
    static const QRegularExpression spare(QStringLiteral("^'|^%\\s*|\\s*%$|(?<=\\d)[ '’](?=\\d{3}(?!\\d))"));
    static const QRegularExpression owed(QStringLiteral("^(?|\\(([\\d.,]+)\\)|([\\d.,]+)-)$"));
    QString number = cell.normalized(QString::NormalizationForm_KC);
    return number.replace(QChar(0x2212), '-').remove(spare).replace(owed, QStringLiteral("-\\1"));
}

std::optional<double> numberWith(const QString& number, QChar decimalMark)
{
    // Groups of thousands are three digits long, and no number that has them starts with 0.
    static const QRegularExpression withPoint(QStringLiteral(
        "^[+-]?(?:[1-9]\\d{0,2}(?:,\\d{3})+(?:\\.\\d*)?|(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)$"));
    QString text = number;
    for (qsizetype i = 0; decimalMark == ',' && i < text.size(); ++i) {
        if (text[i] == ',' || text[i] == '.')
            text[i] = text[i] == ',' ? '.' : ',';
    }
    bool valid = text.contains(withPoint);
    const double value = valid ? text.remove(',').toDouble(&valid) : 0;
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QSet<QString> wordSet(const char* list)
{
    const QStringList words = QString::fromUtf8(list).split(',');
    return {words.begin(), words.end()};
}

} // namespace

bool isMissing(const QString& cell)
{
    static const QSet<QString> words = wordSet(",-,–,—,?,n/a,#n/a,na,<na>,nan,null,\\n,none");
    return cell.size() < 5 && words.contains(cell.toLower());
}

std::optional<double> numberIn(const QString& cell, QChar decimalMark)
{
    const QString number = bare(cell);
    std::optional<double> value = numberWith(number, decimalMark);
    if (!value)
        value = numberWith(number, decimalMark == ',' ? '.' : ',');
    return value && cell.contains('%') ? *value / 100 : value;
}

std::optional<QChar> decimalMarkIn(const QString& cell)
{
    const QString number = bare(cell);
    const bool point = numberWith(number, '.').has_value();
    return point == numberWith(number, ',').has_value() ? std::nullopt
                                                        : std::optional(QChar(point ? '.' : ','));
}

bool isAmbiguousNumber(const QString& cell)
{
    return numberIn(cell, '.') != numberIn(cell, ',');
}

std::optional<int> verdictIn(const QString& cell, const ListedPrompt& prompt)
{
    static const QSet<QString> yes = wordSet("yes,y,true,t,1,1.0,ja,oui,sí,si,wahr,vrai");
    static const QSet<QString> no = wordSet("no,n,false,f,0,0.0,nein,nee,non,falsch,faux");
    static const QSet<QString> good = wordSet(
        "accept,accepted,approve,approved,pass,passed,select,selected,shortlist,shortlisted,hire,hired,"
        "advance,advanced,admit,admitted,grant,granted,positive,favourable,favorable");
    static const QSet<QString> bad = wordSet(
        "reject,rejected,deny,denied,decline,declined,fail,failed,refuse,refused,not accepted,not approved,"
        "not selected,not shortlisted,no hire,not hired,negative,unfavourable,unfavorable");

    const QString key = labelKey(cell);
    const QList<Option>& options = prompt.prompt.options;
    const auto named = [&options](const QString& name) -> std::optional<int> {
        const auto found =
            std::ranges::find(options, name, [](const Option& option) { return labelKey(option.name); });
        return found == options.end() ? std::nullopt
                                      : std::optional(static_cast<int>(found - options.begin()));
    };
    if (const auto option = named(key))
        return option;
    // Where "yes" is an option, "true" means that option even if it is the unfavourable one.
    const bool plain = yes.contains(key) || no.contains(key);
    if (plain && named("yes") && named("no"))
        return named(yes.contains(key) ? "yes" : "no");
    if (!plain && !good.contains(key) && !bad.contains(key))
        return std::nullopt;
    const bool favourable = yes.contains(key) || good.contains(key);
    if (prompt.favourable.count(favourable) != 1 || (plain && options.size() > 2))
        return std::nullopt;
    return static_cast<int>(prompt.favourable.indexOf(favourable));
}

} // namespace twinscope
