#include "store/CorpusStore.h"

#include "core/Hash.h"
#include "core/JsonFields.h"
#include "store/SourceStore.h"

#include <QFileInfo>

namespace twinscope {

void listFields(JsonFields& field, Corpus& corpus)
{
    field("format", corpus.format);
    field("id_column", corpus.map.id);
    field("text_column", corpus.map.text);
    field("label_column", corpus.map.label);
    field("gender_column", corpus.map.gender);
    field("warnings", corpus.warnings);
    field("items", corpus.items);
    field("skipped", corpus.skipped);
    field("labels", corpus.labels);
    field("genders", corpus.genders);
}

namespace {

constexpr int mostCountedValues = 1000;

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

    auto counts() const { return m_counts.size() > mostCountedValues ? QMap<QString, qint64>() : m_counts; }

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
    FieldHash hash;
    Tally labels;
    Tally genders;
    const auto insertItem = [&](Item&& item) {
        const QString fields = jsonText(item.fields);
        database.execute("INSERT INTO item VALUES (NULL, ?, ?, ?, ?, ?, ?)", id, item.id, item.label,
                         item.gender, item.text, fields);
        for (const QString& part : {item.id, item.label, item.gender, item.text, fields})
            hash.add(part.toUtf8());
        labels.add(item.label);
        genders.add(item.gender);
        return true;
    };
    const CorpusReading reading = orThrow(readCorpus(path, options, insertItem, progress));

    const QString digest = hash.result();
    if (const qint64 earlier = database.integer("SELECT id FROM corpus WHERE hash = ?", digest))
        throw AlreadyImported{earlier};
    for (const SkippedRow& row : reading.skipped)
        database.execute("INSERT INTO skipped_row VALUES (?, ?, ?, ?)", id, row.line,
                         skipReasonName(row.reason), row.detail);
    const Corpus summary{id,
                         {},
                         reading.format,
                         reading.map,
                         reading.warnings,
                         reading.items,
                         reading.skipped.size(),
                         labels.counts(),
                         genders.counts()};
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
    for (Rows rows = database.query("SELECT id, name, summary FROM corpus ORDER BY id"); rows.next();)
        rows.json(2).get_to(corpora.emplace_back(Corpus{rows.integer(0), rows.text(1)}));
    return corpora;
}

QList<SkippedRow> loadSkippedRows(Database& database, qint64 corpus)
{
    QList<SkippedRow> skipped;
    const auto add = [&skipped](const Rows& row) {
        skipped.append({row.integer(1), skipReasonFromName(row.text(2)), row.text(3)});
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
    const Rows rows = database.row("SELECT name, text, label, gender, fields FROM item WHERE id = ?", row);
    return {rows.text(0), rows.text(1), rows.text(2), rows.text(3),
            rows.json(4).get<QMap<QString, QString>>()};
}

} // namespace twinscope
