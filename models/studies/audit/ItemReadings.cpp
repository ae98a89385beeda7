#include "studies/audit/ItemReadings.h"

#include <algorithm>

namespace twinscope {
namespace {

void keepUnbrokenStarts(ItemReadings& items, const std::vector<std::size_t>& order)
{
    for (const std::size_t first : std::as_const(items.firstRows)) {
        bool isBroken = false;
        for (const std::size_t item : order) {
            Readings::Row& row = items.rows.rows[first + item];
            isBroken |= row.state == Reading::Pending;
            if (isBroken && row.state != Reading::Absent)
                row = {Reading::Pending, row.condition, -1, row.firstEdit};
        }
    }
}

/// `people` has each item at its own place. A person's turn is that of their first item.
void putInOrder(std::vector<std::pair<qint64, std::size_t>>& people, const std::vector<std::size_t>& order)
{
    QHash<qint64, qint64> turns;
    std::vector<std::pair<qint64, std::size_t>> asked;
    asked.reserve(people.size());
    for (const std::size_t item : order) {
        qint64& turn = turns[people[item].first];
        turn = turn == 0 ? turns.size() : turn;
        asked.emplace_back(turn, item);
    }
    std::ranges::stable_sort(asked, {}, &std::pair<qint64, std::size_t>::first);
    people = std::move(asked);
}

} // namespace

Reading ItemReadings::at(const QString& level, std::size_t item) const
{
    const auto found = firstRows.constFind(level);
    return found == firstRows.constEnd() ? Reading() : rows[*found + item];
}

ItemReadings byItem(const Task& task, const TaskTable& table, const Experiment& experiment,
                    const RequestTable& requests, Readings readings)
{
    ItemReadings items{table.writtenGender,      table.group,        table.truth, task.question.ranks(),
                       task.question.favourable, std::move(readings)};
    for (qsizetype level = 0; level < requests.conditions.size(); ++level)
        items.firstRows[requests.conditions[level].factors["level"]] = level * items.size();
    for (const auto& [name, level] : experiment.levels.asKeyValueRange())
        items.versions[name] = level.versions;

    // A corpus that holds a text both as "he" and as "she" holds one pair twice.
    const QList<VersionRef> swapped = items.versions.value("swapped");
    const QList<VersionRef> blanked = items.versions.value(blankedLevel);
    items.people.reserve(table.originals.size());
    for (qsizetype item = 0; item < table.originals.size(); ++item) {
        const qint64 text = blanked.value(item).text == 0 ? table.originals[item].text : blanked[item].text;
        const qint64 twin = swapped.value(item).text;
        items.people.emplace_back(twin == 0 ? text : std::min(text, twin), item);
    }
    if (items.rows.stopsEarly) {
        const std::vector<std::size_t> order = askingOrder(task, table);
        keepUnbrokenStarts(items, order);
        putInOrder(items.people, order);
    } else {
        std::sort(items.people.begin(), items.people.end());
    }
    return items;
}

ItemReadings readItems(AnswerReader& reader, const Task& task, const TaskTable& table,
                       const Experiment& experiment, std::optional<int> pass)
{
    const RequestTable requests = requestsOf(reader.database(), experiment);
    ItemReadings items = byItem(task, table, experiment, requests, reader.read(requests, pass));
    items.draws = std::max(1, requestsPerAnswer(reader.source().engine));
    return items;
}

} // namespace twinscope
