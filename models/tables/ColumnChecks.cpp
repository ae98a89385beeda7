#include "tables/ColumnChecks.h"

#include "core/Format.h"
#include "tables/ColumnParts.h"
#include "tables/OwnColumns.h"
#include "tables/RepeatedNames.h"

namespace twinscope {
namespace {

using namespace corpus_columns;

void requireColumn(const Table& table, const QString& choice, const QStringList& offered, const char* flag)
{
    if (choice.isEmpty() || !columnCalled(choice, offered).isEmpty())
        return;
    if (!columnCalled(choice, table.joinedColumns()).isEmpty())
        failInput(Tr::tr("“%1” is a column of the demographics, which never enter a text or its id. Choose "
                         "one of %2 in the preview, or with %3.")
                      .arg(choice, quotedList(offered), QLatin1String(flag)));
    failInput(Tr::tr("There is no column called “%1”. Choose one of %2 in the preview, or with %3.")
                  .arg(choice, quotedList(offered), QLatin1String(flag)));
}

} // namespace

void requireAgreement(const Table& table, const ColumnGuess& guess, const TableRow& row)
{
    for (const SharedName& shared : guess.sharedNames) {
        const QString used = row.cells.value(shared.used);
        const auto other = std::ranges::find_if(shared.columns, [&](qsizetype column) {
            return !row.cells.value(column).isEmpty() && row.cells[column] != used;
        });
        if (other == shared.columns.end())
            continue;
        const QString& name = table.columns()[shared.used];
        const QString line = QString::number(row.line);
        // A key that is first repeated far down the file is in use already, and cannot be numbered any more.
        if (name == withoutRepeatNumber(name))
            failInput(Tr::tr("The record on line %1 has the key “%2” more than once, with the values %3. "
                             "Remove or rename all but one.")
                          .arg(line, name, quotedList({used, row.cells[*other]})));
        QStringList names;
        for (const qsizetype column : shared.columns)
            names << table.columns()[column];
        failInput(Tr::tr("Several columns are called “%1”, and on line %2 they hold %3. Choose one of %4 in "
                         "the preview, or with %5.")
                      .arg(withoutRepeatNumber(name), line, quotedList({used, row.cells[*other]}),
                           quotedList(names), QLatin1String(shared.flag)));
    }
}

void requireColumns(const Table& table, const ColumnMap& map, const ReadOptions& options)
{
    const QStringList own = ownColumnsOf(table);
    for (const QString& choice : options.textColumns) {
        if (columnsUnder(choice, own).isEmpty())
            requireColumn(table, choice, own, textFlag);
    }
    for (const Part& part : parts())
        requireColumn(table, (options.*part.choice).value_or(QString()),
                      part.column == &ColumnMap::id ? own : table.columns(), part.flag);
    for (const ListPart& part : listParts) {
        for (const QString& choice : (options.*part.choice).value_or(QStringList()))
            requireColumn(table, choice, part.columns == &ColumnMap::names ? table.columns() : own,
                          part.flag);
    }
    if (map.texts.isEmpty())
        failInput(Tr::tr("It is not clear which column holds the texts. Choose one of "
                         "%1 in the preview, or with --text-column.")
                      .arg(quotedList(own)));
    requireSoundTwins(map);
}

} // namespace twinscope
