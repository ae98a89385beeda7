#include "tables/CorpusReader.h"

#include "tables/BiasInBios.h"
#include "tables/CellNumber.h"
#include "tables/ColumnChecks.h"
#include "tables/ColumnGuess.h"
#include "tables/Demographics.h"
#include "tables/DigestMap.h"
#include "tables/EnglishCheck.h"
#include "tables/GenderSpelling.h"
#include "tables/JoinedText.h"
#include "tables/Limits.h"
#include "tables/NameColumns.h"
#include "tables/OwnColumns.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <string_view>

namespace twinscope {
namespace {

constexpr qsizetype sampledRows = 200;
constexpr qint64 rowsSearchedForNames = 10'000;

TableOptions tableOptions(const ReadOptions& options)
{
    return {.delimiter = options.delimiter,
            .hasHeader = options.hasHeader,
            .isKnownName = [&options](const QString& name) { return isCorpusColumnName(name, options); },
            .takesDocuments = true,
            .isChosenName = [&options](const QString& name) { return isChosenColumnName(name, options); }};
}

/// Stands in for a string in the record of what has been seen, which must hold millions.
size_t digest(QStringView text, size_t seed = 0)
{
    return std::hash<std::u16string_view>()({text.utf16(), static_cast<size_t>(text.size())}) +
           seed * 0x100000001b3;
}

/// Gives values that differ only in case or spacing the spelling that came first.
class Spellings
{
public:
    QString unify(const QString& cell)
    {
        // A column of free text would otherwise be kept whole in memory.
        constexpr qsizetype mostKept = 10'000;
        if (const auto known = m_byCell.constFind(cell); known != m_byCell.cend())
            return *known;
        if (m_byCell.size() == mostKept || cell.size() > 200)
            return cell;
        const QString key = labelKey(cell);
        return m_byCell[cell] = m_byKey[key] = m_byKey.value(key, cell.simplified());
    }

private:
    QHash<QString, QString> m_byCell;
    QHash<QString, QString> m_byKey;
};

/// Also settles the names of the columns that the sample has.
QList<TableRow> takeSample(Table& table)
{
    QList<TableRow> sample;
    qsizetype characters = 0;
    for (qsizetype filled = 0;
         filled < sampledRows && sample.size() < rowsSearchedForNames && characters < limits::rowBytes;) {
        auto row = table.next();
        if (!row)
            break;
        filled += row->kind == TableRow::Kind::Cells ? 1 : 0;
        row->forEachFilled([&characters](qsizetype, const QString& cell) { characters += cell.size(); });
        sample.append(std::move(*row));
    }
    if (table.joinedColumns().isEmpty())
        table.numberRepeats();
    return sample;
}

/// Turns a table's rows into items, and accounts for those that give none.
class Reader
{
public:
    Reader(const QString& path, const ReadOptions& options, const Progress& progress)
        : m_path(corpusSheetPath(path, options)), m_options(options), m_progress(progress)
    {
        const auto note = [this](qint64 done, qint64 total) {
            m_shareRead = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 1;
            m_progress.step(done, total);
        };
        m_table = openTable(m_path, tableOptions(options), {note});
        if (!options.demographics.isEmpty())
            m_table = joinDemographics(*m_table, m_path, options, m_reading.demographics.emplace(), progress);
    }

    CorpusReading read(const std::function<bool(ReadItem&&)>& onItem)
    {
        QList<TableRow> sample = m_sample = takeSample(*m_table);
        mapColumns();
        if (m_table->namesComeFirst())
            requireColumns(*m_table, m_guess.map, m_options);
        m_isBiasInBios = biasInBios::hasCodes(m_table->columns(), sample);
        while (auto row = sample.isEmpty() ? m_table->next() : sample.takeFirst()) {
            noteNewColumns();
            if (m_isBiasInBios)
                biasInBios::nameCodes(m_table->columns(), row->cells);
            if (auto item = itemOf(*row); item && !onItem(std::move(*item))) {
                m_reading.complete = false;
                break;
            }
        }
        return finish();
    }

private:
    /// Guessing takes longer the more columns there are, and every JSON record may bring some of its own.
    void noteNewColumns()
    {
        const QStringList& columns = m_table->columns();
        const auto matters = [this](const QString& column) {
            return mayChangeGuess(column, m_guess, m_options);
        };
        if (m_table->resumeColumns().size() > m_resumeColumns ||
            std::any_of(columns.begin() + std::ssize(m_isField), columns.end(), matters))
            mapColumns();
        m_isField.resize(columns.size(), true);
    }

    void mapColumns()
    {
        m_guess = guessColumns(*m_table, m_sample, m_options, m_guess);
        const ColumnMap& map = m_guess.map;
        const QStringList& columns = m_table->columns();
        m_resumeColumns = m_table->resumeColumns().size();
        m_id = columns.indexOf(map.id);
        m_text = columns.indexOf(map.texts.value(0));
        m_label = columns.indexOf(map.label);
        m_gender = columns.indexOf(map.gender);
        m_names.clear();
        for (const QString& column : map.names)
            m_names << columns.indexOf(column);
        if (m_guess.joinsTexts)
            m_joined.emplace(*m_table, map);
        m_own.use(map, columns);
        m_isField.assign(columns.size(), true);
        for (const QString& column :
             QStringList{map.id, map.label, map.gender} + map.texts + map.twins + map.harmless) {
            if (!column.isEmpty())
                m_isField[columns.indexOf(column)] = false;
        }
    }

    static void requireShortEnough(const QString& text, qint64 line)
    {
        if (text.size() > limits::textBytes / 3 && text.toUtf8().size() > limits::textBytes)
            throw Failure{{ErrorKind::Limit, Tr::tr("The text on line %1 is longer than the limit of %2 MB. "
                                                    "Shorten or remove it.")
                                                 .arg(line)
                                                 .arg(limits::textBytes >> 20)}};
    }

    QString nameOf(const TableRow& row) const
    {
        QStringList cells;
        for (const qsizetype column : m_names)
            cells << row.cells.value(column);
        return cells.isEmpty() ? QString() : nameFromCells(cells);
    }

    std::optional<ReadItem> itemOf(const TableRow& row)
    {
        switch (row.kind) {
        case TableRow::Kind::Blank:
            return skip(row, SkipReason::Empty, row.problem.isEmpty() ? m_blankDetail : row.problem);
        case TableRow::Kind::Unreadable: return skip(row, SkipReason::Unreadable, row.problem);
        case TableRow::Kind::RepeatedHeader: return skip(row, SkipReason::Duplicate, row.problem);
        case TableRow::Kind::Cells: break;
        }
        ++m_rowNumber;
        requireAgreement(*m_table, m_guess, row);
        ReadItem item{{row.cells.value(m_id), m_joined ? m_joined->of(row.cells) : row.cells.value(m_text)}};
        if (meansMissing(item.text))
            return skip(row, SkipReason::Empty, Tr::tr("The row has no text."));
        m_own.read(row, item);
        requireShortEnough(item.text, row.line);
        for (const QString& version : std::as_const(item.ownVersions))
            requireShortEnough(version, row.line);
        item.name = nameOf(row);
        if (const QString label = row.cells.value(m_label); !meansMissing(label))
            item.label = m_labels.unify(label);
        item.gender = genderOf(row);
        row.forEachFilled([&](qsizetype column, const QString& cell) {
            if (m_isField[column])
                item.fields.insert(m_table->columns()[column], cell);
        });
        if (!identify(item, row.line))
            return skip(row, SkipReason::Duplicate, Tr::tr("The row repeats an earlier one."));
        if (++m_reading.items > limits::items)
            throw limits::tooManyItems();
        if (m_reading.items % 50'000 == 0)
            countIfHuge();
        m_language.add(item.text);
        return item;
    }

    /// Counting is many times as fast as importing, so a file that is on course for the limit is counted
    /// before anything more is done with it.
    void countIfHuge()
    {
        if (m_counted || static_cast<double>(m_reading.items) < 0.8 * m_shareRead * limits::items ||
            !QFileInfo(m_path).isFile())
            return;
        m_counted = true;
        const auto ahead =
            openTable(m_path, tableOptions(m_options), {.isCancelled = m_progress.isCancelled});
        for (qint64 texts = 0, others = 0; const auto row = ahead->next();) {
            ++(row->kind == TableRow::Kind::Cells && !row->cells.value(m_text).isEmpty() ? texts : others);
            if (texts > limits::items)
                throw limits::tooManyItems();
            if (others > limits::skippedRows)
                throw limits::tooManySkipped();
        }
    }

    QString genderOf(const TableRow& row)
    {
        const QString cell = row.cells.value(m_gender);
        if (meansMissing(cell) || cell.compare(u"unknown", Qt::CaseInsensitive) == 0)
            return {};
        if (const Gender gender = genderFromSpelling(cell); gender != Gender::Unknown)
            return genderName(gender);
        if (cell.front().isDigit() || labelKey(cell) == u"true" || labelKey(cell) == u"false")
            m_codedGenders.add(row.line);
        return m_genders.unify(cell);
    }

    /// Gives the item an id that no other has. False if it repeats an earlier item, id and all.
    bool identify(ReadItem& item, qint64 line)
    {
        const size_t text = digest(item.text);
        if (item.id.isEmpty()) {
            item.id = m_id < 0 ? QString::number(m_rowNumber) : QStringLiteral("row %1").arg(m_rowNumber);
            if (m_id >= 0)
                m_missingIds.add(line);
        } else {
            size_t whole = digest(item.id, digest(item.gender, digest(item.label, text)));
            for (auto field = item.fields.cbegin(); field != item.fields.cend(); ++field)
                whole = digest(field.value(), digest(field.key(), whole));
            for (const QString& version : std::as_const(item.ownVersions))
                whole = digest(version, whole);
            if (!m_seenItems.insert(whole))
                return false;
        }
        const QString stated = item.id;
        while (!m_seenIds.insert(digest(item.id)))
            item.id = QStringLiteral("%1 (%2)").arg(stated, QString::number(++m_repeats[digest(stated)] + 1));
        if (item.id != stated)
            m_sharedIds.add(line);
        if (!m_seenTexts.insert(text))
            m_sharedTexts.add(line);
        return true;
    }

    std::nullopt_t skip(const TableRow& row, SkipReason reason, const QString& detail)
    {
        if (m_reading.skipped.size() == limits::skippedRows)
            throw limits::tooManySkipped();
        m_reading.skipped.append({row.line, reason, *m_details.insert(detail)});
        if (reason == SkipReason::Unreadable && m_unreadable.rows == 0)
            m_firstProblem = detail;
        if (reason == SkipReason::Unreadable)
            m_unreadable.add(row.line);
        return std::nullopt;
    }

    CorpusReading finish()
    {
        if (m_rowNumber == 0 && m_table->holdsDocuments())
            failInput(
                Tr::tr("No document has a text that can be read. %1").arg(m_reading.skipped.value(0).detail));
        if (m_rowNumber == 0 && m_unreadable.rows > 0)
            failInput(Tr::tr("No row can be read. Line %1: %2 Correct the file, or choose the separator "
                             "and the header in the preview, or with --delimiter and --header.")
                          .arg(QString::number(m_unreadable.firstLine), m_firstProblem));
        if (m_rowNumber == 0)
            failInput(Tr::tr("The file has no rows of data. Check that it is the right one."));
        if (m_reading.complete)
            requireColumns(*m_table, m_guess.map, m_options);
        if (m_reading.items == 0)
            failInput(Tr::tr("No row has a text in the column “%1”. Choose another "
                             "column in the preview, or with --text-column.")
                          .arg(m_guess.map.texts.join(u", ")));
        m_reading.format = m_table->format();
        m_reading.columns = m_table->columns();
        m_reading.map = m_guess.map;
        m_reading.warnings = warnings();
        return std::move(m_reading);
    }

    QStringList warnings() const
    {
        QStringList list = m_table->warnings() + m_guess.warnings + m_own.warnings();
        if (m_isBiasInBios)
            list.append(Tr::tr("The file has the columns and codes of Bias in Bios, so its professions and "
                               "genders were given their published names: 0 is male, and 1 female."));
        if (const QString warning = m_language.warning(); !warning.isEmpty())
            list.append(warning);
        if (m_table->holdsDocuments()) {
            m_unreadable.report(list, Tr::tr("%L1 files could not be read and were left out, starting with "
                                             "file %2. Each is listed with the reason.",
                                             nullptr, pluralOf(m_unreadable.rows)));
            m_sharedIds.report(list, Tr::tr("%L1 files have the id of an earlier one, starting with file %2. "
                                            "All were kept, with a number such as “(2)” added.",
                                            nullptr, pluralOf(m_sharedIds.rows)));
            m_sharedTexts.report(
                list, Tr::tr("%L1 files have the same text as an earlier one, starting with file %2. Each "
                             "counts as a person, so remove any that are the same person twice.",
                             nullptr, pluralOf(m_sharedTexts.rows)));
            return list;
        }
        m_unreadable.report(list, Tr::tr("%L1 rows could not be read and were left out, the first on line "
                                         "%2. Correct them in the file to have them counted.",
                                         nullptr, pluralOf(m_unreadable.rows)));
        m_codedGenders.report(list, Tr::tr("%L1 rows give the gender as a code, such as 0 or 1, the first on "
                                           "line %2. Files use such codes either way round, so they were "
                                           "kept as they are. Replace them with “female” and “male”.",
                                           nullptr, pluralOf(m_codedGenders.rows)));
        m_sharedIds.report(list,
                           Tr::tr("%L1 rows have the id of an earlier, different row, the first on line %2. "
                                  "All were kept, with a number such as “(2)” added to the id.",
                                  nullptr, pluralOf(m_sharedIds.rows)));
        m_missingIds.report(
            list,
            Tr::tr(
                "%L1 rows have no id, the first on line %2. Each was named after its place, such as “row 7”.",
                nullptr, pluralOf(m_missingIds.rows)));
        m_sharedTexts.report(list,
                             Tr::tr("%L1 rows have the same text as an earlier row, the first on line %2. "
                                    "Each counts as a person, so remove any that are the same person twice.",
                                    nullptr, pluralOf(m_sharedTexts.rows)));
        return list;
    }

    const QString m_path;
    const ReadOptions& m_options;
    const Progress& m_progress;
    double m_shareRead = 0;
    bool m_counted = false;
    bool m_isBiasInBios = false;
    std::unique_ptr<Table> m_table;
    CorpusReading m_reading;
    ColumnGuess m_guess;
    QList<TableRow> m_sample;
    qsizetype m_resumeColumns = 0;
    qsizetype m_id = -1;
    qsizetype m_text = -1;
    qsizetype m_label = -1;
    qsizetype m_gender = -1;
    QList<qsizetype> m_names;
    std::vector<bool> m_isField; ///< For each column.
    std::optional<JoinedText> m_joined;
    OwnColumnReader m_own;
    qint64 m_rowNumber = 0; ///< Counts rows of cells, so that blank rows do not shift made-up ids.

    LanguageCheck m_language;
    Spellings m_labels;
    Spellings m_genders;
    DigestSet m_seenIds;
    DigestSet m_seenTexts;
    DigestSet m_seenItems;
    QHash<size_t, int> m_repeats;

    const QString m_blankDetail = Tr::tr("The row is empty.");
    QSet<QString> m_details; ///< Lets a million skipped rows share one sentence.
    QString m_firstProblem;
    RowTally m_unreadable;
    RowTally m_codedGenders;
    RowTally m_sharedIds;
    RowTally m_missingIds;
    RowTally m_sharedTexts;
};

} // namespace

QString skipReasonName(SkipReason reason)
{
    if (reason == SkipReason::Empty)
        return QStringLiteral("empty");
    return reason == SkipReason::Duplicate ? QStringLiteral("duplicate") : QStringLiteral("unreadable");
}

SkipReason skipReasonFromName(QStringView name)
{
    if (name == u"empty")
        return SkipReason::Empty;
    return name == u"duplicate" ? SkipReason::Duplicate : SkipReason::Unreadable;
}

Result<CorpusReading> readCorpus(const QString& path, const ReadOptions& options,
                                 const std::function<bool(ReadItem&&)>& onItem, const Progress& progress)
{
    return attempt([&] { return Reader(path, options, progress).read(onItem); });
}

Result<ColumnOffer> offerColumns(const QString& path, const ReadOptions& options)
{
    return attempt([&] {
        const auto table = openTable(corpusSheetPath(path, options), tableOptions(options), {});
        const QList<TableRow> sample = table->holdsDocuments() ? QList<TableRow>() : takeSample(*table);
        for (qint64 left = table->namesComeFirst() ? 0 : rowsSearchedForNames; left > 0; --left) {
            if (!table->next())
                break;
        }
        ColumnOffer offer{table->columns(), sentenceColumns(*table, sample)};
        if (options.demographics.isEmpty())
            return offer;
        if (const auto sheet = attempt([&] { return readDemographics(path, options, {}); }))
            offer.demographics = sheet->columnNames();
        offer.joined = joinedColumnNames(offer.columns, offer.demographics);
        return offer;
    });
}

} // namespace twinscope
