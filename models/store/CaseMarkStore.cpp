#include "store/CaseMarkStore.h"

#include "core/JsonFields.h"

namespace twinscope {

void listFields(JsonFields& field, CaseMark::Seen& seen)
{
    field("cell", seen.experiment);
    field("contrast", seen.contrast);
    field("identity", seen.identity);
    field("number", seen.number);
}

CaseMarks loadCaseMarks(Database& database)
{
    CaseMarks marks;
    for (Rows rows = database.query("SELECT item_id, trait, starred, faulty, note, seen FROM case_mark");
         rows.next();)
        marks[{rows.integer(0), rows.text(1)}] = {rows.integer(2) != 0, rows.integer(3) != 0, rows.text(4),
                                                  rows.json(5).get<CaseMark::Seen>()};
    return marks;
}

void storeCaseMark(Database& database, const CaseId& id, const CaseMark& mark)
{
    if (mark.isBlank())
        return database.execute("DELETE FROM case_mark WHERE item_id = ? AND trait = ?", id.first, id.second);
    database.execute("INSERT OR REPLACE INTO case_mark VALUES (?, ?, ?, ?, ?, ?, ?)", id.first, id.second,
                     mark.starred ? 1 : 0, mark.faulty ? 1 : 0, mark.note, jsonText(mark.seen), timestamp());
}

} // namespace twinscope
