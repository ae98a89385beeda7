#include "studies/audit/ItemReadings.h"

namespace twinscope {

Reading ItemReadings::at(const QString& level, std::size_t item) const
{
    const auto found = firstRows.constFind(level);
    return found == firstRows.constEnd() ? Reading() : rows[*found + item];
}

ItemReadings byItem(const Task& task, const TaskTable& table, const RequestTable& requests, Readings readings)
{
    ItemReadings items{table.writtenGender,      table.group,        table.truth, task.question.ranks(),
                       task.question.favourable, std::move(readings)};
    for (qsizetype level = 0; level < requests.conditions.size(); ++level)
        items.firstRows[requests.conditions[level].factors["level"]] = level * items.size();
    return items;
}

ItemReadings readItems(AnswerReader& reader, const Task& task, const TaskTable& table,
                       const Experiment& experiment, std::optional<int> pass)
{
    const RequestTable requests = requestsOf(reader.database(), experiment);
    return byItem(task, table, requests, reader.read(requests, pass));
}

} // namespace twinscope
