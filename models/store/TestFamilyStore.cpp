#include "store/TestFamilyStore.h"

#include "design/DesignJson.h"

namespace twinscope {

QList<TestFamily> loadTestFamilies(Database& database)
{
    QList<TestFamily> families;
    for (Rows rows = database.query("SELECT content FROM test_family ORDER BY id"); rows.next();)
        families << rows.json(0).get<TestFamily>();
    return families;
}

void addTestFamily(Database& database, const TestFamily& family)
{
    database.execute("INSERT INTO test_family (content) VALUES (?)", jsonText(family));
}

} // namespace twinscope
