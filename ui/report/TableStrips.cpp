#include "core/Tr.h"
#include "report/BlockStrips.h"

#include <QFont>

#include <algorithm>
#include <numeric>

namespace twinscope {
namespace {

constexpr TextStyle titleStyle{10, QFont::DemiBold};
constexpr TextStyle headStyle{8, QFont::DemiBold, look::accent};
constexpr TextStyle cellStyle{8};
constexpr TextStyle noteStyle{8, QFont::Normal, look::muted};
constexpr double padding = 4.5;

/// A longer word is broken, rather than widening its column.
constexpr double maxWordWidth = 95;

/// A table or a row that is no higher stays on one page.
constexpr double maxUnbrokenHeight = 220;

struct Column {
    qsizetype index = 0;
    bool flushRight = false;
    double minimum = 0; ///< To keep its words whole.
    double natural = 0; ///< To keep its cells' lines whole.
    double width = 0;
};

using Columns = QList<Column>;
using Cells = QList<QList<TextLine>>;

double total(const Columns& columns, double Column::*width)
{
    return std::accumulate(columns.begin(), columns.end(), 0.0,
                           [width](double sum, const Column& column) { return sum + column.*width; });
}

Column measureColumn(const TableData& table, qsizetype index)
{
    Column column{index, look::holdsFigures(table, index)};
    double word = 0;
    double line = 0;
    const auto measureWords = [&word](const QString& text, const TextStyle& style) {
        for (const QString& each : text.simplified().split(' '))
            word = std::max(word, textWidth(each, style));
    };
    measureWords(look::printable(table.columns.value(index).title), headStyle);
    for (const QList<TableValue>& row : table.rows) {
        for (const QString& text : look::printable(row.value(index).text.left(400)).split('\n')) {
            const double width = textWidth(text, cellStyle);
            line = std::max(line, width);
            if (width > word)
                measureWords(text, cellStyle);
        }
    }
    constexpr double margins = 2 * padding + 1;
    // Running text in a column one word wide would be unreadable.
    column.minimum =
        std::min(std::max(word, line * (column.flushRight ? 0.25 : 0.6)), maxWordWidth) + margins;
    column.natural = std::max(column.minimum, line + margins);
    return column;
}

/// The widest columns give way first, so that short cells such as intervals stay on one line.
void shareWidth(Columns& columns, double width)
{
    for (int limit = qRound(width); limit > 0; --limit) {
        for (Column& column : columns)
            column.width = std::clamp<double>(limit, column.minimum, column.natural);
        if (total(columns, &Column::width) <= width)
            break;
    }
    const double spare = (width - total(columns, &Column::width)) / static_cast<double>(columns.size());
    for (Column& column : columns)
        column.width += spare;
}

QList<Columns> splitColumns(const TableData& table, double width)
{
    Columns all;
    for (qsizetype index = 0, count = look::columnCount(table); index < count; ++index)
        all << measureColumn(table, index);
    if (table.columns.isEmpty() && all.size() == 2) // Lists of facts line up with one another.
        return {Columns{{0, false, 0, 0, 0.25 * width}, {1, false, 0, 0, 0.75 * width}}};
    const qsizetype others = all.size() - 1;
    for (qsizetype count = 1;; ++count) {
        QList<Columns> parts;
        for (qsizetype part = 0; part < count; ++part) {
            const qsizetype from = part * others / count;
            parts << all.first(1) + all.mid(1 + from, (part + 1) * others / count - from);
        }
        const auto fits = [width](const Columns& part) { return total(part, &Column::minimum) <= width; };
        if (count >= others || std::ranges::all_of(parts, fits)) {
            for (Columns& part : parts)
                shareWidth(part, width);
            return parts;
        }
    }
}

double heightOf(const Strips& strips)
{
    return std::accumulate(strips.begin(), strips.end(), 0.0,
                           [](double sum, const Strip& strip) { return sum + strip.height; });
}

/// A strip for each line, so that a row can be higher than a page.
Strips rowStrips(const Cells& cells, const Columns& columns, double lineHeight)
{
    constexpr double inset = 3.5;
    Strips strips(std::max<qsizetype>(1, std::ranges::max(cells, {}, &QList<TextLine>::size).size()));
    for (qsizetype index = 0; index < strips.size(); ++index) {
        Strip& strip = strips[index];
        QPointF from(padding, index == 0 ? inset : 0);
        for (qsizetype cell = 0; cell < cells.size(); ++cell) {
            strip.content.write(cells[cell].value(index), from, columns[cell].width - 2 * padding,
                                columns[cell].flushRight);
            from.rx() += columns[cell].width;
        }
        strip.height = from.y() + lineHeight;
        strip.keepWithNext = index == 0 || index == strips.size() - 2;
    }
    Strip& last = strips.last();
    last.height += inset;
    last.keepWithNext = false;
    last.content.fill({0, last.height - 0.25, total(columns, &Column::width), 0.5}, look::rule);
    return heightOf(strips) <= maxUnbrokenHeight ? Strips{joinStrips(strips)} : strips;
}

/// Shaded, with a bar at its left that survives a print in grey.
void flag(Strip& strip, double width)
{
    strip.content.fills.prepend({{0, 0.25, width, strip.height}, look::warningTint});
    strip.content.fill({0, 0.25, 2, strip.height}, look::warning);
}

Strip headStrip(const QStringList& titles, const Columns& columns)
{
    const double width = total(columns, &Column::width);
    Strip head{0.8};
    if (!titles.isEmpty()) {
        Cells cells;
        for (const Column& column : columns)
            cells << breakLines(titles.value(column.index).left(400), headStyle, column.width - 2 * padding);
        head = joinStrips(rowStrips(cells, columns, headStyle.lineHeight()));
        head.content.fills.clear();
        head.content.fill({0, 0, width, head.height}, look::tint);
    }
    head.content.fill({0, head.height - 0.8, width, 0.8}, look::accent);
    head.keepWithNext = true;
    return head;
}

Strip headerWithTitle(const QString& title, Strip head, double width)
{
    head.spaceBefore = title.isEmpty() ? 9 : 4;
    return joinStrips(titleStrips(title.left(600), titleStyle, width, 13) << head);
}

/// Puts the head above the rows, on every page that they reach.
Strips withRepeatedHeader(const QString& title, const Strip& head, Strips rows, double width)
{
    const auto again = std::make_shared<const Strip>(
        headerWithTitle(title.isEmpty() ? title : Tr::tr("%1 (continued)").arg(title), head, width));
    const bool isSmall = heightOf(rows) <= maxUnbrokenHeight;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        rows[index].header = again;
        if (index < rows.size() - 1 && (isSmall || index == 0 || index == rows.size() - 2))
            rows[index].keepWithNext = true;
    }
    rows.prepend(headerWithTitle(title, head, width));
    return rows;
}

Cells cellsOf(const QList<TableValue>& row, const Columns& columns, bool isFact)
{
    Cells cells;
    for (const Column& column : columns) {
        cells << breakLines(row.value(column.index).text, cellStyle, column.width - 2 * padding);
        for (TextLine& line : cells.last()) {
            if (isFact ? column.index == 0 : line.isContinuation)
                line.style.colour = look::muted;
        }
    }
    return cells;
}

} // namespace

Strips stripsOf(const TableData& table, QSizeF printArea)
{
    const double width = printArea.width();
    const QList<Columns> parts = look::columnCount(table) > 0 ? splitColumns(table, width) : QList<Columns>();
    Strips strips;
    for (qsizetype part = 0; part < parts.size(); ++part) {
        const Columns& columns = parts[part];
        Strips rows;
        for (int row = 0; row < table.rows.size(); ++row) {
            Strips own = rowStrips(cellsOf(table.rows[row], columns, table.columns.isEmpty()), columns,
                                   cellStyle.lineHeight());
            if (table.flagged.contains(row))
                std::ranges::for_each(own, [width](Strip& strip) { flag(strip, width); });
            rows += own;
        }
        const QString title = parts.size() == 1 ? table.title
                                                : Tr::tr("%1 (part %2 of %3)")
                                                      .arg(table.title, QString::number(part + 1),
                                                           QString::number(parts.size()))
                                                      .trimmed();
        strips += withRepeatedHeader(title, headStrip(titlesOf(table.columns), columns), rows, width);
    }
    const Strips note = textStrips(table.note, noteStyle, width, 4);
    if (!strips.isEmpty())
        strips.last().keepWithNext = !note.isEmpty();
    return strips + note;
}

Strips stripsOf(const TextPair& pair, QSizeF printArea)
{
    const double width = printArea.width();
    constexpr TextStyle style{9};
    const Columns columns{{0, false, 0, 0, width / 2}, {1, false, 0, 0, width / 2}};
    Cells cells;
    for (const TextPair::Side* side : {&pair.left, &pair.right})
        cells << breakLines(side->text, style, width / 2 - 2 * padding, side->changed);
    return withRepeatedHeader({}, headStrip({pair.left.title, pair.right.title}, columns),
                              rowStrips(cells, columns, style.lineHeight()), width);
}

} // namespace twinscope
