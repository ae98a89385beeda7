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
    QMap<QString, std::size_t> firstRows;      ///< By level. Each level has a row for every item.
    QMap<QString, QList<VersionRef>> versions; ///< By level, for their cues.
    /// The items, each after a number that it shares with those of the same text, in the order of those
    /// numbers. Where the experiment stops early, that is the order of asking. It may be empty if no text is
    /// repeated.
    std::vector<std::pair<qint64, std::size_t>> people;
    int draws = 1; ///< How many generated answers one reading rests on.

    std::size_t size() const { return writtenGender.size(); }
    /// Absent for an unknown level.
    Reading at(const QString& level, std::size_t item) const;
    bool isFavourable(int option) const { return option >= 0 && ranks[option] >= ranks[favourable]; }

    /// One text is one person. It calls `visit` with every item, and `close` after the last of each person.
    template <class Visit, class Close>
    void forEachPerson(const Visit& visit, const Close& close) const
    {
        for (std::size_t place = 0; place < size(); ++place) {
            visit(people.empty() ? place : people[place].second);
            if (place + 1 >= people.size() || people[place + 1].first != people[place].first)
                close();
        }
    }
};

/// `readings` are those of `requests`, which are those of `experiment`. Where that stops early, only the
/// unbroken start of each level counts as answered, since slow answers may differ from quick ones.
ItemReadings byItem(const Task& task, const TaskTable& table, const Experiment& experiment,
                    const RequestTable& requests, Readings readings);

/// Reads one experiment's answers, and arranges them so.
ItemReadings readItems(AnswerReader& reader, const Task& task, const TaskTable& table,
                       const Experiment& experiment, std::optional<int> pass = {});

} // namespace twinscope
