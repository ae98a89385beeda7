#pragma once

#include <QStringList>

#include <functional>

// The columns that state a person's name.
namespace twinscope {

/// A column of whole names, or else those of first and last names, in that order. `valuesOf` gives some of a
/// column's filled cells, which may show that it holds no names.
QStringList guessNameColumns(const QStringList& columns,
                             const std::function<QStringList(const QString&)>& valuesOf);

/// With first names in front and surnames at the end, and otherwise as they are.
QStringList inNameOrder(QStringList columns);

/// The cells of those columns as one name.
QString nameFromCells(const QStringList& cells);

} // namespace twinscope
