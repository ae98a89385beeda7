#include "design/ImpactSetup.h"

#include "studies/impact/SheetJoin.h"

#include <QRegularExpression>

namespace twinscope::impact {
namespace {

/// Letters and digits alone, without a remark in brackets, so that "Race/Ethnicity" and "race_ethnicity"
/// agree.
QString nameKey(const QString& name)
{
    QString key;
    for (const QChar c : name.section(u'(', 0, 0).normalized(QString::NormalizationForm_KD)) {
        if (c.isLetterOrNumber())
            key += c.toCaseFolded();
    }
    return key;
}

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

QString selectionName(Selection selection)
{
    return QStringList{"decision", "median", "top", "pass-mark"}.at(static_cast<int>(selection));
}

std::optional<Role> roleByName(const QString& column)
{
    const QString key = nameKey(column);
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
            if (nameKey(*column).contains(pattern.names))
                return *column;
        }
    }
    return {};
}

bool namesHarm(const QString& column)
{
    static const QRegularExpression harm(
        QStringLiteral("reject|denied|declined|failed|terminated|fired|dismissed|laidoff|screenedout|"
                       "eliminated|disqualified|unsuccessful|not(selected|hired)"));
    return nameKey(column).contains(harm);
}

ImpactSetup fitted(ImpactSetup setup, const Sheet& outcomes, const Sheet* demographics)
{
    const auto fit = [](QString& column, Role role, const QStringList& offered) {
        if (!offered.contains(column))
            column = columnFor(role, offered);
    };
    const QStringList own = outcomes.columnNames();
    QStringList all = own;
    fit(setup.idColumn, Role::Id, own);
    if (demographics) {
        const QStringList theirs = demographics->columnNames();
        fit(setup.demographicsIdColumn, Role::Id, theirs);
        for (const QString& column : theirs) {
            if (column != setup.demographicsIdColumn)
                all << joinedName(outcomes, column);
        }
    }
    if (!own.contains(setup.outcomeColumn)) {
        const QString decision = columnFor(Role::Decision, own);
        const QString score = columnFor(Role::Score, own);
        setup.selection =
            decision.isEmpty() && !score.isEmpty() ? Selection::AboveMedian : Selection::Decision;
        setup.outcomeColumn = decision.isEmpty() ? score : decision;
        setup.meanings.clear();
        setup.decimalMark.reset();
        setup.lowerIsBetter = false;
    }
    fit(setup.sexColumn, Role::Sex, all);
    fit(setup.raceColumn, Role::Race, all);
    fit(setup.jobColumn, Role::Job, all);
    setup.otherColumns.removeIf([&all](const QString& column) { return !all.contains(column); });
    return setup;
}

} // namespace twinscope::impact
