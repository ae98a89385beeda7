#include "store/CorpusStore.h"

#include "core/Conveyor.h"
#include "core/Hash.h"
#include "core/JsonFields.h"
#include "store/GivenStore.h"
#include "store/RemovedTexts.h"
#include "store/SourceStore.h"

#include <QFileInfo>

namespace twinscope {

void listFields(JsonFields& field, Corpus& corpus)
{
    field("format", corpus.format);
    field("id_column", corpus.map.id);
    QString firstText = corpus.map.texts.value(0);
    QStringList moreTexts = corpus.map.texts.mid(1);
    field("text_column", firstText);
    field.unlessEmpty("more_text_columns", moreTexts);
    corpus.map.texts = QStringList{firstText} + moreTexts;
    field("label_column", corpus.map.label);
    field("gender_column", corpus.map.gender);
    field.unlessEmpty("name_columns", corpus.map.names);
    field.unlessEmpty("twin_columns", corpus.map.twins);
    field.unlessEmpty("harmless_columns", corpus.map.harmless);
    field.unlessEmpty("demographics", corpus.demographics);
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
        if (const auto counted = m_counts.find(value); counted != m_counts.end()) {
            ++*counted;
            return;
        }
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

void recordSources(Database& database, const QString& path, const ReadOptions& options)
{
    recordFileUse(database, path, FileUse::Imported);
    if (!options.demographics.isEmpty())
        recordFileUse(database, options.demographics, FileUse::Imported);
}

qsizetype heldBytes(const ReadItem& item)
{
    constexpr qsizetype entryBytes = 100;
    qsizetype bytes =
        2 * (item.id.size() + item.text.size() + item.label.size() + item.gender.size() + item.name.size());
    for (const auto* cells : {&item.fields, &item.ownVersions}) {
        for (const QString& cell : *cells)
            bytes += entryBytes + 2 * cell.size();
    }
    return bytes;
}

qint64 insertCorpus(Database& database, const QString& path, const ReadOptions& options,
                    const Progress& progress)
{
    const qint64 id = database.insert("INSERT INTO corpus VALUES (NULL, ?, '', '{}', ?)",
                                      QFileInfo(path).fileName(), timestamp());
    FieldHash hash;
    Tally labels;
    Tally genders;
    Conveyor<ReadItem> inserts([&](const ReadItem& item) {
        // The long parts are encoded once, for both the row and the hash.
        const QByteArray text = item.text.toUtf8();
        const QByteArray fields = dumpJson(item.fields);
        const qint64 row = database.insert(
            "INSERT INTO item VALUES (NULL, ?, ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT), ifnull(?, ''))", id,
            item.id, item.label, item.gender, text, fields, item.name);
        storeOwnVersions(database, row, item.ownVersions);
        for (const QByteArray& part :
             {item.id.toUtf8(), item.label.toUtf8(), item.gender.toUtf8(), text, fields})
            hash.add(part);
        // What an item lacks adds nothing, so a file without it is still known to an earlier project.
        if (!item.name.isEmpty())
            hash.add(item.name.toUtf8(), "n");
        if (!item.ownVersions.isEmpty())
            hash.add(jsonText(item.ownVersions).toUtf8(), "v");
        labels.add(item.label);
        genders.add(item.gender);
    });
    const auto take = [&inserts](ReadItem&& item) {
        const qsizetype bytes = heldBytes(item);
        inserts.add(std::move(item), bytes);
        return true;
    };
    const CorpusReading reading = orThrow(readCorpus(path, options, take, progress));
    inserts.finish();

    if (!reading.map.twins.isEmpty())
        hash.add(jsonText(reading.map.twins).toUtf8(), "t");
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
                         genders.counts(),
                         reading.demographics ? reading.demographics->name : QString()};
    database.execute("UPDATE corpus SET hash = ?, summary = ? WHERE id = ?", digest, jsonText(summary), id);
    recordSources(database, path, options);
    return id;
}

} // namespace

Corpus importCorpus(Database& database, const QString& path, const ReadOptions& options,
                    const Progress& progress)
{
    requireTexts(database);
    qint64 id = 0;
    try {
        database.transaction([&] { id = insertCorpus(database, path, options, progress); });
    } catch (const AlreadyImported& earlier) {
        id = earlier.corpus;
        database.transaction([&] { recordSources(database, path, options); });
    }
    const QList<Corpus> corpora = loadCorpora(database);
    return *std::ranges::find(corpora, id, &Corpus::id);
}

QList<Corpus> loadCorpora(Database& database)
{
    QList<Corpus> corpora;
    for (Rows rows =
             database.query("SELECT id, name, summary FROM corpus WHERE hash != 'erased' ORDER BY id");
         rows.next();)
        rows.json(2).get_to(corpora.emplace_back(Corpus{rows.integer(0), rows.text(1)}));
    return corpora;
}

void recountCorpus(Database& database, Corpus corpus, qint64 erased)
{
    if (erased > 0) {
        Tally labels;
        Tally genders;
        const auto count = [&](const Rows& row) {
            labels.add(row.text(1));
            genders.add(row.text(2));
        };
        database.scan(
            "SELECT id, label, gender FROM item WHERE corpus_id = ? AND id > ? ORDER BY id LIMIT 5000", count,
            corpus.id);
        corpus.labels = labels.counts();
        corpus.genders = genders.counts();
        corpus.items -= erased;
    }
    corpus.skipped = database.integer("SELECT count(*) FROM skipped_row WHERE corpus_id = ?", corpus.id);
    Json summary = corpus;
    summary["erased"] = countErased(database, corpus.id) + erased;
    database.execute("UPDATE corpus SET summary = ? WHERE id = ?", jsonText(summary), corpus.id);
}

qint64 countErased(Database& database, qint64 corpus)
{
    return database.integer("SELECT json_extract(summary, '$.erased') FROM corpus WHERE id = ?", corpus);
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
    const Rows rows =
        database.row("SELECT name, text, label, gender, fields, person FROM item WHERE id = ?", row);
    return {
        rows.text(0), rows.text(1), rows.text(2), rows.text(3), rows.json(4).get<QMap<QString, QString>>(),
        rows.text(5)};
}

} // namespace twinscope
