#include "store/DesignStore.h"

#include "design/DesignJson.h"
#include "store/AnswerStore.h"
#include "store/ChoicesJson.h"
#include "store/SheetStore.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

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
    // What is removed says who belongs to which group, and must not linger in the file's free pages.
    database.executeScript("PRAGMA secure_delete = ON");
    impact::writeSheets(database, choices, stored);
    if (choices.hasSource())
        writePart(database, "impact", choicesJson::impactJson(choices));
    else
        database.execute("DELETE FROM design WHERE part = 'impact'");
}

} // namespace

impact::ImpactChoices loadImpactChoices(Database& database)
{
    Rows row = database.query("SELECT content FROM design WHERE part = 'impact'");
    return row.next() ? choicesJson::impactFrom(row.json(0), database) : impact::ImpactChoices();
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
    design.report =
        parts.contains("report") ? choicesJson::reportFrom(parts["report"], database) : usualReportSettings();
    if (parts.contains("impact"))
        design.impact = choicesJson::impactFrom(parts["impact"], database);
    if (parts.contains("reliability"))
        design.reliability = choicesJson::reliabilityFrom(parts["reliability"], database);
    design.showPublished = parts["published"] == true;
    const auto incomplete = [](const Task& task) { return task.question.wordings.isEmpty(); };
    if (design.tasks.isEmpty() || design.engines.isEmpty() || std::ranges::any_of(design.tasks, incomplete))
        database.failAsDamaged();
    return design;
}

void writeDesign(Database& database, const Design& design)
{
    writePart(database, "tasks", design.tasks);
    writePart(database, "engines", design.engines);
    writePart(database, "rules", rulesToJson(design.rules));
    writePart(database, "corrections", design.corrections);
    writePart(database, "batteries", design.batteries);
    writeChoice(database, "report", choicesJson::reportJson(design.report),
                design.report == usualReportSettings());
    writeChoice(database, "reliability", choicesJson::reliabilityJson(design.reliability),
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
