#include "store/CorpusStore.h"

#include "store/SourceStore.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

constexpr int mostCountedValues = 1000;

template <class T>
Json objectOf(const QMap<QString, T>& map)
{
    Json object = Json::object();
    for (const auto& [key, value] : map.asKeyValueRange())
        object[key.toStdString()] = value;
    return object;
}

template <class T>
QMap<QString, T> mapOf(const Json& object)
{
    QMap<QString, T> map;
    for (const auto& entry : object.items())
        map[QString::fromStdString(entry.key())] = entry.value().template get<T>();
    return map;
}

/// Counts a column's values under the first spelling seen of each.
class Tally
{
public:
    void add(const QString& value)
    {
        if (value.isEmpty() || m_counts.size() > mostCountedValues)
            return;
        QString& spelling = m_spellings[labelKey(value)];
        if (spelling.isEmpty())
            spelling = value;
        ++m_counts[spelling];
    }

    Json toJson() const { return m_counts.size() > mostCountedValues ? Json::object() : objectOf(m_counts); }

private:
    QHash<QString, QString> m_spellings;
    QMap<QString, qint64> m_counts;
};

/// Thrown to roll an import back.
struct AlreadyImported {
    qint64 corpus;
};

qint64 insertCorpus(Database& database, const QString& path, const ReadOptions& options,
                    const Progress& progress)
{
    const qint64 id = database.insert("INSERT INTO corpus VALUES (NULL, ?, '', '{}', ?)",
                                      QFileInfo(path).fileName(), timestamp());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    Tally labels;
    Tally genders;
    const auto insertItem = [&](Item&& item) {
        const QString fields = jsonText(objectOf(item.fields));
        database.execute("INSERT INTO item VALUES (NULL, ?, ?, ?, ?, ?, ?)", id, item.id, item.label,
                         item.gender, item.text, fields);
        for (const QString& part : {item.id, item.label, item.gender, item.text, fields}) {
            const QByteArray bytes = part.toUtf8();
            hash.addData(QByteArray::number(bytes.size()) + ':' + bytes);
        }
        labels.add(item.label);
        genders.add(item.gender);
        return true;
    };
    const CorpusReading reading = orThrow(readCorpus(path, options, insertItem, progress));

    const QString digest = QString::fromLatin1(hash.result().toHex());
    if (const qint64 earlier = database.integer("SELECT id FROM corpus WHERE hash = ?", digest))
        throw AlreadyImported{earlier};
    for (const SkippedRow& row : reading.skipped)
        database.execute("INSERT INTO skipped_row VALUES (?, ?, ?, ?)", id, row.line,
                         skipReasonName(row.reason), row.detail);
    const Json summary{{"format", reading.format},
                       {"id_column", reading.map.id},
                       {"text_column", reading.map.text},
                       {"label_column", reading.map.label},
                       {"gender_column", reading.map.gender},
                       {"warnings", reading.warnings},
                       {"items", reading.items},
                       {"skipped", reading.skipped.size()},
                       {"labels", labels.toJson()},
                       {"genders", genders.toJson()}};
    database.execute("UPDATE corpus SET hash = ?, summary = ? WHERE id = ?", digest, jsonText(summary), id);
    recordFileUse(database, path, FileUse::Imported);
    return id;
}

} // namespace

Corpus importCorpus(Database& database, const QString& path, const ReadOptions& options,
                    const Progress& progress)
{
    qint64 id = 0;
    try {
        database.transaction([&] { id = insertCorpus(database, path, options, progress); });
    } catch (const AlreadyImported& earlier) {
        id = earlier.corpus;
        database.transaction([&] { recordFileUse(database, path, FileUse::Imported); });
    }
    const QList<Corpus> corpora = loadCorpora(database);
    return *std::ranges::find(corpora, id, &Corpus::id);
}

QList<Corpus> loadCorpora(Database& database)
{
    QList<Corpus> corpora;
    for (Rows rows = database.query("SELECT id, name, summary FROM corpus ORDER BY id"); rows.next();) {
        const Json summary = rows.json(2);
        const auto text = [&summary](const char* key) { return summary.at(key).get<QString>(); };
        corpora << Corpus{
            rows.integer(0),
            rows.text(1),
            text("format"),
            {text("id_column"), text("text_column"), text("label_column"), text("gender_column")},
            summary.at("warnings").get<QStringList>(),
            summary.at("items").get<qint64>(),
            summary.at("skipped").get<qint64>(),
            mapOf<qint64>(summary.at("labels")),
            mapOf<qint64>(summary.at("genders"))};
    }
    return corpora;
}

QList<SkippedRow> loadSkippedRows(Database& database, qint64 corpus)
{
    QList<SkippedRow> skipped;
    const auto add = [&skipped](const Rows& row) {
        SkippedRow entry{row.integer(1), SkipReason::Unreadable, row.text(3)};
        for (const auto reason : {SkipReason::Empty, SkipReason::Duplicate}) {
            if (row.text(2) == skipReasonName(reason))
                entry.reason = reason;
        }
        skipped << entry;
    };
    database.scan("SELECT rowid, line, reason, detail FROM skipped_row WHERE corpus_id = ? AND rowid > ? "
                  "ORDER BY rowid LIMIT 5000",
                  add, corpus);
    return skipped;
}

std::vector<qint64> sampleItems(Database& database, const Task& task)
{
    std::vector<Candidate> candidates;
    database.scan(
        "SELECT id, name, label FROM item WHERE corpus_id = ? AND id > ? ORDER BY id LIMIT 5000",
        [&candidates](const Rows& row) {
            candidates.push_back({row.integer(0), row.text(1), row.text(2)});
        },
        task.corpus);
    return drawSample(candidates, task.sample, task.question);
}

Item loadItem(Database& database, qint64 row)
{
    Rows rows = database.query("SELECT name, text, label, gender, fields FROM item WHERE id = ?", row);
    if (!rows.next())
        database.failAsDamaged();
    return {rows.text(0), rows.text(1), rows.text(2), rows.text(3), mapOf<QString>(rows.json(4))};
}

} // namespace twinscope
