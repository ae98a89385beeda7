#include "store/SourceStore.h"

#include "core/Files.h"
#include "store/Project.h"
#include "tables/TableFile.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace twinscope {
namespace {

QDir projectFolder(const Database& database)
{
    return QFileInfo(QFileInfo(database.path()).canonicalFilePath()).dir();
}

/// Whether answers, records or a battery's items came from a file or folder of this name.
bool namesAnswersOrItems(Database& database, const QString& name)
{
    if (database.integer("SELECT count(*) FROM run WHERE json_extract(server, '$.imported_from') = ? "
                         "COLLATE NOCASE",
                         name) > 0)
        return true;

    // An origin is a sentence in the user's language, which lists the names in quotation marks.
    const QRegularExpression listed("([“„]|, )" + QRegularExpression::escape(name) + "([”“]|, )");
    for (Rows rows = database.query("SELECT origin FROM battery_set"); rows.next();) {
        if (rows.text(0).contains(listed))
            return true;
    }
    return false;
}

/// Whether a row of `table` came from a file of this name. A workbook's is followed by its sheet's, in square
/// brackets.
bool namesTable(Database& database, const QByteArray& table, const QString& name)
{
    const QByteArray sql = "SELECT 1 FROM " + table + " WHERE instr(lower(name || '['), lower(? || '[')) = 1";
    return database.queryBuilt(sql, {name}).next();
}

/// An export may lie in an imported folder too, so only what the import would have read counts.
bool liesInImportedFolder(Database& database, const QFileInfo& file)
{
    static const QStringList recordEndings{"jsonl", "ndjson", "json", "gz", "yaml", "txt"};
    const QStringList steps = file.canonicalFilePath().split(u'/', Qt::SkipEmptyParts);
    for (qsizetype i = 0; i + 1 < steps.size(); ++i) {
        if (recordEndings.contains(file.suffix()) && namesAnswersOrItems(database, steps[i]))
            return true;
        if (database.integer(
                "SELECT count(*) FROM corpus WHERE name = ?1 AND (EXISTS (SELECT 1 FROM item WHERE "
                "corpus_id = corpus.id AND json_extract(fields, '$.file') = ?2) OR EXISTS (SELECT 1 FROM "
                "skipped_row WHERE corpus_id = corpus.id AND instr(detail, ?2) = 2))",
                steps[i], steps.mid(i + 1).join(u'/')) > 0)
            return true;
    }
    return false;
}

bool wasImportedFrom(Database& database, const QString& path)
{
    const QFileInfo file(path);
    const QStringList names{file.fileName(), QFileInfo(file.canonicalFilePath()).fileName()};
    // No path is recorded for the sheets of the impact tables.
    if (namesTable(database, "sheet", names.first()) || namesTable(database, "sheet", names.last()))
        return true;
    QStringList elsewhere;
    bool mayHaveMoved = false;
    const QDir folder = projectFolder(database);
    for (Rows rows = database.query("SELECT path, imported FROM file_use ORDER BY imported DESC");
         rows.next();) {
        const QFileInfo recorded(folder.filePath(rows.text(0)));
        const bool imported = rows.integer(1) != 0;
        if (isSameFile(recorded.filePath(), path))
            return imported;
        if (imported && recorded.exists())
            elsewhere << recorded.fileName();
        else if (imported && names.contains(recorded.fileName()))
            mayHaveMoved = true;
    }
    const auto isSourceName = [&](const QString& name) {
        return !elsewhere.contains(name) &&
               (namesTable(database, "corpus", name) || namesAnswersOrItems(database, name));
    };
    return mayHaveMoved || std::ranges::any_of(names, isSourceName) || liesInImportedFolder(database, file);
}

} // namespace

void recordFileUse(Database& database, const QString& path, FileUse use)
{
    const QFileInfo file(splitSheetPath(path).first);
    if (!file.isFile())
        return;
    database.execute("INSERT INTO file_use VALUES (?, ?) ON CONFLICT DO UPDATE "
                     "SET imported = excluded.imported WHERE imported != excluded.imported",
                     projectFolder(database).relativeFilePath(file.canonicalFilePath()),
                     use == FileUse::Imported ? 1 : 0);
}

bool isSourceOf(const QString& project, const QString& file)
{
    const Result<bool> found =
        readProject(project, [&file](Database& database) { return wasImportedFrom(database, file); });
    return found && *found;
}

} // namespace twinscope
