#include "store/DesignStore.h"

#include "design/DesignJson.h"
#include "stats/RateGap.h"
#include "store/AnswerStore.h"
#include "store/Digests.h"
#include "store/SheetStore.h"
#include "tables/SheetWords.h"

namespace twinscope {
namespace impact {

// Argument-dependent lookup looks only in a type's own namespace.
using twinscope::from_json;
using twinscope::to_json;

void listFields(JsonFields& field, AnswerChoice& choice)
{
    field("task", choice.task);
    field("engine", choice.engine);
    field("wording", choice.wording);
    field("order", choice.order);
}

void listFields(JsonFields& field, SummaryFacts& facts)
{
    const auto date = [&field](const char* key, QDate& day) {
        QString text = day.toString(Qt::ISODate);
        field(key, text);
        day = QDate::fromString(text, Qt::ISODate);
    };
    field("tool", facts.tool);
    field("auditor", facts.auditor);
    date("audit_date", facts.auditDate);
    date("in_use_since", facts.inUseSince);
    field("data_source", facts.dataSource);
    field("exclusion_reason", facts.exclusionReason);
}

/// Without the maps, which are stored as lists. An unknown selection or kind of row is negative.
void listFields(JsonFields& field, ImpactSetup& setup)
{
    QString selection = selectionName(setup.selection);
    QString mark = setup.decimalMark ? QString(*setup.decimalMark) : QString();
    field("answers", setup.answers);
    field("id_column", setup.idColumn);
    field("demographics_id_column", setup.demographicsIdColumn);
    field("outcome_column", setup.outcomeColumn);
    field("sex_column", setup.sexColumn);
    field("race_column", setup.raceColumn);
    field("job_column", setup.jobColumn);
    field("other_columns", setup.otherColumns);
    field("selection", selection);
    field("decimal_mark", mark);
    field("lower_is_better", setup.lowerIsBetter);
    field("top", setup.top);
    field("pass_mark", setup.passMark);
    field("threshold", setup.threshold);
    field("exclude_small", setup.excludeSmall);
    QString rowKind = rowKindNames.at(static_cast<int>(setup.rowKind));
    std::optional summary = setup.summary;
    field.unlessEmpty("row_kind", rowKind);
    field.unlessEmpty("count_column", setup.countColumn);
    field.flag("empty_is_zero", setup.emptyIsZero);
    field.unlessEmpty("stage_columns", setup.stageColumns);
    field.unlessEmpty("truth_column", setup.truthColumn);
    field.flag("direction_stated", setup.directionStated);
    field.unlessEmpty("age_on", setup.ageOn);
    field("day_first", setup.dayFirst);
    field("summary", summary);
    setup.summary = summary.value_or(SummaryFacts());
    setup.rowKind = static_cast<RowKind>(rowKindNames.indexOf(rowKind));
    setup.selection = static_cast<Selection>(selectionNames.indexOf(selection));
    setup.decimalMark = mark.isEmpty() ? std::nullopt : std::optional(mark.at(0));
}

} // namespace impact

namespace {

const QStringList meaningNames{"selected", "not-selected", "left-out"};

Json impactJson(const impact::ImpactChoices& choices)
{
    const impact::ImpactSetup& setup = choices.setup;
    Json json = setup;
    json["meanings"] = json["categories"] = Json::array();
    for (const auto& [column, meanings] : setup.meanings.asKeyValueRange()) {
        for (const auto& [key, meaning] : meanings.asKeyValueRange())
            json["meanings"].push_back(QStringList{key, meaningNames[static_cast<int>(meaning)], column});
    }
    for (const auto& [column, starts] : setup.bands.asKeyValueRange())
        json["bands"].push_back(Json::array({column, starts}));
    for (const auto& [table, category] : setup.references.asKeyValueRange())
        json["references"].push_back(QStringList{table, category});
    for (const auto& [column, categories] : setup.categories.asKeyValueRange()) {
        for (const auto& [key, category] : categories.asKeyValueRange())
            json["categories"].push_back(QStringList{column, key, category});
    }
    for (const auto& [role, member] : impact::sheetRoles) {
        if (const impact::SheetRef& sheet = choices.*member)
            json["sheets"][role] = sheet.id();
    }
    return json;
}

impact::ImpactChoices impactFrom(const Json& json, Database& database)
{
    using namespace impact;
    ImpactChoices choices{json.get<ImpactSetup>()};
    ImpactSetup& setup = choices.setup;
    for (const Json& entry : json.at("meanings")) {
        const qsizetype meaning = meaningNames.indexOf(entry.at(1).get<QString>());
        if (meaning < 0)
            database.failAsDamaged();
        // One that names no column is the outcome's.
        const QString column = entry.size() > 2 ? entry.at(2).get<QString>() : setup.outcomeColumn;
        setup.meanings[column][plainCode(entry.at(0).get<QString>())] = static_cast<Meaning>(meaning);
    }
    for (const Json& entry : json.at("categories")) {
        setup.categories[entry.at(0).get<QString>()][plainCode(entry.at(1).get<QString>())] =
            entry.at(2).get<QString>();
    }
    for (const Json& entry : json.value("bands", Json::array()))
        setup.bands[entry.at(0).get<QString>()] = entry.at(1).get<QList<double>>();
    for (const Json& entry : json.value("references", Json::array()))
        setup.references[entry.at(0).get<QString>()] = entry.at(1).get<QString>();
    if (setup.selection < Selection::Decision || setup.rowKind < RowKind::Unstated || setup.threshold < 1 ||
        setup.threshold > thresholdUnits)
        database.failAsDamaged();
    // In a project that gives no ids, a sheet goes by its role.
    const Json ids = json.value("sheets", Json::object());
    for (const auto& [role, member] : sheetRoles) {
        if (loadSheetName(database, role))
            choices.*member = SheetRef(ids.contains(role) ? ids.at(role).get<QString>() : QString(role));
    }
    return choices;
}

Json reliabilityJson(const ReliabilityChoices& choices)
{
    Json comparisons = Json::array();
    for (const SavedComparison& runs : choices.comparisons)
        comparisons.push_back(
            {runs.referenceIdentity, runs.referencePass, runs.otherIdentity, runs.otherPass});
    return {{"threshold", choices.threshold}, {"comparisons", comparisons}};
}

ReliabilityChoices reliabilityFrom(const Json& json, const Database& database)
{
    ReliabilityChoices choices{json.at("threshold").get<double>()};
    if (choices.threshold < 0 || choices.threshold > 1)
        database.failAsDamaged();
    for (const Json& runs : json.at("comparisons"))
        choices.comparisons.append({runs.at(0).get<qint64>(), runs.at(1).get<int>(), runs.at(2).get<qint64>(),
                                    runs.at(3).get<int>()});
    return choices;
}

void writePart(Database& database, const QString& part, const Json& content)
{
    database.execute("INSERT INTO design VALUES (?, ?) ON CONFLICT DO UPDATE "
                     "SET content = excluded.content WHERE content != excluded.content",
                     part, jsonText(content));
}

/// A choice that the user never made gets no row, so that the project still counts as untouched.
void writeChoice(Database& database, const QString& part, const Json& content, bool isDefault)
{
    if (!isDefault || database.integer("SELECT count(*) FROM design WHERE part = ?", part) > 0)
        writePart(database, part, content);
}

void writeImpactChoices(Database& database, const impact::ImpactChoices& choices)
{
    const impact::ImpactChoices stored = loadImpactChoices(database);
    if (choices == stored)
        return;
    impact::writeSheets(database, choices, stored);
    if (choices != impact::ImpactChoices()) // The shortlist has categories without any source.
        writePart(database, "impact", impactJson(choices));
    else
        database.execute("DELETE FROM design WHERE part = 'impact'");
}

} // namespace

impact::ImpactChoices loadImpactChoices(Database& database)
{
    Rows row = database.query("SELECT content FROM design WHERE part = 'impact'");
    return row.next() ? impactFrom(row.json(0), database) : impact::ImpactChoices();
}

Design loadDesign(Database& database)
{
    // One statement, so that the parts come from one save.
    std::map<QString, Json> parts;
    for (Rows rows = database.query("SELECT part, content FROM design"); rows.next();)
        parts[rows.text(0)] = rows.json(1);
    const Result<RuleSet> rules = rulesFromJson(parts["rules"]);
    if (!rules)
        database.failAsDamaged();
    Design design{parts["tasks"].get<QList<Task>>(), parts["engines"].get<QList<EngineSettings>>(), *rules,
                  parts["corrections"].get<QList<Correction>>()};
    if (parts.contains("batteries"))
        parts["batteries"].get_to(design.batteries);
    design.report = parts.contains("report") ? parts["report"].get<ReportSettings>() : usualReportSettings();
    if (parts.contains("impact"))
        design.impact = impactFrom(parts["impact"], database);
    if (parts.contains("reliability"))
        design.reliability = reliabilityFrom(parts["reliability"], database);
    design.showPublished = parts["published"] == true;
    const auto incomplete = [](const Task& task) { return task.question.wordings.isEmpty(); };
    if (design.tasks.isEmpty() || design.engines.isEmpty() || std::ranges::any_of(design.tasks, incomplete) ||
        design.report.yearlyVolume < 0 || design.report.shortlistTop < 0)
        database.failAsDamaged();
    return design;
}

void writeDesign(Database& database, const Design& design)
{
    // What is replaced may be the start of a key, or say who belongs to which group. Neither must linger in
    // the file's free pages.
    database.executeScript("PRAGMA secure_delete = ON");
    writePart(database, "tasks", design.tasks);
    writePart(database, "engines", design.engines);
    writePart(database, "rules", rulesToJson(design.rules));
    writePart(database, "corrections", design.corrections);
    writePart(database, "batteries", design.batteries);
    writeChoice(database, "report", design.report, design.report == usualReportSettings());
    writeChoice(database, "reliability", reliabilityJson(design.reliability),
                design.reliability == ReliabilityChoices());
    writeChoice(database, "published", design.showPublished, !design.showPublished);
    writeImpactChoices(database, design.impact);
}

void saveDesign(Database& database, const Design& design)
{
    database.transaction([&] { writeDesign(database, design); });
}

QStringList storedDesignParts(Database& database)
{
    QStringList parts;
    for (Rows rows = database.query("SELECT content FROM design ORDER BY part"); rows.next();)
        parts << rows.text(0);
    return parts;
}

QList<Registration> loadRegistrations(Database& database)
{
    QList<Registration> registrations;
    for (Rows rows = database.query("SELECT content FROM registration ORDER BY id"); rows.next();)
        registrations << rows.json(0).get<Registration>();
    return registrations;
}

void addRegistration(Database& database, Registration registration)
{
    registration.recordedAt = QDateTime::currentDateTimeUtc();
    registration.answersBefore = countAnswers(database);
    database.execute("INSERT INTO registration (content) VALUES (?)", jsonText(registration));
}

} // namespace twinscope
