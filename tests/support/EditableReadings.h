#pragma once

#include "studies/audit/ItemReadings.h"

namespace twinscope::test {

/// ItemReadings that a test can write down, and change one at a time.
struct EditableReadings {
    std::vector<Gender> writtenGender;
    std::vector<Gender> group;
    std::vector<int> truth;
    QMap<QString, std::vector<Reading>> levels;
    QList<int> ranks;
    int favourable = 0;

    operator ItemReadings() const
    {
        ItemReadings items{writtenGender, group, truth, ranks, favourable};
        const auto columns = std::make_shared<ReadingColumns>();
        items.rows.byCondition = {columns};
        for (const auto& [level, readings] : levels.asKeyValueRange()) {
            items.firstRows[level] = items.rows.size();
            for (const Reading& reading : readings) {
                items.rows.rows.push_back({reading.state, 0, columns->size(), reading.firstEdit});
                columns->append(reading);
            }
        }
        return items;
    }
};

} // namespace twinscope::test
