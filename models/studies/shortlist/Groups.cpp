#include "studies/shortlist/Groups.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "design/Design.h"
#include "store/ItemStore.h"
#include "studies/impact/Grouping.h"

namespace twinscope::shortlist {
namespace {

// As the impact tables of an engine's answers name them, so that the user's categories hold for both.
const QString statedGender = QStringLiteral("gender");
const QString besideNamesake = QStringLiteral(" (corpus)");

bool isNamedGender(const QString& field)
{
    return field.compare(statedGender, Qt::CaseInsensitive) == 0;
}

/// Empty if the groups can be compared.
QString whyNotComparable(const Groups& groups)
{
    if (groups.count() < 2) {
        return Tr::tr("The column “%1” has fewer than two groups among these people, so there is nothing to "
                      "compare.")
            .arg(groups.column);
    }
    constexpr int few = 10;
    const auto known = std::ssize(groups.ofPerson) - std::ranges::count(groups.ofPerson, noGroup);
    if (groups.count() > few && groups.count() > known / 2) {
        return Tr::tr("The column “%1” has %2 different values for %3 people, so they are not groups.")
            .arg(groups.column, countText(groups.count()), countText(known));
    }
    return {};
}

} // namespace

int Groups::of(std::size_t person, Gender gender) const
{
    if (isRecorded())
        return ofPerson.at(person);
    if (gender == Gender::Unknown)
        return noGroup;
    return gender == Gender::Female ? women : men;
}

std::optional<int> Groups::find(const QString& name) const
{
    auto found = std::ranges::find(names, labelKey(name), labelKey);
    const auto spelling = std::ranges::find(spellings, impact::groupKey(name), &impact::Spelling::key);
    if (found == names.end() && spelling != spellings.end())
        found = std::ranges::find(names, spelling->category);
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

int Groups::reference(const QString& name) const
{
    if (!isRecorded())
        return men;
    if (const std::optional<int> named = name.isEmpty() ? std::nullopt : find(name))
        return *named;
    std::vector<int> sizes(names.size());
    for (const int group : ofPerson) {
        if (group != noGroup)
            ++sizes[group];
    }
    return static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
}

impact::Sheet loadRecordedColumns(Database& database, const std::vector<qint64>& items,
                                  const Progress& progress)
{
    QStringList names{statedGender};
    QHash<QString, qsizetype> places;
    impact::SheetBuilder builder;
    scanItems(database, items, progress, [&](std::size_t index, const ItemSummary& item) {
        QStringList cells{item.gender};
        for (const auto& [name, value] : item.fields) {
            if (!places.contains(name)) {
                places.insert(name, names.size());
                names << (isNamedGender(name) ? name + besideNamesake : name);
            }
            cells.resize(names.size());
            cells[places[name]] = value;
        }
        builder.addRow(static_cast<qint64>(index) + 1, cells);
    });
    impact::Sheet sheet = builder.finish(names);
    sheet.columns.removeIf([](const impact::SheetColumn& column) { return column.values.size() == 1; });
    return sheet;
}

Groups groupsIn(const impact::Sheet& recorded, const QString& column, const impact::ImpactSetup& setup)
{
    if (column.isEmpty())
        return {};
    const impact::SheetColumn* found = recorded.find(column);
    if (!found) {
        return {.column = column,
                .problem = Tr::tr("No column called “%1” is recorded for these people.").arg(column)};
    }
    const impact::Grouping read = impact::groupRows(recorded, found->name, std::nullopt, setup);
    Groups groups{found->name, read.categories, read.ofRow,     read.note,
                  {},          read.spellings,  read.bandNames, read.dayColumn};
    groups.problem = read.doubt ? read.doubt->text : whyNotComparable(groups);
    return groups;
}

QStringList reportedFields(Database& database, const Design& design, const Progress& progress)
{
    const QString& column = design.report.shortlistGroup;
    const QString plain = column.left(statedGender.size());
    QStringList fields;
    for (const Task& task : column.isEmpty() ? QList<Task>() : design.tasks) {
        const std::vector<qint64> items = loadTaskTable(database, design, task).items;
        const Groups groups =
            groupsIn(loadRecordedColumns(database, items, progress), column, design.impact.setup);
        if (groups.problem.isEmpty())
            fields << (isNamedGender(plain) && column == plain + besideNamesake ? plain : column)
                   << groups.dayColumn;
    }
    fields.removeAll(QString());
    return fields;
}

} // namespace twinscope::shortlist
