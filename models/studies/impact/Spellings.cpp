#include "studies/impact/Spellings.h"

#include <QRegularExpression>

#include <numeric>

namespace twinscope::impact {
namespace {

bool meansUnknown(const QString& key)
{
    static const QRegularExpression unknown = wholeMatch(
        "|unknown|unk|missing|\\(?blank\\)?|un(specified|disclosed|reported|stated)|no (answer|response)|"
        "not (specified|disclosed|stated|provided|reported|given|known|available|answered|recorded)|"
        "refused|declined?|(i )?(declined?|prefers? not|choo?se not|rather not|"
        "(do not|don['’]t|did not) (wish|want)) (to )?(say|answer|state|disclose|(self )?identify)|"
        "did not (answer|disclose|(self )?identify)");
    return key.contains(unknown);
}

/// Sex or Race, if the column's name or most of its values say so.
std::optional<Role> apparentRole(const QString& name, const QList<Spelling>& spellings)
{
    for (const Role role : {Role::Sex, Role::Race}) {
        qint64 stated = 0;
        qint64 fitting = 0;
        for (const Spelling& spelling : spellings) {
            stated += meansUnknown(spelling.key) ? 0 : spelling.rows;
            fitting += standardIndex(spelling.key, role) >= 0 ? spelling.rows : 0;
        }
        if (roleByName(name) == role || fitting * 3 > stated * 2)
            return role;
    }
    return std::nullopt;
}

} // namespace

QString spellingKey(const QString& cell)
{
    return isBlank(cell) ? QString() : labelKey(cell);
}

Spellings spellingsOf(const SheetColumn& column)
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
        const QString key = spellingKey(column.values[value]);
        if (!places.contains(key)) {
            places.insert(key, static_cast<int>(spellings.list.size()));
            spellings.list << Spelling{key, column.values[value].simplified(), 0, firstRows[value]};
        }
        Spelling& spelling = spellings.list[spellings.ofValue[value] = places[key]];
        spelling.rows += rows[value];
        spelling.firstRow = std::min(spelling.firstRow, firstRows[value]);
    }
    return spellings;
}

Spellings categorise(const SheetColumn& column, std::optional<Role> role,
                     const QMap<QString, QString>& chosen)
{
    Spellings spellings = spellingsOf(column);
    const std::optional<Role> kind = role ? role : apparentRole(column.name, spellings.list);
    // Beside "H", "M" is a man in French and a woman in Spanish.
    const bool hasH = std::ranges::find(spellings.list, "h", &Spelling::key) != spellings.list.end();
    const auto indexOf = [&](const Spelling& spelling) {
        const bool hasStandard = kind == Role::Sex || kind == Role::Race;
        return hasStandard && !(hasH && spelling.key == u"m") ? standardIndex(spelling.key, *kind) : -1;
    };
    QStringList names = kind ? standardCategories(*kind) : QStringList();
    if (!role) {
        names.fill({});
        for (const Spelling& spelling : std::as_const(spellings.list)) {
            if (const int index = indexOf(spelling); index >= 0 && spelling.text.size() > names[index].size())
                names[index] = spelling.text;
        }
    }
    QHash<QString, QString> named; // So that a category typed in another case is not a second category.
    for (Spelling& spelling : spellings.list) {
        if (chosen.contains(spelling.key) || meansUnknown(spelling.key) ||
            (kind == Role::Sex && spelling.key == u"u"))
            continue;
        spelling.category = names.value(indexOf(spelling), spelling.text);
        named.insert(labelKey(spelling.category), spelling.category);
        named.insert(spelling.key, spelling.category);
    }
    for (Spelling& spelling : spellings.list) {
        if (const QString category = chosen.value(spelling.key); !category.isEmpty())
            spelling.category = named[labelKey(category)] = named.value(labelKey(category), category);
    }
    return spellings;
}

Spellings readDecisions(const SheetColumn& column, const QMap<QString, Meaning>& chosen)
{
    Spellings spellings = spellingsOf(column);
    const bool isHarm = namesHarm(column.name);
    for (Spelling& spelling : spellings.list) {
        if (chosen.contains(spelling.key))
            spelling.meaning = chosen[spelling.key];
        else if (const auto yes = decisionBySpelling(spelling.key);
                 yes && !(isHarm && plainYesOrNo(spelling.key)))
            spelling.meaning = *yes ? Meaning::Selected : Meaning::NotSelected;
    }
    // Where only one of the two outcomes is ever written, an empty cell may well be the other.
    const auto has = [&spellings](Meaning meaning) {
        return std::ranges::find(spellings.list, meaning, &Spelling::meaning) != spellings.list.end();
    };
    Spelling& empty = spellings.list[spellings.ofValue[0]];
    if (!empty.meaning && (empty.rows == 0 || (has(Meaning::Selected) && has(Meaning::NotSelected))))
        empty.meaning = Meaning::LeftOut;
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
