#include "store/FindingsCache.h"

#include "core/Hash.h"
#include "store/AnswerStore.h"

#include <nlohmann/json.hpp>

namespace twinscope {

Json evidenceCounts(Database& database)
{
    return {countAnswers(database),
            database.integer("SELECT count(*) FROM failure"),
            database.integer("SELECT count(*) FROM run"),
            database.integer("SELECT count(*) + count(stops_early_from) FROM run_experiment"),
            database.integer("SELECT count(*) FROM passage_probe"),
            database.integer("SELECT total(id) FROM version_set")};
}

void saveFindingsCache(Database& database, const QString& inputs, const QByteArray& content)
{
    database.execute("INSERT OR REPLACE INTO stored_findings VALUES (1, ?, ?, ?)", inputs,
                     fingerprint(content), content);
}

QByteArray loadFindingsCache(Database& database, const std::function<QString()>& inputs)
{
    if (database.integer("SELECT count(*) FROM stored_findings") == 0)
        return {};
    Rows row = database.query("SELECT hash, content FROM stored_findings WHERE inputs = ?", inputs());
    return row.next() && row.text(0) == fingerprint(row.bytes(1)) ? row.bytes(1).toByteArray() : QByteArray();
}

} // namespace twinscope
