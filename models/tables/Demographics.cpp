#include "tables/Demographics.h"

#include "core/Files.h"
#include "core/Format.h"
#include "tables/ColumnGuess.h"
#include "tables/Limits.h"
#include "tables/RepeatedNames.h"
#include "tables/SheetJoin.h"
#include "tables/SheetWords.h"
#include "tables/TableFile.h"

#include <QFileInfo>
#include <QSet>

namespace twinscope {
namespace {

bool namesFiles(const QString& column)
{
    static const QRegularExpression names =
        impact::wholeMatch("(resume|cv)?(file|document)(name|path)?|path");
    return columnKey(column).contains(names);
}

QString withoutEnding(QString file)
{
    static const QRegularExpression ending(QStringLiteral("\\.(pdf|docx?|rtf|odt|txt|text|md|json)\\z"),
                                           QRegularExpression::CaseInsensitiveOption);
    return file.remove(ending);
}

QString withoutFolders(const QString& file)
{
    return file.mid(std::max(file.lastIndexOf(u'/'), file.lastIndexOf(u'\\')) + 1);
}

/// "ada" for "cvs/Ada.pdf". An id that is no file's name keeps its slashes.
QString stemOf(const QString& id)
{
    const QString bare = withoutEnding(id);
    return (bare == id ? id : withoutFolders(bare)).normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// What a row of the corpus can be called by.
struct RowIdentity {
    qint64 line = 0;
    QString id;
    QString file;

    QString shown() const { return file.isEmpty() ? id : file; }
};

/// For each row, the one of `theirs` that names it, or else its own id.
QStringList keysAmong(const QList<RowIdentity>& rows, const QStringList& theirs)
{
    const QSet<QString> stated(theirs.begin() + 1, theirs.end());
    QStringList keys;
    for (const auto& [line, id, file] : rows) {
        const QStringList forms{file, withoutFolders(file), withoutEnding(file), id};
        const auto found =
            std::ranges::find_if(forms, [&](const QString& form) { return stated.contains(form); });
        keys << (found == forms.end() ? id : *found);
    }
    if (std::ranges::all_of(keys, [&](const QString& key) { return stated.contains(key); }))
        return keys;

    // One side may have another ending or folder, or none. That will do where no one else could be meant.
    const QSet<QString> taken(keys.begin(), keys.end());
    QMultiHash<QString, QString> open;
    for (const QString& id : stated - taken)
        open.insert(stemOf(id), id);
    QHash<QString, int> claims;
    for (const RowIdentity& row : rows)
        ++claims[stemOf(row.shown())];
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const QString stem = stemOf(rows[i].shown());
        const QString other = open.value(stem);
        const bool isFile =
            withoutEnding(rows[i].shown()) != rows[i].shown() || withoutEnding(other) != other;
        if (isFile && !stated.contains(keys[i]) && claims[stem] == 1 && open.count(stem) == 1)
            keys[i] = other;
    }
    return keys;
}

/// The column that is named like one of ids and finds the most rows; else any that finds most of its own.
QString guessIdColumn(const impact::Sheet& sheet, const QList<RowIdentity>& rows, const QString& corpusId)
{
    const impact::SheetColumn* best = nullptr;
    qsizetype mostFound = -1;
    bool hasRival = false;
    for (const bool byName : {true, false}) {
        for (const impact::SheetColumn& column : sheet.columns) {
            const bool isNamed = &column == sheet.find(corpusId) || namesFiles(column.name) ||
                                 impact::roleByName(column.name) == impact::Role::Id;
            if (isNamed != byName || (!byName && column.values.size() <= sheet.rows() * 0.9))
                continue;
            const QStringList keys = keysAmong(rows, column.values);
            const qsizetype found = (QSet<QString>(keys.begin(), keys.end()) &
                                     QSet<QString>(column.values.begin() + 1, column.values.end()))
                                        .size();
            if (found > mostFound && (byName || found * 2 > sheet.rows())) {
                best = &column;
                mostFound = found;
                hasRival = false;
            } else if (best && found == mostFound &&
                       labelKey(withoutRepeatNumber(column.name)) ==
                           labelKey(withoutRepeatNumber(best->name))) {
                hasRival = hasRival || column.values != best->values || column.cells != best->cells;
            }
        }
        if (mostFound > 0)
            break;
    }
    if (!best || hasRival)
        failInput(
            Tr::tr("It is not clear which column of “%1” holds the ids or the names of the files. Choose "
                   "one of %2 in the preview, or with --demographics-id.")
                .arg(sheet.name, quotedList(sheet.columnNames())));
    return best->name;
}

struct RemarkKind {
    QString name;
    QString detail;  ///< About one row.
    QString warning; ///< About all such rows: their number, and some of their ids.
};

/// In the order of their importance.
QList<RemarkKind> remarkKinds()
{
    return {
        {"without_demographics", Tr::tr("No row of the demographics has this id, so its groups are unknown."),
         Tr::tr("Texts with no row in the demographics: %L1 (%2). Their groups are unknown.")},
        {"unmatched", Tr::tr("No text has this id of the demographics, so the row was not used."),
         Tr::tr("Rows of the demographics that match no text: %L1 (%2).")},
        {"conflicting_demographics",
         Tr::tr("Its rows in the demographics disagree, and what they disagree on is unknown."),
         Tr::tr(
             "Texts whose rows in the demographics disagree: %L1 (%2). What they disagree on is unknown.")},
        {"duplicate", Tr::tr("The row repeats the id of an earlier row of the demographics."),
         Tr::tr("Rows of the demographics that repeat an id: %L1 (%2).")},
        {"shared_id", Tr::tr("An earlier text has this id too, and both were given the same demographics."),
         Tr::tr("Texts that share a row of the demographics with an earlier text: %L1 (%2).")},
        {"loosely_matched",
         Tr::tr("It was matched to an id that differs in case, leading zeros or a final “.0”."),
         Tr::tr("Texts matched to an id that differs in case, leading zeros or a final “.0”: %L1 (%2).")}};
}

QStringList remarkWarnings(const QList<JoinRemark>& remarks)
{
    QStringList warnings;
    for (const auto& [kind, detail, warning] : remarkKinds()) {
        QStringList ids;
        for (const JoinRemark& remark : remarks) {
            if (remark.kind == kind)
                ids << remark.id;
        }
        if (!ids.isEmpty())
            warnings << warning.arg(ids.size()).arg(quotedList(ids, 3));
    }
    return warnings;
}

QList<JoinRemark> remarksOn(const impact::Join& join, const QList<RowIdentity>& rows, const QStringList& keys,
                            const impact::SheetColumn& theirs)
{
    QList<JoinRemark> remarks;
    for (const auto& [kind, detail, warning] : remarkKinds()) {
        for (const impact::RowSet& set : join.remarks) {
            for (const int row : set.key == kind ? set.rows : std::vector<int>())
                remarks.append({kind, rows[row].shown(), rows[row].line, detail});
        }
        for (const impact::RowSet& set : join.demographics) {
            for (const int row : set.key == kind ? set.rows : std::vector<int>())
                remarks.append({kind, theirs.at(row), set.sheet->lines[row], detail});
        }
        if (kind != u"shared_id")
            continue;
        const std::vector<int>& alone = join.remarks.first().rows;
        QSet<QString> seen;
        for (int row = 0; row < keys.size(); ++row) {
            if (seen.contains(keys[row]) && !std::ranges::binary_search(alone, row))
                remarks.append({kind, rows[row].shown(), rows[row].line, detail});
            seen << keys[row];
        }
    }
    for (const SkippedRow& row : join.demographics.first().sheet->skipped) {
        if (row.reason != SkipReason::Empty)
            remarks.append(
                {"skipped", {}, row.line, Tr::tr("Left out of the demographics: %1").arg(row.detail)});
    }
    return remarks;
}

class DemographicsTable : public Table
{
public:
    /// `sheetFile` is the name of the sheet's file if it lies among the documents, and is no document itself.
    DemographicsTable(Table& corpus, const QString& sheetFile) : m_holdsDocuments(corpus.holdsDocuments())
    {
        qint64 bytes = 0;
        while (auto row = corpus.next()) {
            if (!sheetFile.isEmpty() && row->kind == TableRow::Kind::Unreadable &&
                row->problem.contains(sheetFile))
                continue;
            bytes += sizeof(TableRow);
            for (const QString& cell : std::as_const(row->cells))
                bytes += 2 * cell.size() + qint64{sizeof(QString)};
            if (bytes > limits::heldBytes)
                throw limits::tooMuchToHold();
            m_rows << std::move(*row);
        }
        corpus.numberRepeats();
        m_columns = corpus.columns();
        m_resume = corpus.resumeColumns();
        m_hasNames = corpus.hasNames();
        m_format = corpus.format();
        m_warnings = corpus.warnings();
    }

    /// A file with no row of cells is left as it is, for the reader to say what is wrong with it.
    DemographicsReading join(const QString& name, const impact::SharedSheet& sheet,
                             const ReadOptions& options)
    {
        QList<TableRow> people = m_rows;
        people.removeIf([](const TableRow& row) { return row.kind != TableRow::Kind::Cells; });
        if (people.isEmpty())
            return {};
        const QString idColumn = keyColumn(people, options);
        const qsizetype id = m_columns.indexOf(idColumn);
        const qsizetype file = std::ranges::find_if(m_columns, namesFiles) - m_columns.begin();
        QList<RowIdentity> rows;
        for (const TableRow& row : std::as_const(people))
            rows.append({row.line, row.cells.value(id), row.cells.value(file)});

        const impact::SheetColumn& theirs = sheet->require(
            options.demographicsId ? *options.demographicsId : guessIdColumn(*sheet, rows, idColumn));
        const QStringList keys = keysAmong(rows, theirs.values);
        impact::SheetBuilder builder;
        for (qsizetype i = 0; i < rows.size(); ++i)
            builder.addRow(rows[i].line, {keys[i]});
        impact::Sheet ours = builder.finish({idColumn});
        ours.name = name;
        const impact::Join join = impact::joinSheets(ours, idColumn, sheet, theirs.name);
        addColumns(join.sheet->columns.mid(1));

        const QList<JoinRemark> remarks = remarksOn(join, rows, keys, theirs);
        for (const QString& warning : sheet->warnings)
            m_warnings << Tr::tr("“%1”: %2").arg(sheet->name, warning);
        m_warnings += remarkWarnings(remarks);
        return {sheet->name,
                theirs.name,
                sheet->columnNames(),
                m_joined,
                rows.size() - std::ssize(join.remarks.first().rows),
                remarks};
    }

    std::optional<TableRow> readRow() override
    {
        if (m_rows.isEmpty())
            return std::nullopt;
        TableRow row = m_rows.takeFirst();
        if (row.kind != TableRow::Kind::Cells)
            return row;
        row.stated.clear();
        row.cells.resize(m_columns.size() - m_added.size());
        for (const impact::SheetColumn& column : std::as_const(m_added))
            row.cells << column.at(m_person);
        ++m_person;
        return row;
    }

    bool holdsDocuments() const override { return m_holdsDocuments; }
    QStringList resumeColumns() const override { return m_resume; }
    QStringList joinedColumns() const override { return m_joined; }

private:
    /// Rows that are only numbered are never matched, since two files need not be in the same order.
    QString keyColumn(const QList<TableRow>& people, const ReadOptions& options) const
    {
        if (QString id = guessColumns(*this, people.mid(0, 200), options).map.id; !id.isEmpty())
            return id;
        const auto files = std::ranges::find_if(m_columns, namesFiles);
        if (files == m_columns.end())
            failInput(
                Tr::tr("The texts have no ids by which to find their demographics. Choose the column of "
                       "ids among %1 in the preview, or with --id-column.")
                    .arg(quotedList(m_columns)));
        return *files;
    }

    void addColumns(const QList<impact::SheetColumn>& added)
    {
        m_added = added;
        m_joined = joinedColumnNames(m_columns, impact::Sheet{.columns = added}.columnNames());
        m_columns += m_joined;
    }

    bool m_holdsDocuments;
    QList<TableRow> m_rows;
    QStringList m_resume;
    QStringList m_joined;
    QList<impact::SheetColumn> m_added;
    int m_person = 0; ///< The next row of cells, as `m_added` counts them.
};

/// `path` with the sheet that is left, if `other` names one of the two in the same workbook.
QString besideSheet(const QString& path, const QString& other)
{
    const auto [file, named] = splitSheetPath(path);
    if (!named.isEmpty() || other.isEmpty() || !isSameFile(file, splitSheetPath(other).first))
        return path;
    QStringList sheets = sheetsOf(path);
    const qsizetype before = sheets.size();
    sheets.removeIf([taken = labelKey(splitSheetPath(other).second)](const QString& sheet) {
        return labelKey(sheet) == taken;
    });
    return before == 2 && sheets.size() == 1 ? sheetPath(path, sheets.first()) : path;
}

} // namespace

impact::Sheet readDemographics(const QString& path, const ReadOptions& options, const Progress& progress)
{
    const QString source = besideSheet(options.demographics, path);
    const auto [file, wanted] = splitSheetPath(source);
    const QStringList sheets = sheetsOf(file, progress);
    impact::SheetOptions how{.expectedColumns = {"file", "file name", "filename", "name"}};
    if (options.demographicsId)
        how.expectedColumns << *options.demographicsId;
    const Failure whichSheet{
        {ErrorKind::Input,
         Tr::tr("“%1” has the sheets %2. Choose the one with the demographics in the preview, or "
                "with --demographics-sheet.")
             .arg(QFileInfo(file).fileName(), quotedList(sheets))}};
    if (wanted.isEmpty() && sheets.size() > 1)
        throw Failure(whichSheet);
    Result<impact::Sheet> sheet = attempt([&] { return impact::readSheet(source, how, progress); });
    if (sheet)
        return std::move(*sheet);
    const bool isListed =
        wanted.isEmpty() || sheets.isEmpty() || sheets.contains(wanted, Qt::CaseInsensitive);
    if (!isListed && sheet.error().kind == ErrorKind::Input)
        throw Failure(whichSheet);
    throw Failure{
        {sheet.error().kind, Tr::tr("The demographics cannot be used. %1").arg(sheet.error().message)}};
}

QStringList joinedColumnNames(const QStringList& corpus, const QStringList& sheet)
{
    const impact::Sheet own = impact::SheetBuilder().finish(corpus);
    QStringList names;
    for (const QString& column : sheet)
        names << impact::joinedName(own, column);
    return names;
}

QString corpusSheetPath(const QString& path, const ReadOptions& options)
{
    return besideSheet(path, options.demographics);
}

std::unique_ptr<Table> joinDemographics(Table& corpus, const QString& path, const ReadOptions& options,
                                        DemographicsReading& reading, const Progress& progress)
{
    const auto sheet = std::make_shared<const impact::Sheet>(readDemographics(path, options, progress));
    const QFileInfo file(splitSheetPath(options.demographics).first);
    auto table = std::make_unique<DemographicsTable>(
        corpus, QFileInfo(file.path()) == QFileInfo(path) ? file.fileName() : QString());
    reading = table->join(QFileInfo(path).fileName(), sheet, options);
    return table;
}

} // namespace twinscope
