#include "tables/SheetJoin.h"

#include "tables/SheetWords.h"

#include <QRegularExpression>

namespace twinscope::impact {
namespace {

/// The index of each id by its loose form; 0 where several ids share the form.
QHash<QString, int> byLooseId(const SheetColumn& ids)
{
    QHash<QString, int> index;
    for (int value = 1; value < ids.values.size(); ++value) {
        const QString key = looseId(ids.values[value]);
        index.insert(key, index.contains(key) ? 0 : value);
    }
    return index;
}

/// For each id, the value that its rows agree on; -1 where they do not. A missing value contradicts none.
std::vector<int> agreedValues(const SheetColumn& column, const SheetColumn& ids)
{
    std::vector<int> agreed(ids.values.size());
    for (std::size_t row = 0; row < ids.cells.size(); ++row) {
        int& value = agreed[ids.cells[row]];
        const int stated = column.cells[row];
        if (ids.cells[row] == 0 || value < 0 || value == stated)
            continue;
        if (value == 0 || isBlank(column.values[value]))
            value = stated;
        else if (!isBlank(column.values[stated]) && !areSynonyms(column.values[value], column.values[stated]))
            value = -1;
    }
    return agreed;
}

QList<RowSet> accountFor(const SharedSheet& demographics, const SheetColumn& ids,
                         const std::vector<int>& matches)
{
    RowSet matched{"matched", Tr::tr("Matched by id"), demographics};
    RowSet unmatched{"unmatched", Tr::tr("Not used: no outcome has this id"), demographics};
    RowSet repeated{"duplicate", Tr::tr("Repeats the id of an earlier row"), demographics};
    std::vector<bool> wanted(ids.values.size());
    for (const int match : matches)
        wanted[match] = match != 0;
    std::vector<bool> seen(ids.values.size());
    for (int row = 0; row < demographics->rows(); ++row) {
        const int id = ids.cells[row];
        (!wanted[id] ? unmatched : seen[id] ? repeated : matched).rows.push_back(row);
        seen[id] = true;
    }
    return {matched, unmatched, repeated,
            skippedRows(*demographics, "skipped", Tr::tr("Not a person: empty, unreadable or a total"))};
}

} // namespace

QString looseId(const QString& id)
{
    static const QRegularExpression number(QStringLiteral("\\A'?0*(\\d+?)([.,]0)?\\z"));
    const auto match = number.match(id);
    return match.hasMatch() ? match.captured(1) : id.toCaseFolded();
}

std::vector<int> matchIds(const SheetColumn& ours, const SheetColumn& theirs)
{
    QHash<QString, int> exact;
    for (int value = 1; value < theirs.values.size(); ++value)
        exact.insert(theirs.values[value], value);
    std::optional<std::pair<QHash<QString, int>, QHash<QString, int>>> loose;
    std::vector<int> matches(ours.values.size());
    for (int value = 1; value < ours.values.size(); ++value) {
        if (isBlank(ours.values[value]))
            continue;
        matches[value] = exact.value(ours.values[value]);
        if (matches[value] != 0)
            continue;
        if (!loose)
            loose.emplace(byLooseId(ours), byLooseId(theirs));
        if (const QString key = looseId(ours.values[value]); loose->first.value(key) == value)
            matches[value] = loose->second.value(key);
    }
    return matches;
}

Join joinSheets(const Sheet& outcomes, const QString& outcomeId, const SharedSheet& demographics,
                const QString& demographicsId)
{
    const SheetColumn& ours = outcomes.require(outcomeId);
    const SheetColumn& theirs = demographics->require(demographicsId);
    const std::vector<int> matches = matchIds(ours, theirs);
    if (std::ranges::max(matches) == 0)
        failInput(Tr::tr("No id in the column “%1” of “%2” (such as “%3”) is in the column “%4” of “%5” "
                         "(such as “%6”). Choose the two columns that hold the same ids.")
                      .arg(ours.name, outcomes.name, ours.values.value(1).left(60), theirs.name,
                           demographics->name, theirs.values.value(1).left(60)));

    const auto joined = std::make_shared<Sheet>(outcomes);
    joined->name = Tr::tr("%1, joined to %2").arg(outcomes.name, demographics->name);
    std::vector<bool> disputed(theirs.values.size());
    for (const SheetColumn& column : demographics->columns) {
        if (&column == &theirs)
            continue;
        const std::vector<int> agreed = agreedValues(column, theirs);
        SheetColumn added{joinedName(outcomes, column.name), column.values};
        for (const int id : ours.cells) {
            const int value = agreed[matches[id]];
            added.cells.push_back(std::max(0, value));
            disputed[matches[id]] = disputed[matches[id]] || value < 0;
        }
        joined->columns << added;
    }

    RowSet alone{"without_demographics",
                 Tr::tr("No row in the demographics sheet, so its groups are unknown"), joined};
    RowSet conflicting{
        "conflicting_demographics",
        Tr::tr("Its rows in the demographics sheet disagree; what they disagree on is unknown"), joined};
    RowSet loosely{"loosely_matched",
                   Tr::tr("Matched to an id that differs in case, leading zeros or a final “.0”"), joined};
    for (int row = 0; row < outcomes.rows(); ++row) {
        const int match = matches[ours.cells[row]];
        if (match == 0)
            alone.rows.push_back(row);
        else if (theirs.values[match] != ours.at(row))
            loosely.rows.push_back(row);
        if (disputed[match])
            conflicting.rows.push_back(row);
    }
    return {joined, accountFor(demographics, theirs, matches), {alone, conflicting, loosely}};
}

QString joinedName(const Sheet& outcomes, const QString& column)
{
    // Not translated, because a project stores it and a flag names it.
    return outcomes.find(column) ? column + " (demographics)" : column;
}

} // namespace twinscope::impact
