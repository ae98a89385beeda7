#include "studies/impact/Grouping.h"

#include "studies/impact/Bands.h"
#include "studies/impact/GroupWords.h"

#include <map>

namespace twinscope::impact {
namespace {

/// Whether another column shows that the file writes "NA" for a missing value: among numbers, or sexes.
bool writesNaForMissing(const Sheet& sheet, const SheetColumn& own)
{
    const auto showsIt = [&own](const SheetColumn& column) {
        if (&column == &own || !column.values.contains(u"NA"))
            return false;
        return std::ranges::any_of(column.values.mid(1, 5), [](const QString& value) {
            const QString key = labelKey(value);
            return value[0].isDigit() || decisionBySpelling(key) || standardIndex(key, Role::Sex) >= 0;
        });
    };
    return own.values.contains(u"NA") && std::ranges::any_of(sheet.columns, showsIt);
}

/// Among bands, every word is unclear that does not plainly state no group.
Spellings wordsAmongBands(const SheetColumn& words, const Bands& bands, const QMap<QString, QString>& chosen)
{
    Spellings spellings = spellingsOf(words, groupKey);
    for (Spelling& spelling : spellings.list) {
        const QString category = chosen.value(spelling.key, spelling.text);
        const auto band = std::ranges::find(bands.names, labelKey(category), labelKey);
        if (band != bands.names.end()) {
            spelling.category = *band;
        } else if (chosen.contains(spelling.key) || (!isBlank(category) && !statesNoGroup(spelling.key))) {
            spelling.category = category;
            spelling.isUnclear = !chosen.contains(spelling.key);
        }
    }
    return spellings;
}

InputDoubt tooManyGroups(const SheetColumn& column, qsizetype values, int limit)
{
    return {InputDoubt::TooManyGroups,
            Tr::tr("The column “%1” has %2 different values, and the limit is %3.")
                .arg(column.name, QString::number(values), QString::number(limit))};
}

/// Sets the categories and each row's, or a doubt.
void assign(Grouping& grouping, const SheetColumn& column, const Spellings& spellings,
            const QStringList& first, int limit, const Sheet& sheet)
{
    QList<Spelling> unclear;
    QStringList& categories = grouping.categories = grouping.bandNames;
    for (const Spelling& spelling : spellings.list) {
        if (spelling.rows == 0 || (spelling.key.isEmpty() && !grouping.bandNames.isEmpty()))
            continue;
        grouping.spellings << spelling;
        categories << spelling.category;
        if (spelling.isUnclear)
            unclear << spelling;
    }
    categories.removeDuplicates();
    categories.removeAll(QString());
    if (categories.size() > limit)
        grouping.doubt = tooManyGroups(column, categories.size(), limit);
    else if (!unclear.isEmpty())
        grouping.doubt = {InputDoubt::Groups,
                          (grouping.bandNames.isEmpty()
                               ? Tr::tr("In the column “%1”, it is not clear whether these name a group, or "
                                        "mean that none was stated: %2.")
                               : Tr::tr("In the column “%1”, these fit no band: %2."))
                              .arg(column.name, withLines(unclear, sheet))};
    if (grouping.doubt)
        return;
    std::ranges::sort(categories, {}, [&first](const QString& category) {
        const qsizetype place = first.indexOf(category);
        return std::pair(place < 0 ? first.size() : place, category.toCaseFolded());
    });
    QHash<QString, int> places;
    for (int place = 0; place < categories.size(); ++place)
        places.insert(categories[place], place);
    std::vector<int> ofValue;
    ofValue.reserve(spellings.ofValue.size());
    for (const int spelling : spellings.ofValue)
        ofValue.push_back(places.value(spellings.list[spelling].category, -1));
    for (const int value : column.cells)
        grouping.ofRow.push_back(ofValue[value]);
}

void assignBands(Grouping& grouping, const SheetColumn& column, const Bands& bands,
                 const QMap<QString, QString>& chosen, const Sheet& sheet)
{
    grouping.bandStarts = bands.starts;
    grouping.bandNames = bands.names;
    grouping.ofBirths = bands.ofBirths;
    grouping.dayColumn = bands.dayColumn;
    grouping.note = bands.note;
    grouping.doubt = bands.doubt;
    if (bands.ofBirths)
        grouping.title = Tr::tr("By age, from “%1”").arg(column.name);
    const SheetColumn words = unreadValues(column, bands.isRead);
    assign(grouping, words, wordsAmongBands(words, bands, chosen), bands.names, maxCategories, sheet);
    for (std::size_t row = 0; row < grouping.ofRow.size(); ++row) {
        if (bands.isRead[column.cells[row]])
            grouping.ofRow[row] = bands.ofRow[row];
    }
}

} // namespace

int Grouping::find(const QString& name) const
{
    const auto search = [this](const auto& test) {
        const auto found = std::ranges::find_if(categories, test);
        return found == categories.end() ? -1 : static_cast<int>(found - categories.begin());
    };
    if (const int same = search([&name](const QString& each) { return groupKey(each) == groupKey(name); });
        same >= 0)
        return same;
    if (const auto spelling = std::ranges::find(spellings, groupKey(name), &Spelling::key);
        spelling != spellings.end())
        return static_cast<int>(categories.indexOf(spelling->category));
    return search([&name](const QString& each) { return areSynonyms(each, name); });
}

Grouping groupRows(const Sheet& sheet, const QString& column, std::optional<Role> role,
                   const ImpactSetup& setup)
{
    const SheetColumn& cells = sheet.require(column);
    Grouping grouping{role == Role::Job ? "job" : "other", Tr::tr("By %1").arg(cells.name), {cells.name}};
    if (role == Role::Sex)
        grouping = {"sex", Tr::tr("By sex"), {cells.name}};
    else if (role == Role::Race)
        grouping = {"race", Tr::tr("By race or ethnicity"), {cells.name}};
    const QMap<QString, QString> chosen = setup.categories.value(column);
    const int limit = role == Role::Job ? maxJobs : maxCategories;
    const auto bands = attempt([&] { return role ? std::nullopt : readBands(sheet, column, setup); });
    if (!bands)
        grouping.doubt = {InputDoubt::Other, bands.error().message};
    else if (const std::optional<Bands>& read = *bands)
        assignBands(grouping, cells, *read, chosen, sheet);
    else if (cells.values.size() > qsizetype{10} * maxJobs) // Not worth reading them all to say so.
        grouping.doubt = tooManyGroups(cells, cells.values.size() - 1, limit);
    else
        assign(grouping, cells, categorise(cells, role, chosen, writesNaForMissing(sheet, cells)),
               role ? standardCategories(*role) : QStringList(), limit, sheet);
    if (grouping.doubt) {
        grouping.doubt->column = column;
        grouping.categories.clear();
        grouping.ofRow.assign(cells.cells.size(), -1);
    }
    return grouping;
}

Grouping crossed(const Grouping& sex, const Grouping& race)
{
    Grouping both{"sex-race", Tr::tr("By sex and race or ethnicity"), sex.columns + race.columns};
    both.doubt = sex.doubt ? sex.doubt : race.doubt;
    std::map<std::pair<int, int>, int> cells;
    for (std::size_t row = 0; row < sex.ofRow.size(); ++row) {
        if (sex.ofRow[row] >= 0 && race.ofRow[row] >= 0)
            cells.try_emplace({sex.ofRow[row], race.ofRow[row]});
    }
    for (auto& [cell, index] : cells) {
        index = static_cast<int>(both.categories.size());
        both.categories << sex.categories[cell.first] + ", " + race.categories[cell.second];
    }
    for (std::size_t row = 0; row < sex.ofRow.size(); ++row) {
        const auto cell = cells.find({sex.ofRow[row], race.ofRow[row]});
        both.ofRow.push_back(cell == cells.end() ? -1 : cell->second);
    }
    return both;
}

} // namespace twinscope::impact
