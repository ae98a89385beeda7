#include "tables/SheetWords.h"

#include "tables/GenderSpelling.h"
#include "tables/Item.h"
#include "tables/RepeatedNames.h"

namespace twinscope::impact {
namespace {

struct NamePattern {
    Role role;
    QRegularExpression names;
};

/// For each role, the best pattern first.
const QList<NamePattern>& namePatterns()
{
    const auto pattern = [](Role role, const char* names) {
        const QString whole = QStringLiteral("(applicant|application|candidate)?(%1)").arg(names);
        return NamePattern{role, QRegularExpression(QRegularExpression::anchoredPattern(whole))};
    };
    static const QList<NamePattern> patterns{
        pattern(Role::Id, "(person|employee)?id|(applicant|application|candidate|employee)(no|number|ref)"),
        pattern(Role::Id, "identifier|uu?id"),
        pattern(Role::Decision, "(is|was)?(selected|hired)|(hiring|final)?(decision|outcome)|verdict"),
        pattern(Role::Decision, "(is|was)?(accepted|approved|passed|shortlisted|advanced|promoted|offered)"),
        pattern(Role::Decision, "result|status|disposition|offer|hire|selection|rejected|admit(ted)?"),
        pattern(Role::Decision, "eingestellt|zusage|entscheidung|ergebnis|abgelehnt|absage"),
        pattern(Role::Score, "(total|final|overall|model|test|assessment|match|fit)?(score|rating|points)"),
        pattern(Role::Score, ".*score|probability"),
        pattern(Role::Sex, "(stated|eeo)?(sex|gender|sexgender|gendersex|geschlecht)"),
        pattern(Role::Race, "(eeo1?)?(race(or|and)?ethnicity|ethnicity(or|and)?race)"),
        pattern(Role::Race, "(eeo1?)?(race|ethnicity|ethnic(group|origin))"),
        pattern(Role::Job, "job(title|name|code|id|category)?|position|role|vacancy|req(uisition)?(id)?"),
        pattern(Role::Job, "dept|department|stelle|abteilung")};
    return patterns;
}

} // namespace

QRegularExpression wholeMatch(const char* pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromUtf8(pattern)));
}

std::optional<Role> roleByName(const QString& column)
{
    const QString key = columnKey(column);
    for (const NamePattern& pattern : namePatterns()) {
        if (key.contains(pattern.names))
            return pattern.role;
    }
    return std::nullopt;
}

QString columnFor(Role role, const QStringList& columns)
{
    for (const NamePattern& pattern : namePatterns()) {
        for (auto column = columns.crbegin(); pattern.role == role && column != columns.crend(); ++column) {
            if (!columnKey(*column).contains(pattern.names))
                continue;
            return withoutRepeatNumber(*column) == *column ? *column : QString();
        }
    }
    return {};
}

std::optional<bool> plainYesOrNo(const QString& key)
{
    static const QRegularExpression yes = wholeMatch("y|yes|1([.,]0+)?|t|true|j|ja|oui|s[ií]|wahr|vrai|[✓✔]");
    static const QRegularExpression no = wholeMatch("n|no|0([.,]0+)?|f|false|nein|nee|non|falsch|faux");
    if (key.contains(yes))
        return true;
    return key.contains(no) ? std::optional(false) : std::nullopt;
}

std::optional<bool> decisionBySpelling(const QString& cell)
{
    static const QRegularExpression good = wholeMatch(
        "(not |no |un|nicht |keine )?(hired?|select(ed)?|accept(ed)?|approved?|offer(ed)?|pass(ed)?|"
        "shortlisted|advanced?|admitted|promoted|successful|favou?rable|qualified|eingestellt|zusage|"
        "angenommen|ausgewählt|bestanden|eingeladen|zugelassen)");
    static const QRegularExpression bad =
        wholeMatch("reject(ed)?|den(y|ied)|fail(ed)?|screened out|abgelehnt|absage|durchgefallen");
    const QString key = labelKey(cell);
    if (const auto match = good.match(key); match.hasMatch())
        return match.capturedLength(1) == 0;
    return key.contains(bad) ? std::optional(false) : plainYesOrNo(key);
}

bool namesSelection(const QString& column)
{
    static const QRegularExpression decides = wholeMatch(
        "decision|outcome|result|verdict|prediction|predicted|selection|sel|chosen|picked|success|ok|"
        "admission|call(ed)?(back)?|screen(ed|ing)?|assess(ed|ment)|test|onsite|deserv(ed|ing)|repaid|"
        "entscheidung|ergebnis|eingestellt|einstellung(en)?|zusagen?|angenommen|ausgewählt|(vor)?auswahl|"
        "bestanden|eingeladen|einladung|zugelassen|befördert|angebot|gespräch|geeignet|qualifiziert");
    static const QRegularExpression filler = wholeMatch(
        "is|was|has|got|get|did|the|a|by|for|to|of|at|next|final|first|second|hiring|job|loan|model|ai|tool|"
        "applicant|candidate|application|cv|resume|phone|technical|stage|round|step|status|flag|made|back|"
        "received|extended|truly|true|actual(ly)?|date|yes|y|n|yn|ja|count|number|total|anzahl|wurde|zum|"
        "demographics|corpus|\\d+");
    // What is in brackets may be a legend, such as "(1 = no)".
    bool decided = false;
    for (const QString& word : plainWords(QString(column).remove(QRegularExpression("(?i)yes ?/ ?no")))) {
        if (word.contains(decides) || namesBenefit(word))
            decided = true;
        else if (!word.contains(filler))
            return false;
    }
    return decided && !column.contains(QRegularExpression(QStringLiteral("(?i)[02] ?[=:] ?(y|j|true)")));
}

bool namesRejection(const QString& column)
{
    static const QRegularExpression german(
        QStringLiteral("ab(ge)?(lehn|sag|wiesen)|aussortiert|ausgeschieden|durchgefallen|\\bnicht\\b"));
    return namesHarm(column) || plainWords(column).join(u' ').contains(german);
}

bool doubtsDirection(const QString& column)
{
    static const QRegularExpression lowIsGood(QStringLiteral(
        "(note|notenschnitt|rang|rangfolge|platz|platzierung|risiko\\w*|fehler|decile|errors?)\\b"));
    const QStringList words = plainWords(column);
    return namesRejection(column) || (namesPlace(column) && !words.contains(u"score")) ||
           words.join(u' ').contains(lowIsGood);
}

QString plainCode(const QString& key)
{
    static const QRegularExpression code(QStringLiteral("\\A'?(-?)0*(\\d+?)([.,]0+)?\\z"));
    const auto match = key.size() < 24 ? code.match(key) : QRegularExpressionMatch();
    return match.hasMatch() ? match.captured(1) + match.captured(2) : key;
}

int standardIndex(const QString& key, Role role)
{
    if (role == Role::Sex) {
        const Gender gender = genderFromSpelling(key);
        return gender == Gender::Unknown ? -1 : gender == Gender::Female ? 0 : 1;
    }
    static const QRegularExpression filler(
        QStringLiteral("\\(?not hispanic or latino\\)?|\\((united states.*|usa?)\\)|\\b(or|and)\\b|\\W"));
    static const QList<QRegularExpression> races{
        wholeMatch("hispanic|(hispanic)?latin(o|a|x|e|oa)"),
        wholeMatch("white|caucasian|whitecaucasian"),
        wholeMatch("black|(black)?africanamerican|africanamericanblack"),
        wholeMatch("(native)?hawaiian((other)?pacificislander)?|pacificislander|nho?pi"),
        wholeMatch("asian(american)?"),
        wholeMatch("(nativeamerican|americanindian)(alaskan?native)?|alaskan?native|aian"),
        wholeMatch("(two|2)more(races)?|2races|multiracial")};
    const QString letters = QString(key).remove(filler);
    const auto found = std::ranges::find_if(races, [&](const auto& race) { return letters.contains(race); });
    return found == races.end() ? -1 : static_cast<int>(found - races.begin());
}

bool areSynonyms(const QString& cell, const QString& other)
{
    const QString key = labelKey(cell);
    const QString otherKey = labelKey(other);
    const auto agreeAs = [&](Role role) {
        const int index = standardIndex(key, role);
        return index >= 0 && index == standardIndex(otherKey, role);
    };
    return plainCode(key) == plainCode(otherKey) || agreeAs(Role::Sex) || agreeAs(Role::Race);
}

} // namespace twinscope::impact
