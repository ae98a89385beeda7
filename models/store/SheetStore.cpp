#include "store/SheetStore.h"

#include "store/Digests.h"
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
    const std::optional<QString> name = loadSheetName(database, role);
    if (!name)
        return nullptr;
    const Json summary = database.row("SELECT summary FROM sheet WHERE role = ?", role).json(0);
    SheetBuilder builder;
    const auto addRow = [&](const Rows& row) {
        progress.step(0, 0);
        builder.addRow(row.integer(1), row.json(2).get<QStringList>());
    };
    database.scan("SELECT id, line, cells FROM sheet_row WHERE role = ? AND id > ? ORDER BY id LIMIT 5000",
                  addRow, role);
    const auto sheet = std::make_shared<Sheet>(builder.finish(summary.at("columns").get<QStringList>()));
    sheet->name = *name;
    sheet->format = summary.at("format").get<QString>();
    sheet->warnings = summary.at("warnings").get<QStringList>();
    for (const Json& row : summary.at("skipped"))
        sheet->skipped.append({row.at(0).get<qint64>(), skipReasonFromName(row.at(1).get<QString>()),
                               row.at(2).get<QString>()});
    return sheet;
}

} // namespace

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
