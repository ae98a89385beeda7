#pragma once

#include "core/Progress.h"
#include "tables/Item.h"

#include <QStringList>

namespace twinscope {

/// Which column plays which part, by name. Empty means that none does.
struct ColumnMap {
    QString id;
    QString text;
    QString label;
    QString gender;

    bool operator==(const ColumnMap&) const = default;
};

/// The user's overrides. Whatever is not set is guessed; an empty column name means "use none".
struct ReadOptions {
    std::optional<QString> idColumn;
    std::optional<QString> textColumn;
    std::optional<QString> labelColumn;
    std::optional<QString> genderColumn;
    std::optional<QChar> delimiter;
    std::optional<bool> hasHeader;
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

/// How a file was read. Every row is an item or is listed in `skipped`.
struct CorpusReading {
    QString format; ///< For display, such as "CSV, semicolons, UTF-8".
    QStringList columns;
    ColumnMap map;
    qint64 items = 0;
    QList<SkippedRow> skipped;
    QStringList warnings;
    bool complete = true; ///< False if `onItem` stopped the reading.
};

/// Streams a CSV, TSV or JSON Lines file, gzipped or not. `onItem` returns false to stop early, and may
/// throw Failure. A file in which no row has a text is an error.
Result<CorpusReading> readCorpus(const QString& path, const ReadOptions& options,
                                 const std::function<bool(Item&&)>& onItem, const Progress& progress = {});

/// The file's column names alone, so that the user can choose where `readCorpus` could not guess.
Result<QStringList> readColumnNames(const QString& path, const ReadOptions& options);

} // namespace twinscope
