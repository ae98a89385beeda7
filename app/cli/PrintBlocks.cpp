#include "cli/PrintBlocks.h"

#include "cli/Console.h"
#include "present/blocks/ChartTable.h"

#include <algorithm>
#include <variant>

namespace twinscope {
namespace {

struct Printer {
    void operator()(const Heading& heading) const { printLine("\n-- " + heading.text); }
    void operator()(const Paragraph& paragraph) const { printLine(paragraph.text); }
    void operator()(const Bullets& bullets) const { printLine("  - " + bullets.lines.join("\n  - ")); }
    void operator()(const Chart& chart) const { (*this)(tableOf(chart)); }
    void operator()(const Heatmap& map) const { (*this)(tableOf(map)); }

    void operator()(const TableData& table) const
    {
        printTable(table);
        if (!table.note.isEmpty())
            printLine("  " + table.note);
    }

    void operator()(const TextPair& pair) const
    {
        for (const TextPair::Side& side : {pair.left, pair.right})
            printLine(side.title + "\n  " + side.text);
    }
};

} // namespace

void printTable(const TableData& table)
{
    QList<QStringList> lines{titlesOf(table.columns)};
    for (const QList<TableValue>& row : table.rows) {
        QStringList& cells = lines.emplace_back();
        for (const TableValue& value : row)
            cells << value.text.simplified();
    }
    QList<qsizetype> widths(table.columns.size());
    for (const QStringList& cells : std::as_const(lines)) {
        for (qsizetype i = 0; i < widths.size(); ++i)
            widths[i] = std::max(widths[i], cells.value(i).size());
    }
    printLine('\n' + table.title);
    for (const QStringList& cells : std::as_const(lines)) {
        QString line;
        for (qsizetype i = 0; i < widths.size(); ++i)
            line += "  " + cells.value(i).leftJustified(i + 1 < widths.size() ? widths[i] : 0);
        printLine(line);
    }
}

void printSection(const Section& section)
{
    if (section.blocks.isEmpty())
        return;
    printLine("== " + section.title);
    for (const Block& block : section.blocks)
        std::visit(Printer(), block);
    printLine({});
}

} // namespace twinscope
