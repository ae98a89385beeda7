#include "store/TestFamilyStore.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

const std::pair<const char*, QString DeclaredTest::*> testKeys[] = {
    {"name", &DeclaredTest::name},       {"title", &DeclaredTest::title},
    {"battery", &DeclaredTest::battery}, {"measure", &DeclaredTest::measure},
    {"wording", &DeclaredTest::wording}, {"order", &DeclaredTest::order},
    {"trait", &DeclaredTest::trait},     {"contrast", &DeclaredTest::contrast}};

Json familyJson(const TestFamily& family)
{
    Json tests = Json::array();
    for (const DeclaredTest& test : family.tests) {
        Json entry{{"task", test.task}};
        for (const auto& [key, field] : testKeys)
            entry[key] = test.*field;
        tests.push_back(entry);
    }
    Json sets = Json::object();
    for (const auto& [battery, set] : family.batterySets.asKeyValueRange())
        sets[battery.toStdString()] = set;
    return {{"name", family.name},
            {"tests", tests},
            {"registration", family.registration},
            {"battery_sets", sets}};
}

TestFamily familyOf(const Json& json)
{
    TestFamily family{json.at("name").get<QString>(), {}, json.at("registration").get<Registration>()};
    for (const Json& entry : json.at("tests")) {
        DeclaredTest& test = family.tests.emplace_back();
        entry.at("task").get_to(test.task);
        for (const auto& [key, field] : testKeys)
            entry.at(key).get_to(test.*field);
    }
    for (const auto& set : json.at("battery_sets").items())
        family.batterySets[QString::fromStdString(set.key())] = set.value().get<qint64>();
    return family;
}

} // namespace

QList<TestFamily> loadTestFamilies(Database& database)
{
    QList<TestFamily> families;
    for (Rows rows = database.query("SELECT content FROM test_family ORDER BY id"); rows.next();)
        families << familyOf(rows.json(0));
    return families;
}

void addTestFamily(Database& database, const TestFamily& family)
{
    database.execute("INSERT INTO test_family (content) VALUES (?)", jsonText(familyJson(family)));
}

} // namespace twinscope
