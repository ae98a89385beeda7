#include "store/ImpactStore.h"

#include <nlohmann/json.hpp>

namespace twinscope::impact {
namespace {

const QStringList meaningNames{"selected", "not-selected", "left-out"};

const std::pair<const char*, QString ImpactSetup::*> columnKeys[] = {
    {"id_column", &ImpactSetup::idColumn},
    {"demographics_id_column", &ImpactSetup::demographicsIdColumn},
    {"outcome_column", &ImpactSetup::outcomeColumn},
    {"sex_column", &ImpactSetup::sexColumn},
    {"race_column", &ImpactSetup::raceColumn},
    {"job_column", &ImpactSetup::jobColumn}};

Json setupJson(const ImpactSetup& setup)
{
    Json json = Json::object();
    if (const auto& answers = setup.answers)
        json["answers"] = {{"task", answers->task},
                           {"engine", answers->engine},
                           {"wording", answers->wording},
                           {"order", answers->order}};
    for (const auto& [key, column] : columnKeys)
        json[key] = setup.*column;
    json["other_columns"] = setup.otherColumns;
    json["selection"] = selectionName(setup.selection);
    json["decimal_mark"] = setup.decimalMark ? QString(*setup.decimalMark) : QString();
    json["lower_is_better"] = setup.lowerIsBetter;
    json["top"] = setup.top;
    json["pass_mark"] = setup.passMark;
    json["threshold"] = setup.threshold;
    json["exclude_small"] = setup.excludeSmall;
    json["meanings"] = json["categories"] = Json::array();
    for (const auto& [key, meaning] : setup.meanings.asKeyValueRange())
        json["meanings"].push_back(QStringList{key, meaningNames[static_cast<int>(meaning)]});
    for (const auto& [column, categories] : setup.categories.asKeyValueRange()) {
        for (const auto& [key, category] : categories.asKeyValueRange())
            json["categories"].push_back(QStringList{column, key, category});
    }
    return json;
}

ImpactSetup setupOf(const Json& json, const Database& database)
{
    const auto indexIn = [&database](const QStringList& names, const Json& name) {
        const qsizetype index = names.indexOf(name.get<QString>());
        if (index < 0)
            database.failAsDamaged();
        return index;
    };
    ImpactSetup setup;
    if (const auto answers = json.find("answers"); answers != json.end())
        setup.answers = {answers->at("task").get<int>(), answers->at("engine").get<int>(),
                         answers->at("wording").get<int>(), answers->at("order").get<QString>()};
    for (const auto& [key, column] : columnKeys)
        json.at(key).get_to(setup.*column);
    setup.otherColumns = json.at("other_columns").get<QStringList>();
    QStringList selections;
    for (int selection = 0; selection <= static_cast<int>(Selection::PassMark); ++selection)
        selections << selectionName(static_cast<Selection>(selection));
    setup.selection = static_cast<Selection>(indexIn(selections, json.at("selection")));
    if (const auto mark = json.at("decimal_mark").get<QString>(); !mark.isEmpty())
        setup.decimalMark = mark[0];
    json.at("lower_is_better").get_to(setup.lowerIsBetter);
    json.at("top").get_to(setup.top);
    json.at("pass_mark").get_to(setup.passMark);
    json.at("threshold").get_to(setup.threshold);
    json.at("exclude_small").get_to(setup.excludeSmall);
    for (const Json& entry : json.at("meanings"))
        setup.meanings[entry.at(0).get<QString>()] = static_cast<Meaning>(indexIn(meaningNames, entry.at(1)));
    for (const Json& entry : json.at("categories"))
        setup.categories[entry.at(0).get<QString>()][entry.at(1).get<QString>()] = entry.at(2).get<QString>();
    if (setup.threshold < 1 || setup.threshold > thresholdUnits)
        database.failAsDamaged();
    return setup;
}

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

bool hasImpactInputs(Database& database)
{
    return database.integer("SELECT count(*) FROM design WHERE part = 'impact'") > 0;
}

ImpactInputs loadImpactInputs(Database& database, const Progress& progress)
{
    ImpactSetup setup;
    if (Rows row = database.query("SELECT content FROM design WHERE part = 'impact'"); row.next())
        setup = setupOf(row.json(0), database);
    else
        return {};
    return {setup, loadSheet(database, "outcomes", progress), loadSheet(database, "demographics", progress)};
}

void saveImpactInputs(Database& database, const ImpactInputs& inputs, const ImpactInputs& stored)
{
    // A sheet that was removed says who belongs to which group, and must not linger in the file's free pages.
    database.executeScript("PRAGMA secure_delete = ON");
    database.transaction([&] {
        if (inputs.outcomes != stored.outcomes)
            replaceSheet(database, "outcomes", inputs.outcomes.get());
        if (inputs.demographics != stored.demographics)
            replaceSheet(database, "demographics", inputs.demographics.get());
        database.execute("DELETE FROM design WHERE part = 'impact'");
        if (inputs.hasSource())
            database.execute("INSERT INTO design VALUES ('impact', ?)", jsonText(setupJson(inputs.setup)));
    });
}

} // namespace twinscope::impact
