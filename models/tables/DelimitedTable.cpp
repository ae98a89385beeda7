#include "tables/DelimitedRow.h"
#include "tables/HeaderRows.h"
#include "tables/Limits.h"

#include <QRegularExpression>

namespace twinscope {
namespace {

struct SampledRow : DelimitedRow {
    qsizetype offset = 0;
};

/// How the start of the file looks when split at one delimiter.
struct Layout {
    QByteArray delimiter;
    QList<SampledRow> rows; ///< Not blank; from the header, or the first row of data, on.
    TableHead head;
    double regularity = 0; ///< The share of rows that have the usual width.
};

/// The first row, in the strictest reading that it allows.
std::optional<DelimitedRow> splitAnyhow(QByteArrayView text, bool atEnd, QByteArrayView delimiter)
{
    if (const qsizetype bytes = emptyRowLength(text, delimiter))
        return DelimitedRow{.bytes = bytes};
    auto row = splitRow(text, atEnd, delimiter, Quoting::Strict);
    for (const Quoting quoting : {Quoting::Loose, Quoting::Literal}) {
        if (!row || !row->wellFormed)
            row = splitRow(text, atEnd, delimiter, quoting);
    }
    return row;
}

QList<SampledRow> sample(const TextSource& source, const QByteArray& delimiter)
{
    QList<SampledRow> rows;
    qint64 leadingBlankRows = 0;
    qsizetype blankRows = 0;
    const QByteArrayView text = source.window();
    for (qsizetype offset = 0; offset < text.size() && rows.size() < TableHead::sampledRows;) {
        auto row = splitAnyhow(text.sliced(offset), source.atEnd(), delimiter);
        if (!row)
            break;
        if (row->usedWidth() > 0)
            rows.append({*row, offset});
        else if (rows.isEmpty() && ++leadingBlankRows > limits::skippedRows)
            throw limits::tooManySkipped();
        else if (!rows.isEmpty() && ++blankRows > 10 * TableHead::sampledRows)
            break; // A spreadsheet may follow a short table with a million empty rows.
        if (row->cells.size() > limits::columns)
            break; // The rest of it would pass for further rows.
        offset += row->bytes;
    }
    return rows;
}

/// Whether the parts of a line are values, as in "39, State-gov, Male", and not the clauses of a sentence.
bool areValues(const QStringList& cells)
{
    const auto isClause = [](const QString& cell) {
        return isProse(cell) || (cell.count(u' ') > 1 && cell.front().isLower());
    };
    const auto isFigure = [](const QString& cell) { return !cell.isEmpty() && cell.front().isDigit(); };
    const qsizetype spaces = cells.join(QString()).count(u' ');
    return std::ranges::none_of(cells, isClause) && spaces <= cells.size() &&
           (!cells.last().endsWith(u'.') ||
            (spaces * 2 < cells.size() && std::ranges::any_of(cells, isFigure)));
}

Layout layoutFor(const TextSource& source, const QByteArray& delimiter, const TableOptions& options)
{
    Layout layout{delimiter, sample(source, delimiter)};
    QList<QStringList> cells;
    for (const SampledRow& row : std::as_const(layout.rows))
        cells.append(row.cells);
    layout.head = findHead(cells, options);
    layout.rows.remove(0, layout.head.titleRows);
    const auto holdsValues = [&layout](const SampledRow& row) {
        return row.cells.size() == layout.head.usualWidth && areValues(row.cells);
    };
    const bool mayBeProse = layout.head.knownNames == 0 && delimiter != "\t" &&
                            std::ranges::count_if(layout.rows, holdsValues) * 5 < layout.rows.size() * 4;
    for (const SampledRow& row : layout.rows) {
        const bool sentence = mayBeProse && row.spaced && !row.hasQuotes;
        if (row.cells.size() == layout.head.usualWidth && !sentence)
            layout.regularity += 1.0 / static_cast<double>(layout.rows.size());
    }
    return layout;
}

Layout guessLayout(const TextSource& source, const TableOptions& options)
{
    const auto merit = [](const Layout& layout) {
        return std::pair(layout.head.knownNames, qRound(layout.regularity * 100));
    };
    std::optional<Layout> best;
    std::optional<QByteArray> rival;
    for (const char* delimiter : {"\t", ",", ";", "|"}) {
        Layout layout = layoutFor(source, delimiter, options);
        if (layout.rows.isEmpty() || layout.rows.first().cells.size() < 2 ||
            (layout.head.knownNames == 0 && (layout.regularity < 0.6 || layout.head.usualWidth < 2)))
            continue;
        if (!best || merit(layout) > merit(*best)) {
            best = std::move(layout);
            rival.reset();
        } else if (merit(layout) == merit(*best) && best->delimiter != "\t") {
            rival = layout.delimiter;
        }
    }
    Layout single = layoutFor(source, {}, options);
    if (!best || (best->head.knownNames == 0 && single.head.knownNames > 0 && best->regularity < 0.99))
        return single;
    if (rival)
        failInput(Tr::tr("From line %1 on, the columns could be separated by “%2” or by “%3”. Choose "
                         "the separator in the preview, or with --delimiter.")
                      .arg(QString::number(source.line()), QString(best->delimiter), QString(*rival)));
    return *best;
}

/// Consumes Excel's "sep=;" line, if there is one.
std::optional<QByteArray> takeDeclaredDelimiter(TextSource& source)
{
    static const QRegularExpression declaration(
        QStringLiteral("\\A\"?sep=([ -~\\t])\"?[,;\\t ]*(\\r*\\n|\\r)"),
        QRegularExpression::CaseInsensitiveOption);
    const QByteArrayView text = source.window();
    const auto match = declaration.match(QString::fromLatin1(text.first(qMin(text.size(), 256))));
    if (!match.hasMatch())
        return std::nullopt;
    source.consume(match.capturedLength());
    return match.captured(1).toUtf8();
}

/// Whether the text holds nothing, whichever of the usual delimiters it has.
bool isEmptySpace(QByteArrayView text)
{
    return std::ranges::all_of(text, [](char c) {
        return static_cast<uchar>(c) <= ' ' || c == ',' || c == ';' || c == '|' || c == '"';
    });
}

QString delimitedFormat(const QByteArray& delimiter)
{
    if (delimiter.isEmpty())
        return Tr::tr("One column of text");
    if (delimiter == "\t")
        return Tr::tr("TSV");
    if (delimiter == ",")
        return Tr::tr("CSV, commas");
    return delimiter == ";" ? Tr::tr("CSV, semicolons") : Tr::tr("CSV, “%1”").arg(QString(delimiter));
}

class DelimitedTable : public Table
{
public:
    DelimitedTable(TextSource& source, const TableOptions& options) : m_source(source)
    {
        std::optional<QByteArray> delimiter = takeDeclaredDelimiter(source);
        if (options.delimiter)
            delimiter = QString(*options.delimiter).toUtf8();
        while (!source.atEnd() && source.window().size() <= limits::rowBytes &&
               sample(source, delimiter.value_or(",")).size() < 10)
            source.extend();
        if (source.window().size() > limits::rowBytes &&
            isEmptySpace(source.window().first(limits::rowBytes)))
            throw limits::tooMuchEmptySpace(source.line(), limits::rowBytes);
        const Layout layout =
            delimiter ? layoutFor(source, *delimiter, options) : guessLayout(source, options);
        if (layout.rows.isEmpty() && !source.atEnd())
            throw limits::rowTooLong(source.line());
        if (layout.rows.isEmpty())
            throw emptyFile();
        m_delimiter = layout.delimiter;
        m_format = delimitedFormat(m_delimiter);
        m_usualWidth = layout.head.usualWidth;
        source.consume(layout.rows.first().offset);
        if (layout.head.titleRows > 0)
            m_warnings.append(titleWarning(source.line()));
        readHeader(layout, options);
    }

    std::optional<TableRow> readRow() override
    {
        if (m_source.window().isEmpty() && !m_source.extend())
            return std::nullopt;
        TableRow result{.line = m_source.line()};
        if (const qsizetype bytes = emptyRowLength(m_source.window(), m_delimiter)) {
            m_source.consumeEmpty(bytes);
            result.kind = TableRow::Kind::Blank;
            return result;
        }
        DelimitedRow row = takeRow();
        const bool isShort = row.cells.size() < std::min(m_namedWidth, m_usualWidth);
        if (row.wellFormed && row.usedWidth() == 0) {
            result.kind = TableRow::Kind::Blank;
        } else if (!row.wellFormed || (m_afterOpenQuote && isShort)) {
            m_afterOpenQuote = true;
            result.kind = TableRow::Kind::Unreadable;
            result.problem = Tr::tr("A quotation mark is not closed, so the cells cannot be told apart.");
        } else if (isTooWide(row)) {
            result.kind = TableRow::Kind::Unreadable;
            result.problem = Tr::tr("The row has more cells than the table has columns. A text that holds "
                                    "the separator needs quotation marks around it.");
        } else {
            m_afterOpenQuote = false;
            row.cells.resize(row.usedWidth());
            widen(row.cells.size());
            result.cells = std::move(row.cells);
            m_header.mark(result);
            if (isShort && result.kind == TableRow::Kind::Cells)
                m_shortRows.add(result.line);
        }
        return result;
    }

    QStringList warnings() const override
    {
        QStringList warnings = m_warnings + m_header.warnings();
        m_shortRows.report(
            warnings,
            Tr::tr("%L1 rows have fewer cells than the table has columns, the first on line %2. The missing "
                   "cells were taken as empty. Check that no text is broken over two lines or cut off.",
                   nullptr, pluralOf(m_shortRows.rows)));
        return warnings;
    }

private:
    void readHeader(const Layout& layout, const TableOptions& options)
    {
        const SampledRow& first = layout.rows.first();
        if (first.cells.size() > limits::columns)
            throw limits::tooManyColumns(m_source.line());
        const bool named = hasHeader(layout.head, m_source.line(), m_warnings);
        if (named) {
            m_header = HeaderRows(layout.head, options);
            m_width = std::max(first.cells.size(), m_header.names().size());
            m_source.consume(first.bytes);
        } else {
            m_width = m_usualWidth;
        }
        m_namedWidth = named ? m_header.names().size() : std::min(first.usedWidth(), m_width);
        m_hasNames = named;
        widen(m_namedWidth, m_header.names());
    }

    /// Spare empty cells are harmless, unless a comma in a sentence has pushed an empty last cell out.
    bool isTooWide(const DelimitedRow& row) const
    {
        return row.usedWidth() > m_width ||
               (row.cells.size() > std::max(m_width, m_usualWidth) && row.spaced);
    }

    /// A row that breaks the rules on quotes is accepted only if another reading fills the columns
    /// exactly. Otherwise just its first line is given up, so that one stray quote cannot swallow rows.
    DelimitedRow takeRow()
    {
        DelimitedRow row = peekRow(Quoting::Strict);
        if (!row.wellFormed || (row.hasQuotes && isTooWide(row))) {
            const auto fits = [this](const DelimitedRow& other) {
                return other.wellFormed && other.cells.size() >= m_namedWidth && !isTooWide(other);
            };
            const DelimitedRow literal = peekRow(Quoting::Literal);
            if (const DelimitedRow loose = peekRow(Quoting::Loose); fits(loose))
                row = loose;
            else if (fits(literal))
                row = literal;
            else if (!row.wellFormed)
                row.bytes = literal.bytes;
        }
        if (row.wellFormed && row.usedWidth() == 0)
            m_source.consumeEmpty(row.bytes);
        else
            m_source.consume(row.bytes);
        return row;
    }

    DelimitedRow peekRow(Quoting quoting)
    {
        for (;; m_source.extend()) {
            const QByteArrayView text = m_source.window();
            if (auto row = splitRow(text, m_source.atEnd(), m_delimiter, quoting)) {
                if (row->cells.size() > limits::columns)
                    throw limits::tooManyColumns(m_source.line());
                if (row->wellFormed && row->bytes > limits::rowBytes)
                    throw limits::rowTooLong(m_source.line());
                return std::move(*row);
            }
            if (text.size() > limits::rowBytes && quoting == Quoting::Strict)
                return {.wellFormed = false};
            if (text.size() > limits::rowBytes)
                throw limits::rowTooLong(m_source.line());
        }
    }

    TextSource& m_source;
    QByteArray m_delimiter;
    HeaderRows m_header;
    qsizetype m_width = 0; ///< With the header's empty cells at the end.
    qsizetype m_namedWidth = 0;
    qsizetype m_usualWidth = 0;
    RowTally m_shortRows;
    bool m_afterOpenQuote = false;
};

} // namespace

std::unique_ptr<Table> openDelimitedTable(TextSource& source, const TableOptions& options)
{
    return std::make_unique<DelimitedTable>(source, options);
}

} // namespace twinscope
