#pragma once

#include "design/Design.h"
#include "store/Database.h"
#include "tables/CorpusReader.h"

namespace twinscope {

/// An imported corpus. Its items never change, so that their answers stay valid, but they can be erased.
struct Corpus {
    qint64 id = 0;
    QString name; ///< The file's name, without its folder.
    QString format;
    ColumnMap map;
    QStringList warnings;
    qint64 items = 0;
    qint64 skipped = 0;
    QMap<QString, qint64> labels;  ///< Items for each true label; empty if there are over 1,000 labels.
    QMap<QString, qint64> genders; ///< Items for each stated gender, likewise.
    QString demographics;          ///< The name of the sheet that was joined to it, or empty.

    bool operator==(const Corpus&) const = default;
};

struct JsonFields;
/// What is stored as its summary, which is all but the id and the name.
void listFields(JsonFields& field, Corpus& corpus);

/// All or nothing. If the project already holds exactly these items, that corpus is returned instead.
/// `progress` must not use the database, which another thread is writing to meanwhile.
Corpus importCorpus(Database& database, const QString& path, const ReadOptions& options,
                    const Progress& progress = {});

QList<Corpus> loadCorpora(Database& database);
QList<SkippedRow> loadSkippedRows(Database& database, qint64 corpus);

/// Stores its summary, with the counts as they are now that `erased` more of its items are gone.
void recountCorpus(Database& database, Corpus corpus, qint64 erased);
/// How many of its items have been erased since it was imported.
qint64 countErased(Database& database, qint64 corpus);

/// The rows of the task's items, in ascending order.
std::vector<qint64> sampleItems(Database& database, const Task& task);

Item loadItem(Database& database, qint64 row);

} // namespace twinscope
