#include "tables/TableFile.h"

#include "core/Files.h"
#include "tables/Documents.h"
#include "tables/Limits.h"
#include "tables/Workbook.h"

#include <QFileInfo>

namespace twinscope {
namespace {

/// Empty for a pipe, which can be read only once.
QByteArray firstBytes(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(64) : QByteArray();
}

} // namespace

QString sheetPath(const QString& path, const QString& sheet)
{
    return sheet.isEmpty() ? path : path + u'[' + sheet + u']';
}

std::pair<QString, QString> splitSheetPath(const QString& path)
{
    // A sheet's name cannot hold a square bracket, but a file's can.
    const qsizetype bracket = path.lastIndexOf(u'[');
    if (bracket < 0 || !path.endsWith(u']') || QFileInfo::exists(path))
        return {path, {}};
    return {path.left(bracket), path.mid(bracket + 1).chopped(1)};
}

QStringList sheetsOf(const QString& path, const Progress& progress)
{
    if (!isZip(firstBytes(path)))
        return {};
    const auto sheets = attempt([&] { return Workbook(path, progress).filledSheets(); });
    return sheets ? *sheets : QStringList();
}

bool isTextFile(const QString& path)
{
    const QByteArray head = firstBytes(path);
    return !QFileInfo(path).isDir() && !isZip(head) && !isPdf(head) && !isParquet(head);
}

QList<Excerpt> excerptsAt(const QString& path, const Progress& progress)
{
    if (QFileInfo(path).isDir())
        return excerptsInFolder(path, progress);
    return QFileInfo(path).isFile() ? excerptsOutsideUtf8(path, progress) : QList<Excerpt>();
}

QString tableFilePatterns()
{
    return QStringLiteral("*.csv *.tsv *.txt *.xlsx *.xlsm *.parquet *.json *.jsonl *.ndjson *.gz");
}

std::unique_ptr<Table> openTable(const QString& path, const TableOptions& options, const Progress& progress)
{
    const auto [file, sheet] = splitSheetPath(path);
    protectInput(file);
    const QByteArray head = firstBytes(file);
    if (QFileInfo(file).size() > limits::fileBytes)
        throw limits::fileTooLarge();
    bool isDocument = isPdf(head);
    if (isZip(head)) {
        const OfficeKind kind = OfficeFile(file, progress).kind();
        if (kind == OfficeKind::Workbook)
            return openWorkbookTable(file, sheet, options, progress);
        if (kind == OfficeKind::OtherOffice)
            failInput(Tr::tr("This kind of office file cannot be read. Save a table as XLSX or CSV, and a "
                             "résumé as DOCX or PDF."));
        if (kind == OfficeKind::Archive)
            failInput(
                Tr::tr("This is a zip archive. Unpack it, and open the file or the folder that it holds."));
        isDocument = true;
    }
    if (!sheet.isEmpty() && QFileInfo::exists(file))
        failInput(Tr::tr("“%1” is not a workbook, so it has no sheet “%2”. Leave out --sheet.")
                      .arg(QFileInfo(file).fileName(), sheet));
    if (options.takesDocuments && (isDocument || QFileInfo(file).isDir()))
        return openDocuments(file, progress);
    if (isDocument)
        failInput(
            Tr::tr("This is a PDF or Word document, and a table is needed here. Save the table as XLSX or "
                   "CSV, and open that file."));
    if (isParquet(head))
        return openParquetTable(file, progress);
    auto text = std::make_unique<TextSource>(file, progress);
    std::unique_ptr<Table> table = openTable(*text, options);
    table->own(std::move(text));
    return table;
}

} // namespace twinscope
