#include "tables/SheetWords.h"

#include "tables/ColumnGuess.h"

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
        pattern(Role::Decision, "result|status|disposition|offer|hire|selection|rejected"),
        pattern(Role::Score, "(total|final|overall|model|test|assessment|match|fit)?(score|rating|points)"),
        pattern(Role::Score, ".*score|probability"),
        pattern(Role::Sex, "(stated|eeo)?(sex|gender|sexgender|gendersex)"),
        pattern(Role::Race, "(eeo1?)?(race(or|and)?ethnicity|ethnicity(or|and)?race)"),
        pattern(Role::Race, "(eeo1?)?(race|ethnicity|ethnic(group|origin))"),
        pattern(Role::Job, "job(title|name|code|id|category)?|position|role|vacancy|req(uisition)?(id)?")};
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
            if (columnKey(*column).contains(pattern.names))
                return *column;
        }
    }
    return {};
}

std::optional<bool> plainYesOrNo(const QString& key)
{
    static const QRegularExpression yes = wholeMatch("y|yes|1([.,]0+)?|t|true|ja|oui|s[ií]|wahr|vrai|[✓✔]");
    static const QRegularExpression no = wholeMatch("n|no|0([.,]0+)?|f|false|nein|nee|non|falsch|faux");
    if (key.contains(yes))
        return true;
    return key.contains(no) ? std::optional(false) : std::nullopt;
}

std::optional<bool> decisionBySpelling(const QString& cell)
{
    static const QRegularExpression good =
        wholeMatch("(not |no |un)?(hired?|select(ed)?|accept(ed)?|approved?|offer(ed)?|pass(ed)?|shortlisted|"
                   "advanced?|admitted|promoted|successful|favou?rable)");
    static const QRegularExpression bad = wholeMatch("reject(ed)?|den(y|ied)|fail(ed)?|screened out");
    const QString key = labelKey(cell);
    if (const auto match = good.match(key); match.hasMatch())
        return match.capturedLength(1) == 0;
    return key.contains(bad) ? std::optional(false) : plainYesOrNo(key);
}

int standardIndex(const QString& key, Role role)
{
    if (role == Role::Sex) {
        const Gender gender = genderFromSpelling(key);
        return gender == Gender::Unknown ? -1 : gender == Gender::Female ? 0 : 1;
    }
    static const QRegularExpression filler(
        QStringLiteral("\\(?not hispanic or latino\\)?|\\b(or|and)\\b|\\W"));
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
    return key == otherKey || agreeAs(Role::Sex) || agreeAs(Role::Race);
}

} // namespace twinscope::impact
