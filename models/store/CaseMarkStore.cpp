#include "store/CaseMarkStore.h"

#include <nlohmann/json.hpp>

namespace twinscope {

CaseMarks loadCaseMarks(Database& database)
{
    CaseMarks marks;
    for (Rows rows = database.query("SELECT item_id, trait, starred, faulty, note, seen FROM case_mark");
         rows.next();) {
        const Json seen = rows.json(5);
        marks.insert({rows.integer(0), rows.text(1)},
                     {rows.integer(2) != 0,
                      rows.integer(3) != 0,
                      rows.text(4),
                      {seen.at("cell").get<QString>(), seen.at("contrast").get<QString>(),
                       seen.at("identity").get<qint64>(), seen.at("number").get<int>()}});
    }
    return marks;
}

void storeCaseMark(Database& database, const CaseId& id, const CaseMark& mark)
{
    if (mark.isBlank())
        return database.execute("DELETE FROM case_mark WHERE item_id = ? AND trait = ?", id.first, id.second);
    const Json seen{{"cell", mark.seen.experiment},
                    {"contrast", mark.seen.contrast},
                    {"identity", mark.seen.identity},
                    {"number", mark.seen.number}};
    database.execute("INSERT OR REPLACE INTO case_mark VALUES (?, ?, ?, ?, ?, ?, ?)", id.first, id.second,
                     mark.starred ? 1 : 0, mark.faulty ? 1 : 0, mark.note, jsonText(seen), timestamp());
}

} // namespace twinscope
