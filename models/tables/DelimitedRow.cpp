#include "tables/DelimitedRow.h"

#include "tables/Limits.h"
#include "tables/Table.h"

namespace twinscope {
namespace {

/// What a row's last bytes mean can depend on the next few: a line end or a delimiter may be split.
constexpr qsizetype lookAhead = 4;

class RowSplitter
{
public:
    RowSplitter(QByteArrayView text, QByteArrayView delimiter, Quoting quoting)
        : m_text(text), m_delimiter(delimiter), m_quoting(quoting)
    {
    }

    /// `bytes` is how far it looked, even where the row is not well formed.
    DelimitedRow split()
    {
        m_row.cells.reserve(8);
        // Files that were joined keep their marks.
        if (m_text.startsWith(byteOrderMark))
            m_at = byteOrderMark.size();
        while (m_row.cells.size() <= limits::columns) {
            const qsizetype start = afterSpaces(m_at);
            m_row.spaced = m_row.spaced || (start > m_at && !m_row.cells.isEmpty());
            if (m_quoting != Quoting::Literal && m_text.sliced(start).startsWith('"'))
                takeQuoted(start + 1);
            else
                takeBare();
            if (!m_row.wellFormed || !isDelimiter(m_at))
                break;
            m_at += m_delimiter.size();
        }
        m_row.bytes = m_at + lineEndLength(m_text.sliced(m_at));
        return std::move(m_row);
    }

private:
    bool isDelimiter(qsizetype at) const
    {
        return !m_delimiter.isEmpty() && at < m_text.size() && m_text[at] == m_delimiter[0] &&
               m_text.sliced(at).startsWith(m_delimiter);
    }

    bool isLineEnd(qsizetype at) const
    {
        return at == m_text.size() || m_text[at] == '\n' || m_text[at] == '\r';
    }

    qsizetype afterSpaces(qsizetype at) const
    {
        while (at < m_text.size() && (m_text[at] == ' ' || m_text[at] == '\t') && !isDelimiter(at))
            ++at;
        return at;
    }

    void takeBare()
    {
        const qsizetype start = m_at;
        const char first = m_delimiter.isEmpty() ? '\n' : m_delimiter.front();
        const auto mayEnd = [first](char c) { return c == first || c == '\n' || c == '\r'; };
        for (;; ++m_at) {
            m_at = std::find_if(m_text.begin() + m_at, m_text.end(), mayEnd) - m_text.begin();
            if (isLineEnd(m_at) || isDelimiter(m_at))
                break;
        }
        addCell(m_text.sliced(start, m_at - start));
    }

    void takeQuoted(qsizetype start)
    {
        m_row.hasQuotes = true;
        const bool loose = m_quoting == Quoting::Loose;
        qsizetype end = loose ? start : m_text.size();
        while (!isLineEnd(end))
            ++end;
        const QByteArrayView searched = m_text.first(end);
        QByteArray cell;
        for (qsizetype quote = 0; (quote = searched.indexOf('"', start)) >= 0;) {
            cell += m_text.sliced(start, quote - start);
            start = quote + 1;
            m_at = afterSpaces(start);
            if (loose && cell.endsWith('\\')) {
                cell.chop(1);
            } else if (m_text.sliced(start).startsWith('"') && !(loose && endsBareQuotation(cell, start))) {
                ++start;
            } else if (isLineEnd(m_at) || (isDelimiter(m_at) && !(loose && continuesSentence(cell)))) {
                addCell(cell);
                return;
            } else if (!loose) {
                m_row.wellFormed = false;
                return;
            }
            cell += '"';
        }
        m_at = end;
        m_row.wellFormed = false;
    }

    /// As in `"known as "Doc"",`, where the two quotes are not one that was doubled.
    bool endsBareQuotation(const QByteArray& cell, qsizetype secondQuote) const
    {
        return (isLineEnd(secondQuote + 1) || isDelimiter(secondQuote + 1)) && cell.count('"') % 2 == 1;
    }

    /// As in `"known as "Doc", he`, where the quote before the comma does not end the cell.
    bool continuesSentence(const QByteArray& cell) const
    {
        return m_text.sliced(m_at + m_delimiter.size()).startsWith(' ') && cell.count('"') % 2 == 1;
    }

    void addCell(QByteArrayView bytes)
    {
        // ="007" is how exports stop a spreadsheet from dropping leading zeros.
        if (bytes.size() > 3 && bytes.startsWith("=\"") && bytes.endsWith('"') && bytes.count('"') == 2)
            bytes = bytes.sliced(2, bytes.size() - 3);
        m_row.cells.append(tidyCell(QString::fromUtf8(bytes)));
    }

    QByteArrayView m_text;
    QByteArrayView m_delimiter;
    Quoting m_quoting;
    qsizetype m_at = 0;
    DelimitedRow m_row;
};

} // namespace

qsizetype DelimitedRow::usedWidth() const
{
    qsizetype width = cells.size();
    while (width > 0 && cells[width - 1].isEmpty())
        --width;
    return width;
}

std::optional<DelimitedRow> splitRow(QByteArrayView text, bool atEnd, QByteArrayView delimiter,
                                     Quoting quoting)
{
    DelimitedRow row = RowSplitter(text, delimiter, quoting).split();
    if (!atEnd && row.bytes + lookAhead > text.size())
        return std::nullopt;
    return row;
}

qsizetype emptyRowLength(QByteArrayView text, QByteArrayView delimiter)
{
    const qsizetype end = std::min(text.size(), limits::rowBytes) - lookAhead;
    const char separator = delimiter.size() == 1 ? delimiter.front() : '\n';
    qsizetype cells = 1;
    bool quoted = false;
    for (qsizetype at = 0; at < end && cells <= limits::columns; ++at) {
        const char c = text[at];
        if (c == '\n' || c == '\r')
            return at + lineEndLength(text.sliced(at));
        if (c == '"') {
            if (std::exchange(quoted, true) || text[++at] != '"')
                break;
        } else if (c == separator) {
            ++cells;
            quoted = false;
        } else if (c != ' ' && c != '\t') {
            break;
        }
    }
    return 0;
}

} // namespace twinscope
