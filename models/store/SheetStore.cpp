#include "store/SheetStore.h"

#include "tables/Sheet.h"

#include <nlohmann/json.hpp>

namespace twinscope::impact {
namespace {

void replaceSheet(Database& database, const QString& role, const Sheet* sheet)
{
    database.execute("DELETE FROM sheet_row WHERE role = ?", role);
    database.execute("DELETE FROM sheet WHERE role = ?", role);
    if (!sheet)
        return;
    Json skipped = Json::array();
    for (const SkippedRow& row : sheet->skipped)
        skipped.push_back({row.line, skipReasonName(row.reason), row.detail});
    database.execute("INSERT INTO sheet VALUES (?, ?, ?)", role, sheet->name,
                     jsonText({{"format", sheet->format},
                               {"columns", sheet->columnNames()},
                               {"warnings", sheet->warnings},
                               {"skipped", skipped}}));
    for (int row = 0; row < sheet->rows(); ++row) {
        Json cells = Json::array();
        for (const SheetColumn& column : sheet->columns)
            cells.push_back(column.at(row));
        database.execute("INSERT INTO sheet_row (role, line, cells) VALUES (?, ?, ?)", role,
                         sheet->lines[row], jsonText(cells));
    }
}

SharedSheet loadSheet(Database& database, const QString& role, const Progress& progress)
{
    QString name;
    Json summary;
    if (Rows row = database.query("SELECT name, summary FROM sheet WHERE role = ?", role); row.next()) {
        name = row.text(0);
        summary = row.json(1);
    } else {
        return nullptr;
    }
    SheetBuilder builder;
    const auto addRow = [&](const Rows& row) {
        progress.step(0, 0);
        builder.addRow(row.integer(1), row.json(2).get<QStringList>());
    };
    database.scan("SELECT id, line, cells FROM sheet_row WHERE role = ? AND id > ? ORDER BY id LIMIT 5000",
                  addRow, role);
    const auto sheet = std::make_shared<Sheet>(builder.finish(summary.at("columns").get<QStringList>()));
    sheet->name = name;
    sheet->format = summary.at("format").get<QString>();
    sheet->warnings = summary.at("warnings").get<QStringList>();
    for (const Json& row : summary.at("skipped")) {
        SkippedRow skipped{row.at(0).get<qint64>(), SkipReason::Unreadable, row.at(2).get<QString>()};
        for (const SkipReason reason : {SkipReason::Empty, SkipReason::Duplicate})
            skipped.reason = skipReasonName(reason) == row.at(1).get<QString>() ? reason : skipped.reason;
        sheet->skipped << skipped;
    }
    return sheet;
}

} // namespace

bool hasSheet(Database& database, const QString& role)
{
    return database.integer("SELECT count(*) FROM sheet WHERE role = ?", role) > 0;
}

void loadSheets(Database& database, const ImpactChoices& choices, const Progress& progress)
{
    for (const auto& [role, member] : sheetRoles) {
        if (const SheetRef& wanted = choices.*member; wanted && !wanted.sheet())
            wanted.keep(loadSheet(database, role, progress));
    }
}

void writeSheets(Database& database, const ImpactChoices& choices, const ImpactChoices& stored)
{
    for (const auto& [role, member] : sheetRoles) {
        if (choices.*member != stored.*member)
            replaceSheet(database, role, (choices.*member).sheet().get());
    }
}

} // namespace twinscope::impact
