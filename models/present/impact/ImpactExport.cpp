#include "present/impact/ImpactExport.h"

#include "core/Format.h"
#include "present/impact/ImpactBlocks.h"
#include "present/impact/ImpactText.h"
#include "tables/Csv.h"

namespace twinscope::impact {
namespace {

/// In these tables an empty text has its quotation marks too.
QString oneLineCell(const QString& text)
{
    const QString line = text.simplified();
    return line.isEmpty() ? QStringLiteral("\"\"") : csvText(line);
}

/// The columns that a saved table has after those of ImpactColumn.
enum { NotesColumn = FindingColumn + 1, FromColumn, ToColumn };

QList<TableValue> valuesOf(const GroupRow& group, const ImpactTable& table, const ImpactSetup& setup)
{
    QList<TableValue> values;
    for (const QString& text : rowCells(group, table, setup))
        values << text;
    values[ApplicantsColumn].number = static_cast<double>(group.applicants);
    if (group.rate) {
        values[SelectedColumn].number = group.rate->selected();
        values[RateColumn].number = group.rate->value();
    }
    values[RatioColumn].number = group.ratio;
    if (group.gap) {
        values[ZColumn].number = group.gap->z;
        values[FisherColumn].number = group.gap->fisherP;
        values[HolmColumn].number = group.gap->holmP;
        values[ShortfallColumn].number = group.gap->shortfall;
    }
    values << rowNotes(group, setup).join(' ');
    if (group.gap && group.gap->interval) {
        for (const double end : {group.gap->interval->low, group.gap->interval->high})
            values << TableValue(decimalText(end, 3), end);
    }
    values.resize(ToColumn + 1);
    return values;
}

QStringList csvCells(const GroupRow& group, const ImpactTable& table, const ImpactSetup& setup)
{
    const QList<TableValue> values = valuesOf(group, table, setup);
    const auto cell = [&values](int column) {
        const auto& [text, number] = values[column];
        return number ? csvNumber(*number) : text.isEmpty() ? QString() : oneLineCell(text);
    };
    QStringList cells{oneLineCell(group.name), QString::number(group.applicants),
                      group.rate ? QString::number(group.rate->selected(), 'g', 15) : cell(SelectedColumn)};
    cells << cell(RateColumn) << cell(RatioColumn);
    for (const int end : {FromColumn, ToColumn})
        cells << (values[end].number ? cell(end) : cell(IntervalColumn));
    for (int column = ZColumn; column <= FindingColumn; ++column)
        cells << cell(column);
    return cells << oneLineCell(values[NotesColumn].text);
}

QString sourceText(const ImpactReport& report)
{
    const ImpactInputs& inputs = report.inputs;
    return inputs.demographics ? Tr::tr("Adverse-impact tables of “%1”, joined to “%2”.")
                                     .arg(inputs.outcomes->name, inputs.demographics->name)
                               : Tr::tr("Adverse-impact tables of “%1”.").arg(inputs.outcomes->name);
}

QStringList closingNotes(const ImpactReport& report)
{
    return accountText(report) + QStringList{legalNotice()};
}

QList<QStringList> copiedRows(const TableData& table)
{
    QList<QStringList> rows{{}, {table.title}, titlesOf(table.columns)};
    for (const QList<TableValue>& values : table.rows) {
        QStringList& cells = rows.emplace_back();
        for (const TableValue& value : values)
            cells << value.text;
    }
    return rows << QStringList{table.note};
}

/// A row of one cell is a paragraph, and an empty one a gap.
QList<QStringList> copiedRows(const ImpactReport& report, const Pool& pool)
{
    const ImpactSetup& setup = report.inputs.setup;
    QList<QStringList> rows{{sourceText(report)}};
    if (report.pools.size() > 1)
        rows << QStringList{poolTitle(pool)};
    rows << QStringList{cutText(report, pool)};
    for (const ImpactTable& table : pool.tables) {
        rows << QStringList() << QStringList{report.groupingOf(table).title}
             << (columnTitles(setup) << Tr::tr("Notes"));
        for (const GroupRow& group : table.groups)
            rows << (rowCells(group, table, setup) << rowNotes(group, setup).join(' '));
        rows << QStringList{Tr::tr("Unknown category, in no rate: %L1.").arg(table.unknown)};
        for (const QString& line : tableCautions(report, table))
            rows << QStringList{line};
        for (const TableData& further : furtherTables(report, pool, table))
            rows += copiedRows(further);
    }
    rows << QStringList();
    for (const QString& line : closingNotes(report))
        rows << QStringList{line};
    for (QStringList& row : rows) {
        for (QString& cell : row)
            cell = guardedText(cell.simplified()).replace(u'\u2212', u'-'); // A spreadsheet's only minus.
    }
    return rows;
}

} // namespace

TableData tableData(const ImpactReport& report, const Pool& pool, const ImpactTable& table)
{
    const ImpactSetup& setup = report.inputs.setup;
    const QString grouping = report.groupingOf(table).title;
    TableData data{report.pools.size() > 1 ? Tr::tr("%1: %2").arg(poolTitle(pool), grouping) : grouping,
                   tableColumns(setup) << TableColumn::tr("Notes") << TableColumn::tr("Interval from")
                                       << TableColumn::tr("Interval to")};
    for (const GroupRow& group : table.groups)
        data.rows << valuesOf(group, table, setup);
    data.note =
        (QStringList{cutText(report, pool), Tr::tr("Unknown category, in no rate: %L1.").arg(table.unknown),
                     Tr::tr("%1: %2").arg(data.columns[IntervalColumn].title,
                                          columnExplanations(setup).at(IntervalColumn))} +
         tableCautions(report, table) + tableNotes(table, setup) + closingNotes(report))
            .join('\n');
    return data;
}

QByteArray impactCsv(const ImpactReport& report)
{
    const ImpactSetup& setup = report.inputs.setup;
    TableColumns columns = tableColumns(setup);
    columns[IntervalColumn] = "Interval from";
    columns.insert(ZColumn, "Interval to");
    QStringList keys;
    for (const TableColumn& column : TableColumns{"Job", "Table"} + columns + TableColumns{"Notes"})
        keys << csvText(column.key);
    QByteArray csv = csvHeader(keys);
    const auto add = [&](QStringList cells, const QString& note = {}) {
        cells.resize(keys.size());
        if (!note.isEmpty())
            cells.last() = oneLineCell(note);
        csv += csvLine(cells);
    };
    for (const Pool& pool : report.pools) {
        for (const ImpactTable& table : pool.tables) {
            for (const auto& [title, part] : partsOf(report, table)) {
                const QStringList place{oneLineCell(poolTitle(pool)), oneLineCell(title)};
                for (const GroupRow& group : part->groups)
                    add(place + csvCells(group, *part, setup));
                add(place + QStringList{oneLineCell(Tr::tr("(unknown)")), QString::number(part->unknown)},
                    Tr::tr("In no rate."));
            }
            for (const QString& caution : tableCautions(report, table))
                add({oneLineCell(poolTitle(pool)), oneLineCell(report.groupingOf(table).title)}, caution);
        }
        add({oneLineCell(poolTitle(pool))}, cutText(report, pool));
    }
    for (const QString& note : QStringList{sourceText(report)} + closingNotes(report))
        add({}, note);
    return csv;
}

QString tabbedText(const ImpactReport& report, const Pool& pool)
{
    QString text;
    for (const QStringList& row : copiedRows(report, pool))
        text += tabbedLine(row);
    return text;
}

QString htmlText(const ImpactReport& report, const Pool& pool)
{
    QString html = "<meta charset=\"utf-8\">";
    bool inTable = false;
    for (const QStringList& row : copiedRows(report, pool)) {
        const bool wasInTable = std::exchange(inTable, row.size() > 1);
        if (inTable != wasInTable)
            html += inTable ? "<table border=\"1\" cellspacing=\"0\" cellpadding=\"3\">" : "</table>";
        const QString tag = !inTable ? "p" : wasInTable ? "td" : "th";
        QString cells;
        for (const QString& cell : row)
            cells += '<' + tag + '>' + cell.toHtmlEscaped() + "</" + tag + '>';
        html += inTable ? "<tr>" + cells + "</tr>" : cells;
    }
    return html;
}

} // namespace twinscope::impact
