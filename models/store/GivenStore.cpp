#include "store/GivenStore.h"

#include "store/TextStore.h"
#include "twins/GivenTrait.h"

#include <QCryptographicHash>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

QString digestOf(const QString& name, const QList<GivenItem>& items)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&hash](char mark, std::initializer_list<QString> parts) {
        for (const QString& part : parts) {
            const QByteArray bytes = part.toUtf8();
            hash.addData(mark + QByteArray::number(bytes.size()) + ':' + bytes);
        }
    };
    add('n', {name});
    for (const GivenItem& given : items) {
        add('i', {given.item.id, given.item.label, given.item.gender, given.item.text});
        for (const auto& [trait, levels] : given.versions.asKeyValueRange()) {
            for (const auto& [level, text] : levels.asKeyValueRange())
                add('v', {trait, level, text});
        }
    }
    return QString::fromLatin1(hash.result().toHex());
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
    const Json summary{{"format", format},
                       {"id_column", "id"},
                       {"text_column", "text"},
                       {"label_column", labels.empty() ? "" : "label"},
                       {"gender_column", genders.empty() ? "" : "gender"},
                       {"warnings", Json::array()},
                       {"items", items.size()},
                       {"skipped", 0},
                       {"labels", labels},
                       {"genders", genders}};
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
    std::vector<qint64> itemRows;
    for (Rows rows = database.query("SELECT id FROM item WHERE corpus_id = ? ORDER BY id", corpus);
         rows.next();)
        itemRows.push_back(rows.integer(0));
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
    std::vector<qint64> items;
    database.scan(
        "SELECT id FROM item WHERE corpus_id = ? AND EXISTS (SELECT 1 FROM given_version "
        "WHERE item_id = item.id AND trait = ?) AND id > ? ORDER BY id LIMIT 5000",
        [&items](const Rows& row) { items.push_back(row.integer(0)); }, corpus, trait);
    return items;
}

} // namespace twinscope
