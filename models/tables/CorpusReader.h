#pragma once

#include "core/Progress.h"
#include "tables/Item.h"

#include <QStringList>

namespace twinscope {

/// Which columns play which part, by name. Empty means that none does.
struct ColumnMap {
    QString id;
    QStringList texts; ///< Several are joined, in this order.
    QString label;
    QString gender;
    QStringList names;    ///< The person's name, or its parts from first to last.
    QStringList twins;    ///< The user's own twins of the text.
    QStringList harmless; ///< The user's own harmless edits of it.

    bool operator==(const ColumnMap&) const = default;
};

/// The user's overrides. Whatever is not set is guessed; an empty column name or list means "use none".
struct ReadOptions {
    std::optional<QString> idColumn;
    QStringList textColumns; ///< Guessed if empty.
    std::optional<QString> labelColumn;
    std::optional<QString> genderColumn;
    std::optional<QStringList> nameColumns;
    std::optional<QStringList> twinColumns;
    std::optional<QStringList> harmlessColumns;
    std::optional<QChar> delimiter;
    std::optional<bool> hasHeader;
    QString demographics; ///< A table, or a `sheetPath`, whose columns are joined to the corpus's by id.
    std::optional<QString> demographicsId;
};

enum class SkipReason { Empty, Duplicate, Unreadable };

/// "empty", "duplicate" or "unreadable", as stored and as written in JSON.
QString skipReasonName(SkipReason reason);
SkipReason skipReasonFromName(QStringView name);

struct SkippedRow {
    qint64 line = 0; ///< Where the row starts in the file, counted from 1.
    SkipReason reason = SkipReason::Unreadable;
    QString detail; ///< One plain sentence.
};

/// A row of the corpus or of its demographics that did not simply find its match.
struct JoinRemark {
    /// As in JSON. For the corpus: "without_demographics", "conflicting_demographics", "loosely_matched" or
    /// "shared_id". For the demographics: "unmatched", "duplicate" or "skipped".
    QString kind;
    QString id;
    qint64 line = 0;
    QString detail; ///< One plain sentence.
};

/// How a demographics sheet was joined to a corpus.
struct DemographicsReading {
    QString name; ///< The file's, without its folder.
    QString idColumn;
    QStringList columns;
    QStringList joined; ///< All but the ids, by the names that they have beside the corpus's columns.
    qint64 matched = 0; ///< Rows of the corpus.
    QList<JoinRemark> remarks;
};

/// How a file was read. Every row is an item or is listed in `skipped`.
struct CorpusReading {
    QString format; ///< For display, such as "CSV, semicolons, UTF-8".
    QStringList columns;
    ColumnMap map;
    qint64 items = 0;
    QList<SkippedRow> skipped;
    QStringList warnings;
    bool complete = true; ///< False if `onItem` stopped the reading.
    std::optional<DemographicsReading> demographics;
};

/// An item with what its row holds in the columns of twins and harmless edits.
struct ReadItem : Item {
    QMap<QString, QString> ownVersions; ///< By column. Empty cells are absent.
};

/// Streams a table or a folder of documents. `onItem` returns false to stop early, and may
/// throw Failure. A file in which no row has a text is an error.
Result<CorpusReading> readCorpus(const QString& path, const ReadOptions& options,
                                 const std::function<bool(ReadItem&&)>& onItem,
                                 const Progress& progress = {});

/// What the user can choose from, where `readCorpus` could not guess.
struct ColumnOffer {
    QStringList columns;
    QStringList sentences;    ///< Those that hold running text, and so could be joined.
    QStringList demographics; ///< As the sheet names them.
    QStringList joined;       ///< The same, as they are named beside `columns`.
};

Result<ColumnOffer> offerColumns(const QString& path, const ReadOptions& options);

} // namespace twinscope
