#include "studies/audit/ItemReadings.h"

namespace twinscope {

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
    for (qsizetype item = 0; item < table.originals.size(); ++item) {
        const qint64 text = blanked.value(item).text == 0 ? table.originals[item].text : blanked[item].text;
        const qint64 twin = swapped.value(item).text;
        items.people.emplace_back(twin == 0 ? text : std::min(text, twin), item);
    }
    std::sort(items.people.begin(), items.people.end());
    return items;
}

ItemReadings readItems(AnswerReader& reader, const Task& task, const TaskTable& table,
                       const Experiment& experiment, std::optional<int> pass)
{
    const RequestTable requests = requestsOf(reader.database(), experiment);
    return byItem(task, table, experiment, requests, reader.read(requests, pass));
}

} // namespace twinscope
