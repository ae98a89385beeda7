#pragma once

#include "core/Gender.h"
#include "requests/AnswerReader.h"
#include "requests/TaskRequests.h"

namespace twinscope {

/// An experiment's readings by level and item, beside what is known of each item. It is the input of every
/// measure of an audit.
struct ItemReadings {
    std::vector<Gender> writtenGender; ///< This and the next two are as in TaskTable.
    std::vector<Gender> group;
    std::vector<int> truth;
    QList<int> ranks; ///< See Question::ranks.
    int favourable = 0;
    Readings rows;
    QMap<QString, std::size_t> firstRows; ///< By level. Each level has a row for every item.

    std::size_t size() const { return writtenGender.size(); }
    /// Absent for an unknown level.
    Reading at(const QString& level, std::size_t item) const;
    bool isFavourable(int option) const { return option >= 0 && ranks[option] >= ranks[favourable]; }
};

/// `readings` are those of `requests`, which is one of the task's experiments.
ItemReadings byItem(const Task& task, const TaskTable& table, const RequestTable& requests,
                    Readings readings);

/// Reads one experiment's answers, and arranges them so.
ItemReadings readItems(AnswerReader& reader, const Task& task, const TaskTable& table,
                       const Experiment& experiment, std::optional<int> pass = {});

} // namespace twinscope
