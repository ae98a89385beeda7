#pragma once

#include "core/Progress.h"
#include "tables/TableData.h"

#include <QVariant>

class QTableView;

namespace twinscope {

class Database;

/// The role in which a model's `headerData` gives a column's key.
inline constexpr int columnKeyRole = Qt::UserRole;

/// What `headerData` says of a column: its title, and its key.
QVariant headerOf(const TableColumn& column, Qt::Orientation orientation, int role);

/// Makes a whole table. It runs off the GUI thread, so it must own all that it touches. It may throw Failure.
using TableWork = std::function<TableData(const Progress&)>;

/// Gives a table Copy and Save: in a button at the end of its header, in its context menu, and on Ctrl+C.
/// `tableView` does so for every table, and what is exported is then the text in its model, under its
/// accessible name. Call it again to say more: `source` is asked, on the GUI thread, whenever the user
/// exports. A table that loads its rows lazily must have one.
void offerExport(QTableView* view, const std::function<TableWork()>& source = {});

/// For a table that is at hand, with its exact numbers.
void offerExport(QTableView* view, const TableData& table);

/// Work that reads the table from the project at this path.
TableWork readingTable(const QString& project,
                       const std::function<TableData(Database&, const Progress&)>& read);

} // namespace twinscope
