#include "tables/TableHead.h"

#include "tables/CellNumber.h"
#include "tables/GenderSpelling.h"
#include "tables/Limits.h"
#include "tables/SheetWords.h"

#include <QMap>
#include <QRegularExpression>

namespace twinscope {
namespace {

template <class Width>
qsizetype commonest(const QList<QStringList>& rows, Width widthOf)
{
    QMap<qsizetype, int> counts;
    for (const QStringList& row : rows)
        ++counts[widthOf(row)];
    qsizetype best = 0;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        best = count.value() >= counts.value(best) ? count.key() : best;
    return best;
}

bool hasDigit(const QString& cell)
{
    return std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); });
}

bool isFigure(const QString& cell)
{
    return hasDigit(cell) && std::ranges::none_of(cell, [](QChar c) { return c.isLetter(); });
}

enum class Likeness { Unclear, Name, Value };

/// What a cell is, going by the other filled cells of its column.
Likeness likenessOf(const QString& cell, const QStringList& others)
{
    const auto most = [&others](auto test) {
        return std::ranges::count_if(others, test) * 4 > others.size() * 3;
    };
    // A column called "hired" holds "hired" too.
    if (others.contains(cell))
        return impact::roleByName(cell) == impact::Role::Decision ? Likeness::Unclear : Likeness::Value;
    if (isProse(cell) && !cell.endsWith(u'?') && !cell.endsWith(u':'))
        return Likeness::Value;
    if (most(isProse))
        return Likeness::Name;
    // "Q1" over numbers is a name, though a header's further rows stand between them.
    if (!isFigure(cell) && std::ranges::count_if(others, isFigure) * 5 > others.size() * 3)
        return Likeness::Name;
    for (const auto test : {isFigure, hasDigit, spellsGender}) {
        if (most(test))
            return test(cell) ? Likeness::Value : Likeness::Name;
    }
    return Likeness::Unclear;
}

/// How many of a row's cells speak for each reading of it.
struct Votes {
    qsizetype forHeader = 0;
    qsizetype forData = 0;
    bool isKnownHeader = false; ///< A known name stands over values that are unlike it.
};

/// Compares the row with the others from `first` on. A row with known names may be a header that is repeated.
Votes votesOn(const QList<QStringList>& rows, qsizetype row, qsizetype first,
              const std::function<bool(const QString&)>& isKnownName = {})
{
    constexpr qsizetype comparedColumns = 100;
    const QStringList cells = rows[row].mid(0, comparedColumns);
    QList<QStringList> columns(cells.size());
    for (qsizetype other = first; other < rows.size(); ++other) {
        if (other == row || (isKnownName && rows[other] == rows[row]))
            continue;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            if (const QString cell = rows[other].value(column); !meansMissing(cell))
                columns[column] << cell;
        }
    }
    Votes votes;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const QString& cell = cells[column];
        const Likeness likeness = meansMissing(cell) ? Likeness::Unclear : likenessOf(cell, columns[column]);
        votes.forData += likeness == Likeness::Value ? 1 : 0;
        votes.forHeader += likeness == Likeness::Name ? 1 : 0;
        votes.isKnownHeader =
            votes.isKnownHeader || (likeness == Likeness::Name && isKnownName && isKnownName(cell));
    }
    return votes;
}

/// Nothing if the other rows settle nothing.
std::optional<bool> isHeader(const QList<QStringList>& rows, qsizetype row)
{
    const Votes votes = votesOn(rows, row, row);
    if (votes.forHeader == votes.forData)
        return std::nullopt;
    return votes.forHeader > votes.forData;
}

/// A person's job or employer may be a word such as "Position" or "Target". Their other cells give them away.
bool onlySeemsNamed(const QList<QStringList>& rows, qsizetype row, qsizetype first, qsizetype known,
                    const TableOptions& options)
{
    const Votes votes = votesOn(rows, row, first, options.isKnownName);
    return !votes.isKnownHeader && votes.forData >= votes.forHeader + known;
}

} // namespace

TableHead findHead(const QList<QStringList>& rows, const TableOptions& options)
{
    TableHead head{.stated = options.hasHeader};
    if (!rows.isEmpty() && std::ranges::any_of(rows.first(), options.isKnownValue))
        head.stated = false;
    const auto filled = [](const QStringList& row) { return row.size() - row.count(QString()); };
    const qsizetype usuallyFilled = commonest(rows, filled);
    std::optional<qsizetype> start;
    qsizetype chosenNames = 0;
    bool dataSeen = false;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const QStringList& row = rows[i];
        const qsizetype known =
            std::ranges::any_of(row, isImportId) ? 0 : std::ranges::count_if(row, options.isKnownName);
        const qsizetype chosen = known > 0 ? std::ranges::count_if(row, options.isChosenName) : 0;
        const bool full = filled(row) >= std::min(usuallyFilled, std::max<qsizetype>(2, usuallyFilled - 1));
        // One name alone may be a title, or a value that happens to be a name.
        const bool named = known > 1 || (known == 1 && full && (!dataSeen || usuallyFilled == 1));
        const bool isVouchedFor = !start && (chosen > 0 || head.stated.has_value());
        if (named && head.stated.value_or(true) &&
            std::pair(chosen, known) > std::pair(chosenNames, head.knownNames) &&
            (isVouchedFor || !onlySeemsNamed(rows, i, start.value_or(i), known, options))) {
            head.knownNames = known;
            chosenNames = chosen;
            start = i;
        } else if (full && !start) {
            start = i;
        }
        dataSeen = dataSeen || (full && std::ranges::any_of(row, isProse));
    }
    head.titleRows = start.value_or(0);
    // With no header, the first person may have too many empty cells to count as full.
    const auto isData = [&](qsizetype row) { return filled(rows[row]) > 1 && isHeader(rows, row) == false; };
    while (head.knownNames == 0 && head.titleRows > 0 && head.stated != true && isData(head.titleRows) &&
           isData(head.titleRows - 1))
        --head.titleRows;
    head.rows = rows.mid(head.titleRows);
    head.lastTitle = rows.value(head.titleRows - 1);
    head.usualWidth = commonest(head.rows, [](const QStringList& row) { return row.size(); });
    return head;
}

bool hasHeader(const TableHead& head, qint64 line, QStringList& warnings)
{
    if (head.stated)
        return *head.stated;
    const bool isSurvey = std::ranges::any_of(head.rows.value(1) + head.rows.value(2), isImportId);
    const std::optional<bool> guess = head.knownNames > 0 || isSurvey ? true : isHeader(head.rows, 0);
    if (!guess)
        failInput(Tr::tr("Line %1 could hold the names of the columns or the first row of data. Say "
                         "which in the preview, or with --header yes or --header no.")
                      .arg(line));
    if (!*guess)
        warnings.append(Tr::tr("Line %1 looks like data, so the file was read without a header. If it holds "
                               "the names of the columns, say so in the preview, or with --header yes.")
                            .arg(line));
    return *guess;
}

bool isImportId(const QString& cell)
{
    static const QRegularExpression id(QStringLiteral("\\A\\{\\W*ImportId\\W*:"));
    return cell.startsWith(u'{') && cell.contains(id);
}

QString titleWarning(qint64 line)
{
    return Tr::tr("The table starts on line %1. What is above it was taken for a title and left out.")
        .arg(line);
}

Failure emptyFile()
{
    return {{ErrorKind::Input, Tr::tr("The file is empty. Check that it is the right one.")}};
}

std::optional<TableRow> Table::next()
{
    std::optional<TableRow> row = readRow();
    if (row && row->kind != TableRow::Kind::Cells && ++m_rowsWithoutCells > limits::skippedRows)
        throw limits::tooManySkipped();
    return row;
}

void Table::addColumn(const QString& name)
{
    // Not translated, because a project stores it and a flag names it.
    const QString base =
        name.isEmpty() ? QStringLiteral("column %1").arg(m_columns.size() + 1) : name.simplified();
    QString unique = base;
    while (m_takenNames.contains(unique))
        unique = QStringLiteral("%1 (%2)").arg(base, QString::number(++m_takenNames[base]));
    m_takenNames.insert(unique, 1);
    m_columns.append(unique);
}

void Table::widen(qsizetype width, const QStringList& header)
{
    while (m_columns.size() < width)
        addColumn(header.value(m_columns.size()));
}

} // namespace twinscope
