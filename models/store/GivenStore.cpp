#include "store/GivenStore.h"

#include "core/Hash.h"
#include "core/JsonFields.h"
#include "store/AnswerStore.h"
#include "store/CorpusStore.h"
#include "twins/GivenTrait.h"

namespace twinscope {
namespace {

QString digestOf(const QString& name, const QList<GivenItem>& items)
{
    FieldHash hash;
    const auto add = [&hash](QByteArrayView mark, std::initializer_list<QString> parts) {
        for (const QString& part : parts)
            hash.add(part.toUtf8(), mark);
    };
    add("n", {name});
    for (const GivenItem& given : items) {
        add("i", {given.item.id, given.item.label, given.item.gender, given.item.text});
        for (const auto& [trait, levels] : given.versions.asKeyValueRange()) {
            for (const auto& [level, text] : levels.asKeyValueRange())
                add("v", {trait, level, text});
        }
    }
    return hash.result();
}

Json tally(const QList<GivenItem>& items, QString Item::*field)
{
    Json counts = Json::object();
    for (const GivenItem& given : items) {
        if (const std::string value = (given.item.*field).toStdString(); !value.empty())
            counts[value] = counts.value(value, 0) + 1;
    }
    return counts;
}

} // namespace

qint64 storeGivenCorpus(Database& database, const QString& name, const QString& format,
                        const QList<GivenItem>& items)
{
    const QString digest = digestOf(name, items);
    if (const qint64 known = database.integer("SELECT id FROM corpus WHERE hash = ?", digest))
        return known;
    const Json labels = tally(items, &Item::label);
    const Json genders = tally(items, &Item::gender);
    const ColumnMap map{"id", "text", labels.empty() ? "" : "label", genders.empty() ? "" : "gender"};
    Json summary = Corpus{.format = format, .map = map, .items = items.size()};
    summary.update({{"labels", labels}, {"genders", genders}});
    const qint64 corpus = database.insert("INSERT INTO corpus VALUES (NULL, ?, ?, ?, ?)", name, digest,
                                          jsonText(summary), timestamp());
    for (const GivenItem& given : items) {
        const Item& item = given.item;
        database.execute("INSERT INTO item VALUES (NULL, ?, ?, ?, ?, ?, '{}')", corpus, item.id, item.label,
                         item.gender, item.text);
    }
    return corpus;
}

void storeGivenVersions(Database& database, qint64 corpus, const QList<GivenItem>& items, const QString& from,
                        const QString& trait, const Progress& progress)
{
    if (!loadGivenItems(database, corpus, trait).empty())
        return;
    const std::vector<qint64> itemRows = database.scanKeys(
        "SELECT id FROM item WHERE corpus_id = ? AND id > ? ORDER BY id LIMIT 5000", corpus);
    if (std::ssize(itemRows) != items.size())
        database.failAsDamaged();
    for (qsizetype i = 0; i < items.size(); ++i) {
        progress.step(i, items.size());
        const QMap<QString, QString> levels = items[i].versions.value(from);
        for (const auto& [level, text] : levels.asKeyValueRange())
            database.execute("INSERT INTO given_version VALUES (?, ?, ?, ?)", itemRows[i], trait, level,
                             storeText(database, text));
    }
}

Twins loadGivenTwins(Database& database, qint64 item, const QString& original, const QString& trait,
                     const QList<Contrast>& contrasts)
{
    Twins twins;
    QSet<QString> levels{originalLevel};
    for (Rows rows = database.query("SELECT level, content FROM given_version JOIN text ON text.id = text_id "
                                    "WHERE item_id = ? AND trait = ? ORDER BY level",
                                    item, trait);
         rows.next();) {
        twins.versions.append({rows.text(0), diffWords(original, rows.text(1))});
        levels.insert(rows.text(0));
    }
    const auto isWhole = [&levels](const Contrast& contrast) {
        return std::ranges::all_of(contrast.pairs, [&levels](const LevelPair& pair) {
            return levels.contains(pair.base) && levels.contains(pair.twin);
        });
    };
    return std::ranges::any_of(contrasts, isWhole) ? twins : Twins{.ineligible = notGivenCode};
}

std::vector<qint64> loadGivenItems(Database& database, qint64 corpus, const QString& trait)
{
    return database.scanKeys(
        "SELECT id FROM item WHERE corpus_id = ? AND EXISTS (SELECT 1 FROM given_version "
        "WHERE item_id = item.id AND trait = ?) AND id > ? ORDER BY id LIMIT 5000",
        corpus, trait);
}

} // namespace twinscope
