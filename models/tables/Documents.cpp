#include "tables/Documents.h"

#include "tables/JoinedText.h"
#include "tables/Limits.h"
#include "tables/ReadAhead.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace twinscope {
namespace {

const QStringList textEndings{"txt", "text", "md"};

/// What Windows, macOS, Word and Twinscope leave in a folder.
bool isLitter(const QString& file)
{
    const QString name = file.section(u'/', -1).toLower();
    return name.startsWith(u"~$") || name.startsWith(u'.') || name == u"thumbs.db" ||
           name == u"desktop.ini" || name.contains(u".twinscope");
}

/// Relative to the folder, and in an order that is the same on every computer.
QStringList filesIn(const QString& folder, const Progress& progress)
{
    const QDir root(folder);
    QStringList files;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        progress.step(0, 0);
        if (const QString file = root.relativeFilePath(each.next()); !isLitter(file))
            files.append(file);
        if (files.size() > limits::items)
            throw limits::tooManyItems();
    }
    files.sort();
    return files;
}

bool isJsonFile(const QString& file)
{
    return file.endsWith(u".json", Qt::CaseInsensitive);
}

/// The text and the name in a JSON Resume document. Throws Failure.
Item readJsonResume(const QString& path)
{
    TextSource source(path, {});
    const auto table = openJsonTable(source, {.takesDocuments = true});
    const std::optional<TableRow> row = table ? table->next() : std::nullopt;
    if (!row || table->resumeColumns().isEmpty())
        failInput(Tr::tr("It is not a valid JSON Resume document. If it is a table, import it by itself."));
    if (table->next())
        failInput(Tr::tr("It holds several résumés. Import it by itself."));
    const ColumnMap map{.texts = table->resumeColumns(),
                        .names = table->resumeColumns().filter(QRegularExpression("basics\\.name\\z"))};
    return {.text = JoinedText(*table, map).of(row->cells),
            .name = row->cells.value(table->columns().indexOf(map.names.value(0)))};
}

class DocumentTable : public Table
{
public:
    DocumentTable(const QString& path, const Progress& progress)
        : m_progress(progress), m_isFolder(QFileInfo(path).isDir()),
          m_folder(m_isFolder ? QDir(path).absolutePath() : QFileInfo(path).absolutePath()),
          m_files(m_isFolder ? filesIn(m_folder, progress) : QStringList{QFileInfo(path).fileName()}),
          m_documents(m_folder, m_files)
    {
        if (m_files.isEmpty())
            failInput(Tr::tr("The folder has no files. Choose one that holds a TXT, "
                             "PDF or DOCX file for each person."));
        m_format = m_isFolder ? Tr::tr("Folder of documents") : Tr::tr("One document");
        m_columns = {"id", "text", "file"};
        if (std::ranges::any_of(m_files, [](const QString& file) { return file.contains(u'/'); }))
            m_columns.append(QStringLiteral("folder"));
        if (m_isFolder && std::ranges::any_of(m_files, isJsonFile))
            m_columns.append(QStringLiteral("name"));
    }

    std::optional<TableRow> readRow() override
    {
        m_progress.step(m_done, m_files.size());
        if (m_done == m_files.size())
            return std::nullopt;
        const QString& file = m_files.at(m_done++);
        const auto about = [&file](const QString& problem) { return Tr::tr("“%1”: %2").arg(file, problem); };
        Item person;
        try {
            person = m_isFolder && isJsonFile(file) ? readJsonResume(m_folder + u'/' + file)
                                                    : Item{.text = read(file)};
        } catch (const EncodingFailure& failure) {
            failInput(about(failure.error.message));
        } catch (const Failure& failure) {
            if (failure.error.kind != ErrorKind::Input)
                throw Failure{{failure.error.kind, about(failure.error.message)}};
            return TableRow{TableRow::Kind::Unreadable, m_done, {}, about(failure.error.message)};
        }
        if (person.text.isEmpty())
            return TableRow{TableRow::Kind::Blank, m_done, {}, about(Tr::tr("The file has no text."))};
        TableRow row{.line = m_done,
                     .cells = {QFileInfo(file).completeBaseName().trimmed(), person.text, file}};
        if (file.contains(u'/'))
            row.cells.append(file.section(u'/', 0, -2));
        if (!person.name.isEmpty()) {
            row.cells.resize(m_columns.size());
            row.cells.last() = person.name;
        }
        return row;
    }

    bool holdsDocuments() const override { return true; }

    QStringList warnings() const override
    {
        QStringList list;
        if (!m_partlyScanned.isEmpty())
            list.append(Tr::tr("%L1 PDFs, such as “%2”, have a page with no text, which may be a scan. Only "
                               "their other pages were read.",
                               nullptr, pluralOf(m_partlyScanned.size()))
                            .arg(m_partlyScanned.size())
                            .arg(m_partlyScanned.first()));
        if (!m_partlyRead.isEmpty())
            list.append(Tr::tr("%L1 Word documents, such as “%2”, have an embedded part that cannot be read. "
                               "Only the rest was read. Open them in Word, and save them again.",
                               nullptr, pluralOf(m_partlyRead.size()))
                            .arg(m_partlyRead.size())
                            .arg(m_partlyRead.first()));
        return list;
    }

private:
    QString read(const QString& file)
    {
        static const QStringList endings = textEndings + QStringList{"pdf", "docx"};
        if (m_isFolder && !endings.contains(QFileInfo(file).suffix().toLower()))
            failInput(Tr::tr("It is not a TXT, PDF or DOCX file. If it is a résumé, save it as one."));
        // The reader's own progress is the count of files.
        const Progress unchanged{[this](qint64, qint64) { m_progress.step(m_done - 1, m_files.size()); }};
        const DocumentText document = m_documents.read(m_done - 1, unchanged);
        if (document.text.toUtf8().size() > limits::textBytes)
            throw documentTooLong();
        QString text = tidyCell(document.text);
        if (text.isEmpty() && document.kind == DocumentText::Kind::Pdf)
            failInput(Tr::tr("This is a scanned PDF with no text. Put it through text "
                             "recognition (OCR), or ask for the original."));
        if (text.isEmpty() && document.hasUnreadParts)
            failInput(Tr::tr("Its text is in an embedded part that cannot be read, such as RTF. Open it in "
                             "Word, and save it again."));
        if (document.hasUnreadParts)
            m_partlyRead.append(file);
        if (document.hasBarePages)
            m_partlyScanned.append(file);
        return text;
    }

    Progress m_progress;
    bool m_isFolder;
    QString m_folder;
    QStringList m_files;
    ReadAhead m_documents;
    qint64 m_done = 0;
    QStringList m_partlyScanned;
    QStringList m_partlyRead;
};

} // namespace

std::unique_ptr<Table> openDocuments(const QString& path, const Progress& progress)
{
    return std::make_unique<DocumentTable>(path, progress);
}

QList<Excerpt> excerptsInFolder(const QString& folder, const Progress& progress)
{
    QList<Excerpt> excerpts;
    for (const QString& file : filesIn(folder, progress)) {
        if (excerpts.size() == mostExcerpts || !textEndings.contains(QFileInfo(file).suffix().toLower()))
            continue;
        progress.step(0, 0);
        const auto found = attempt([&] { return excerptsOutsideUtf8(folder + u'/' + file, progress); });
        if (found && !found->isEmpty())
            excerpts.append({file, found->first().line, found->first().bytes});
    }
    return excerpts;
}

} // namespace twinscope
