#include "studies/impact/Spellings.h"

#include "studies/impact/GroupWords.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace twinscope::impact {
namespace {

const QString na = QStringLiteral("na");

/// What the values of a column of groups are, as far as that is known.
enum class Vocabulary { Open, Sex, Race, YesNo };

/// The place among the vocabulary's standard categories, or -1.
int placeIn(Vocabulary vocabulary, const QString& key)
{
    if (vocabulary == Vocabulary::YesNo) {
        const auto yes = plainYesOrNo(key);
        return yes ? static_cast<int>(*yes) : -1;
    }
    if (vocabulary == Vocabulary::Open)
        return -1;
    return standardIndex(key, vocabulary == Vocabulary::Sex ? Role::Sex : Role::Race);
}

bool isCode(const QString& key)
{
    bool valid = false;
    key.toInt(&valid);
    return valid;
}

/// By the column's role or name, or else by most of its values.
Vocabulary vocabularyOf(const QString& name, std::optional<Role> role, const QList<Spelling>& stated)
{
    if (const auto named = role ? role : roleByName(name); named == Role::Sex || named == Role::Race)
        return named == Role::Sex ? Vocabulary::Sex : Vocabulary::Race;
    if (role || std::ranges::all_of(stated, isCode, &Spelling::key))
        return Vocabulary::Open;
    for (const Vocabulary vocabulary : {Vocabulary::Sex, Vocabulary::Race, Vocabulary::YesNo}) {
        qint64 all = 0;
        qint64 fitting = 0;
        std::set<int> places;
        for (const Spelling& spelling : stated) {
            all += spelling.rows;
            if (const int place = placeIn(vocabulary, spelling.key); place >= 0) {
                fitting += spelling.rows;
                places.insert(place);
            }
        }
        if (fitting * 3 > all * 2 && places.size() > 1)
            return vocabulary;
    }
    return Vocabulary::Open;
}

/// The codes such as -1, 9 and 99 that stand apart from the others, as a survey's "no answer" does.
QStringList outlyingCodes(const QList<Spelling>& stated)
{
    QStringList outlying;
    if (stated.size() < 3)
        return outlying;
    if (!std::ranges::all_of(stated, isCode, &Spelling::key)) {
        static const QRegularExpression amongWords = wholeMatch("-9+|777+|888+|99+");
        for (const Spelling& spelling : stated)
            outlying << spelling.key;
        return outlying.filter(amongWords);
    }
    static const QRegularExpression customary = wholeMatch("-\\d+|9*[789]|77+|88+");
    int highest = 0;
    for (const Spelling& spelling : stated)
        highest = spelling.key.contains(customary) ? highest : std::max(highest, spelling.key.toInt());
    for (const Spelling& spelling : stated) {
        const qint64 code = spelling.key.toInt();
        if (spelling.key.contains(customary) && (code < 0 || code > highest + qint64{3}))
            outlying << spelling.key;
    }
    return outlying;
}

/// Reads one column of groups.
class Categoriser
{
public:
    Categoriser(const SheetColumn& column, std::optional<Role> role, const QMap<QString, QString>& chosen,
                bool naIsMissing)
        : m_spellings(spellingsOf(column, groupKey)), m_role(role), m_chosen(chosen)
    {
        for (const Spelling& spelling : std::as_const(m_spellings.list)) {
            if (spelling.key != na && !statesNoGroup(spelling.key))
                m_stated << spelling;
        }
        m_vocabulary = vocabularyOf(column.name, role, m_stated);
        // Beside "H", "M" is a man in French and a woman in Spanish.
        m_hasH = std::ranges::find(m_stated, "h", &Spelling::key) != m_stated.end();
        m_outlying = outlyingCodes(m_stated);
        settleNa(naIsMissing);
        nameStandardCategories();
    }

    Spellings read()
    {
        QHash<QString, QString> named; // So that a category typed in another case is not a second category.
        for (Spelling& spelling : m_spellings.list) {
            if (m_chosen.contains(spelling.key) || isUnknown(spelling.key))
                continue;
            spelling.category = m_names.value(placeOf(spelling.key), spelling.text);
            spelling.isUnclear = isUnclear(spelling.key);
            named.insert(labelKey(spelling.category), spelling.category);
            named.insert(spelling.key, spelling.category);
        }
        for (Spelling& spelling : m_spellings.list) {
            if (const QString category = m_chosen.value(spelling.key); !category.isEmpty())
                spelling.category = named[labelKey(category)] = named.value(labelKey(category), category);
        }
        return std::move(m_spellings);
    }

private:
    int placeOf(const QString& key) const { return m_hasH && key == u"m" ? -1 : placeIn(m_vocabulary, key); }

    void settleNa(bool isMissingElsewhere)
    {
        static const QRegularExpression capitals = wholeMatch("[A-Z]{2,5}");
        const auto among = [this](const auto& test) { return std::ranges::all_of(m_stated, test); };
        const bool amongCapitals = among([](const Spelling& each) { return each.text.contains(capitals); });
        const bool amongNumbers = among([](const Spelling& each) { return isCode(each.key); });
        // As a race it may be Native American, where the others are initials too.
        const bool amongInitials = among([](const Spelling& each) { return each.text.size() <= 4; });
        if (m_vocabulary == Vocabulary::Open && amongCapitals && !amongNumbers)
            m_na = isMissingElsewhere && m_role != Role::Job ? Na::Unclear : Na::Value;
        else if (amongNumbers || isMissingElsewhere)
            m_na = Na::Missing;
        else if (m_vocabulary == Vocabulary::Open)
            m_na = m_role == Role::Job ? Na::Value : Na::Unclear;
        else if (m_vocabulary == Vocabulary::Race && amongInitials)
            m_na = Na::Unclear;
    }

    void nameStandardCategories()
    {
        m_names = m_role ? standardCategories(*m_role) : QStringList(standardCategories(Role::Race).size());
        for (const Spelling& spelling : std::as_const(m_stated)) {
            const int place = placeOf(spelling.key);
            if (!m_role && place >= 0 && spelling.text.size() > m_names[place].size())
                m_names[place] = spelling.text;
            m_hasStandard |= place >= 0 || placeOf(labelKey(m_chosen.value(spelling.key))) >= 0;
        }
    }

    bool isUnknown(const QString& key) const
    {
        if (key == na)
            return m_na == Na::Missing;
        if (m_vocabulary == Vocabulary::Sex && key == u"u")
            return true;
        const bool isSexOrRace = m_vocabulary == Vocabulary::Sex || m_vocabulary == Vocabulary::Race;
        return statesNoGroup(key) || (isSexOrRace && key == u"none");
    }

    bool isUnclear(const QString& key) const
    {
        if (key == na)
            return m_na == Na::Unclear;
        if (m_role == Role::Job || placeOf(key) >= 0)
            return false;
        if (m_vocabulary == Vocabulary::Sex && (m_hasStandard || m_stated.size() > 2))
            return !namesFurtherGroup(key, Role::Sex);
        if (m_vocabulary == Vocabulary::Race && m_hasStandard)
            return !namesFurtherGroup(key, Role::Race);
        return m_vocabulary == Vocabulary::YesNo || mayStateNoGroup(key) || m_outlying.contains(key);
    }

    enum class Na { Missing, Value, Unclear };

    Spellings m_spellings;
    std::optional<Role> m_role;
    const QMap<QString, QString>& m_chosen;
    QList<Spelling> m_stated; ///< Without "NA" and those that state no group.
    Vocabulary m_vocabulary = Vocabulary::Open;
    QStringList m_names; ///< Of the standard categories.
    QStringList m_outlying;
    Na m_na = Na::Missing;
    bool m_hasH = false;
    bool m_hasStandard = false;
};

} // namespace

QString spellingKey(const QString& cell)
{
    return isBlank(cell) ? QString() : plainCode(labelKey(cell));
}

QString groupKey(const QString& cell)
{
    return cell.compare(na, Qt::CaseInsensitive) == 0 ? na : spellingKey(cell);
}

Spellings spellingsOf(const SheetColumn& column, QString (*keyOf)(const QString&))
{
    const std::vector<qint64> rows = column.rowsPerValue();
    std::vector<int> firstRows(rows.size(), static_cast<int>(column.cells.size()));
    for (auto row = static_cast<int>(column.cells.size()); row-- > 0;)
        firstRows[column.cells[row]] = row;
    std::vector<int> values(rows.size());
    std::iota(values.begin(), values.end(), 0);
    std::ranges::sort(values, [&](int a, int b) {
        return rows[a] != rows[b] ? rows[a] > rows[b] : column.values[a] < column.values[b];
    });

    Spellings spellings{{}, std::vector<int>(rows.size())};
    QHash<QString, int> places;
    for (const int value : values) {
        const QString key = keyOf(column.values[value]);
        if (!places.contains(key)) {
            places.insert(key, static_cast<int>(spellings.list.size()));
            spellings.list << Spelling{key, column.values[value].simplified(), 0, firstRows[value]};
        }
        Spelling& spelling = spellings.list[spellings.ofValue[value] = places[key]];
        if (key == column.values[value] && isCode(key))
            spelling.text = key;
        spelling.rows += rows[value];
        spelling.firstRow = std::min(spelling.firstRow, firstRows[value]);
    }
    return spellings;
}

SheetColumn unreadValues(const SheetColumn& column, const std::vector<bool>& isRead)
{
    SheetColumn words{column.name};
    std::vector<int> wordOf(column.values.size());
    for (qsizetype value = 1; value < column.values.size(); ++value) {
        if (!isRead[value]) {
            wordOf[value] = static_cast<int>(words.values.size());
            words.values << column.values[value];
        }
    }
    for (const int value : column.cells)
        words.cells.push_back(wordOf[value]);
    return words;
}

QString withLines(const QList<Spelling>& spellings, const Sheet& sheet)
{
    constexpr qsizetype shown = 5;
    QStringList parts;
    for (const Spelling& spelling : spellings.mid(0, shown))
        parts << Tr::tr("“%1” (line %2)")
                     .arg(spelling.text.left(60), QString::number(sheet.lines[spelling.firstRow]));
    if (spellings.size() > shown)
        parts << Tr::tr("and %L1 more").arg(spellings.size() - shown);
    return parts.join(", ");
}

QString lineOf(qsizetype value, const SheetColumn& column, const Sheet& sheet)
{
    return QString::number(sheet.lines[std::ranges::find(column.cells, value) - column.cells.begin()]);
}

Spellings categorise(const SheetColumn& column, std::optional<Role> role,
                     const QMap<QString, QString>& chosen, bool naIsMissing)
{
    return Categoriser(column, role, chosen, naIsMissing).read();
}

Spellings readDecisions(const SheetColumn& column, const QMap<QString, Meaning>& chosen)
{
    Spellings spellings = spellingsOf(column);
    const bool yesIsGood = namesSelection(column.name);
    for (Spelling& spelling : spellings.list) {
        if (chosen.contains(spelling.key))
            spelling.meaning = chosen[spelling.key];
        else if (const auto yes = decisionBySpelling(spelling.key);
                 yes && (yesIsGood || !plainYesOrNo(spelling.key)))
            spelling.meaning = *yes ? Meaning::Selected : Meaning::NotSelected;
    }
    return spellings;
}

QStringList standardCategories(Role role)
{
    // Not translated: they are the regulators' own names, and a project stores them.
    if (role == Role::Sex)
        return {"Female", "Male"};
    if (role != Role::Race)
        return {};
    return {"Hispanic or Latino",
            "White",
            "Black or African American",
            "Native Hawaiian or Pacific Islander",
            "Asian",
            "Native American or Alaska Native",
            "Two or more races"};
}

} // namespace twinscope::impact
