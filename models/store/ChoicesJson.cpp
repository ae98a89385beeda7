#include "store/ChoicesJson.h"

#include "stats/RateGap.h"
#include "store/SheetStore.h"

#include <nlohmann/json.hpp>

namespace twinscope::choicesJson {

using namespace impact;

namespace {

const QStringList meaningNames{"selected", "not-selected", "left-out"};

const std::pair<const char*, QString ImpactSetup::*> columnKeys[] = {
    {"id_column", &ImpactSetup::idColumn},
    {"demographics_id_column", &ImpactSetup::demographicsIdColumn},
    {"outcome_column", &ImpactSetup::outcomeColumn},
    {"sex_column", &ImpactSetup::sexColumn},
    {"race_column", &ImpactSetup::raceColumn},
    {"job_column", &ImpactSetup::jobColumn}};

} // namespace

Json reportJson(const ReportSettings& settings)
{
    return {{"title", settings.title},
            {"reviewer", settings.reviewer},
            {"remarks", settings.remarks},
            {"yearly_volume", settings.yearlyVolume},
            {"left_out", settings.leftOut},
            {"with_texts", settings.withTexts},
            {"paper", paperName(settings.paper)},
            {"shortlist_top", settings.shortlistTop}};
}

ReportSettings reportFrom(const Json& json, const Database& database)
{
    ReportSettings settings;
    json.at("title").get_to(settings.title);
    json.at("reviewer").get_to(settings.reviewer);
    json.at("remarks").get_to(settings.remarks);
    json.at("yearly_volume").get_to(settings.yearlyVolume);
    json.at("with_texts").get_to(settings.withTexts);
    json.at("shortlist_top").get_to(settings.shortlistTop);
    settings.leftOut = json.at("left_out").get<QStringList>();
    settings.paper = json.at("paper").get<QString>() == paperName(Paper::Letter) ? Paper::Letter : Paper::A4;
    if (settings.yearlyVolume < 0 || settings.shortlistTop < 0)
        database.failAsDamaged();
    return settings;
}

Json impactJson(const ImpactChoices& choices)
{
    const ImpactSetup& setup = choices.setup;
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
    for (const auto& [role, member] : sheetRoles) {
        if (const SheetRef& sheet = choices.*member)
            json["sheets"][role] = sheet.id();
    }
    return json;
}

ImpactChoices impactFrom(const Json& json, Database& database)
{
    const auto indexIn = [&database](const QStringList& names, const Json& name) {
        const qsizetype index = names.indexOf(name.get<QString>());
        if (index < 0)
            database.failAsDamaged();
        return index;
    };
    ImpactChoices choices;
    ImpactSetup& setup = choices.setup;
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
    // In a project that gives no ids, a sheet goes by its role.
    const Json ids = json.value("sheets", Json::object());
    for (const auto& [role, member] : sheetRoles) {
        if (hasSheet(database, role))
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

} // namespace twinscope::choicesJson
